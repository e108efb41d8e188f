// The print dialog: what to print, and with which options. It remembers nothing.

import { setup } from "./api.js";
import { askFor, counted, el, fill, labelled, menu, pills, submit } from "./dom.js";
import { EntryTicks } from "./entry-ticks.js";
import { folder, games, refreshFolder, tablesOf, unsavedSessions, usualGame } from "./files.js";
import { filters, isBelow } from "./filters.js";
import { attempt } from "./notices.js";
import { OptionFields, pdfTrouble } from "./options.js";
import { withoutPdfs } from "./preview.js";
import { startRun } from "./runs.js";

const PAGES = { blank: "Blank sheets", reference: "The rules alone", screen: "The GM's screen" };

/** Each has its words, and its documents unless it is one of a game's own pages. */
function scopesFor({ document: open, selection, shown }, inSight) {
  const all = folder.documents;
  const isSome = shown?.length > 0 && shown.length < all.length;
  const whole = `The whole folder (${counted(all.length, "document")})`;
  const scopes = {
    document: open && { words: "This document", documents: [open] },
    selection: selection?.[0] && {
      words: `The ${selection.length} selected`,
      documents: selection,
    },
    shown: isSome && { words: `The ${shown.length} shown`, documents: shown },
    folder: all.length > 0 && { words: whole, documents: all },
    table: tablesOf(inSight).length > 0 && { words: "One table", documents: all },
    ...Object.fromEntries(Object.entries(PAGES).map(([page, words]) => [page, { words, page }])),
  };
  return Object.fromEntries(Object.entries(scopes).filter(([, scope]) => scope));
}

/** Whether each option makes a difference to some documents. One that is not named always does. */
function whatApplies(documents, hasPdf) {
  const has = (...kinds) => documents.some((each) => kinds.includes(each.kind));
  const isAGroup = documents.length > 1 && has("character");
  const hasVariants = documents.some((each) => each.hasVariants);
  return {
    variant: hasVariants,
    optional_rule: hasVariants,
    large_print: has("character", "hack", "handout", "blank", "reference"),
    fillable: hasPdf && has("character", "hack", "foes", "items", "encounter", "blank"),
    event: documents.some((each) => each.kind !== "handout"),
    reference: has("character", "hack"),
    duplex: hasPdf && (documents.length > 1 || has("blank", "foes", "items")),
    party: isAGroup,
    tents: isAGroup,
    door_list: isAGroup,
    menu: isAGroup && documents.some((each) => each.kind === "character" && !each.player),
    packets: isAGroup && documents.some((each) => each.kind === "character" && each.tables[0]),
  };
}

const isSame = (one) => (other) => one.file === other.file && one.number === other.number;

export async function askToPrint(given) {
  const unsaved = await unsavedSessions();
  await attempt(refreshFolder);
  const trouble = await pdfTrouble();
  const inSight = folder.documents.filter(({ file }) => isBelow(file, filters.folder));
  const scopes = scopesFor(given, inSight);
  const tables = tablesOf(inSight).map((name) => [name, name]);
  const table = labelled(
    "Table",
    menu({ id: "print-table", name: "table" }, tables, filters.table),
  );
  const game = given.game ?? given.document?.game ?? usualGame(inSight);
  const copies = { id: "print-copies", name: "copies", type: "number", min: 1, value: 1 };
  const ofAPage = [
    labelled("Game", menu({ id: "print-game", name: "game" }, games(), game)),
    labelled("Copies", el("input", { ...copies, max: 10000, required: true })),
  ];
  const choices = Object.entries(scopes).map(([name, { words }]) => [name, words]);
  const fields = new OptionFields();
  const ticks = new EntryTicks();
  const remark = el("p", { role: "status" });
  const start = submit(trouble ? "Make the pages" : "Make the PDF");
  start.classList.add("foot");
  start.firstChild.autofocus = true;
  const content = [
    pills("scope", "What", choices, given.page ?? choices[0][0]),
    el("div", { class: "options" }, table, ofAPage),
    [ticks.element, fields.element, trouble && withoutPdfs(trouble), remark, start],
  ];

  function whatIsChosen() {
    const { scope, table, game, copies } = Object.fromEntries(new FormData(form));
    const { documents, page } = scopes[scope];
    if (page) return { page, game, copies };
    if (scope !== "table") return { documents };
    return { table, documents: documents.filter((each) => each.packets.includes(table)) };
  }

  const form = askFor("Print", content, () => {
    if (ticks.isEmpty) return void fill(remark, "Tick at least one to print.");
    return startRun({ ...whatIsChosen(), options: { ...fields.values, only: ticks.only } });
  });

  function show() {
    const chosen = whatIsChosen();
    table.hidden = !chosen.table;
    ofAPage.forEach((field) => (field.hidden = !chosen.page));
    const hack = folder.documents.find(({ file, kind }) => file === chosen.game && kind === "hack");
    const hasVariants = hack?.hasVariants ?? setup.gamesWithVariants.includes(chosen.game);
    const documents = chosen.documents ?? [{ kind: chosen.page, hasVariants }];
    const applies = whatApplies(documents, !trouble);
    ticks.show(documents.map((each) => folder.documents.find(isSame(each)) ?? each));
    fields.show(({ name }) => applies[name] ?? true);
    const left = unsaved.filter(({ file }) => documents.some((each) => each.file === file));
    const names = left.map(({ link }) => link.name).join(", ");
    fill(remark, names && `${names} will print without its unsaved changes.`);
  }

  form.addEventListener("change", ({ target }) => target.name && show());
  show();
}
