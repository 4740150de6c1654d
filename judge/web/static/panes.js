// Tabs, and the handles between panes.
import { clamp } from "./dom.js";

// Gives a function that shows a tab by its panel's id. onShow[id] gets the panel each time that it is shown.
export function tabs(root, onShow = {}) {
  const buttons = [...root.querySelectorAll("[role=tab]")];
  const nameOf = (button) => button.getAttribute("aria-controls");
  function show(name) {
    for (const button of buttons) {
      const chosen = nameOf(button) === name;
      Object.assign(button, { ariaSelected: chosen, tabIndex: chosen ? 0 : -1, hidden: button.hidden && !chosen });
      root.querySelector(`#${nameOf(button)}`).hidden = !chosen;
    }
    root.querySelector(".tabs").scrollIntoView({ block: "nearest" });
    return onShow[name]?.(root.querySelector(`#${name}`));
  }
  for (const button of buttons) {
    button.addEventListener("click", () => show(nameOf(button)));
    button.addEventListener("keydown", ({ key }) => {
      const other = button[{ ArrowLeft: "previousElementSibling", ArrowRight: "nextElementSibling" }[key]];
      if (other && !other.hidden) other.focus(), other.click();
    });
  }
  show(nameOf(buttons[0]));
  return show;
}

export function splitter(handle) {
  const [root, { axis }] = [handle.parentElement, handle.dataset];
  const name = `--split-${axis}`;
  const place = (percent) => {
    handle.ariaValueNow = localStorage[name] = clamp(percent, 25, 75).toFixed(1);
    root.style.setProperty(name, `${handle.ariaValueNow}%`);
  };
  place(Number(localStorage[name] ?? handle.ariaValueNow));
  handle.addEventListener("pointerdown", ({ pointerId }) => handle.setPointerCapture(pointerId));
  handle.addEventListener("pointermove", (event) => {
    const box = root.getBoundingClientRect();
    const share = (event[axis] - box[axis]) / (axis === "x" ? box.width : box.height);
    if (handle.hasPointerCapture(event.pointerId)) place(100 * share);
  });
  handle.addEventListener("keydown", ({ key }) => {
    const step = { ArrowLeft: -2, ArrowUp: -2, ArrowRight: 2, ArrowDown: 2 }[key];
    if (step) place(Number(handle.ariaValueNow) + step);
  });
}
