// A past attempt is fetched when its line is opened.
import { fill } from "./dom.js";
import { view } from "./server.js";

export function watchAttempts(root) {
  const open = async ({ target }) => {
    const { attempt, problem } = target.dataset;
    const body = target.querySelector(".opened");
    if (!attempt || !target.open || body.firstChild) return;
    fill(body, await view(`/attempts/${attempt}`));
    const link = body.querySelector(".reopen");
    if (link) Object.assign(link, { href: `${problem}?attempt=${attempt}`, hidden: !problem });
  };
  root.addEventListener("toggle", open, true);
}
