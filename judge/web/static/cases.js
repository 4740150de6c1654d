// The cases that Run uses: the samples, and one's own.
import { make, onClicks, toast } from "./dom.js";
import { Outbox } from "./outbox.js";

const MAX_CASES = 20;

// For a backend that keeps no cases.
function inThisBrowser(key) {
  const read = () => JSON.parse(sessionStorage.getItem(key) ?? "{}");
  const write = (id, input) => sessionStorage.setItem(key, JSON.stringify({ ...read(), [id]: input }));
  const cases = Object.entries(read()).map(([id, input]) => ({ id: Number(id), input }));
  return { cases, saveCase: ({ id, input }) => write(id, input), deleteCase: (id) => write(id, undefined) };
}

export class Cases {
  #chosen = 0; // among the samples and then one's own cases

  constructor(root, samples, backend, signal) {
    const store = backend.saveCase ? backend : inThisBrowser(`own cases ${backend.key}`);
    const send = (own, options) => (own.input === null ? store.deleteCase(own.id, options) : store.saveCase(own, options));
    const panel = root.querySelector("#cases");
    Object.assign(this, { root, panel, samples, area: panel.querySelector("textarea") });
    this.outbox = new Outbox(`cases ${backend.key}`, send, (state) => (root.querySelector(".saved").textContent = state), signal);
    const latest = new Map([...store.cases.map((own) => [own.id, own]), ...this.outbox.waiting]);
    this.own = [...latest.values()].filter(({ input }) => input !== null);

    this.area.addEventListener("input", () => this.#store(this.current, this.area.value.toWellFormed()));
    panel.querySelector(".segments").addEventListener("change", ({ target }) => this.#show(Number(target.value)));
    root.addEventListener("stylechange", () => this.#show(this.#chosen));
    onClicks(panel, {
      addCase: () => this.#append(this.current?.input ?? this.#sampleTexts()[0]) && this.area.focus(),
      deleteCase: () => {
        this.#store(this.current, null);
        this.own = this.own.filter(({ input }) => input !== null);
        this.#list(Math.max(this.#chosen - 1, 0));
      },
    });
    this.#list(0);
  }

  // The chosen case, if it is one's own.
  get current() {
    return this.own[this.#chosen - this.samples.length];
  }

  get inputs() {
    return this.own.map(({ input }) => input);
  }

  // Shows this input as a case, which is new unless it is there already.
  add(input) {
    const index = this.inputs.indexOf(input);
    if (index < 0) this.#append(input);
    else this.#list(this.samples.length + index);
  }

  #append(input) {
    if (this.own.length >= MAX_CASES) return toast(`A problem keeps at most ${MAX_CASES} cases. Delete one first.`);
    // The time makes an id that another tab will not choose too.
    this.own.push({ id: Math.max(Date.now(), ...this.own.map(({ id }) => id + 1)) });
    this.#store(this.own.at(-1), input);
    this.#list(this.samples.length + this.own.length - 1);
    return true;
  }

  #store(own, input) {
    this.outbox.put(own.id, Object.assign(own, { input }));
  }

  #sampleTexts() {
    const { input = "", answer = "", call } = this.samples[this.#chosen] ?? {};
    return (this.root.dataset.style === "function" && call) || [input, answer];
  }

  #list(chosen) {
    const names = [...this.samples.map((_, index) => `Sample ${index + 1}`), ...this.own.map((_, index) => `Case ${index + 1}`)];
    const choice = (name, value) => make("label", {}, make("input", { type: "radio", name: "case", value, checked: value === chosen }), name);
    this.panel.querySelector(".segments").replaceChildren(...names.map(choice));
    this.#show(chosen);
  }

  #show(chosen) {
    this.#chosen = chosen;
    this.panel.querySelector(".own").hidden = !this.current;
    this.panel.querySelector(".sample").hidden = chosen >= this.samples.length;
    this.area.value = this.current?.input ?? "";
    const texts = this.#sampleTexts();
    this.panel.querySelectorAll(".sample code").forEach((code, index) => (code.textContent = texts[index]));
  }
}
