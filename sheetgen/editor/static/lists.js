// A list to add to, reorder and remove from.

import { button, capitalized, el, fill } from "./dom.js";
import { slotMeter } from "./gauges.js";
import { foesIn } from "./pasting.js";

const idFor = (what, path) => [what, ...path].join("-");

export function list(form, field, path, within) {
  const entries = form.valueAt(path) ?? [];

  /** Change the list here and in the file. `focusOn` are ids to try, once it is rebuilt. */
  function change(action, index, focusOn) {
    const own = form.holderAt(path, []);
    const value = action === "insert" ? field.newName : undefined;
    if (action === "insert") own.splice(index, 0, { name: value });
    else if (action === "remove") own.splice(index, 1);
    else own.splice(index, 2, own[index + 1], own[index]);
    form.session.edit({ action, path: [...path, index], value });
    form.build();
    const target = focusOn
      .map((id) => document.getElementById(id))
      .find((each) => each && !each.disabled);
    target?.focus();
    target?.select?.();
  }

  const add = (index) => change("insert", index, [idFor("field", [...path, index, "name"])]);
  const isFull = entries.length >= field.most;

  function tools(index, name) {
    const at = (what, offset) => idFor(what, [...path, index + offset]);
    const tool = (what, sign, words, disabled, action) =>
      button(sign, action, { id: at(what, 0), "aria-label": words, title: words, disabled });
    const up = () => change("swap", index - 1, [at("up", -1), at("down", -1)]);
    const down = () => change("swap", index, [at("down", 1), at("up", 1)]);
    const remove = () => change("remove", index, [at("remove", 0), idFor("add", path)]);
    return [
      tool("up", "↑", `Move ${name} up`, index === 0, up),
      tool("down", "↓", `Move ${name} down`, index === entries.length - 1, down),
      tool("remove", "×", `Remove ${name}`, false, remove),
    ];
  }

  function entry(values, index) {
    const here = [...path, index];
    const name = `${within && `${within}, `}${field.noun} ${index + 1}`;
    const leading = field.leading.map((key) => field.fields.find((each) => each.key === key));
    const others = field.fields.filter((each) => !leading.includes(each));
    const isUnfolded = form.unfolded.has(values);
    const fold = () => {
      form.unfolded[isUnfolded ? "delete" : "add"](values);
      form.build();
    };
    const state = { "aria-expanded": String(isUnfolded), "aria-label": `More about ${name}` };
    const more = button("More", fold, { id: idFor("more", here), class: "more", ...state });
    const first = leading.map((each) => {
      const inline = { ...each, control: "text", example: exampleFor(each) };
      return form.field(inline, [...here, each.key], capitalized(name));
    });
    const onEnter = (event) => {
      if (event.key === "Enter" && event.defaultPrevented && !isFull) add(index + 1);
    };
    const onPaste = (event) => {
      const isInEmptyName = event.target.id === idFor("field", [...here, "name"]) && !values.name;
      const foes = foesIn(event.clipboardData.getData("text"));
      if (!(isInEmptyName && field.leading.includes("statline") && foes.length)) return;
      event.preventDefault();
      foes.forEach(([foe, line], at) => {
        if (at) add(index + at);
        const entryAt = (key) => [...path, index + at, key];
        form.set([
          [entryAt("name"), foe],
          [entryAt("statline"), line],
        ]);
      });
      form.build();
    };
    const summary = el("p", { class: "summary" });
    const summarize = ({ read }) => fill(summary, isUnfolded ? [] : tagsOf(others, here, read));
    return el(
      "li",
      { class: "entry" },
      el("div", { class: "leading", onkeydown: onEnter, onpaste: onPaste }, first),
      el(
        "div",
        { class: "tools" },
        others.length > 0 && more,
        !form.isReadOnly && tools(index, name),
      ),
      summary,
      form.slot(here, summarize),
      isUnfolded && el("div", { class: "unfolded" }, form.fields(others, here, capitalized(name))),
    );
  }

  const meter = el("div");
  const addAttributes = { id: idFor("add", path), class: "add", disabled: isFull };
  const adder = button(`Add ${field.noun}`, () => add(entries.length), addAttributes);
  return {
    control: [meter, el("ol", {}, entries.map(entry)), !form.isReadOnly && adder],
    update: ({ gauge, understood: implied = [] }) => {
      const pasted = `From the stat line: ${implied.join(", ")}. To change these, change that.`;
      fill(
        meter,
        gauge && slotMeter(gauge),
        implied.length > 0 && el("p", { class: "hint" }, pasted),
      );
    },
  };
}

function exampleFor({ key, label }) {
  return key === "statline" ? "Paste a stat line: 4 HP, 12 STR, club (d8)" : label;
}

/** What a folded entry holds, whether that was typed by itself or read out of its name. */
function tagsOf(fields, path, read) {
  return fields.flatMap(({ key, label, control, fields: inner }) => {
    const here = [...path, key];
    if (control === "group") return tagsOf(inner, here, read);
    if (control === "list") return namesIn(here, read).map((name) => el("span", {}, name));
    const value = read.get(String(here));
    if (value === undefined || value === false || value === "") return [];
    const isShort = value !== true && String(value).length <= 30;
    return [el("span", {}, label, isShort && [" ", el("b", {}, String(value))])];
  });
}

function namesIn(path, read) {
  const typed = [];
  while (read.has(String([...path, typed.length, "name"]))) {
    typed.push(read.get(String([...path, typed.length, "name"])));
  }
  return [...(read.get(String(path)) ?? []), ...typed];
}
