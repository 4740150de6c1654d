// The code editor for a keyboard and a mouse: Monaco, served by the judge itself.
import { make } from "./dom.js";

const BASE = document.querySelector("meta[name=monaco]").content;
const DARK = matchMedia("(prefers-color-scheme: dark)");
const OPTIONS = {
  model: null,
  ariaLabel: "Your solution. Press Escape, then Tab, to leave it.",
  automaticLayout: true,
  acceptSuggestionOnEnter: "smart",
  wordBasedSuggestions: "currentDocument",
  fixedOverflowWidgets: true,
  fontSize: 13.5,
  lineHeight: 21,
  lineNumbersMinChars: 3,
  minimap: { enabled: false },
  overviewRulerBorder: false,
  padding: { top: 10, bottom: 10 },
  scrollBeyondLastLine: false,
  scrollbar: { alwaysConsumeMouseWheel: false, verticalScrollbarSize: 10, horizontalScrollbarSize: 10, useShadows: false },
  stickyScroll: { enabled: false },
};

const styles = new CSSStyleSheet();
let loading;
export const loadMonaco = () => (loading ??= download().then(configure));

async function download() {
  const css = fetch(`${BASE}/vs/editor/editor.main.css`);
  await new Promise((onload, onerror) => document.head.append(make("script", { src: `${BASE}/vs/loader.js`, onload, onerror })));
  require.config({ paths: { vs: `${location.origin}${BASE}/vs` } });
  await new Promise((resolve, reject) => require(["vs/editor/editor.main"], resolve, reject));
  await styles.replace(await (await css).text());
}

function configure() {
  // Monaco would start its workers from blob: addresses, which the content security policy refuses.
  self.MonacoEnvironment = {
    getWorker: (_, label) => new Worker(`${BASE}/workers/${label === "editorWorkerService" ? "editor" : "ts"}.js`),
  };
  // Its type checker knows nothing of the judge's libraries, so it may report only syntax errors.
  for (const defaults of Object.values(monaco.typescript).filter((it) => it?.setDiagnosticsOptions)) {
    defaults.setDiagnosticsOptions({ noSemanticValidation: true, noSuggestionDiagnostics: true });
  }
  // When its document changes, Monaco cancels its own pending work and leaves the rejection unhandled.
  addEventListener("unhandledrejection", (event) => event.reason?.name === "Canceled" && event.preventDefault());
  followTheme();
  DARK.addEventListener("change", followTheme);
  new MutationObserver(followTheme).observe(document.documentElement, { attributeFilter: ["data-theme"] });
}

// Gives the editor the page's own colours.
function followTheme() {
  const probe = document.body.appendChild(make("i"));
  const colour = (name) => {
    probe.style.color = `var(--${name})`;
    return `#${getComputedStyle(probe).color.match(/\d+/g).map((part) => Number(part).toString(16).padStart(2, "0")).join("")}`;
  };
  const tokens = { comment: "muted", string: "green", number: "amber", keyword: "purple", type: "blue" };
  const { theme = DARK.matches ? "dark" : "light" } = document.documentElement.dataset;
  monaco.editor.defineTheme("page", {
    base: theme === "dark" ? "vs-dark" : "vs",
    inherit: true,
    rules: Object.entries(tokens).map(([token, name]) => ({ token, foreground: colour(name) })),
    colors: {
      "editor.background": colour("card"),
      "editor.lineHighlightBackground": `${colour("accent")}12`,
      "editorLineNumber.foreground": colour("muted"),
      "editorLineNumber.activeForeground": colour("ink"),
    },
  });
  monaco.editor.setTheme("page");
  probe.remove();
}

export class MonacoEditor {
  #editor;
  #host = make("div", { className: "monaco" });
  #models = new Map(); // one for each file name, so that each keeps its undo history

  constructor(root, onChange) {
    // A shadow root keeps the page's styles out: both use classes such as `button` and `empty`.
    const box = make("div", { style: "height: 100%" });
    const shadow = this.#host.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [styles];
    shadow.append(box);
    root.replaceChildren(this.#host);
    this.#editor = monaco.editor.create(box, { ...OPTIONS, fontFamily: getComputedStyle(root).getPropertyValue("--mono") });
    this.#editor.onDidChangeModelContent(() => {
      this.mark([]);
      onChange();
    });
    // After an Escape that Monaco had no use for, Tab leaves the editor.
    let escape;
    const onKey = (event) => {
      if (event.key === "Tab" && escape?.defaultPrevented === false) {
        event.stopPropagation();
        event.preventDefault(); // or it could stop at one of Monaco's own buttons
        const controls = [...root.closest(".workspace").querySelectorAll("button:enabled")];
        const isAfter = (control) => root.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING;
        controls[controls.findIndex(isAfter) - event.shiftKey].focus();
      }
      if (event.key !== "Shift") escape = event.key === "Escape" ? event : null;
    };
    box.addEventListener("keydown", onKey, true);
    box.addEventListener("focusin", () => (escape = null));
  }

  get text() {
    return this.#editor.getValue();
  }

  // Monaco chooses the language by the name's extension.
  open(name, text, line) {
    const isNew = !this.#models.has(name);
    if (isNew) this.#models.set(name, monaco.editor.createModel(text, undefined, monaco.Uri.file(name)));
    const model = this.#models.get(name);
    if (isNew) model.setEOL(monaco.editor.EndOfLineSequence.LF);
    this.#editor.setModel(model);
    this.#editor.setPosition({ lineNumber: line, column: model.getLineMaxColumn(line) });
  }

  rewrite(text) {
    this.#editor.pushUndoStop();
    this.#editor.executeEdits("page", [{ range: this.#editor.getModel().getFullModelRange(), text }]);
    this.#editor.pushUndoStop();
    this.showLine(1);
  }

  showLine(lineNumber) {
    this.#editor.setPosition({ lineNumber, column: 1 });
    this.#editor.revealLineInCenterIfOutsideViewport(lineNumber);
    this.#editor.focus();
  }

  mark(markers) {
    const model = this.#editor.getModel();
    const placed = markers.filter(({ line }) => line >= 1 && line <= model.getLineCount()).map(({ line, column, message, severity }) => {
      const word = column && model.getWordAtPosition({ lineNumber: line, column });
      return {
        message,
        severity: severity === "error" ? monaco.MarkerSeverity.Error : monaco.MarkerSeverity.Warning,
        startLineNumber: line,
        endLineNumber: line,
        startColumn: word?.startColumn ?? (model.getLineFirstNonWhitespaceColumn(line) || 1),
        endColumn: word?.endColumn ?? model.getLineMaxColumn(line),
      };
    });
    monaco.editor.setModelMarkers(model, "judge", placed);
  }

  setReadOnly(readOnly) {
    this.#editor.updateOptions({ readOnly });
  }

  dispose() {
    this.#editor.dispose();
    this.#host.remove();
    for (const model of this.#models.values()) model.dispose();
  }
}
