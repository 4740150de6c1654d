// Shows one run in a panel: a mark for each test as it ends, then the verdict, then its explanation.
import { fill, make } from "./dom.js";
import { Refusal, run } from "./server.js";

export class RunPanel {
  #current = new AbortController();

  constructor(element) {
    this.element = element;
  }

  stop() {
    this.#current.abort();
  }

  // Calls onResult with the verdict, and again with its explanation. Resolves to the last result, if any.
  async show(request, onResult) {
    this.stop();
    const { signal } = (this.#current = new AbortController());
    const title = make("p", { className: "working", role: "status" }, "Judging…");
    const board = make("div", { className: "marks" });
    const pending = new Map();
    this.element.replaceChildren(title, board);
    try {
      for await (const event of run(request, signal)) {
        if (event.event === "queued") {
          title.textContent = event.ahead ? "Waiting for an earlier run…" : "Getting the tests ready…";
        } else if (event.event === "start") {
          title.textContent = "Building…";
          for (const { name, tests } of event.groups) {
            pending.set(name, Array.from({ length: tests }, () => make("i")));
            board.append(make("small", {}, name), make("p", {}, ...pending.get(name)));
          }
        } else if (event.event === "test") {
          title.textContent = `Judging… ${event.name}`;
          Object.assign(pending.get(event.group).shift(), { className: event.verdict, title: event.name });
        } else {
          this.#showResult(event);
          onResult(event.result);
          if (event.event === "done") return event.result;
        }
      }
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      this.element.replaceChildren(notice("It was not judged", error.message));
    }
  }

  #showResult({ event, html, warning }) {
    fill(this.element, html);
    const headline = Object.assign(this.element.querySelector(".outcome"), { role: "status" });
    if (warning) headline.after(notice("This attempt was not kept", warning));
    if (event === "verdict") headline.after(make("p", { className: "working" }, "Looking for the reason…"));
  }
}

const notice = (label, text) =>
  make("div", { className: "callout TLE", role: "alert" }, make("p", { className: "label" }, label), make("p", {}, text));

// The growth plot alone, for a solution that is already accepted.
export async function growthPlot(request, signal) {
  for await (const { event, html } of run({ ...request, scope: "samples", growth: true }, signal)) {
    if (event === "done") return make("div", { innerHTML: html }).querySelector(".growth");
  }
}

// The line of the solution that a compiler or a crash blames; 0 if none.
export function faultyLine({ verdict, compiler_messages, counterexample, own_input, failure }) {
  const text = { CE: compiler_messages, RE: (own_input ?? counterexample ?? failure)?.stderr }[verdict] ?? "";
  const python = [...text.matchAll(/solution\.py", line (\d+)/g)].at(-1);
  const errors = text.replace(/^.*: (warning|note):.*$/gm, "");
  return Number((python ?? /\b(?:solution\.\w+|main\.swift|(?!Gridjudge)\w+\.java):(\d+)/.exec(errors))?.[1] ?? 0);
}
