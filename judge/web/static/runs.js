// Shows one run in a panel: a mark for each test as it ends, then the verdict, then its explanation.
import { fill, make, withCode } from "./dom.js";
import { Refusal } from "./server.js";

const FAILURES = {
  WA: "Wrong answer", TLE: "Time limit exceeded", MLE: "Memory limit exceeded", OLE: "Output limit exceeded", RE: "Runtime error",
};

export class RunPanel {
  #current = new AbortController();

  constructor(element, signal) {
    this.element = element;
    signal.addEventListener("abort", () => this.#current.abort());
  }

  // `start(signal)` yields the events. onResult gets the verdict's event, and then the explanation's.
  async show(start, onResult) {
    this.#current.abort();
    const { signal } = (this.#current = new AbortController());
    const progress = new Progress(this.element);
    try {
      for await (const event of start(signal)) {
        if (signal.aborted) return;
        if (!event.result) {
          progress[event.event]?.(event);
          continue;
        }
        this.#showResult(event);
        onResult(event);
      }
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      this.element.replaceChildren(notice("No result", error.message));
    }
  }

  #showResult({ event, html, warning }) {
    const opened = [...this.element.querySelectorAll(".cases details")].map(({ open }) => open);
    fill(this.element, html);
    this.element.querySelectorAll(".cases details").forEach((row, index) => (row.open = opened[index] ?? row.open));
    const headline = Object.assign(this.element.querySelector(".outcome"), { role: "status" });
    if (warning) headline.after(notice("This attempt was not kept", warning));
    if (event === "verdict") headline.after(make("p", { className: "working" }, "Looking for the reason…"));
  }
}

const notice = (label, text) =>
  make("div", { className: "callout TLE", role: "alert" }, make("p", { className: "label" }, label), make("p", {}, ...withCode(text)));

// What is shown until the verdict. Each method takes the event of its name.
class Progress {
  #title = make("p", { className: "working", role: "status" }, "Judging…");
  #board = make("div", { className: "marks" });
  #pending = new Map();
  #failed = false;

  constructor(element) {
    element.replaceChildren(this.#title, this.#board);
  }

  queued({ ahead }) {
    this.#say(ahead ? `Waiting for ${ahead} earlier ${ahead > 1 ? "runs" : "run"}…` : "Preparing the tests…");
  }

  received() {
    this.#say("Received. It counts even if you close this page. Judging…");
  }

  start({ groups }) {
    this.#say("Building…");
    for (const { name, tests } of groups) {
      this.#pending.set(name, Array.from({ length: tests }, () => make("i")));
      this.#board.append(make("small", {}, name), make("p", { className: tests > 60 ? "many" : "" }, ...this.#pending.get(name)));
    }
  }

  test({ name, group, verdict }) {
    Object.assign(this.#pending.get(group)?.shift() ?? {}, { className: verdict, title: name });
    if (this.#failed) return;
    this.#failed = verdict in FAILURES;
    this.#title.classList.toggle(verdict, this.#failed);
    this.#say(this.#failed ? `${FAILURES[verdict]} on ${name}. Running the rest…` : "Judging…");
  }

  // A screen reader reads the title again whenever it is written.
  #say(text) {
    if (this.#title.textContent !== text) this.#title.textContent = text;
  }
}
