// Earlier versions of the folder's files, and what was deleted.

import { act, undo } from "./actions.js";
import { get, post } from "./api.js";
import { button, el, fill, keepingFocus, menu, tick } from "./dom.js";
import { folder } from "./files.js";
import { attempt } from "./notices.js";

const AT_A_TIME = 60;
const MOST_LINES = 400;
// A version that was typed over sooner than this is a step on the way.
const PAUSE_MICROSECONDS = 20e6;
const CAUSES = {
  found: "As it was found",
  "changed-elsewhere": "Changed somewhere else",
  created: "Created",
  edited: "Edited",
  imported: "Imported",
  restored: "Restored",
  deleted: "Deleted",
  removed: "Deleted from this file",
};
const isGone = ({ cause }) => ["deleted", "removed"].includes(cause);

export async function historyScreen(file, signal) {
  document.title = "History · sheetgen";
  const wanted = { file, onlyDeleted: false, everyStep: false, most: AT_A_TIME };
  const content = el("div");
  let history;

  const set = (name) => (value) => {
    wanted[name] = value;
    show();
  };

  function show() {
    const { versions, actions } = history;
    const files = [...new Set([wanted.file, ...versions.map((each) => each.file)])].filter(Boolean);
    const choices = [["", "All files"], ...files.sort().map((each) => [each, each])];
    const shown = (wanted.everyStep ? versions : withoutSteps(versions)).filter(
      (each) => [each.file, ""].includes(wanted.file) && (!wanted.onlyDeleted || isGone(each)),
    );
    const option = (name, words) => tick(words, "", wanted[name], set(name), { id: name });
    const more = () => set("most")(wanted.most + AT_A_TIME);
    const parts = [
      el(
        "div",
        { class: "filters" },
        menu({ id: "file", "aria-label": "File" }, choices, wanted.file, set("file")),
        option("onlyDeleted", "Only what was deleted"),
        option("everyStep", "Every step of typing"),
      ),
      actions.length > 0 && !wanted.file && section("To undo", actions.slice(0, 5).map(actionRow)),
      section("Versions", shown.slice(0, wanted.most).map(versionRow)),
      !shown.length && el("p", {}, "There are none."),
      shown.length > wanted.most && button("Show earlier ones", more, { id: "more" }),
    ];
    keepingFocus(() => fill(content, parts));
  }

  async function load() {
    history = await get("history");
    show();
  }

  await load();
  folder.addEventListener("change", () => attempt(load), { signal });
  return el(
    "main",
    { class: "folder sheet" },
    el("a", { href: "#", class: "back", "aria-label": "Back to the folder" }, "‹ Folder"),
    el("h1", { tabindex: -1 }, "History"),
    el("p", { class: "hint" }, "Restoring loses nothing: what it replaces is kept here too."),
    content,
  );
}

const section = (title, rows) => el("section", {}, el("h2", {}, title), el("ul", {}, rows));

/** The newest comes first. */
function withoutSteps(versions) {
  const later = new Map();
  return versions.filter((each) => {
    const next = later.get(each.file);
    later.set(each.file, each);
    const isTypedOver = each.cause === "edited" && next?.cause === "edited";
    return !(isTypedOver && next.time - each.time < PAUSE_MICROSECONDS);
  });
}

function actionRow({ action, words }) {
  const named = { "aria-label": `Undo: ${words}` };
  const undoing = button("Undo", () => attempt(() => undo(action)), named);
  return el("li", {}, el("p", { class: "what" }, words), undoing);
}

function versionRow(version) {
  const style = { dateStyle: "medium", timeStyle: "medium" };
  const when = new Date(version.time / 1000).toLocaleString([], style);
  const words = `${CAUSES[version.cause]}, ${when}`;
  const lines = el("div");
  async function ontoggle() {
    const answer = !lines.firstChild && (await attempt(() => post("differences", version)));
    if (answer) fill(lines, differences(answer.lines));
  }
  const title = [version.name, version.file].filter(Boolean).join(" · ");
  const summary = el("summary", {}, title, " ", el("span", { class: "hint" }, words));
  const named = { class: "quiet", "aria-label": `Restore ${version.file}: ${words}` };
  const restore = button("Restore", () => act("restore", version), named);
  return el("li", { class: "version" }, el("details", { ontoggle }, summary, lines), restore);
}

/** Lines that start with + or - are marked as added or gone. */
export function differences(lines) {
  const line = (words) => el({ "+": "ins", "-": "del" }[words[0]] ?? "span", {}, words);
  const more = lines.length > MOST_LINES && `And ${lines.length - MOST_LINES} more.`;
  const shown = lines.length ? lines.slice(0, MOST_LINES).map(line) : "No line differs.";
  return el("div", { class: "differences" }, shown, more);
}
