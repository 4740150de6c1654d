// A problem beside the editor.
import { fill, make, onClicks, toast } from "./dom.js";
import { Drafts } from "./drafts.js";
import { Editor } from "./editor.js";
import { syncClock } from "./interview.js";
import { openLab } from "./lab.js";
import { splitter, tabs } from "./panes.js";
import { RunPanel, faultyLine, growthPlot } from "./runs.js";
import { call, view } from "./server.js";

export async function workspace(root, signal) {
  const find = (selector) => root.querySelector(selector);
  const path = `/problems/${encodeURIComponent(root.dataset.problem)}`;
  const reopened = Number(new URLSearchParams(location.search).get("attempt"));
  const [problem, attempt] = await Promise.all([call("GET", path), reopened && call("GET", `/attempts/${reopened}`)]);

  const [language, style] = [find("[name=language]"), find("[name=style]")];
  const drafts = new Drafts(problem, path, (state) => (find(".saved").textContent = state));
  const written = () => ({ language: language.value, code: editor.text.toWellFormed() });
  const editor = new Editor(find(".editor"), () => drafts.write({ ...written(), style: style.value }));
  const load = () => {
    editor.load(drafts.read(language.value, style.value), language.value, language.selectedOptions[0].dataset.comment);
  };
  const replaceDraft = (code) => {
    if (code === editor.text) return;
    editor.rewrite(code);
    toast("Your draft is replaced. Undo brings it back.");
  };
  const last = attempt ? attempt.result : drafts.latest;
  language.value = last?.language ?? problem.language;
  if (last?.style in problem.starters[language.value]) style.value = last.style;
  for (const choice of [language, style]) {
    choice.addEventListener("change", () => {
      load();
      drafts.write({ ...written(), style: style.value });
    });
  }

  const lab = openLab(find("#lab"), problem, path, signal);
  const refresh = async (name) => fill(find(`#${name}`), await view(`${path}/${name}`));
  const showTab = tabs(root, { help: refresh, attempts: refresh, lab: lab.show });
  const [trial, submission] = [new RunPanel(find(".console .panel")), new RunPanel(find("#result"))];
  let submitted;

  // A counterexample is one click from the board, where the searches can be replayed on it.
  function showDetails(panel, request, result) {
    if (request.code === written().code) editor.markLine(faultyLine(result));
    const input = result.counterexample?.input;
    if (!input) return;
    const button = make("button", { onclick: () => (lab.load(input), showTab("lab")) }, problem.easel ? "Open on the board" : "Edit it");
    const heading = panel.element.querySelector("h3:has(+ .case)");
    heading.classList.add("with-action");
    heading.append(button);
  }

  function tryOut(options) {
    const request = { problem: problem.id, ...written(), ...options };
    find(".console").hidden = false;
    trial.show(request, (result) => showDetails(trial, request, result));
    find(".console").scrollIntoView({ block: "nearest" });
  }

  async function submit() {
    const button = find("[data-do=submit]");
    if (button.disabled) return;
    const request = (submitted = { problem: problem.id, ...written() });
    button.disabled = true;
    actions.close();
    showTab("result");
    const result = await submission.show(request, (result) => {
      button.disabled = false;
      showDetails(submission, request, result);
    });
    if (request !== submitted || signal.aborted) return;
    button.disabled = false;
    if (result?.verdict !== "AC") return;
    for (const mark of root.querySelectorAll(".solved-mark")) mark.hidden = false;
    find(".questions [aria-current] .status")?.classList.add("solved");
    syncClock();
    const onward = await view(`${path}/solved`);
    if (request === submitted) find("#result .outcome").insertAdjacentHTML("afterend", onward);
  }

  const reveal = (what) => async () => {
    await call("POST", `${path}/${what}`);
    await showTab("help");
    find("#help [data-do=hint]")?.focus();
  };
  const actions = {
    run: () => tryOut({ scope: "samples" }),
    try: async () => {
      const input = await lab.input();
      if (input !== null) tryOut({ scope: "input", input });
    },
    submit,
    hint: reveal("hint"),
    solution: reveal("solution"),
    reset: () => replaceDraft(problem.starters[language.value][style.value]),
    shortcuts: () => find(".shortcuts").showModal(),
    close() {
      trial.stop();
      find(".console").hidden = true;
    },
    async growth(button) {
      Object.assign(button, { disabled: true, textContent: "Timing it on larger and larger mazes…" });
      const plot = await growthPlot(submitted, signal).catch(() => null);
      button.parentElement.after(plot ?? make("p", { className: "remark" }, "Its growth could not be measured."));
      button.remove();
    },
  };
  onClicks(root, actions);

  const onKey = (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["Enter", "s", "S"].includes(event.key)) return;
    event.preventDefault();
    if (!event.repeat) actions[event.shiftKey && event.key === "Enter" ? "submit" : "run"]();
  };
  document.addEventListener("keydown", onKey, { signal });
  document.addEventListener("visibilitychange", () => drafts.flush(), { signal });
  addEventListener("beforeunload", (event) => drafts.stranded && event.preventDefault(), { signal });
  signal.addEventListener("abort", () => {
    drafts.flush();
    trial.stop();
    submission.stop();
  });
  root.querySelectorAll(".splitter").forEach(splitter);

  return () => {
    load();
    if (!attempt) return;
    replaceDraft(Object.values(attempt.source.files)[0]);
    history.replaceState(null, "", path);
  };
}
