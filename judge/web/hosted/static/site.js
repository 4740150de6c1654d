// What the participant's and the organiser's pages share: live parts, forms, and times in the reader's zone.
import { make, toast } from "/static/dom.js";
import { Refusal, call, connection, view } from "/static/server.js";

connection.storage = sessionStorage;
connection.noAnswer = "The server does not answer. Check your connection.";

const main = document.querySelector("main");
const offline = document.querySelector(".offline");
const received = new WeakMap(); // for each live part, the HTML that it was last filled with

export function localTimes(root) {
  for (const time of root.querySelectorAll("time[data-at]")) {
    const options = { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit", timeZoneName: "short" };
    time.textContent = new Date(1000 * time.dataset.at).toLocaleString("en-GB", options);
  }
}

export function prepare(root) {
  for (const part of root.querySelectorAll("[data-live]")) received.set(part, part.innerHTML);
  localTimes(root);
}

// Fetches the view again, and replaces each part that has changed, unless something in it is being read.
export async function refresh() {
  const root = main.firstElementChild;
  if (!root?.querySelector("[data-live]")) return;
  const fresh = make("div", { innerHTML: await view(location.pathname) });
  for (const { dataset, innerHTML } of fresh.querySelectorAll("[data-live]")) {
    const part = root.querySelector(`[data-live="${dataset.live}"]`);
    if (!part || received.get(part) === innerHTML || part.querySelector("details[open], button:disabled")) continue;
    received.set(part, innerHTML);
    part.innerHTML = innerHTML;
    localTimes(part);
  }
}

// Calls `update` again and again, and says so while the server does not answer.
export async function poll(update, pauseMs) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
    try {
      await update();
      offline.hidden = true;
    } catch (error) {
      if (!(error instanceof Refusal)) reportError(error);
      Object.assign(offline, { textContent: error.message, hidden: false });
    }
  }
}

export async function whileBusy(button, action) {
  button.disabled = true;
  try {
    return await action();
  } finally {
    button.disabled = false;
  }
}

// A form with data-post sends its fields as JSON.
export function sendForms(onAnswer) {
  const valueOf = (field) => ({ checkbox: field.checked, number: field.valueAsNumber })[field.type] ?? field.value.toWellFormed();
  main.addEventListener("submit", async ({ target: form }) => {
    if (!form.dataset.post) return;
    const body = Object.fromEntries([...form.elements].filter(({ name }) => name).map((field) => [field.name, valueOf(field)]));
    const fault = form.querySelector(".fault");
    try {
      const answer = await whileBusy(form.querySelector(".primary"), () => call("POST", form.dataset.post, body));
      form.reset();
      form.closest("dialog")?.close();
      if (form.dataset.done) toast(form.dataset.done);
      onAnswer(answer);
    } catch (error) {
      if (!fault) throw error;
      fault.textContent = error.message;
    }
  });
}

// Fills a submission's line when it is first opened.
export function openSubmissions(fillLine) {
  const onToggle = ({ target }) => {
    const details = target.querySelector(".details");
    if (target.dataset.submission && target.open && !details.firstChild) fillLine(details, target.dataset.submission);
  };
  main.addEventListener("toggle", onToggle, true);
}
