// The print dialog: what to print, and with which options.

import { setup } from "./api.js";
import { askFor, counted, el, fill, keepingFocus, labelled, menu, pills, submit } from "./dom.js";
import { folder, games, refreshFolder, tablesOf, unsavedSessions } from "./files.js";
import { filters, isBelow } from "./filters.js";
import { attempt } from "./notices.js";
import { needsOf, optionFields, options, optionsFor, pdfTrouble, valuesOf } from "./options.js";
import { withoutPdfs } from "./preview.js";
import { startRun } from "./runs.js";

const PAGES = { blank: "Blank sheets", reference: "The rules alone", screen: "The GM's screen" };

/** Each has its words, and its documents unless it is one of a game's own pages. */
function scopesFor({ document: open, selection, shown }) {
  const all = folder.documents;
  const isSome = shown?.length > 0 && shown.length < all.length;
  // Two events in two folders may each have a table 1.
  const inSight = all.filter(({ file }) => isBelow(file, filters.folder));
  const whole = `The whole folder (${counted(all.length, "document")})`;
  const scopes = {
    document: open && { words: "This document", documents: [open] },
    selection: selection && { words: `The ${selection.length} selected`, documents: selection },
    shown: isSome && { words: `The ${shown.length} shown`, documents: shown },
    folder: all.length > 0 && { words: whole, documents: all },
    table: tablesOf(inSight).length > 0 && { words: "One table", documents: inSight },
    ...Object.fromEntries(Object.entries(PAGES).map(([page, words]) => [page, { words, page }])),
  };
  return Object.fromEntries(Object.entries(scopes).filter(([, scope]) => scope));
}

export async function askToPrint(given) {
  const unsaved = await unsavedSessions();
  await attempt(refreshFolder);
  const trouble = await pdfTrouble();
  const scopes = scopesFor(given);
  // An event is printed again and again, but its covers and tents are not for one sheet.
  const ofTheEvent = JSON.parse(sessionStorage.extras ?? "{}");
  const extrasOf = { selection: {}, shown: ofTheEvent, folder: ofTheEvent, table: ofTheEvent };

  const pairs = (values) => values.map((value) => [value, value]);
  const tables = menu({ id: "print-table", name: "table" }, pairs(tablesOf(scopes.table?.documents ?? [])));
  tables.value = filters.table || tables.value;
  const game = given.game ?? given.document?.game ?? localStorage.lastGame;
  const copies = { id: "print-copies", name: "copies", type: "number", min: 1, value: 1 };
  const table = labelled("Table", tables);
  const ofAPage = [
    labelled("Game", menu({ id: "print-game", name: "game" }, games(), game)),
    labelled("Copies", el("input", { ...copies, max: 10000, required: true })),
  ];
  const choices = Object.entries(scopes).map(([name, { words }]) => [name, words]);
  const fields = el("div");
  const remark = el("p", { role: "status" });
  const start = submit(trouble ? "Make the pages" : "Make the PDF");
  start.classList.add("foot");
  start.firstChild.autofocus = true;
  const content = [
    pills("scope", "What", choices, given.page ?? choices[0][0]),
    el("div", { class: "options" }, table, ofAPage),
    [fields, trouble && withoutPdfs(trouble), remark, start],
  ];

  function offered({ scope, game }) {
    const { documents, page } = scopes[scope];
    const hack = folder.documents.find(({ file, kind }) => file === game && kind === "hack");
    const hasVariants = hack?.hasVariants ?? setup.gamesWithVariants.includes(game);
    const needs = documents ? needsOf(documents) : { hasVariants };
    const hasSides = !["reference", "screen"].includes(page);
    const extras = needs.hasRules && extrasOf[scope];
    return optionsFor({ ...needs, hasSides, extras, hasPdf: !trouble });
  }

  const form = askFor("Print", content, (chosen) => {
    const { documents, page } = scopes[chosen.scope];
    const asked = page ? { page, game: chosen.game, copies: chosen.copies } : { documents };
    const ofTable = chosen.scope === "table" && { table: [chosen.table] };
    sessionStorage.extras = JSON.stringify(ofTheEvent);
    return startRun({ ...asked, options: { ...valuesOf(offered(chosen)), ...ofTable } });
  });

  function show() {
    if (!form.isConnected) return options.removeEventListener("change", show);
    const chosen = Object.fromEntries(new FormData(form));
    const { documents = [], page } = scopes[chosen.scope];
    table.hidden = chosen.scope !== "table";
    ofAPage.forEach((field) => (field.hidden = !page));
    keepingFocus(() => fill(fields, optionFields(offered(chosen), "print")));
    const left = unsaved.filter(({ file }) => documents.some((each) => each.file === file));
    const names = left.map(({ link }) => link.name).join(", ");
    fill(remark, names && `${names} will print without its unsaved changes.`);
  }

  form.addEventListener("change", ({ target }) => target.name && show());
  options.addEventListener("change", show);
  show();
}
