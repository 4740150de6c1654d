// The practice site's pages.
import { watchAttempts } from "./attempts.js";
import { editorKind } from "./editor.js";
import { interview, syncClock } from "./interview.js";
import { problem } from "./problem.js";
import { problems } from "./problems.js";
import { startRouter } from "./router.js";

watchAttempts(document.querySelector("main"));
if (location.pathname.startsWith("/problems/")) editorKind();
// The editor is loaded early, so that it is ready before a problem is chosen.
startRouter({ views: { problems, workspace: problem, interview }, onShown: syncClock }).then(editorKind);
