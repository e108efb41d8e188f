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

export function button(words, onclick, attributes = {}) {
  return el("button", { type: "button", onclick, ...attributes }, words);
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
      if (type === "drop") onFiles([...event.dataTransfer.files]);
    });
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

export function openDialog(title, ...content) {
  const close = button("Close", () => dialog.close(), { class: "quiet close" });
  const heading = el("h2", { id: "dialog-title" }, title);
  const dialog = el("dialog", { "aria-labelledby": heading.id }, heading, content, close);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export const capitalized = (words) => words.charAt(0).toUpperCase() + words.slice(1);
export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
