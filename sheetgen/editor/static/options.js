// The printing options. A few are the folder's settings, and the others hold for one print.

import { act } from "./actions.js";
import { get, setup } from "./api.js";
import {
  askFor,
  capitalized,
  el,
  fill,
  keepingFocus,
  labelled,
  menu,
  submit,
  tick,
} from "./dom.js";
import { folder } from "./files.js";

let trouble;

/** Why there can be no PDFs, or nothing. The first call has the server load its engine. */
export async function pdfTrouble() {
  trouble ??= (await get("engine").catch(() => ({}))).trouble;
  return trouble;
}

/** Fields for some options, which start from the folder's settings. */
export class OptionFields {
  element = el("div", { class: "options" });
  #chosen = { ...folder.settings };
  #applies;

  get values() {
    return Object.fromEntries(this.#offered().map(({ name, value }) => [name, value]));
  }

  /** Show those of which `applies` holds. */
  show(applies = this.#applies) {
    this.#applies = applies;
    const field = (option) => {
      const set = (value) => {
        this.#chosen[option.name] = value;
        if (option.type !== "text") this.show();
      };
      return FIELDS[option.type](option, `option-${option.name}`, set);
    };
    const isTicked = ({ type }) => ["flag", "choices"].includes(type);
    const inOrder = this.#offered().toSorted((one, other) => isTicked(one) - isTicked(other));
    keepingFocus(() => fill(this.element, inOrder.map(field)));
  }

  #offered() {
    return setup.options.filter(this.#applies).map((option) => {
      const value = this.#chosen[option.name] ?? option.default;
      if (!option.needs) return { ...option, value };
      // An optional rule rests while its variant is not chosen.
      const choices = option.choices.filter((each) => option.needs[each] === this.#chosen.variant);
      return { ...option, choices, value: value.filter((each) => choices.includes(each)) };
    });
  }
}

export function askForSettings() {
  const fields = new OptionFields();
  fields.show((option) => option.isASetting);
  const hint = el(
    "p",
    { class: "hint" },
    "Every preview and every print of this folder starts with these.",
  );
  askFor("Settings", [hint, fields.element, submit("Save")], () => act("settings", fields.values));
}

const SIDES = [
  ["null", "Automatic"],
  ["true", "Two-sided"],
  ["false", "Single-sided"],
];

const FIELDS = {
  choice({ label, choices, names, value }, id, set) {
    const named = choices.map((each) => [each, names[each] ?? capitalized(each)]);
    return labelled(label, menu({ id }, named, value, set));
  },
  switch({ value }, id, set) {
    const choose = (chosen) => set(JSON.parse(chosen));
    return labelled("Sides", menu({ id }, SIDES, String(value), choose));
  },
  text({ label, value }, id, set) {
    const input = el("input", { id, value, oninput: () => set(input.value) });
    input.placeholder = "Its name, for the footer";
    return labelled(label, input);
  },
  flag: ({ label, about, value }, id, set) => tick(label, about, value, set, { id }),
  choices({ label, choices, names, value }, id, set) {
    return choices.map((choice) => {
      const others = value.filter((each) => each !== choice);
      const choose = (isOn) => set(isOn ? [...others, choice] : others);
      const attributes = { id: `${id}-${choice}` };
      return tick(`${label}: ${choice}`, names[choice], value.includes(choice), choose, attributes);
    });
  },
};
