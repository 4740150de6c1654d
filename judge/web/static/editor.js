// A code editor: a transparent textarea over its own highlighted copy, so that selection, undo, input
// methods and screen readers are the browser's own.
import { make } from "./dom.js";

const INDENT = "    ";
const PAIRS = { "(": ")", "[": "]", "{": "}", '"': '"', "'": "'" };
const CLOSERS = Object.values(PAIRS);

// As text, Chromium lays the page out again for each line. Firefox takes no HTML into a textarea.
function insert(text) {
  const lines = text.includes("\n") && make("div", {}, text).innerHTML;
  if (!(lines && document.execCommand("insertHTML", false, lines))) document.execCommand("insertText", false, text);
}

export class Editor {
  #lines = [];
  #lettingGo = false;

  constructor(root, onChange) {
    this.root = root;
    this.area = root.querySelector("textarea");
    this.code = root.querySelector(".code pre");
    this.gutter = root.querySelector(".gutter pre");
    this.area.addEventListener("input", () => {
      this.#paint();
      this.markLine(0);
      onChange();
    });
    this.area.addEventListener("scroll", () => this.#follow());
    this.area.addEventListener("keydown", (event) => this.#press(event) && event.preventDefault());
    for (const type of ["selectionchange", "keyup", "pointerup"]) this.area.addEventListener(type, () => this.#follow());
  }

  get text() {
    return this.area.value;
  }

  // Another document: its undo history starts empty.
  load(text, language, comment) {
    Object.assign(this, { language, comment });
    this.area.value = text;
    const prompt = /Write your solution here.*/.exec(text);
    this.#select(prompt ? prompt.index + prompt[0].length : 0);
    this.area.scrollTo(0, 0);
    this.#paint();
    this.markLine(0);
  }

  // An edit, which undo takes back.
  rewrite(text) {
    this.#replace(0, this.text.length, text.replace(/\r\n?/g, "\n"));
    this.#select(0);
    this.area.scrollTo(0, 0);
  }

  markLine(number) {
    this.code.querySelector(".faulty")?.classList.remove("faulty");
    this.code.children[number - 1]?.classList.add("faulty");
  }

  // Only the lines that changed are made again.
  #paint() {
    const [old, lines] = [this.#lines, highlightLines(this.text, this.language)];
    let [head, tail] = [0, 0];
    const most = Math.min(old.length, lines.length);
    while (head < most && old[head] === lines[head]) head++;
    while (head + tail < most && old.at(-1 - tail) === lines.at(-1 - tail)) tail++;
    const rows = [...this.code.children];
    const fresh = document.createDocumentFragment();
    for (const innerHTML of lines.slice(head, lines.length - tail)) fresh.append(make("div", { innerHTML }));
    for (const row of rows.slice(head, rows.length - tail)) row.remove();
    this.code.insertBefore(fresh, rows[rows.length - tail] ?? null);
    if (old.length !== lines.length) this.gutter.textContent = lines.map((_, index) => index + 1).join("\n");
    this.#lines = lines;
    this.#follow();
  }

  #follow() {
    const { scrollLeft, scrollTop, selectionStart, selectionEnd } = this.area;
    this.code.style.translate = `${-scrollLeft}px ${-scrollTop}px`;
    this.gutter.style.translate = `0 ${-scrollTop}px`;
    const cursor = this.root.querySelector(".cursor-line");
    cursor.hidden = selectionStart !== selectionEnd;
    cursor.style.translate = `0 calc(${this.#lineAt(selectionStart)} * var(--row) - ${scrollTop}px)`;
  }

  #lineAt(index) {
    return this.text.slice(0, index).split("\n").length - 1;
  }

  #select(from, to = from) {
    this.area.setSelectionRange(from, to);
  }

  // execCommand is the one way to edit a textarea that keeps its undo history.
  #replace(from, to, text, caret = from + text.length) {
    this.area.focus();
    this.#select(from, to);
    if (text) insert(text);
    else if (from !== to) document.execCommand("delete");
    this.#select(caret);
    const row = parseFloat(getComputedStyle(this.area).lineHeight);
    const [top, { scrollTop, clientHeight }] = [this.#lineAt(caret) * row, this.area];
    this.area.scrollTop = Math.min(top, Math.max(scrollTop, top + 2.5 * row - clientHeight));
    return true;
  }

  // True if the key was ours.
  #press(event) {
    const { key, shiftKey, altKey } = event;
    const command = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    const lettingGo = this.#lettingGo;
    if (key !== "Shift") this.#lettingGo = key === "Escape";
    if (event.isComposing) return false;
    if (command) return key === "/" && this.#toggleComment();
    if (altKey && key.startsWith("Arrow")) return /Up|Down/.test(key) && this.#moveLines(key === "ArrowUp");

    const { selectionStart: from, selectionEnd: to, value } = this.area;
    const before = value.slice(this.#lineStart(from), from);
    const [previous, next] = [value[from - 1], value[to] ?? "\n"];
    const inMargin = from === to && /^ +$/.test(before);
    const toStop = before.length % INDENT.length;
    if (key === "Tab" && !lettingGo) {
      if (shiftKey) return this.#eachLine((line) => line.replace(/^( {1,4}|\t)/, ""));
      if (from === to) return this.#replace(from, to, INDENT.slice(toStop));
      return this.#eachLine((line) => line && INDENT + line);
    }
    if (key === "Enter") return this.#breakLine(from, to, before, next);
    if (key === "Home" && !shiftKey) {
      const start = from - before.length;
      const text = start + /^[ \t]*/.exec(value.slice(start))[0].length;
      this.#select(from === text ? start : text);
      this.area.scrollLeft = 0;
      return true;
    }
    if (key === "Backspace" && inMargin) return this.#replace(from - (toStop || INDENT.length), to, "");
    if (key === "Backspace") return from === to && PAIRS[previous] === next && this.#replace(from - 1, to + 1, "");
    if (from === to && key === next && CLOSERS.includes(key)) return this.#select(to + 1), true;
    if (key === "}" && inMargin) return this.#replace(from - (toStop || INDENT.length), to, key);
    if (!Object.hasOwn(PAIRS, key)) return false;
    const isQuote = PAIRS[key] === key;
    const wantsPair = /[\s)\]},:;]/.test(next) && !(isQuote && /[\w'"&<]$/.test(before));
    if (from === to && !wantsPair) return false;
    this.#replace(from, to, key + value.slice(from, to) + PAIRS[key]);
    return this.#select(from + 1, to + 1), true;
  }

  #breakLine(from, to, before, next) {
    let margin = /^[ \t]*/.exec(before)[0];
    const last = before.trimEnd().at(-1) ?? "";
    const python = this.language === "python";
    if (/[([{]/.test(last) || (python && last === ":")) {
      const inside = `\n${margin}${margin.includes("\t") ? "\t" : INDENT}`;
      return this.#replace(from, to, PAIRS[last] === next ? `${inside}\n${margin}` : inside, from + inside.length);
    }
    if (python && next === "\n" && /^\s*(return|break|continue|pass|raise)\b/.test(before)) {
      margin = margin.replace(/( {4}|\t)$/, "");
    }
    return this.#replace(from, to, `\n${margin}`);
  }

  #lineStart(index) {
    return index && this.text.lastIndexOf("\n", index - 1) + 1;
  }

  #lineEnd(index) {
    return `${this.text}\n`.indexOf("\n", index);
  }

  // The whole lines that the selection touches.
  #block() {
    const { selectionStart: from, selectionEnd: to } = this.area;
    const [start, end] = [this.#lineStart(from), this.#lineEnd(to > from ? to - 1 : to)];
    return { from, to, start, end, block: this.text.slice(start, end) };
  }

  #eachLine(change) {
    const { from, to, start, end, block } = this.#block();
    const changed = block.split("\n").map(change).join("\n");
    if (changed === block) return true;
    this.#replace(start, end, changed, Math.max(start, from + changed.length - block.length));
    if (from !== to) this.#select(start, start + changed.length);
    return true;
  }

  #toggleComment() {
    const lines = this.#block().block.split("\n").filter((line) => line.trim());
    if (lines.every((line) => line.trimStart().startsWith(this.comment))) {
      return this.#eachLine((line) => line.replace(new RegExp(`${this.comment} ?`), ""));
    }
    const margin = lines.reduce((least, line) => Math.min(least, line.search(/\S/)), Infinity);
    return this.#eachLine((line) => (line.trim() ? `${line.slice(0, margin)}${this.comment} ${line.slice(margin)}` : line));
  }

  #moveLines(up) {
    const { from, to, start, end, block } = this.#block();
    if (up ? start === 0 : end === this.text.length) return true;
    const [first, last] = up ? [this.#lineStart(start - 1), end] : [start, this.#lineEnd(end + 1)];
    const other = up ? this.text.slice(first, start - 1) : this.text.slice(end + 1, last);
    const shift = (other.length + 1) * (up ? -1 : 1);
    this.#replace(first, last, up ? `${block}\n${other}` : `${other}\n${block}`, from + shift);
    return this.#select(from + shift, to + shift), true;
  }
}
