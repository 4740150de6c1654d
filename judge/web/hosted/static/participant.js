// A participant's pages. The clock is the server's: the page only counts down from what it was last told.
import { fill, go, make, onClicks, toast } from "/static/dom.js";
import { startRouter } from "/static/router.js";
import { Refusal, call, connection, view } from "/static/server.js";
import { openWorkspace } from "/static/workspace.js";
import { localTimes, openSubmissions, poll, prepare, refresh, sendForms, whileBusy } from "./site.js";

const LOW_SECONDS = 300;
const find = (selector) => document.querySelector(selector);
let status;
let endsAt = null;
let opened; // the workspace on the page, if any

async function sync() {
  const before = status;
  status = await call("GET", "/status");
  endsAt = status.seconds_left === null ? null : Date.now() + 1000 * status.seconds_left;
  tick();
  find(".bar nav").hidden = false;
  find(".bar nav [href='/scoreboard']").hidden = !(status.has_scoreboard && ["running", "finished"].includes(status.phase));
  if (before && status.answers > before.answers) toast("There is a new message from the organiser.");
  showUnread();
  if (before?.id !== status.id || before.phase === status.phase) return;
  opened?.setClosed(status.phase !== "running");
  if (status.phase === "finished") toast("Your time is up. All that you submitted counts.");
  if (location.pathname === "/") go("/");
}

function showUnread() {
  if (location.pathname === "/messages") sessionStorage.read = status.answers;
  const unread = status.answers - (sessionStorage.read ?? 0);
  Object.assign(find(".unread"), { textContent: unread, hidden: unread <= 0 });
}

function tick() {
  const clock = find(".clock");
  clock.hidden = endsAt === null;
  if (endsAt === null) return;
  const left = Math.max(0, Math.ceil((endsAt - Date.now()) / 1000));
  const time = new Date(1000 * left).toISOString().slice(11, 19).replace(/^00:0?|^0/, "");
  const text = !left ? "Time is up" : left < 86_400 ? time : `${Math.floor(left / 86_400)} d ${time}`;
  if (clock.textContent !== text) clock.textContent = text;
  clock.classList.toggle("low", left <= LOW_SECONDS);
}

function notReceived(error) {
  const isUnanswered = error instanceof Refusal && [0, 502, 503, 504].includes(error.status);
  throw isUnanswered ? new Refusal(`${connection.noAnswer} Your code may not have arrived, so press Submit again.`) : error;
}

// Once the server has a submission, a lost connection only delays its result.
async function verdictOf(id, signal) {
  for (;;) {
    try {
      const answer = await call("GET", `/submissions/${id}?wait&html`, undefined, { signal });
      if (answer.status === "done") return answer;
    } catch (error) {
      if (!(error instanceof Refusal) || [401, 403, 404].includes(error.status)) throw error;
      await new Promise((resolve) => setTimeout(resolve, 2000));
    }
  }
}

async function workspace(root, signal) {
  const [{ problem }, { token }] = [root.dataset, sessionStorage];
  const path = `/problems/${encodeURIComponent(problem)}`;
  const backend = {
    key: `${status.title} ${status.id} ${status.name} ${problem}`,
    drafts: await call("GET", `${path}/drafts`),
    language: sessionStorage.language ?? root.querySelector("[name=language]").value,
    saveDraft(draft, options) {
      if (sessionStorage.token !== token) throw new Refusal("Another link was opened in this tab.");
      sessionStorage.language = draft.language;
      return call("PUT", `${path}/drafts`, draft, options);
    },
    async *run({ language, code, scope, cases, input }, signal) {
      if (scope !== "all") {
        const answer = await call("POST", "/runs?html", { problem, language, code, cases, input }, { signal });
        return yield { event: "done", ...answer };
      }
      const { id } = await call("POST", "/submissions", { problem, language, code }).catch(notReceived);
      yield { event: "received" };
      yield { event: "done", ...(await verdictOf(id, signal)) };
    },
    tabs: {
      async submissions(panel) {
        fill(panel, await view(`${path}/submissions`));
        localTimes(panel);
      },
    },
  };
  const current = (opened = openWorkspace(root, backend, signal));
  signal.addEventListener("abort", () => opened === current && (opened = undefined));
  return () => {
    current.start();
    current.setClosed(status.phase !== "running");
  };
}

onClicks(find("main"), {
  start: (button) => whileBusy(button, () => call("POST", "/start").then(sync)),
});
sendForms(refresh);
openSubmissions(async (details, id) => {
  const [{ html }, solution] = await Promise.all([call("GET", `/submissions/${id}?html`), call("GET", `/submissions/${id}/code`)]);
  fill(details, html ?? "");
  const button = make("button", { onclick: () => opened.open(solution), hidden: status.phase !== "running" }, "Open in the editor");
  details.append(make("h3", { className: "with-action" }, "Your code", button), make("div", { className: "text" }, make("pre", {}, make("code", {}, solution.code))));
});
startRouter({ views: { workspace }, prepare: (root) => (prepare(root), sync()) });
setInterval(tick, 250);
poll(() => sync().then(() => document.hidden || refresh()), 5000);
