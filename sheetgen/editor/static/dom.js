// Making elements. Text goes in only as text, never as HTML.

/** `el("a", {href, onclick}, "words")`. An attribute or a child that is false or null is left out. */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  return fill(element, ...children);
}

export function fill(element, ...children) {
  const wanted = children.flat(Infinity).filter((child) => child || child === 0);
  element.replaceChildren(...wanted);
  return element;
}

/** What it returns does nothing while its last call is under way. */
function oneAtATime(action) {
  let isBusy = false;
  return async (event) => {
    if (isBusy) return;
    isBusy = true;
    try {
      await action(event);
    } finally {
      isBusy = false;
    }
  };
}

export function button(words, action, attributes = {}) {
  return el("button", { type: "button", onclick: oneAtATime(action), ...attributes }, words);
}

/** The second click of a double click, or a key that is held, would act on whatever came next. */
export function ignoreRepeats() {
  const CLICKABLE = "button, a, summary, label:not([for]), [type=checkbox], [type=radio]";
  const ignore = (isRepeat) => (event) => {
    const target = isRepeat(event) && event.target.closest(CLICKABLE);
    if (!target) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const isAgain = (event) => event.detail > 1;
  const isHeld = (event) => event.repeat && event.key === "Enter";
  addEventListener("click", ignore(isAgain), true);
  addEventListener("keydown", ignore(isHeld), true);
}

/** `choices` are pairs of a value and its words. */
export function menu(attributes, choices, chosen, onChange) {
  const option = ([value, words]) => el("option", { value, selected: value === chosen }, words);
  const onchange = () => onChange?.(select.value);
  const select = el("select", { ...attributes, onchange }, choices.map(option));
  return select;
}

export function labelled(words, control) {
  return el("div", { class: "field" }, el("label", { for: control.id }, words), control);
}

export function tick(words, about, checked, onChange, attributes = {}) {
  const onchange = () => onChange(box.checked);
  const box = el("input", { type: "checkbox", checked, onchange, ...attributes });
  const hint = about && el("span", { class: "hint" }, about);
  return el("label", { class: "tick" }, box, el("span", {}, el("b", {}, words), " ", hint));
}

/** Radio buttons. `choices` are pairs of a value and its words. */
export function pills(name, legend, choices, chosen) {
  const pill = ([value, words]) =>
    el(
      "label",
      { class: "pill", "data-game": name === "game" && value },
      el("input", { type: "radio", name, value, checked: value === chosen }),
      words,
    );
  return el("fieldset", { class: "pills" }, el("legend", {}, legend), choices.map(pill));
}

/** A button that asks for files. The real input is kept for the keyboard and for screen readers. */
export function fileButton(words, attributes, onFiles) {
  const input = el("input", { type: "file", class: "unseen", ...attributes });
  input.addEventListener("change", () => {
    const files = [...input.files];
    input.value = "";
    onFiles(files);
  });
  return el("label", { class: "button" }, input, words);
}

/** Make `target` take files that are dragged onto it. */
export function takeDrops(target, onFiles) {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  target.addEventListener("dragleave", () => target.classList.remove("dropping"));
  for (const type of ["dragover", "drop"]) {
    target.addEventListener(type, (event) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      event.stopPropagation();
      target.classList.toggle("dropping", type === "dragover");
      if (type === "drop") dropped(event.dataTransfer).then(onFiles);
    });
  }
}

async function dropped({ items }) {
  const own = [...items].filter((item) => item.kind === "file");
  const found = own.map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesBelow(entry) : item.getAsFile();
  });
  return (await Promise.all(found)).flat();
}

/** Each file of a folder is named by its way there. */
async function filesBelow(entry) {
  if (entry.isFile) {
    const file = await new Promise((done, fail) => entry.file(done, fail));
    return [new File([file], entry.fullPath.slice(1))];
  }
  const reader = entry.createReader();
  const files = [];
  for (;;) {
    const some = await new Promise((done, fail) => reader.readEntries(done, fail));
    if (!some.length) return files;
    files.push(...(await Promise.all(some.map(filesBelow))).flat());
  }
}

/** A click is lost if what it began on is replaced before it ends. */
export async function clickEnded() {
  while (document.querySelector(":is(button, a, .tick):active")) {
    await new Promise(requestAnimationFrame);
  }
}

/** Rebuild part of the page, and give the focus back to what then has its id. */
export function keepingFocus(rebuild) {
  const { id, selectionStart, selectionEnd } = document.activeElement ?? {};
  rebuild();
  const again = id && document.getElementById(id);
  if (!again) return;
  again.focus({ preventScroll: true });
  if (selectionStart != null) again.setSelectionRange?.(selectionStart, selectionEnd);
}

/** Change the page, and keep what has the focus where it is, though messages come and go above. */
export function keepingStill(scroller, change) {
  const { id } = document.activeElement ?? {};
  const top = () => document.getElementById(id)?.getBoundingClientRect().top;
  const before = top();
  change();
  scroller?.scrollBy(0, top() - before || 0);
}

/** For a new screen, and for when what had the focus is gone. */
export function focusTheScreen() {
  document.querySelector("#screen h1")?.focus({ preventScroll: true });
}

export function closeDialogs() {
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
}

export function openDialog(title, ...content) {
  closeDialogs();
  const close = button("Close", () => dialog.close(), { class: "quiet close" });
  const heading = el("h2", { id: "dialog-title" }, title);
  const dialog = el("dialog", { "aria-labelledby": heading.id }, heading, content, close);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** A form in a dialog. `action` is given its values, and closes it unless that returns nothing. */
export function askFor(title, content, action) {
  const send = oneAtATime(async ({ submitter }) => {
    if (await action(Object.fromEntries(new FormData(form, submitter)))) dialog.close();
  });
  function onsubmit(event) {
    event.preventDefault();
    send(event);
  }
  const form = el("form", { onsubmit }, content);
  const dialog = openDialog(title, form);
  return form;
}

export const submit = (words) =>
  el("div", { class: "buttons" }, el("button", { class: "primary" }, words));

/** `path` leads to a value of the document, and `part` is one of its controls. */
export const idOf = (path, part = "field") => [part, ...path].join("-");
export const capitalized = (words) => words.charAt(0).toUpperCase() + words.slice(1);
export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
