// The editor for a touch screen, which Monaco does not support: a text box, with the keys that a phone hides.
import { make } from "./dom.js";

const INDENT = "    ";
const KEYS = [..."()[]{}:;=<>\"_"];

export class TextBox {
  #area = make("textarea", { ariaLabel: "Your solution", wrap: "off", autocapitalize: "off", autocomplete: "off" });
  #note = make("button", { className: "marker", hidden: true });

  constructor(root, onChange) {
    this.root = root;
    this.#area.setAttribute("autocorrect", "off");
    this.#area.spellcheck = false; // on iOS this also turns curly quotes off
    const key = (label, action) =>
      make("button", { tabIndex: -1, onmousedown: (event) => event.preventDefault(), onclick: action }, label);
    const keys = [
      key("Tab", () => this.#insert(INDENT)),
      key("Undo", () => (this.#area.focus(), document.execCommand("undo"))),
      ...KEYS.map((text) => key(text, () => this.#insert(text))),
    ];
    root.replaceChildren(make("div", { className: "key-row" }, ...keys), this.#area, this.#note);
    this.#area.addEventListener("input", () => {
      this.mark([]);
      onChange();
    });
    this.#area.addEventListener("beforeinput", (event) => {
      if (event.inputType !== "insertLineBreak" || !event.cancelable) return;
      event.preventDefault();
      const line = this.text.slice(0, this.#area.selectionStart).split("\n").at(-1);
      this.#insert(`\n${/^[ \t]*/.exec(line)[0]}${/[:{]\s*$/.test(line) ? INDENT : ""}`);
    });
  }

  get text() {
    return this.#area.value;
  }

  open(name, text, line) {
    this.#area.value = text;
    this.#moveTo(line);
    this.mark([]);
  }

  rewrite(text) {
    this.#area.select();
    this.#insert(text);
    this.showLine(1);
  }

  showLine(line) {
    this.#moveTo(line);
    this.#area.focus();
    this.#area.scrollTo(0, (line - 3) * parseFloat(getComputedStyle(this.#area).lineHeight));
  }

  mark([first]) {
    this.#note.hidden = !first;
    if (first) Object.assign(this.#note, { textContent: `Line ${first.line}: ${first.message}`, onclick: () => this.showLine(first.line) });
  }

  setReadOnly(readOnly) {
    this.#area.readOnly = readOnly;
  }

  dispose() {
    this.root.replaceChildren();
  }

  #moveTo(line) {
    const end = this.text.split("\n", line).join("\n").length;
    this.#area.setSelectionRange(end, end);
  }

  // execCommand is the one way to edit a text box that keeps its undo history.
  #insert(text) {
    this.#area.focus();
    document.execCommand("insertText", false, text);
  }
}
