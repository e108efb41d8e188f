// The folder: its documents by kind.

import { setup } from "./api.js";
import { button, capitalized, counted, el, fileButton, fill, keepingFocus } from "./dom.js";
import { IMPORTED, askForNew, duplicate, importFiles, remove, rollPregen } from "./file-actions.js";
import { addressOf, allDocuments, folder, hasUnsavedWork } from "./files.js";
import { askToPrint } from "./printing.js";

const selected = new Set();
const keyOf = ({ file, number }) => addressOf(file, number);
const selection = () => allDocuments().filter((each) => selected.has(keyOf(each)));
const importButton = (words) =>
  fileButton(words, { accept: IMPORTED, multiple: true }, importFiles);

export function folderScreen(signal) {
  document.title = `${setup.folder} · sheetgen`;
  const print = button("", () => askToPrint({ selection: selection() }));
  const actions = el(
    "div",
    { class: "buttons" },
    button("New…", () => askForNew(), { class: "primary" }),
    importButton("Import…"),
    print,
  );
  const list = el("div");

  function labelPrint() {
    const count = selection().length;
    fill(print, count ? `Print ${count} selected…` : "Print all…");
  }

  function show() {
    print.hidden = !allDocuments().length;
    keepingFocus(() => fill(list, print.hidden ? invitation() : sections(labelPrint)));
    labelPrint();
  }

  folder.addEventListener("change", show, { signal });
  show();
  const title = el("h1", { tabindex: -1 }, setup.folder || "Your documents");
  return el(
    "main",
    { class: "folder sheet" },
    el("p", { class: "masthead" }, "sheetgen"),
    el("header", {}, title, actions),
    list,
  );
}

function invitation() {
  const offer = ([game, { title }]) =>
    el(
      "section",
      { class: "offer", "data-game": game },
      el("h3", {}, title),
      button(`Make a ${title} character`, () => askForNew(game), { class: "primary" }),
      button(`Roll a ready-made one`, () => rollPregen(game), {
        "aria-label": `Roll a ready-made one for ${title}`,
      }),
    );
  return el(
    "div",
    { class: "invitation" },
    el("h2", {}, "Start with a character"),
    el(
      "p",
      {},
      "You fill in a form, and the sheet takes shape beside it. It is saved as you type.",
    ),
    el("div", { class: "offers" }, Object.entries(setup.games).map(offer)),
    el("p", {}, "Or drop in a Kettlewright export, a roster or a sign-up form's answers."),
    importButton("Import a file…"),
  );
}

function sections(onSelect) {
  const headings = Object.entries(setup.kinds).map(([kind, { plural }]) => [kind, plural]);
  return [...headings, [null, "files that cannot be read"]].map(([kind, heading]) => {
    const rows = folder.files.flatMap((file) =>
      file.documents.filter((each) => each.kind === kind).map((each) => row(file, each, onSelect)),
    );
    const count = el("span", { class: "count" }, rows.length);
    const title = el("h2", {}, capitalized(heading), " ", count);
    return rows.length > 0 && el("section", {}, title, el("ul", {}, rows));
  });
}

function row(file, listed, onSelect) {
  const key = keyOf(listed);
  const tick = el("input", {
    type: "checkbox",
    id: `select${key}`,
    "aria-label": `Select ${listed.name}`,
    checked: selected.has(key),
    onchange: () => {
      selected[tick.checked ? "add" : "delete"](key);
      onSelect();
    },
  });
  const facts = [setup.games[listed.game]?.title, file.file, !file.isEditable && "read-only"];
  const action = (words, run) =>
    button(words, run, { class: "quiet", id: words + key, "aria-label": `${words} ${file.file}` });
  // They act on the file, so they stand beside its first document only.
  const hasActions = file.isEditable && listed.number === 0;
  return el(
    "li",
    { "data-game": listed.game },
    tick,
    el(
      "div",
      { class: "what" },
      el("a", { href: key, id: `open${key}`, dir: "auto" }, listed.name),
      mark(listed),
      el("p", { dir: "auto" }, listed.about),
      el("p", { class: "hint" }, facts.filter(Boolean).join(" · ")),
    ),
    el(
      "div",
      { class: "actions" },
      hasActions && action("Duplicate", () => duplicate(file.file)),
      hasActions && action("Delete", () => remove(file)),
    ),
  );
}

function mark({ file, hasErrors, problems }) {
  if (hasUnsavedWork(file)) return el("span", { class: "mark error" }, "Not saved");
  if (hasErrors) return el("span", { class: "mark error" }, "Has mistakes");
  return problems > 0 && el("span", { class: "mark warning" }, counted(problems, "warning"));
}
