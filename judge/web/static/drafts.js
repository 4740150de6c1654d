// One draft for each language and style of a problem, kept in the history.
// Until the server has a change, the browser holds it, so that a reload loses not even the last key.
import { call } from "./server.js";

const PAUSE_MS = 400;
const MAX_PARTING_CHARACTERS = 15_000; // a request that outlives its page may have 64 KiB

export class Drafts {
  #timer;
  stranded = false; // the server did not take the last change
  #sending = Promise.resolve();

  constructor(problem, path, onState) {
    Object.assign(this, { problem, path, onState });
    this.key = `unsaved ${problem.interview} ${problem.id}`;
    this.all = [...this.#unsaved, ...problem.drafts];
    this.flush();
  }

  get #unsaved() {
    return JSON.parse(sessionStorage.getItem(this.key) ?? "[]");
  }

  set #unsaved(drafts) {
    sessionStorage.setItem(this.key, JSON.stringify(drafts));
  }

  get latest() {
    return this.all[0];
  }

  read(language, style) {
    return this.all.find(alike({ language, style }))?.code ?? this.problem.starters[language][style];
  }

  write(draft) {
    const others = (drafts) => drafts.filter((other) => !alike(draft)(other));
    this.all = [draft, ...others(this.all)];
    this.#unsaved = [draft, ...others(this.#unsaved)];
    this.onState("Saving…");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), PAUSE_MS);
  }

  // One request at a time, so that an older draft never lands on a newer.
  flush() {
    clearTimeout(this.#timer);
    this.#sending = this.#sending
      .then(() => this.#send())
      .catch((error) => {
        this.stranded = true;
        this.onState(`Not saved. ${error.message}`);
      });
  }

  async #send() {
    for (const draft of this.#unsaved.reverse()) {
      const keepalive = draft.code.length <= MAX_PARTING_CHARACTERS;
      await call("PUT", `${this.path}/draft`, { ...draft, interview: this.problem.interview }, { keepalive });
      this.#unsaved = this.#unsaved.filter((other) => !alike(draft)(other) || other.code !== draft.code);
      if (!this.#unsaved.length) this.onState("Saved");
    }
    this.stranded = false;
  }
}

const alike = (one) => (other) => one.language === other.language && one.style === other.style;
