// Changes on their way to the server. The browser holds each until it has arrived, so a reload loses nothing.
const PAUSE_MS = 400;
const RETRY_MS = 5000;
const MAX_PARTING_CHARACTERS = 15_000; // a request that outlives its page may have 64 KiB

export class Outbox {
  #timer;
  #failed = false;
  #sending = Promise.resolve();

  // `send(change, fetchOptions)` delivers one change. `onState` gets a few words to show.
  constructor(key, send, onState, signal) {
    Object.assign(this, { key, send, onState, signal });
    document.addEventListener("visibilitychange", () => this.flush(), { signal });
    addEventListener("beforeunload", (event) => this.#failed && event.preventDefault(), { signal });
    signal.addEventListener("abort", () => this.flush());
    this.flush();
  }

  // The names and values of the changes not yet delivered, oldest first.
  get waiting() {
    return JSON.parse(sessionStorage.getItem(this.key) ?? "[]");
  }

  set waiting(changes) {
    sessionStorage.setItem(this.key, JSON.stringify(changes));
  }

  // A change replaces an earlier one of the same name.
  put(name, change) {
    this.waiting = [...this.waiting.filter(([other]) => other !== name), [name, change]];
    this.onState("Saving…");
    this.#flushAfter(PAUSE_MS);
  }

  // One request goes at a time, so that an older change never lands on a newer.
  flush() {
    clearTimeout(this.#timer);
    this.#sending = this.#sending.then(() => this.#sendAll());
  }

  #flushAfter(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), ms);
  }

  // A change that is refused stays, and does not hold up the others.
  async #sendAll() {
    let failure;
    for (const entry of this.waiting) {
      const sent = JSON.stringify(entry);
      try {
        await this.send(entry[1], { keepalive: sent.length <= MAX_PARTING_CHARACTERS });
        this.waiting = this.waiting.filter((other) => JSON.stringify(other) !== sent);
        if (!this.waiting.length) this.onState("Saved");
      } catch (error) {
        failure = error;
      }
    }
    this.#failed = Boolean(failure);
    if (failure) this.onState(`Not saved. ${failure.message}`);
    if (failure && !this.signal.aborted) this.#flushAfter(RETRY_MS);
  }
}
