// Text goes in through `make`; only the server's own HTML goes in through `fill`.
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function fill(element, html) {
  element.innerHTML = html;
}

// The parts of a sentence, with its text in backticks as code.
export const withCode = (text) => text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? make("code", {}, part) : part));

// A click on an element with data-do="name" calls actions.name.
export function onClicks(root, actions) {
  root.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-do]");
    if (button && Object.hasOwn(actions, button.dataset.do)) actions[button.dataset.do](button);
  });
}

let fading;
export function toast(text) {
  const element = Object.assign(document.querySelector(".toast"), { textContent: text, hidden: false });
  clearTimeout(fading);
  fading = setTimeout(() => (element.hidden = true), 6000);
}

export const go = (path) => dispatchEvent(new CustomEvent("go", { detail: path }));
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
