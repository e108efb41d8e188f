// The file as text: for those who want it, and for a file whose syntax is broken.

import { button, el, fill } from "./dom.js";
import { problemList } from "./notices.js";

export class TextView {
  #session;
  #box = el("textarea", { id: "file-text", spellcheck: "false", wrap: "off", rows: 26 });
  #problems = el("div", { id: "text-problems" });

  constructor(session) {
    this.#session = session;
    this.#box.setAttribute("aria-describedby", this.#problems.id);
    this.#box.addEventListener("input", () => {
      session.edit({ action: "retype", path: [], value: this.#box.value, isTyping: true });
    });
    const label = el("label", { for: this.#box.id }, `The text of ${session.file}`);
    this.element = el("div", { class: "text-view" }, label, this.#box, this.#problems);
  }

  show(rebuild) {
    const { text, view, isBehind } = this.#session;
    if (rebuild) {
      this.#replace(text ?? "");
      this.#box.readOnly = !view.isEditable || isBehind;
    }
    const toLine = ({ line }) =>
      line && button(`Line ${line}`, () => this.goTo(line), { class: "link" });
    fill(this.#problems, problemList(view.problems, false, toLine));
  }

  /** The cursor goes to the end of what has changed, as after any editor's undo. */
  #replace(text) {
    const box = this.#box;
    const old = box.value;
    if (old === text.replaceAll("\r\n", "\n")) return;
    box.value = text;
    const now = box.value;
    const most = Math.min(old.length, now.length);
    let [start, end] = [0, 0];
    while (start < most && old[start] === now[start]) start++;
    while (end < most - start && old.at(-1 - end) === now.at(-1 - end)) end++;
    const cursor = old ? now.length - end : 0;
    box.setSelectionRange(cursor, cursor);
  }

  goTo(line) {
    const box = this.#box;
    box.value = this.#session.isSaved ? this.#session.text : box.value;
    const lines = box.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    box.focus();
    box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    box.scrollTop = (box.scrollHeight * (line - 4)) / lines.length;
  }
}
