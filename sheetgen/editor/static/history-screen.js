// What has changed in the folder's files, to undo or to restore.

import { act } from "./actions.js";
import { post } from "./api.js";
import { button, el, fill, keepingFocus, menu, tick } from "./dom.js";
import { folder } from "./files.js";
import { attempt } from "./notices.js";

const AT_A_TIME = 40;
const MOST_LINES = 400;
const IN_SIGHT = 4;
const CAUSES = {
  found: "As it was found",
  "changed-elsewhere": "Changed somewhere else",
  created: "Created",
  edited: "Edited",
  imported: "Imported",
  restored: "Restored",
  undone: "Undone or redone",
  renamed: "Renamed",
  deleted: "Deleted",
  cut: "Deleted from this file",
  removed: "Deleted from this file",
};

export async function historyScreen(file, signal) {
  document.title = "History · sheetgen";
  const wanted = { file, onlyDeleted: false, most: AT_A_TIME };
  const content = el("div");
  const set = (name) => (value) => attempt(() => load({ [name]: value }));

  async function load(choice) {
    const { files, rows, total } = await post("history", Object.assign(wanted, choice));
    const choices = [...new Set(["", wanted.file, ...files])].map((x) => [x, x || "All files"]);
    const more = () => set("most")(wanted.most + AT_A_TIME);
    const empty = async () => (await act("empty")) && load();
    const parts = [
      el(
        "div",
        { class: "filters" },
        menu({ id: "file", "aria-label": "File" }, choices, wanted.file, set("file")),
        tick("Only what was deleted", "", wanted.onlyDeleted, set("onlyDeleted"), { id: "gone" }),
        button("Empty History…", empty, { id: "empty" }),
      ),
      rows.length ? el("ul", {}, rows.map(row)) : el("p", {}, "There is nothing here."),
      total > rows.length && button("Show earlier ones", more, { id: "more" }),
    ];
    keepingFocus(() => fill(content, parts));
  }

  await load();
  folder.addEventListener("change", () => attempt(load), { signal });
  const hint = "Undo takes back one change. Restore makes the whole file as it was then.";
  return el(
    "main",
    { class: "folder sheet" },
    el("a", { href: "#", class: "back", "aria-label": "Back to the folder" }, "‹ Folder"),
    el("h1", { tabindex: -1 }, "History"),
    el("p", { class: "hint" }, `${hint} Neither loses anything.`),
    content,
  );
}

function row({ file, time, cause, changes, canUndo, canRestore }) {
  const style = { dateStyle: "medium", timeStyle: "medium" };
  const words = `${CAUSES[cause]}, ${new Date(time / 1000).toLocaleString([], style)}`;
  const action = (label, run) =>
    button(label, run, { class: "quiet", "aria-label": `${label} ${file}: ${words}` });
  const isGone = ["deleted", "cut", "removed"].includes(cause);
  // A deletion comes back by itself. Any other change goes back in all of its files.
  const undo = () => act("undo", isGone ? { time, file } : { time });
  const title = el("p", {}, el("b", {}, file), " ", el("span", { class: "hint" }, words));
  const rest = changes.slice(IN_SIGHT);
  const folded = el("details", {}, el("summary", {}, `${rest.length} more`), differences(rest));
  return el(
    "li",
    { class: "version" },
    el("div", { class: "what" }, title, differences(changes.slice(0, IN_SIGHT)), rest[0] && folded),
    canUndo && action(isGone ? "Bring back" : "Undo", undo),
    canRestore && action("Restore", () => act("restore", { time, file })),
  );
}

/** Lines that start with + or - are marked as added or gone. */
export function differences(lines) {
  const line = (words) => el({ "+": "ins", "-": "del" }[words[0]] ?? "span", {}, words);
  const more = lines.length > MOST_LINES && `And ${lines.length - MOST_LINES} more.`;
  return el("div", { class: "differences" }, lines.slice(0, MOST_LINES).map(line), more);
}
