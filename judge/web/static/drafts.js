// One draft for each language and style of a problem, kept on the server.
import { Outbox } from "./outbox.js";

const nameOf = ({ language, style }) => `${language} ${style}`;

export class Drafts {
  constructor(backend, onState, signal) {
    this.outbox = new Outbox(`drafts ${backend.key}`, (...sent) => backend.saveDraft(...sent), onState, signal);
    this.all = [...this.outbox.waiting.map(([, draft]) => draft).reverse(), ...backend.drafts]; // newest first
  }

  read(language, style) {
    return this.all.find((draft) => nameOf(draft) === nameOf({ language, style }))?.code;
  }

  write(draft) {
    this.all = [draft, ...this.all.filter((other) => nameOf(other) !== nameOf(draft))];
    this.outbox.put(nameOf(draft), draft);
  }
}
