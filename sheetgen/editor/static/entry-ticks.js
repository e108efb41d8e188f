// Ticks with which to print only some of the foes and items of a big file.

import { button, el, fill, tick } from "./dom.js";

const hasEntries = ({ kind, hasErrors }) => ["foes", "items"].includes(kind) && !hasErrors;

export class EntryTicks {
  element = el("details", { class: "entry-ticks" });
  #documents = [];
  #unticked = new Set();

  get #names() {
    return [...new Set(this.#documents.filter(hasEntries).flatMap((each) => each.names))];
  }

  /** All that is to be printed, by name. It is empty while everything is ticked. */
  get only() {
    if (!this.#names.some((name) => this.#unticked.has(name))) return [];
    const ticked = (each) => each.names.filter((x) => !(hasEntries(each) && this.#unticked.has(x)));
    return this.#documents.flatMap(ticked);
  }

  get isEmpty() {
    const hasOthers = !this.#documents.every(hasEntries);
    return this.#names.length > 0 && !hasOthers && this.#names.every((x) => this.#unticked.has(x));
  }

  show(documents = this.#documents) {
    this.#documents = documents;
    const names = this.#names;
    const summary = el("summary");
    const count = () => {
      const ticked = names.filter((name) => !this.#unticked.has(name));
      fill(summary, `Foes and items to print: ${ticked.length} of ${names.length}`);
    };
    const set = (name, isOn) => this.#unticked[isOn ? "delete" : "add"](name);
    const box = (name) =>
      tick(name, "", !this.#unticked.has(name), (isOn) => {
        set(name, isOn);
        count();
      });
    const all = (words, isOn) => {
      const setAll = () => {
        names.forEach((name) => set(name, isOn));
        this.show();
      };
      return button(words, setAll, { class: "link" });
    };
    count();
    this.element.hidden = names.length < 2;
    const tools = el("p", { class: "count" }, all("All", true), all("None", false));
    fill(this.element, summary, tools, el("div", {}, names.map(box)));
  }
}
