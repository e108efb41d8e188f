// An import's reading, to look over and correct before anything is written.

import { act } from "./actions.js";
import { post, setup, upload } from "./api.js";
import {
  button,
  capitalized,
  counted,
  el,
  fill,
  keepingFocus,
  labelled,
  menu,
  tick,
} from "./dom.js";
import { games } from "./files.js";
import { filters, subFolders } from "./filters.js";
import { differences } from "./history-screen.js";
import { attempt, problemList } from "./notices.js";

// What needs a look comes first.
const STATES = {
  mistaken: "Has mistakes",
  absent: "No longer in the export",
  changed: "Changed",
  new: "New",
  pregen: "Pregen",
  same: "Up to date",
};

function start(form, files) {
  return attempt(async () => {
    location.hash = `#import=${(await upload("imports", form, files)).name}`;
  });
}

export function importFiles(files) {
  const form = new FormData();
  files.forEach((file) => form.append("material", file));
  return files.length && start(form, files);
}

export function importFromFolder(file) {
  const form = new FormData();
  form.append("file", file);
  return start(form, []);
}

export async function importScreen(name) {
  document.title = "Import · sheetgen";
  const usual = { columns: {}, leftOut: [], game: "", update: true, into: filters.folder };
  const asked = history.state ?? usual;
  const content = el("div");
  let reading;
  let reviewing = Promise.resolve();

  async function review() {
    reading = await post(`imports/${name}/review`, asked);
    keepingFocus(() => fill(content, parts(reading, asked, change), foot(reading, write)));
  }

  /** The answers come in order, and a reload keeps what was chosen. */
  function change(choices) {
    history.replaceState(Object.assign(asked, choices), "");
    reviewing = reviewing.then(() => attempt(review));
  }

  async function write() {
    await reviewing;
    const done = await act(`imports/${name}/write`, { ...asked, basis: reading.basis });
    if (done) location.replace("#");
    else change({});
  }

  await review();
  return el(
    "main",
    { class: "folder sheet review" },
    el("a", { href: "#", class: "back", "aria-label": "Back to the folder" }, "‹ Folder"),
    el("h1", { tabindex: -1 }, "Import"),
    el("p", { class: "hint" }, `${reading.material.join(", ")}. Nothing is written yet.`),
    content,
  );
}

function parts({ columns, entries, rows, problems, setAside }, asked, change) {
  const game = menu({ id: "game" }, [["", "As it says"], ...games()], asked.game, (game) =>
    change({ game }),
  );
  const hasChanges = rows.some((row) => row.changes.length);
  const updating = ["Also change files that are there", "History keeps what they had."];
  const onUpdate = (update) => change({ update });
  const aside = `${setAside} is renamed to ${setAside}.imported, so that nobody prints twice.`;
  return [
    problemList(problems, true),
    el("div", { class: "options" }, labelled("Game", game), !setAside && into(asked, change)),
    columns.length > 0 && columnTable(columns, asked, change),
    ["foes", "items"].map((kind) => ticks(kind, entries, asked, change)),
    rows.length > 0 && el("section", {}, heading(rows), el("ul", {}, inOrder(rows).map(row))),
    hasChanges && tick(...updating, asked.update, onUpdate, { id: "update" }),
    setAside && el("p", {}, aside),
  ];
}

/** A sub-folder keeps one event or adventure apart from the others. */
function into(asked, change) {
  const onchange = () => change({ into: input.value.trim() });
  const attributes = { id: "into", list: "folders", value: asked.into, placeholder: setup.folder };
  const input = el("input", { ...attributes, onchange });
  const field = labelled("Into the sub-folder", input);
  const known = subFolders().map((value) => el("option", { value }));
  field.append(el("datalist", { id: "folders" }, known));
  return field;
}

function foot({ count }, write) {
  const words = count ? `Write ${counted(count, "file")}` : "Nothing to write";
  const writing = button(words, write, { id: "write", class: "primary", disabled: !count });
  const cancel = el("a", { href: "#", class: "button" }, "Cancel");
  return el("div", { class: "buttons foot" }, writing, cancel);
}

function columnTable(columns, asked, change) {
  function line({ header, sample, key, keys }) {
    const chosen = asked.columns[header] ?? key;
    const words = (each) => [each, each ? each.replaceAll("_", " ") : "Leave out"];
    const choices = [...new Set(["", ...keys, chosen])].map(words);
    const attributes = { id: `column ${header}`, "aria-label": `Read "${header}" as` };
    const choose = (value) => change({ columns: { ...asked.columns, [header]: value } });
    const cells = [sample, menu(attributes, choices, chosen, choose)].map((x) => el("td", {}, x));
    return el("tr", { class: !chosen && "left-out" }, el("th", { scope: "row" }, header), cells);
  }
  const head = el(
    "tr",
    {},
    ["Column", "Sample", "Read as"].map((words) => el("th", {}, words)),
  );
  const table = el("table", {}, el("thead", {}, head), el("tbody", {}, columns.map(line)));
  const hint = el("p", { class: "hint" }, "A column that is left out reaches no file or page.");
  return el("section", {}, el("h2", {}, "Columns"), hint, table);
}

function ticks(kind, entries, asked, change) {
  const own = entries.filter((each) => each.kind === kind);
  function set(chosen, isOn) {
    const ids = chosen.map((each) => each.id);
    const others = asked.leftOut.filter((id) => !ids.includes(id));
    change({ leftOut: isOn ? others : [...others, ...ids] });
  }
  const line = (each) => {
    const isTicked = !asked.leftOut.includes(each.id);
    const box = tick(each.name, each.about, isTicked, (isOn) => set([each], isOn), { id: each.id });
    return el("li", {}, box);
  };
  const all = (words, isOn) =>
    button(words, () => set(own, isOn), { class: "link", id: `${words} ${kind}` });
  const count = el("span", { class: "count" }, own.length, all("All", true), all("None", false));
  const title = el("h2", {}, capitalized(kind), " ", count);
  return own.length > 0 && el("section", {}, title, el("ul", {}, own.map(line)));
}

function inOrder(rows) {
  return Object.keys(STATES).flatMap((state) => rows.filter((each) => each.state === state));
}

function heading(rows) {
  const counts = Object.entries(STATES).map(([state, words]) => {
    const count = rows.filter((each) => each.state === state).length;
    return count && `${words}: ${count}`;
  });
  return el("h2", {}, "Files ", el("span", { class: "count" }, counts.filter(Boolean).join(" · ")));
}

function row({ name, about, file, state, changes, problems }) {
  const sort = { mistaken: "error", absent: "warning", changed: "warning" }[state] ?? "";
  const outcome = {
    mistaken: "It is written, to be mended there.",
    absent: "Its file stays, and prints until you delete it.",
  }[state];
  const what = el(
    "div",
    { class: "what" },
    el("b", { dir: "auto" }, name),
    " ",
    el("span", { class: `mark ${sort}` }, STATES[state]),
    el("p", { class: "hint" }, [about, file, outcome].filter(Boolean).join(" · ")),
    changes.length > 0 && differences(changes),
    problemList(problems),
  );
  return el("li", {}, what);
}
