// A list to add to, reorder and remove from.

import { post } from "./api.js";
import { button, capitalized, el, fill, idOf, labelled } from "./dom.js";
import { slotMeter } from "./gauges.js";
import { attempt, notify } from "./notices.js";
import { adder, strangers, supplies } from "./picks.js";

/** A hack's slots are a number, until they are split into a list of groups. */
export function slots(form, field, path, within) {
  const [first, second] = form.valueAt(path) ?? [];
  if (second || first?.note || !/^(\d*|none)$/i.test(first?.name ?? ""))
    return list(form, field, path, within);
  const input = el("input", {
    id: idOf(path),
    value: first?.name,
    placeholder: 10,
    disabled: form.isReadOnly,
  });
  input.addEventListener("input", () => form.set([[path, input.value]], { isTyping: true }));
  function split() {
    const groups = [
      { name: "Hands", note: "2" },
      { name: "Pack", note: "8" },
    ];
    form.holderAt([], {})[field.key] = groups;
    form.session.edit({ action: "set", path, value: groups });
    form.build();
  }
  const splitting = !form.isReadOnly && button("Split into groups", split, { class: "add" });
  return {
    control: [el("div", { class: "grid" }, labelled("How many, or none", input)), splitting],
  };
}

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

  const add = (index) => change("insert", index, [idOf([...path, index, "name"])]);
  const isFull = entries.length >= field.most;

  /** Put in whole entries as one step. With `replaces`, the first fills the entry at `index`. */
  function addAll(added, index, replaces) {
    const own = form.holderAt(path, []);
    const edits = added.flatMap((values, offset) => {
      const here = [...path, index + offset];
      const isNew = offset > 0 || !replaces;
      if (isNew) own.splice(index + offset, 0, {});
      Object.assign(own[index + offset], values);
      const set = ([key, value]) => ({
        action: "set",
        path: [...here, key],
        value,
      });
      const sets = Object.entries(values).map(set);
      return isNew ? [{ action: "insert", path: here, value: values.name }, ...sets] : sets;
    });
    form.session.edit(...edits);
    form.build();
  }

  /** The server says whether it is several entries, or a foe with its stat line. */
  async function paste(event, index) {
    const box = event.target;
    const key = box.id.split("-").at(-1);
    const pasted = event.clipboardData.getData("text");
    const mayBeEntries = pasted.trim().includes("\n") || field.leading.includes("statline");
    if (!mayBeEntries || !["name", "statline"].includes(key) || field.newName) return;
    event.preventDefault();
    const { selectionStart: start, selectionEnd: end, value } = box;
    const keys = field.fields.map((each) => each.key);
    const read = await attempt(() => post("paste", { ...form.session.asked, pasted, key, keys }));
    if (read?.notice) notify(read.notice);
    if (read?.entries.length) {
      const replaces = end - start === value.length;
      return addAll(read.entries, replaces ? index : index + 1, replaces);
    }
    box.setRangeText(pasted, box.selectionStart, box.selectionEnd, "end");
    box.dispatchEvent(new Event("input"));
  }

  /** The foe that a new encounter starts with gives way. */
  function addFromBestiary(name) {
    const own = form.holderAt(path, []);
    const isTheStarter = /^\[\{"name":"Goblin"(,"hp":"4")?\}\]$/.test(JSON.stringify(own));
    if (!isTheStarter) return addAll([{ name }], own.length, false);
    own[0] = { name };
    form.session.rebuildingAfter({ action: "set", path: [...path, 0], value: { name } });
  }

  function tools(index, name) {
    const at = (what, offset) => idOf([...path, index + offset], what);
    const tool = (what, sign, words, disabled, action) =>
      button(sign, action, { id: at(what, 0), "aria-label": words, title: words, disabled });
    const up = () => change("swap", index - 1, [at("up", -1), at("down", -1)]);
    const down = () => change("swap", index, [at("down", 1), at("up", 1)]);
    const remove = () => change("remove", index, [at("remove", 0), idOf(path, "add")]);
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
    const more = button("More", fold, { id: idOf(here, "more"), class: "more", ...state });
    const first = leading.map((each) => {
      const inline = { ...each, control: "text", example: exampleFor(each) };
      return form.field(inline, [...here, each.key], capitalized(name));
    });
    const onEnter = (event) => {
      if (event.key === "Enter" && event.defaultPrevented && !isFull) add(index + 1);
    };
    const summary = el("p", { class: "summary" });
    const picks = supplies(form, here, name);
    const summarize = ({ read }) => {
      fill(summary, isUnfolded ? [] : tagsOf(others, here, read));
      picks.update();
    };
    return el(
      "li",
      { class: "entry" },
      el(
        "div",
        { class: "leading", onkeydown: onEnter, onpaste: (event) => paste(event, index) },
        first,
      ),
      el(
        "div",
        { class: "tools" },
        others.length > 0 && more,
        !form.isReadOnly && tools(index, name),
      ),
      summary,
      picks.element,
      strangers(form, field.fields, here),
      form.slot(here, summarize),
      isUnfolded && el("div", { class: "unfolded" }, form.fields(others, here, capitalized(name))),
    );
  }

  const meter = el("div");
  const addAttributes = { id: idOf(path, "add"), class: "add", disabled: isFull };
  const adding = button(`Add ${field.noun}`, () => add(entries.length), addAttributes);
  const picking = adder(idOf(path, "pick"), "Add from the bestiary", addFromBestiary);
  return {
    control: [
      meter,
      el("ol", {}, entries.map(entry)),
      !form.isReadOnly && [adding, picking.element],
    ],
    update: ({ gauge, understood: implied = [] }) => {
      picking.show(form.session.view.choices[path] ?? []);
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
