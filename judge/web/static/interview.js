// The mock interview. The server keeps the clock, and the page only counts down.
import { go, make, onClicks, toast } from "./dom.js";
import { call, view } from "./server.js";

const LOW_SECONDS = 300;
const pill = document.querySelector(".clock");
let endsAt = 0;

export async function syncClock() {
  const review = await call("GET", "/interview").catch(() => undefined);
  if (review === undefined) return;
  endsAt = review?.seconds_left ? Date.now() + 1000 * review.seconds_left : 0;
  tick();
}

function tick() {
  const left = Math.ceil((endsAt - Date.now()) / 1000);
  pill.hidden = left <= 0;
  if (left > 0) {
    const text = new Date(1000 * left).toISOString().slice(11, 19).replace(/^00:0?|^0/, "");
    for (const face of document.querySelectorAll(".clock, .countdown")) face.textContent = text;
    pill.classList.toggle("low", left <= LOW_SECONDS);
  } else if (endsAt) {
    endsAt = 0;
    toast("Time is up. Your code is saved.");
    go("/interview");
  }
}

setInterval(tick, 250);
addEventListener("focus", syncClock); // it may have been started or ended in a terminal

export function interview(root) {
  const { interview: id, over } = root.dataset;
  root.querySelector(".setup")?.addEventListener("submit", async ({ target, submitter }) => {
    submitter.disabled = true;
    try {
      await call("POST", "/interview", { minutes: Number(new FormData(target).get("minutes")) });
      go("/interview");
    } finally {
      submitter.disabled = false;
    }
  });
  onClicks(root, {
    async end() {
      if (!confirm("End the interview, and see its report?")) return;
      await call("POST", "/interview/end");
      go(`/interview/${id}`);
    },
    async download() {
      const href = URL.createObjectURL(new Blob([await view(`/interview/${id}/report`)], { type: "text/html" }));
      make("a", { href, download: `interview-${id}.html` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
  });
  return () => over !== undefined && history.replaceState(null, "", `/interview/${id}`);
}
