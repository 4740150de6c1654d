// A problem beside the editor. It knows no routes: the page that uses it gives a backend.
//
//   key                           names this person's work on this problem in the browser's storage
//   language, drafts              the language to start with; the saved { language, style, code }, newest first
//   saveDraft(draft, options)     `options` are for fetch
//   run(request, signal)          yields a run's events, of which only "done" is needed. The request has
//                                 language, code and scope, with `cases` for "samples" and `input` for "input"
//   cases, saveCase(case, options), deleteCase(id, options)
//                                 optional: keep one's own { id, input } on the server, not in the browser
//   tabs                          optional: for a panel's id, what to call with the panel when it is shown
//   onResult(event, panel, request)  optional: called after a "verdict" or "done" event is shown
import { Cases } from "./cases.js";
import { make, onClicks, toast } from "./dom.js";
import { Editor } from "./editor.js";
import { splitter, tabs } from "./panes.js";
import { RunPanel } from "./runs.js";

export function openWorkspace(root, backend, signal) {
  const find = (selector) => root.querySelector(selector);
  const data = JSON.parse(find("script").textContent);
  const editor = new Editor(root, data, backend, signal);
  const cases = new Cases(root, data.samples, backend, signal);
  const showTab = tabs(find(".reading"), backend.tabs);
  const showConsole = tabs(find(".console"));
  const [trial, submission] = ["#output", "#result"].map((id) => new RunPanel(find(id), signal));
  const submitButton = find("[data-do=submit]");
  let submitted; // the latest submission, until it has its verdict
  let closed = false;

  // While it is closed, such as after an exam's end, the code can be read but not changed or sent.
  function setClosed(value) {
    closed = value;
    editor.setReadOnly(closed);
    for (const name of ["run", "runCase", "submit", "upload", "reset"]) find(`[data-do=${name}]`).disabled = closed;
  }

  function addCase(input) {
    cases.add(input);
    showConsole("cases");
  }

  // An exam's queue can be long, so Submit works again as soon as the server has stored the code.
  async function* eventsOf(request, signal) {
    for await (const event of backend.run(request, signal)) {
      if (event.event === "received" && request === submitted) submitButton.disabled = closed;
      yield event;
    }
  }

  function endSubmission(request) {
    if (request !== submitted) return;
    submitted = undefined;
    submitButton.disabled = closed;
  }

  function judge(panel, request) {
    return panel.show((signal) => eventsOf(request, signal), (event) => {
      endSubmission(request);
      if (request.code === editor.code) editor.mark(event.markers ?? []);
      const example = event.result.counterexample;
      const save = make("button", { onclick: () => addCase((example.call ?? example).input) }, "Save as a case");
      if (example) panel.element.querySelector(".counterexample")?.append(save);
      backend.onResult?.(event, panel.element, request);
    });
  }

  function run(options) {
    if (closed) return;
    showConsole("output");
    judge(trial, { ...editor.solution, ...options });
    find(".console").scrollIntoView({ block: "nearest" });
  }

  async function submit() {
    if (submitButton.disabled) return;
    const { language, code } = editor.solution;
    if (submitted?.code === code && submitted.language === language) return toast("This code is being judged already.");
    const request = (submitted = { language, code, scope: "all" });
    submitButton.disabled = true;
    showTab("result");
    try {
      await judge(submission, request);
    } finally {
      endSubmission(request);
    }
  }

  const actions = {
    run: () => run({ scope: "samples", cases: cases.inputs }),
    runCase: () => run({ scope: "input", input: cases.current.input }),
    submit,
    upload: () => find("[name=file]").click(),
    reset: () => editor.reset(),
    shortcuts: () => find(".shortcuts").showModal(),
    showLine: (button) => editor.showLine(Number(button.dataset.line)),
  };
  onClicks(root, actions);

  // These keys are caught on their way down, since Monaco has its own use for them.
  const onKey = (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["Enter", "s", "S"].includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) actions[event.shiftKey && event.key === "Enter" ? "submit" : "run"]();
  };
  document.addEventListener("keydown", onKey, { signal, capture: true });
  root.querySelectorAll(".splitter").forEach(splitter);

  return { editor, showTab, run, addCase, setClosed, start: () => editor.start(), open: (solution) => editor.replace(solution) };
}
