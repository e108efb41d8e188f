// Values that are clicked, and not typed: attack types, uses, a bestiary, what attacks together.

import { button, capitalized, el, fill, keepingFocus, menu } from "./dom.js";
import { folder } from "./files.js";
import { boxes } from "./gauges.js";
import { pathFrom } from "./links.js";

const pairs = (names) => names.map((name) => [name, name]);

/** Returns what fills `element` anew, but only for a change, since a click may be under way. */
function showing(element, make) {
  let shown;
  return (data) => {
    if (JSON.stringify(data) === shown) return;
    shown = JSON.stringify(data);
    keepingFocus(() => fill(element, make(data)));
  };
}

/** Each name once, with a button for each choice: the types of attacks. */
export function byName(form, field, path, within) {
  const element = el("ul", { class: "by-name" });
  const listed = () => form.valueAt(path) ?? [];
  const folded = (text) => text.toLowerCase().replace(/[\s_-]+/g, " ");

  function choose(name, note) {
    const own = form.holderAt(path, []);
    const index = own.findIndex((each) => each.name === name);
    if (index >= 0) form.set([[[...path, index, "note"], note]], { required: true });
    else
      form.session.edit({
        action: "insert",
        path: [...path, own.push({ name, note }) - 1],
        value: { name, note },
      });
    update();
  }

  function row({ name, note = "" }) {
    const choice = (value) => {
      const state = {
        id: `${path} ${name} ${value}`,
        "aria-pressed": String(value === folded(note)),
      };
      return button(capitalized(value), () => choose(name, value), {
        ...state,
        disabled: form.isReadOnly,
      });
    };
    const group = {
      role: "group",
      "aria-label": `${within ? `${within}: type` : "Type"} of ${name}`,
    };
    return el(
      "li",
      {},
      el("div", group, el("b", { dir: "auto" }, name), field.choices.map(choice)),
    );
  }

  const show = showing(element, (rows) => rows.map(row));
  function update() {
    form.adopt(path);
    const known = new Set(listed().map((each) => folded(each.name)));
    const others = (form.session.view.choices[path] ?? []).filter(
      (name) => !known.has(folded(name)),
    );
    // In the order of the alphabet, a row stays where it is once it has been clicked.
    show(
      [...listed(), ...others.map((name) => ({ name }))].sort((a, b) =>
        a.name.localeCompare(b.name),
      ),
    );
  }
  return { control: element, update };
}

/** The boxes for an entry's uses and charges. */
export function supplies(form, here, name) {
  const element = el("div", { class: "picks" });

  function supply({ path, total, used }) {
    const key = path.at(-1);
    // Its maximum is kept, so that the boxes stay.
    const spend = (left) =>
      form.session.edit(
        { action: "set", path: [...here, `max_${key}`], value: String(total) },
        { action: "set", path, value: left || String(total) },
      );
    const row = boxes(`${capitalized(name)}: ${key}`, spend, `box ${path}`);
    row.show({ total, counts: "left" }, String(total - used));
    return el("div", {}, el("b", {}, capitalized(key)), row.element);
  }

  const show = showing(element, (own) => own.map(supply));
  function update() {
    if (form.isReadOnly || form.session.isBehind) return;
    const isOwn = ({ counts, path }) =>
      counts === "supply" && String(path.slice(0, -1)) === String(here);
    show(form.session.view.gauges.filter(isOwn));
  }
  return { element, update };
}

/** A menu that adds what is chosen. It is hidden while it has nothing to offer. */
export function adder(id, words, onPick) {
  const element = el("span", { class: "adder" });
  function make(names) {
    const select = menu({ id, "aria-label": words }, [["", `${words}…`], ...pairs(names)], "");
    // With the keyboard, going through a menu chooses each of its lines in turn.
    let isByKey = false;
    select.addEventListener("keydown", ({ key }) => (key === "Enter" ? pick() : (isByKey = true)));
    select.addEventListener("pointerdown", () => (isByKey = false));
    select.addEventListener("change", () => isByKey || pick());
    const pick = () => select.value && onPick(select.value);
    return names.length > 0 && select;
  }
  return { element, show: showing(element, make) };
}

/** The folder's files of foes that are for this document's game. */
export function bestiary(form, _field, path) {
  const { file, link } = form.session;
  const typed = form.valueAt(path) ?? "";
  const files = folder.documents
    .filter((each) => each.kind === "foes" && each.gameTitle === link.gameTitle)
    .map((each) => pathFrom(file, each.file));
  const choices = [...new Set(["", ...files, typed])].map((each) => [each, each || "None"]);
  return { control: menu({ id: "choice" }, choices, typed, (value) => form.set([[path, value]])) };
}

/** Sets of names, which are a line each in the form's values. */
export function sets(form, field, path) {
  const lines = (form.valueAt(path) ?? "").split("\n").filter(Boolean);
  const all = lines.map((line) => line.split(field.between));

  function change(index, names, focusOn) {
    const changed = Object.assign([...all], { [index]: names }).filter((each) => each.length);
    form.set([[path, changed.map((each) => each.join(field.between)).join("\n")]]);
    form.build();
    document.getElementById(focusOn)?.focus();
  }

  const adders = [];
  function set(names, index) {
    const id = `add to set ${index}`;
    const chip = (name, at) => {
      const remove = () => change(index, names.toSpliced(at, 1), id);
      const named = { "aria-label": `Remove ${name} from set ${index + 1}` };
      return button(`${name} ×`, remove, { ...named, disabled: form.isReadOnly });
    };
    const words = names.length ? `Add to set ${index + 1}` : "Start a set with";
    adders.push(adder(id, words, (name) => change(index, [...names, name], id)));
    return el("li", {}, names.map(chip), adders.at(-1).element);
  }

  const hint = el("p", { class: "hint" }, "Once the foes have attacks, pick them here.");
  const control = [el("ol", { class: "sets" }, [...all, []].map(set)), hint];
  const names = () => (form.isReadOnly ? [] : (form.session.view.choices[field.key] ?? []));
  function update() {
    if (form.adopt(path)) setTimeout(() => form.build());
    adders.forEach((each) => each.show(names()));
    hint.hidden = form.isReadOnly || names().length > 0;
  }
  return { control, update };
}

/** The keys at `path` that are not among its `fields`, each to move to one that is, or to remove. */
export function strangers(form, fields, path) {
  const values = form.valueAt(path) ?? {};
  const inWords = (value) =>
    value instanceof Object ? Object.values(value).map(inWords).join(", ") : value;
  function stranger(key) {
    const rekey = (value) =>
      form.session.rebuildingAfter({ action: "rekey", path: [...path, key], value });
    const free = fields.filter((each) => !(each.key in values));
    const moving = adder(`move ${path} ${key}`, `Move ${key} to`, (label) =>
      rekey(free.find((each) => each.label === label).key),
    );
    moving.show(free.map((each) => each.label));
    const removing = button("Remove", () => rekey(""), { "aria-label": `Remove ${key}` });
    const words = el("span", { dir: "auto" }, el("b", {}, `${key}: `), inWords(values[key]));
    return el("p", { class: "stranger" }, words, !form.isReadOnly && [moving.element, removing]);
  }
  return Object.keys(values)
    .filter((key) => values[key] !== undefined && !fields.some((each) => each.key === key))
    .map(stranger);
}
