// A document's form, built from the server's description of its record.
//
// The form changes its own copy of the values at once, and tells the session. What comes back
// from the server only adds to it: problems, gauges, and how each value was understood.

import { CONTROLS } from "./controls.js";
import { button, el, fill, idOf, keepingFocus, keepingStill } from "./dom.js";
import { list, slots } from "./lists.js";
import { problemList } from "./notices.js";
import { bestiary, byName, sets, strangers } from "./picks.js";

const SECTIONS = ["group", "dice", "list", "sets", "byName"];

export class Form {
  element = el("fieldset", { class: "form" });
  /** The entries of lists that are unfolded, by their values. */
  unfolded = new WeakSet();
  #fields;
  #values = {};
  #slots = new Map();
  #goToLine;

  constructor(session, goToLine) {
    this.session = session;
    this.#goToLine = goToLine;
  }

  show(rebuild) {
    // Its keys change with its hack's file.
    const fields = JSON.stringify(this.session.view.fields);
    if (rebuild || (fields !== this.#fields && !this.session.isBehind)) {
      this.#fields = fields;
      const { view, isBehind } = this.session;
      const values = structuredClone(view.values);
      this.#keepUnfolded(this.#values, values);
      this.#values = values;
      // An edit of values that are out of date could land on the wrong entry.
      this.isReadOnly = !view.isEditable || isBehind;
      this.build();
    } else {
      keepingStill(this.element.parentElement, () => this.#annotate());
    }
  }

  #keepUnfolded(before, after) {
    if (!(before instanceof Object && after instanceof Object)) return;
    if (this.unfolded.has(before)) this.unfolded.add(after);
    for (const key of Object.keys(before)) this.#keepUnfolded(before[key], after[key]);
  }

  build() {
    const { fields } = this.session.view;
    this.#slots = new Map();
    keepingFocus(() =>
      fill(this.element, this.slot([]), strangers(this, fields, []), this.fields(fields, [])),
    );
    this.#annotate();
  }

  valueAt(path, values = this.#values) {
    return path.reduce((value, step) => value?.[step], values);
  }

  /** A click may change another box's text, such as the tags in a name. */
  follow(path, box) {
    if (this.session.isBehind || box === document.activeElement) return;
    const typed = this.valueAt(path, this.session.view.values) ?? "";
    if (typed === box.value.trim()) return;
    box.value = this.holderAt(path.slice(0, -1), {})[path.at(-1)] = typed;
  }

  /** Take a value from the file, where a new name may have been carried. Returns if it differs. */
  adopt(path) {
    const typed = this.valueAt(path, this.session.view.values);
    const isSame = JSON.stringify(typed) === JSON.stringify(this.valueAt(path));
    if (this.session.isBehind || isSame) return false;
    this.holderAt(path.slice(0, -1), {})[path.at(-1)] = structuredClone(typed);
    return true;
  }

  /** The list or the record at `path`, which is made if it is not there yet. */
  holderAt(path, empty) {
    const last = path.length - 1;
    const emptyFor = (at) => (at === last ? empty : typeof path[at + 1] === "number" ? [] : {});
    return path.reduce((value, step, at) => (value[step] ??= emptyFor(at)), this.#values);
  }

  /** Set some texts, each a path and a value, as one step to undo. */
  set(changes, { isTyping = false, required = false } = {}) {
    for (const [path, value] of changes) this.holderAt(path.slice(0, -1), {})[path.at(-1)] = value;
    const action = (value) => (value.trim() || required ? "set" : "unset");
    this.session.edit(
      ...changes.map(([path, value]) => ({ action: action(value), path, value, isTyping })),
    );
  }

  /** The place for the problems at `path`. `update` is told all that is known of that value. */
  slot(path, update = () => {}) {
    const box = el("div", { id: idOf(path, "problems"), "aria-live": "polite" });
    this.#slots.set(String(path), { path, box, update });
    return box;
  }

  /** Plain fields that follow one another share a grid. `within` names their entry. */
  fields(fields, path, within = "") {
    const blocks = [];
    for (const field of fields) {
      const made = this.field(field, [...path, field.key], within);
      if (SECTIONS.includes(field.control)) blocks.push(made);
      else if (blocks.at(-1)?.className === "grid") blocks.at(-1).append(made);
      else blocks.push(el("div", { class: "grid" }, made));
    }
    return blocks;
  }

  field(field, path, within = "") {
    if (SECTIONS.includes(field.control)) return this.#section(field, path, within);
    const make = field.key === "bestiary" ? bestiary : CONTROLS[field.control];
    const { control, update } = make(this, field, path);
    const hint = el("p", { class: "hint", id: idOf(path, "hint") }, field.about);
    const problems = this.slot(path, update);
    const input = control.id ? control : control.querySelector("input");
    input.id = idOf(path);
    input.disabled ||= this.isReadOnly;
    input.setAttribute("aria-describedby", `${problems.id} ${hint.id}`);
    input.setAttribute("aria-required", field.required);
    const context = within && el("span", { class: "unseen" }, `${within}: `);
    const label = el("label", { for: input.id }, context, field.label);
    return el("div", { class: `field ${field.control}` }, label, control, hint, problems);
  }

  #section(field, path, within) {
    const makers = {
      list: field.key === "slots" ? slots : list,
      sets,
      byName,
      dice: CONTROLS.dice,
    };
    const make = makers[field.control];
    const { control, update } = make?.(this, field, path, within) ?? {
      control: this.fields(field.fields, path, within),
    };
    const heading = el(path.length > 1 ? "h3" : "h2", { id: idOf(path, "heading") }, field.label);
    return el(
      "section",
      { class: `section ${field.control}`, "aria-labelledby": path.length === 1 && heading.id },
      el("header", {}, heading, el("p", { class: "hint" }, field.about)),
      this.slot(path, update),
      ["group", "dice"].includes(field.control) && strangers(this, field.fields, path),
      control,
    );
  }

  goToMistake() {
    const mistake = this.element.querySelector(".problems .error");
    mistake?.scrollIntoView({ block: "center" });
    const around = mistake?.closest(".field, .entry, .section, .form");
    around?.querySelector("input, textarea, select, button")?.focus({ preventScroll: true });
  }

  #annotate() {
    const { problems, gauges, understood } = this.session.view;
    const read = new Map(understood.map(([path, value]) => [String(path), value]));
    const gaugeAt = new Map(gauges.map((gauge) => [String(gauge.path), gauge]));
    const bySlot = new Map();
    for (const problem of problems) {
      const slot = this.#nearestSlot(problem.path);
      bySlot.set(slot, [...(bySlot.get(slot) ?? []), problem]);
    }
    for (const [key, slot] of this.#slots) {
      this.#showProblems(slot, bySlot.get(slot) ?? []);
      slot.update({ read, understood: read.get(key), gauge: gaugeAt.get(key) });
    }
  }

  /** A key that is folded away or unknown has its problem shown at what holds it. */
  #nearestSlot(path) {
    return this.#slots.get(String(path)) ?? this.#nearestSlot(path.slice(0, -1));
  }

  #showProblems(slot, problems) {
    const words = JSON.stringify(problems);
    if ((slot.words ?? "[]") === words) return;
    slot.words = words;
    const inText = ({ line }) =>
      !slot.path.length &&
      line &&
      this.session.text !== null &&
      button(`Show line ${line}`, () => this.#goToLine(line), { class: "link" });
    fill(slot.box, problems.length > 0 && problemList(problems, false, inText));
    const isWrong = problems.some((problem) => problem.severity === "error");
    this.element
      .querySelector(`#${CSS.escape(idOf(slot.path))}`)
      ?.setAttribute("aria-invalid", isWrong);
  }
}
