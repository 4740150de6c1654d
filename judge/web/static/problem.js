// A problem to practise: the workspace, with help, the maze lab and past attempts.
import { fill, make, onClicks } from "./dom.js";
import { syncClock } from "./interview.js";
import { openLab } from "./lab.js";
import { call, run, view } from "./server.js";
import { openWorkspace } from "./workspace.js";

export async function problem(root, signal) {
  const find = (selector) => root.querySelector(selector);
  const path = `/problems/${encodeURIComponent(root.dataset.problem)}`;
  const reopened = Number(new URLSearchParams(location.search).get("attempt"));
  const [problem, attempt] = await Promise.all([call("GET", path), reopened && call("GET", `/attempts/${reopened}`)]);
  if (signal.aborted) return;

  const { id, interview, language, drafts, cases } = problem;
  const lab = problem.easel && openLab(find("#lab"), problem, path, signal);
  const style = find("[name=style]");
  const refresh = async (panel) => fill(panel, await view(`${path}/${panel.id}?style=${style.value}`));
  let accepted;
  const workspace = openWorkspace(root, {
    key: `${interview} ${id}`,
    language,
    drafts,
    cases,
    saveDraft: (draft, options) => call("PUT", `${path}/draft`, { ...draft, interview }, options),
    saveCase: ({ id, input }, options) => call("PUT", `${path}/cases/${id}`, { input }, options),
    deleteCase: (id, options) => call("DELETE", `${path}/cases/${id}`, undefined, options),
    run: (request, signal) => run({ ...request, problem: id }, signal),
    tabs: { help: refresh, attempts: refresh, lab: lab?.show },
    onResult({ event, result }, panel, request) {
      if (lab && result.counterexample) {
        const onclick = () => (lab.load(result.counterexample.input), workspace.showTab("lab"));
        panel.querySelector(".counterexample")?.append(make("button", { onclick }, "Open on the board"));
      }
      if (event === "done" && result.scope === "all" && result.verdict === "AC") showSolved(panel, request);
    },
  }, signal);

  async function showSolved(panel, request) {
    accepted = request;
    for (const mark of root.querySelectorAll(".solved-mark")) mark.hidden = false;
    find(".questions [aria-current] .status")?.classList.add("solved");
    syncClock();
    const outcome = panel.querySelector(".outcome");
    outcome.insertAdjacentHTML("afterend", await view(`${path}/solved`));
  }

  const reveal = (what) => async () => {
    await call("POST", `${path}/${what}`);
    await workspace.showTab("help");
    if (what === "hint") find("#help [data-do=hint]")?.focus();
    else find(`#help [data-shows=${what}]`)?.scrollIntoView({ block: "start" });
  };
  // The model solution is shown in the style that is being written.
  style.addEventListener("change", () => find("#help").hidden || refresh(find("#help")));
  const withMaze = (use) => async () => {
    const input = await lab.input();
    if (input !== null) use(input);
  };
  onClicks(root, {
    try: withMaze((input) => workspace.run({ scope: "input", input })),
    keep: withMaze(workspace.addCase),
    hint: reveal("hint"),
    editorial: reveal("editorial"),
    solution: reveal("solution"),
    async growth(button) {
      Object.assign(button, { disabled: true, textContent: "Timing it on larger and larger inputs…" });
      const plot = await growthPlot({ ...accepted, problem: id }, signal).catch(() => null);
      button.parentElement.after(plot ?? make("p", { className: "remark" }, "Its growth could not be measured."));
      button.remove();
    },
  });

  return () => {
    workspace.start();
    if (!attempt) return;
    workspace.open({ language: attempt.language, style: attempt.result.style, code: Object.values(attempt.source.files)[0] });
    history.replaceState(null, "", path);
  };
}

// The growth plot alone, for a solution that is already accepted.
async function growthPlot(request, signal) {
  for await (const { event, html } of run({ ...request, scope: "samples", growth: true }, signal)) {
    if (event === "done") return make("div", { innerHTML: html }).querySelector(".growth");
  }
}
