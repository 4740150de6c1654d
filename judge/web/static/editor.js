// The code being written: its language and style, its drafts, and the editor that shows it.
import { toast } from "./dom.js";
import { Drafts } from "./drafts.js";
import { MonacoEditor, loadMonaco } from "./monaco.js";
import { TextBox } from "./textbox.js";

const MAX_FILE_BYTES = 1 << 20;
const wantsPlain = () => (localStorage.editor ? localStorage.editor === "plain" : !matchMedia("(any-pointer: fine)").matches);

// Resolves to the kind of editor to use. Calling it early starts the download.
export const editorKind = async () => (wantsPlain() ? TextBox : loadMonaco().then(() => MonacoEditor, () => TextBox));

export class Editor {
  #widget;
  #readOnly = false;
  #ready = Promise.resolve();

  constructor(root, { starters, extensions }, backend, signal) {
    const field = (name) => root.querySelector(`[name=${name}]`);
    Object.assign(this, { root, starters, extensions, signal, language: field("language"), style: field("style") });
    this.drafts = new Drafts(backend, (state) => (root.querySelector(".saved").textContent = state), signal);
    const offered = (language) => Object.hasOwn(starters, language);
    const latest = this.drafts.all.find(({ language }) => offered(language));
    this.#choose(latest?.language ?? (offered(backend.language) ? backend.language : this.language.value), latest?.style);

    for (const choice of [this.language, this.style]) {
      choice.addEventListener("change", () => {
        this.#choose(this.language.value, this.style.value);
        this.#save();
      });
    }
    field("file").addEventListener("change", async ({ target }) => {
      if (target.files[0]) await this.#openFile(target.files[0]);
      target.value = "";
    });
    field("plain").checked = wantsPlain();
    field("plain").addEventListener("change", ({ target }) => {
      localStorage.editor = target.checked ? "plain" : "monaco";
      this.start();
    });
    signal.addEventListener("abort", () => this.#widget?.dispose());
    editorKind();
  }

  // Call this once the workspace is in the page.
  start() {
    return (this.#ready = editorKind().then((Kind) => {
      if (this.signal.aborted) return;
      const box = this.root.querySelector(".editor");
      this.#widget?.dispose();
      this.#widget = new Kind(box, () => this.#save(this.#widget.text));
      this.#widget.setReadOnly(this.#readOnly);
      this.#show();
      box.dataset.ready = "";
    }));
  }

  get code() {
    return this.drafts.read(this.language.value, this.style.value) ?? this.#starter;
  }

  get solution() {
    return { language: this.language.value, code: this.code };
  }

  // Puts other code in the editor, as an edit that undo takes back.
  async replace({ code, language = this.language.value, style = this.style.value }) {
    await this.#ready;
    if (this.signal.aborted || this.#readOnly) return;
    if (!Object.hasOwn(this.starters, language)) return toast("That language is not offered here.");
    this.#choose(language, style);
    if (code === this.code) return;
    const hadDraft = this.code !== this.#starter;
    this.#widget.rewrite(code.replace(/\r\n?/g, "\n"));
    if (hadDraft) toast("Your draft is replaced. Undo brings it back.");
  }

  reset() {
    return this.replace({ code: this.#starter });
  }

  setReadOnly(readOnly) {
    this.#readOnly = readOnly;
    this.#widget?.setReadOnly(readOnly);
  }

  mark(markers) {
    this.#widget?.mark(markers);
  }

  showLine(line) {
    this.#widget?.showLine(line);
  }

  get #starter() {
    return this.starters[this.language.value][this.style.value];
  }

  #choose(language, style) {
    const styles = this.starters[language];
    for (const option of this.style.options) option.disabled = !(option.value in styles);
    this.language.value = language;
    this.root.dataset.style = this.style.value = style in styles ? style : Object.keys(styles)[0];
    this.root.dispatchEvent(new Event("stylechange"));
    this.#show();
  }

  #show() {
    const name = `${this.style.value}-${this.language.value}${this.extensions[this.language.value][0]}`;
    const prompt = this.code.split("\n").findIndex((line) => line.includes("Write your solution here"));
    this.#widget?.open(name, this.code, prompt + 1 || 1);
  }

  #save(code = this.code) {
    if (this.#readOnly) return;
    this.drafts.write({ language: this.language.value, style: this.style.value, code: code.toWellFormed() });
  }

  async #openFile(file) {
    const fits = (id) => this.extensions[id].some((extension) => file.name.toLowerCase().endsWith(extension));
    const language = [this.language.value, ...Object.keys(this.extensions)].find(fits);
    if (!language) return toast(`${file.name} is not a source file in any of the languages offered.`);
    if (file.size > MAX_FILE_BYTES) return toast(`${file.name} is larger than the limit of 1 MiB.`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2)] ?? "utf-8";
    let code;
    try {
      code = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      return toast(`${file.name} is not UTF-8 text. Save it as UTF-8, or paste its code.`);
    }
    await this.replace({ language, code });
  }
}
