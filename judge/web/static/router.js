// Fetches the view that the address names, and starts its script.
import { fill, make, toast, withCode } from "./dom.js";
import { Refusal, takeToken, view } from "./server.js";

const TITLES = { 0: "No answer", 401: "This page is locked", 403: "Not open to you", 404: "Not found" };
const main = document.querySelector("main");
let visit = new AbortController();

// `views` has a function for each data-view. It may return another, to call once the view is in the page.
// `prepare` is called with every view before that, and `onShown` after.
export function startRouter({ views = {}, prepare, onShown }) {
  async function show() {
    visit.abort();
    const { signal } = (visit = new AbortController());
    const section = `/${location.pathname.split("/")[1]}`.replace("/problems", "/");
    for (const link of document.querySelectorAll(".bar nav a")) {
      link.ariaCurrent = link.pathname === section ? "page" : null;
    }
    try {
      const page = make("div");
      fill(page, await view(location.pathname));
      const root = page.firstElementChild;
      await prepare?.(root);
      const shown = await views[root.dataset.view]?.(root, signal);
      if (signal.aborted) return;
      main.replaceChildren(root);
      document.title = `${root.dataset.title} · Gridjudge`;
      scrollTo(0, 0);
      shown?.();
      onShown?.();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!signal.aborted) main.replaceChildren(refused(error));
    }
  }

  function go(path) {
    if (path !== location.pathname) history.pushState(null, "", path);
    show();
  }

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    if (event.target.closest(".theme")) localStorage.theme = document.documentElement.dataset.theme;
    if (!link || link.download || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (link.origin !== location.origin) return void Object.assign(link, { target: "_blank", rel: "noreferrer" });
    event.preventDefault();
    go(link.pathname + link.search);
  });
  document.addEventListener("submit", (event) => event.target.method !== "dialog" && event.preventDefault());
  addEventListener("go", ({ detail }) => go(detail));
  addEventListener("popstate", () => (takeToken(), show()));
  addEventListener("unhandledrejection", (event) => {
    if (!(event.reason instanceof Refusal)) return;
    event.preventDefault();
    toast(event.reason.message);
  });

  if (localStorage.theme) document.documentElement.dataset.theme = localStorage.theme;
  takeToken();
  return show();
}

function refused({ status, message }) {
  const title = TITLES[status] ?? "Something is wrong";
  return make("div", { className: "empty refused" }, make("h1", {}, title), make("p", {}, ...withCode(message)));
}
