// What can be done to the documents that are chosen in the folder. Each can be undone.

import { post } from "./api.js";
import { askFor, capitalized, counted, el, labelled, submit } from "./dom.js";
import { folder, hasUnsavedWork, refreshFolder } from "./files.js";
import { goTo } from "./links.js";
import { attempt, confirmed, notify } from "./notices.js";

/** Ask the server for a change to the folder. Returns its answer, unless it was refused. */
export async function act(address, asked = {}) {
  const unsaved = asked.documents?.find(hasUnsavedWork);
  if (unsaved) return void goTo(unsaved);
  async function onceSure(error) {
    if (error.status !== 428) throw error;
    const isSure = await confirmed(error.message, `${capitalized(address)} anyway`);
    return isSure ? post(address, { ...asked, isSure }) : undefined;
  }
  const mistaken = filesWhere((each) => each.hasErrors);
  const done = await attempt(() => post(address, asked).catch(onceSure));
  await attempt(refreshFolder);
  if (!done) return;
  // An earlier version may name a file or a foe that has since been renamed.
  const broken = filesWhere((each) => each.hasErrors && !mistaken.includes(each.file));
  const warning = broken.length ? ` Now there is a mistake in ${someOf(broken)}.` : "";
  const isUndoable = done.time && (address !== "undo" || warning);
  const undo = isUndoable ? () => act("undo", { time: done.time }) : undefined;
  done.notice = notify(`${done.words}.${warning}`, undo);
  return done;
}

const someOf = ([first, ...others]) =>
  others.length ? `${first} and ${counted(others.length, "other file")}` : first;
const filesWhere = (test) => [...new Set(folder.documents.filter(test).map((each) => each.file))];

export async function duplicate(documents) {
  const done = await act("duplicate", { documents });
  if (done?.files.length === 1) goTo({ file: done.files[0] });
}

export async function remove(documents) {
  (await act("delete", { documents }))?.notice.querySelector("button").focus();
}

export function askToRename({ file }) {
  const value = file.replace(/.*\/|\.[^.]*$/g, "");
  const input = el("input", { id: "file-name", name: "name", value, required: true });
  const content = [labelled("The file's new name", input), submit("Rename")];
  askFor(`Rename ${file}`, content, ({ name }) => act("rename", { file, name }));
  input.select();
}

export function tableField(words) {
  const seated = folder.documents.filter((each) => each.kind === "character");
  const known = [...new Set(seated.flatMap((each) => each.tables))].map((value) =>
    el("option", { value }),
  );
  const input = el("input", { id: "table", name: "table", list: "tables", maxlength: 200 });
  const field = labelled(words, input);
  field.append(el("datalist", { id: "tables" }, known));
  return field;
}

export function askForTable(documents) {
  const content = [tableField("Table, or nothing for none"), submit("Set the table")];
  const title = `The table of ${counted(documents.length, "document")}`;
  askFor(title, content, ({ table }) => act("seat", { documents, table }));
}
