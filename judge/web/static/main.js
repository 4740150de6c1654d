// Fetches the view that the address names, and starts its script.
import { watchAttempts } from "./attempts.js";
import { fill, make, toast, withCode } from "./dom.js";
import { editorKind } from "./editor.js";
import { interview, syncClock } from "./interview.js";
import { problem } from "./problem.js";
import { problems } from "./problems.js";
import { Refusal, takeToken, view } from "./server.js";

const VIEWS = { problems, workspace: problem, interview };
const main = document.querySelector("main");
let visit = new AbortController();

async function show() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const section = `/${location.pathname.split("/")[1]}`.replace("/problems", "/");
  for (const link of document.querySelectorAll(".bar nav a")) {
    link.ariaCurrent = link.pathname === section ? "page" : null;
  }
  try {
    const page = make("div");
    fill(page, await view(location.pathname));
    const root = page.firstElementChild;
    const shown = await VIEWS[root.dataset.view]?.(root, signal);
    if (signal.aborted) return;
    main.replaceChildren(root);
    document.title = `${root.dataset.title} · Gridjudge`;
    scrollTo(0, 0);
    shown?.();
    syncClock();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (!signal.aborted) main.replaceChildren(refused(error));
  }
}

function refused({ status, message }) {
  const title = { 0: "The judge has stopped", 401: "This page is locked", 404: "Not found" }[status];
  return make("div", { className: "empty refused" }, make("h1", {}, title ?? "Something is wrong"), make("p", {}, ...withCode(message)));
}

function go(path) {
  if (path !== location.pathname) history.pushState(null, "", path);
  show();
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (event.target.closest(".theme")) localStorage.theme = document.documentElement.dataset.theme;
  if (!link || link.download || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (link.origin !== location.origin) return void Object.assign(link, { target: "_blank", rel: "noreferrer" });
  event.preventDefault();
  go(link.pathname + link.search);
});
document.addEventListener("submit", (event) => event.target.method !== "dialog" && event.preventDefault());
addEventListener("go", ({ detail }) => go(detail));
addEventListener("popstate", () => (takeToken(), show()));
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  toast(event.reason.message);
});

if (localStorage.theme) document.documentElement.dataset.theme = localStorage.theme;
takeToken();
watchAttempts(main);
if (location.pathname.startsWith("/problems/")) editorKind();
show().then(editorKind); // so that the editor is ready before a problem is chosen
