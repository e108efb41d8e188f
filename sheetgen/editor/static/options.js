// The printing options, which the preview and the print dialog share.

import { get, setup } from "./api.js";
import { capitalized, el } from "./dom.js";

const remembered = JSON.parse(localStorage.options ?? "{}");
const valueOf = (option) => remembered[option.name] ?? option.default;

/** It sends "change" when one is changed. */
export const options = new EventTarget();

let trouble;

/** Why there can be no PDFs, or nothing. The first call has the server load its engine. */
export async function pdfTrouble() {
  trouble ??= (await get("engine").catch(() => ({}))).trouble;
  return trouble;
}

/** Those that make a difference to these documents. Only a run has the options of a run. */
export function optionsFor(documents, { isRun, hasPdf }) {
  const variants = documents.flatMap((each) => setup.games[each.game]?.variants ?? []);
  const hasCharacters = documents.some((each) => each.kind === "character");
  const applies = {
    pages: () => true,
    rules: () => variants.length > 0,
    run: (option) => (isRun || option.name === "reference") && hasCharacters,
  };
  const needsPdf = (option) => ["fillable", "duplex"].includes(option.name);
  return setup.options.filter((each) => applies[each.group](each) && (hasPdf || !needsPdf(each)));
}

export function valuesOf(offered) {
  return Object.fromEntries(offered.map((option) => [option.name, valueOf(option)]));
}

export function optionFields(offered, prefix) {
  const field = (option) => {
    const set = (value) => {
      remembered[option.name] = value;
      localStorage.options = JSON.stringify(remembered);
      options.dispatchEvent(new Event("change"));
    };
    return FIELDS[option.type](option, `${prefix}-${option.name}`, set);
  };
  return el("div", { class: "options" }, offered.map(field));
}

function labelled(option, control) {
  return el("div", { class: "field" }, el("label", { for: control.id }, option.label), control);
}

function select(option, id, set, choices) {
  const chosen = choices.findIndex(([value]) => value === valueOf(option));
  const entries = choices.map(([, words], at) => el("option", { selected: at === chosen }, words));
  const control = el(
    "select",
    { id, onchange: () => set(choices[control.selectedIndex][0]) },
    entries,
  );
  return labelled(option, control);
}

function tick(words, about, checked, set) {
  const box = el("input", { type: "checkbox", checked, onchange: () => set(box.checked) });
  const hint = about && el("span", { class: "hint" }, about);
  return el("label", { class: "tick" }, box, el("span", {}, el("b", {}, words), " ", hint));
}

const FIELDS = {
  choice(option, id, set) {
    const choices = option.choices.map((value) => [
      value,
      option.names[value] ?? capitalized(value),
    ]);
    return select(option, id, set, choices);
  },
  switch(option, id, set) {
    return select(option, id, set, [
      [null, "Automatic"],
      [true, "Two-sided"],
      [false, "Single-sided"],
    ]);
  },
  text(option, id, set) {
    const input = el("input", { id, value: valueOf(option), oninput: () => set(input.value) });
    input.placeholder = "Its name, for the footer";
    return labelled(option, input);
  },
  flag: (option, _id, set) => tick(option.label, option.about, valueOf(option), set),
  choices(option, _id, set) {
    return option.choices.map((value) =>
      tick(
        `${option.label}: ${value}`,
        option.names[value],
        valueOf(option).includes(value),
        (isOn) => {
          const others = valueOf(option).filter((each) => each !== value);
          set(isOn ? [...others, value] : others);
        },
      ),
    );
  },
};
