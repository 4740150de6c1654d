// Plays a search that the server wrote down, on the board, with its queue or its stack.
import { clamp, make } from "./dom.js";

const WORDS = {
  bfs: { holder: "Queue", order: "front first", held: "in the queue", invite: "Step through breadth-first search. Numbers are moves from the start." },
  dfs: { holder: "Stack", order: "top first", held: "on the stack", invite: "Step through depth-first search. Numbers are the order of entry." },
};
const MAX_SHOWN = 60;
const WHOLE_PLAY_MS = 20_000;

export class Replay {
  #replays = {};
  #timer = null;

  constructor(root, board) {
    Object.assign(this, { root, board });
    this.slider = root.querySelector("[type=range]");
    this.slider.addEventListener("input", () => this.#seek(this.#step));
    root.querySelector(".segments").addEventListener("change", () => this.load(this.#replays));
    root.querySelector(".transport").addEventListener("click", ({ target }) => {
      const what = target.closest("button")?.dataset.step;
      if (what === "play") return this.#timer ? this.pause() : this.#play();
      if (what) this.#seek({ first: 0, back: this.#step - 1, forward: this.#step + 1, last: Infinity }[what]);
    });
  }

  get #kind() {
    return this.root.querySelector("[name=search]:checked").value;
  }

  get #step() {
    return this.slider.valueAsNumber;
  }

  get #length() {
    return this.#replays[this.#kind]?.steps.length ?? 0;
  }

  load(replays) {
    this.#replays = replays;
    this.slider.max = this.#length;
    this.#seek(0);
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = null;
    this.root.querySelector(".player").ariaPressed = false;
  }

  #play() {
    this.#seek(this.#step < this.#length ? this.#step + 1 : 1);
    const advance = () => (this.#step < this.#length ? this.#show(this.#step + 1) : this.pause());
    this.#timer = setInterval(advance, clamp(WHOLE_PLAY_MS / this.#length, 30, 600));
    this.root.querySelector(".player").ariaPressed = true;
  }

  #seek(step) {
    this.pause();
    this.#show(clamp(step, 0, this.#length));
  }

  #show(count) {
    const breadth = this.#kind === "bfs";
    const { nodes = [], steps = [], complete = true } = this.#replays[this.#kind] ?? {};
    const [held, marks, now] = [[], new Map(), steps[count - 1]];
    const mark = (node, state) => {
      const key = String(nodes[node].cell);
      marks.set(key, { state, number: marks.get(key)?.number ?? (breadth ? nodes[node].moves : marks.size + 1) });
    };
    for (const { removed, added } of steps.slice(0, count)) {
      if (removed) breadth ? held.shift() : held.pop();
      held.push(...added);
      for (const node of added) mark(node, "done");
    }
    for (const node of held) mark(node, "waiting");
    const route = [];
    for (let node = now?.at ?? null; node !== null; node = nodes[node].parent) route.push(nodes[node].cell);
    if (route.length) mark(now.at, "here");
    this.board.overlay(marks, route);

    const words = WORDS[this.#kind];
    const cut = !complete && count === steps.length ? " The replay stops here: draw a smaller maze to see it end." : "";
    const write = (selector, text) => (this.root.querySelector(selector).textContent = text);
    this.slider.value = count;
    write(".count", `${count} / ${steps.length}`);
    write(".says", now ? now.says + cut : words.invite);
    write(".holder", `${words.holder}: ${held.length ? `${held.length} in all, ${words.order}` : "empty"}`);
    write(".held", words.held);
    const chip = (node) => {
      const { cell, carrying } = nodes[node];
      return make("li", { className: now.added.includes(node) ? "fresh" : "" }, `${cell.join(",")} ${carrying}`.trim());
    };
    const chips = (breadth ? held : held.reverse()).slice(0, MAX_SHOWN).map(chip);
    if (held.length > MAX_SHOWN) chips.push(make("li", {}, `and ${held.length - MAX_SHOWN} more`));
    this.root.querySelector(".frontier").replaceChildren(...chips);
  }
}
