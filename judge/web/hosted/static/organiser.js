// The organiser's pages.
import { fill, make, onClicks } from "/static/dom.js";
import { startRouter } from "/static/router.js";
import { ask, call, view } from "/static/server.js";
import { openSubmissions, poll, prepare, refresh, sendForms, whileBusy } from "./site.js";

function onAnswer({ link }) {
  if (link) {
    document.querySelector("#link code").textContent = link;
    document.querySelector("#link").showModal();
  }
  refresh();
}

onClicks(document.querySelector("main"), {
  dialog({ dataset }) {
    const dialog = document.getElementById(dataset.dialog);
    if (dataset.post) dialog.querySelector("form").dataset.post = dataset.post;
    if (dataset.quote) dialog.querySelector("blockquote").textContent = dataset.quote;
    dialog.querySelector(".fault").textContent = "";
    dialog.showModal();
  },
  cancel: (button) => button.closest("dialog").close(),
  async post(button) {
    const { post, confirm: question } = button.dataset;
    if (!question || confirm(question)) onAnswer(await whileBusy(button, () => call("POST", post)));
  },
  download: (button) =>
    whileBusy(button, async () => {
      const { get, post, name } = button.dataset;
      const response = await ask(`/api${get ?? post}`, { method: get ? "GET" : "POST" });
      const href = URL.createObjectURL(await response.blob());
      make("a", { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    }),
});
sendForms(onAnswer);
openSubmissions(async (details, id) => fill(details, await view(`/organiser/submissions/${id}`)));
startRouter({ prepare });
poll(refresh, 2000);
