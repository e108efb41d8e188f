// Numbers as boxes, as they are on the sheet.

import { button, el, fill, keepingFocus } from "./dom.js";

const MOST_BOXES = 40;
const upTo = (total) => Array.from({ length: Math.min(total, MOST_BOXES) }, (_, at) => at + 1);

/** Boxes to click. Without an `id`, a field beside them serves the keyboard. */
export function boxes(label, onChange, id) {
  const element = el("div", { class: "boxes" });

  function show(gauge, typed) {
    element.hidden = !gauge;
    if (!gauge) return;
    const countsDown = gauge.counts === "left";
    const number = Number.parseInt(typed, 10);
    const marked = Number.isNaN(number) ? 0 : countsDown ? gauge.total - number : number;
    const box = (nth) => {
      const wanted = nth === marked ? nth - 1 : nth;
      const value = wanted ? String(countsDown ? gauge.total - wanted : wanted) : "";
      const click = () => {
        onChange(value);
        show(gauge, value);
      };
      const state = { "aria-label": `${label}, box ${nth}`, "aria-pressed": String(nth <= marked) };
      // Tab stops where one more is spent, and where the last is taken back.
      const tabindex = id && [marked, marked + 1].includes(nth) ? 0 : -1;
      const own = { id: id && `${id} ${nth}`, class: gauge.counts, tabindex };
      return button("", click, { ...state, ...own });
    };
    // Left alone while nothing has changed, since a click may be under way.
    if (element.dataset.shown === `${marked}/${gauge.total}`) return;
    element.dataset.shown = `${marked}/${gauge.total}`;
    keepingFocus(() => fill(element, upTo(gauge.total).map(box)));
  }

  return { element, show };
}

export function slotMeter(gauge) {
  const { used, total } = gauge;
  const words = `${used} of ${total} slots`;
  const range = {
    "aria-valuemin": 0,
    "aria-valuemax": total,
    "aria-valuenow": Math.min(used, total),
  };
  const slot = (nth) => el("i", { class: nth > total ? "over" : nth <= used ? "full" : "" });
  return el(
    "div",
    { class: "meter", role: "meter", "aria-label": "Slots", "aria-valuetext": words, ...range },
    el("span", {}, upTo(Math.max(total, used)).map(slot)),
    el("b", {}, words),
  );
}
