// The printing options, which the preview and the print dialog share, in every tab.

import { get, setup } from "./api.js";
import { capitalized, el, labelled, menu, tick } from "./dom.js";

const remembered = () => JSON.parse(localStorage.options ?? "{}");

/** It sends "change" when one is changed. */
export const options = new EventTarget();
addEventListener("storage", ({ key }) => {
  if (key === "options") options.dispatchEvent(new Event("change"));
});

let trouble;

/** Why there can be no PDFs, or nothing. The first call has the server load its engine. */
export async function pdfTrouble() {
  trouble ??= (await get("engine").catch(() => ({}))).trouble;
  return trouble;
}

/**
 * Those that make a difference, each with its `value`. The pages that a run may add, such as
 * covers, are offered only with `extras`, which holds what was chosen of them.
 */
export function optionsFor({ hasVariants, hasRules, hasSides, hasPdf, extras }) {
  const chosen = remembered();
  function applies({ name, group, type }) {
    if (["fillable", "duplex"].includes(name) && !hasPdf) return false;
    if (group !== "run") return group === "pages" || hasVariants;
    return type === "flag" ? extras : name === "duplex" ? hasSides : hasRules;
  }
  function withValue(option) {
    const own = option.group === "run" && option.type === "flag" ? extras : null;
    const value = (own ?? chosen)[option.name] ?? option.default;
    if (!option.needs) return { ...option, value, own };
    // An optional rule rests while its variant is not chosen.
    const choices = option.choices.filter((each) => option.needs[each] === chosen.variant);
    return { ...option, choices, value: value.filter((each) => choices.includes(each)) };
  }
  return setup.options.filter(applies).map(withValue);
}

export const needsOf = (documents) => ({
  hasVariants: documents.some((each) => each.hasVariants),
  hasRules: documents.some((each) => ["character", "hack"].includes(each.kind)),
});

export function valuesOf(offered) {
  return Object.fromEntries(offered.map(({ name, value }) => [name, value]));
}

export function optionFields(offered, prefix) {
  const field = (option) => {
    const set = (value) => {
      if (option.own) option.own[option.name] = value;
      else localStorage.options = JSON.stringify({ ...remembered(), [option.name]: value });
      options.dispatchEvent(new Event("change"));
    };
    return FIELDS[option.type](option, `${prefix}-${option.name}`, set);
  };
  const isTicked = ({ type }) => ["flag", "choices"].includes(type);
  const inOrder = offered.toSorted((one, other) => isTicked(one) - isTicked(other));
  return el("div", { class: "options" }, inOrder.map(field));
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
