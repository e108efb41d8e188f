// The controls for single values. Each returns its element, and how to `update` it.

import { upload } from "./api.js";
import { button, capitalized, el, fileButton, fill, takeDrops } from "./dom.js";
import { boxes } from "./gauges.js";
import { attempt } from "./notices.js";

const spelled = (text) =>
  (text ?? "")
    .trim()
    .toLowerCase()
    .replaceAll(/[\s-]+/g, "_");

const typing = ({ required }) => ({ isTyping: true, required });

function grow(box) {
  if (box.scrollHeight > box.clientHeight) box.style.height = `${box.scrollHeight + 2}px`;
}

// Where styles cannot grow a box, this does: once it is on the page, and as its width changes.
const growing = CSS.supports("field-sizing", "content")
  ? null
  : new ResizeObserver((boxes) => setTimeout(() => boxes.forEach(({ target }) => grow(target))));

/** A box that grows with its text. An <input> would drop the line breaks of what is pasted. */
function textBox(form, field, path, rows) {
  const box = el("textarea", { id: "box", rows, dir: "auto", placeholder: field.example });
  box.value = form.valueAt(path) ?? "";
  box.addEventListener("input", () => form.set([[path, box.value]], typing(field)));
  growing?.observe(box);
  const update = ({ understood }) => {
    form.follow(path, box);
    box.placeholder = understood ?? field.example ?? "";
    if (growing) grow(box);
  };
  return { control: box, update };
}

function text(form, field, path) {
  const made = textBox(form, field, path, 1);
  made.control.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing) event.preventDefault();
  });
  return made;
}

function number(form, field, path) {
  // As text, since a mistake has to be shown as it was typed, and a score may be "roll".
  const input = el("input", { type: "text", autocomplete: "off" });
  input.value = form.valueAt(path) ?? "";
  const row = boxes(field.label, (value) => {
    input.value = value;
    form.set([[path, value]]);
  });
  input.addEventListener("input", () => form.set([[path, input.value]], typing(field)));
  const update = ({ understood, gauge }) => {
    form.follow(path, input);
    input.placeholder = understood ?? "";
    // An entry's uses have their boxes above.
    row.show(!form.isReadOnly && gauge?.counts !== "supply" && gauge, input.value);
  };
  return { control: el("div", { class: "counted" }, input, row.element), update };
}

function flag(form, field, path) {
  const input = el("input", { id: "flag", type: "checkbox" });
  input.addEventListener("change", () => form.set([[path, String(input.checked)]]));
  const update = ({ understood }) => {
    const typed = spelled(form.valueAt(path));
    input.checked = typed ? field.yes.includes(typed) : (understood ?? field.isOn);
    // It comes from a tag in the name or the stat line, and has to be changed there.
    input.disabled = form.isReadOnly || (!typed && understood === true);
  };
  return { control: input, update };
}

function choice(form, field, path) {
  const typed = form.valueAt(path) ?? "";
  const chosen = field.choices.includes(spelled(typed)) ? spelled(typed) : typed;
  const option = (value) => el("option", { value, selected: value === chosen }, capitalized(value));
  const select = el(
    "select",
    { id: "choice" },
    [...new Set(["", ...field.choices, chosen])].map(option),
  );
  select.addEventListener("change", () => form.set([[path, select.value]]));
  const update = ({ understood }) => {
    const isFromName = understood && !select.value;
    fill(select.options[0], isFromName ? `(${capitalized(understood)})` : "Not chosen");
  };
  return { control: select, update };
}

function picture(form, _field, path) {
  const { file } = form.session;
  const take = ([given]) =>
    attempt(async () => {
      const query = new URLSearchParams({ file, name: given.name });
      const kept = await upload(`picture?${query}`, given);
      form.set([[path, kept.picture]]);
    });
  const shown = el("span", { class: "thumbnail" });
  const clear = button("Remove", () => form.set([[path, ""]]), { class: "quiet" });
  const choose = fileButton("Choose a picture…", { accept: "image/*" }, take);
  const control = el("div", { class: "drop" }, shown, choose, clear);
  if (!form.isReadOnly) takeDrops(control, take);
  let last;
  const update = ({ understood: name }) => {
    clear.hidden = !form.valueAt(path) || form.isReadOnly;
    if (name === last && shown.firstChild) return;
    last = name;
    const src = `api/picture?${new URLSearchParams({ file, name })}`;
    fill(shown, name ? el("img", { src, alt: name }) : "Drop one here");
  };
  return { control, update };
}

/** Each die is on one stat. Taking a die gives its holder the one that is set free. */
function dice(form, field, path) {
  const dieOn = (key) => {
    const sides = form.valueAt([...path, key])?.match(/\d+(?=\s*$)/);
    return field.choices.find((die) => die === `d${sides}`);
  };
  const keys = field.fields.map((stat) => stat.key);
  const radios = [];
  const showDice = () =>
    radios.forEach((radio) => (radio.checked = dieOn(radio.dataset.key) === radio.value));

  function take(key, die) {
    const dealt = new Map(keys.map((each) => [each, dieOn(each)]));
    const holders = keys.filter((each) => each !== key && dealt.get(each) === die);
    dealt.set(key, die);
    for (const holder of holders) {
      dealt.set(
        holder,
        field.choices.find((each) => ![...dealt.values()].includes(each)),
      );
    }
    form.set([key, ...holders].map((each) => [[...path, each], dealt.get(each)]));
    showDice();
  }

  function card({ key, label }) {
    const option = (die) => {
      const name = [...path, key].join("-");
      const attributes = { type: "radio", class: "unseen", name, value: die, "data-key": key };
      const radio = el("input", {
        ...attributes,
        id: `${name}-${die}`,
        onchange: () => take(key, die),
      });
      radio.disabled = form.isReadOnly;
      radios.push(radio);
      return el("label", { class: `die ${die}` }, radio, el("span", {}, die));
    };
    const options = el("div", {}, field.choices.map(option));
    return el(
      "fieldset",
      { class: "stat" },
      el("legend", {}, label),
      options,
      form.slot([...path, key]),
    );
  }

  const control = el("div", { class: "stats" }, field.fields.map(card));
  showDice();
  return { control };
}

const prose = (form, field, path) => textBox(form, field, path, 3);

export const CONTROLS = { text, prose, number, flag, choice, picture, dice };
