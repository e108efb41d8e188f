// The folder: its documents by kind.

import { act, askForTable, askToRename, duplicate, remove } from "./actions.js";
import { post, setup } from "./api.js";
import { button, capitalized, counted, el, fileButton, fill, keepingFocus } from "./dom.js";
import { folder, hasUnsavedWork, unsavedSessions } from "./files.js";
import { clearFilters, filterControls, shownDocuments } from "./filters.js";
import { importFiles, importFromFolder } from "./import-screen.js";
import { addressOf, goTo, historyOf } from "./links.js";
import { askForNew, roll } from "./new-dialog.js";
import { attempt, confirmed } from "./notices.js";
import { askForSettings } from "./options.js";
import { askToPrint } from "./printing.js";
import { isPrinting } from "./runs.js";

const selected = new Set();
const selection = () => folder.documents.filter((each) => selected.has(each.id));
const importButton = (words) => fileButton(words, { multiple: true }, importFiles);

export function folderScreen(signal) {
  document.title = `${setup.folder} · sheetgen`;
  const filtering = el("search", { class: "filters" });
  const choosing = el("div", { class: "choosing" });
  const list = el("div");

  const showChoice = () => keepingFocus(() => fill(choosing, selectionBar(showList)));

  function showList() {
    const shown = shownDocuments();
    function showEverything() {
      clearFilters();
      show();
    }
    const showAll = button("Show all", showEverything, { class: "link" });
    const nothing = folder.documents.length
      ? el("p", {}, "Nothing matches.", showAll)
      : invitation();
    keepingFocus(() => fill(list, shown.length ? sections(shown, showChoice) : nothing, sources()));
    showChoice();
  }

  function show() {
    filtering.hidden = choosing.hidden = !folder.documents.length;
    keepingFocus(() => fill(filtering, filterControls(showList)));
    showList();
  }

  folder.addEventListener("change", show, { signal });
  show();
  const screen = el("main", { class: "folder sheet" }, head(), filtering, choosing, list);
  keepThePlace(screen, signal);
  return screen;
}

function head() {
  const actions = el(
    "div",
    { class: "buttons" },
    button("New…", () => askForNew(), { class: "primary" }),
    importButton("Import…"),
    fileButton("Import a folder…", { webkitdirectory: true }, importFiles),
    button("Print…", () => askToPrint({ selection: selection(), shown: shownDocuments() })),
  );
  return [
    el(
      "div",
      { class: "masthead" },
      el("p", {}, "sheetgen"),
      button("Settings", askForSettings, { class: "link" }),
      el("a", { href: historyOf() }, "History"),
      button("Quit", () => attempt(quit), { class: "link" }),
    ),
    el("header", {}, el("h1", { tabindex: -1 }, setup.folder || "Your documents"), actions),
    el("p", { class: "hint" }, `Your files are in ${setup.path}`),
  ];
}

async function quit() {
  const [unsaved] = await unsavedSessions();
  if (unsaved) return goTo(unsaved.link);
  if (isPrinting() && !(await confirmed("A print is under way, and would be lost.", "Quit anyway")))
    return;
  await post("quit");
  folder.hasQuit = true;
  const words = `Your files are in ${setup.path}. You can close this tab.`;
  const content = [el("h1", {}, "The editor has stopped"), el("p", {}, words)];
  fill(document.body, el("main", { class: "folder sheet", role: "status" }, content));
}

/** Coming back finds the list as it was left. */
function keepThePlace(screen, signal) {
  const place = JSON.parse(sessionStorage.place ?? "{}");
  const keep = () => {
    sessionStorage.place = JSON.stringify({ top: scrollY, id: document.activeElement.id });
  };
  screen.addEventListener("shown", () => {
    document.getElementById(place.id)?.focus({ preventScroll: true });
    scrollTo(0, place.top ?? 0);
    signal.addEventListener("abort", keep);
    addEventListener("pagehide", keep, { signal });
  });
}

function selectionBar(onChange) {
  const shown = shownDocuments();
  const chosen = selection();
  const hidden = chosen.length - shown.filter((each) => selected.has(each.id)).length;
  const isAll = chosen.length - hidden === shown.length;
  function onchange() {
    shown.forEach((each) => selected[isAll ? "delete" : "add"](each.id));
    onChange();
  }
  function clear() {
    selected.clear();
    onChange();
  }
  const all = el("input", { id: "select-all", type: "checkbox", checked: isAll, onchange });
  const action = (words, run) => button(words, () => run(chosen), { id: `selection ${words}` });
  return [
    shown.length > 0 && el("label", {}, all, `Select all ${shown.length}`),
    hidden > 0 && el("span", { class: "hint" }, `${hidden} more selected, out of sight`),
    chosen.length > 0 && [
      action(`Print ${chosen.length}…`, () => askToPrint({ selection: chosen })),
      action("Table…", askForTable),
      action("Duplicate", duplicate),
      action("Delete", remove),
      action("Select none", clear),
    ],
  ];
}

function invitation() {
  const offer = ([game, title]) =>
    el(
      "section",
      { class: "offer", "data-game": game },
      el("h3", {}, title),
      button(`Make a ${title} character`, () => askForNew(game), { class: "primary" }),
      button(`Roll a ready-made one`, () => roll({ game }), {
        "aria-label": `Roll a ready-made one for ${title}`,
      }),
    );
  const how = "You fill in a form, and the sheet takes shape beside it. It is saved as you type.";
  return el(
    "div",
    { class: "invitation" },
    el("h2", {}, "Start with a character"),
    el("p", {}, how),
    el("div", { class: "offers" }, Object.entries(setup.games).map(offer)),
    el("p", {}, "Or drop in an adventure, a sign-up form's answers or a Kettlewright export."),
    el(
      "div",
      { class: "buttons" },
      importButton("Import a file…"),
      setup.hasExamples && button("Add the examples", () => act("examples")),
    ),
  );
}

function sections(shown, onSelect) {
  const headings = Object.entries(setup.kinds).map(([kind, { plural }]) => [kind, plural]);
  return [...headings, [null, "files that cannot be read"]].map(([kind, heading]) => {
    const rows = shown.filter((each) => each.kind === kind).map((each) => row(each, onSelect));
    const count = el("span", { class: "count" }, rows.length);
    const title = el("h2", {}, capitalized(heading), " ", count);
    return rows.length > 0 && el("section", {}, title, el("ul", {}, rows));
  });
}

/** Rosters and exports that have been imported do not print, since their files do. */
function sources() {
  function line(source) {
    const { file } = source;
    const action = (words, run) =>
      button(words, run, { class: "quiet", "aria-label": `${words} ${file}` });
    const link = { ...source, name: file, number: 0, isImported: true };
    const actions = [
      action("Import again", () => importFromFolder(file)),
      action("Delete", () => remove([link])),
    ];
    return el(
      "li",
      {},
      el("div", { class: "what" }, file),
      el("div", { class: "actions" }, actions),
    );
  }
  const hint = el("p", { class: "hint" }, "These do not print, since the files made from them do.");
  const lines = el("ul", {}, folder.sources.map(line));
  return folder.sources.length > 0 && el("section", {}, el("h2", {}, "Imported"), hint, lines);
}

function row(listed, onSelect) {
  const { id, name, file, player, gameTitle, tables, isEditable } = listed;
  const tick = el("input", {
    type: "checkbox",
    id: `select ${id}`,
    "aria-label": `Select ${name}`,
    checked: selected.has(id),
    onchange: () => {
      selected[tick.checked ? "add" : "delete"](id);
      onSelect();
    },
  });
  const facts = [gameTitle, player, ...tables, file, !isEditable && "read-only"];
  const action = (words, what, run) =>
    button(words, run, { class: "quiet", id: `${words} ${id}`, "aria-label": `${words} ${what}` });
  return el(
    "li",
    { "data-game": listed.game },
    tick,
    el(
      "div",
      { class: "what" },
      el("a", { href: addressOf(listed), id: `open ${id}`, dir: "auto" }, name),
      mark(listed),
      el("p", { dir: "auto" }, listed.about),
      el("p", { class: "hint" }, facts.filter(Boolean).join(" · ")),
    ),
    el(
      "div",
      { class: "actions" },
      isEditable && action("Duplicate", name, () => duplicate([listed])),
      !isEditable && action("Import", file, () => importFromFolder(file)),
      action("Rename", file, () => askToRename(listed)),
      (isEditable || listed.of === 1) && action("Delete", name, () => remove([listed])),
    ),
  );
}

function mark(listed) {
  const { hasErrors, problems } = listed;
  if (hasUnsavedWork(listed)) return el("span", { class: "mark error" }, "Not saved");
  if (hasErrors) return el("span", { class: "mark error" }, "Has mistakes");
  return problems > 0 && el("span", { class: "mark warning" }, counted(problems, "warning"));
}
