// An import's reading, to look over and correct before anything is written.

import { act } from "./actions.js";
import { post, upload } from "./api.js";
import {
  button,
  clickEnded,
  counted,
  el,
  fill,
  keepingFocus,
  labelled,
  menu,
  tick,
} from "./dom.js";
import { games, pregenFiles } from "./files.js";
import { filters, subFolderField } from "./filters.js";
import { rowSections, summary } from "./import-rows.js";
import { attempt, notify, problemList } from "./notices.js";

function start(form, files) {
  return attempt(async () => {
    location.hash = `#import=${(await upload("imports", form, files)).name}`;
  });
}

export function importFiles(files) {
  const form = new FormData();
  const nameOf = (file) => file.webkitRelativePath || file.name;
  // Of a folder, only what may be a book or Kettlewright's data is sent.
  const isRead = (name) =>
    !name.includes("/") || /\/[^./][^/]*\.(md|markdown|txt|json)$/i.test(name);
  const sent = files.filter((file) => isRead(nameOf(file)));
  sent.forEach((file) => form.append("material", file, nameOf(file)));
  if (files.length && !sent.length) notify("That folder has no Markdown or text files.");
  return sent.length && start(form, sent);
}

export function importFromFolder(file) {
  const form = new FormData();
  form.append("file", file);
  return start(form, []);
}

export async function importScreen(name) {
  document.title = "Import · sheetgen";
  const usual = { columns: {}, ticks: {}, taken: {}, files: {}, game: "", into: filters.folder };
  const asked = history.state ?? usual;
  const content = el("div");
  let reading;
  let reviewing = Promise.resolve();

  async function review() {
    reading = await post(`imports/${name}/review`, asked);
    await clickEnded(); // Pressing Write leaves a field, which asks for this review.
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

function parts({ columns, rows, tables, problems, isInTheFolder }, asked, change) {
  const game = menu({ id: "game" }, [["", "As it says"], ...games()], asked.game, (game) =>
    change({ game }),
  );
  const choose = (sort, choices) => change({ [sort]: { ...asked[sort], ...choices } });
  const [changing, others] = rowSections(rows, choose);
  return [
    summary(rows, tables),
    problemList(problems, true),
    changing,
    el(
      "div",
      { class: "options" },
      labelled("Game", game),
      !isInTheFolder && subFolderField(asked.into, (into) => change({ into })),
    ),
    columns.length > 0 && pregenTicks(asked.pregens ?? [], change),
    columns.length > 0 && columnTable(columns, asked, change),
    others,
  ];
}

function pregenTicks(chosen, change) {
  function box({ file, name, gameTitle }) {
    const others = chosen.filter((each) => each !== file);
    const choose = (isOn) => change({ pregens: isOn ? [...others, file] : others });
    const words = `Roll ${gameTitle} pregens from ${name}`;
    return tick(words, file, chosen.includes(file), choose, { id: `pregens ${file}` });
  }
  return pregenFiles().map(box);
}

function foot({ count, hasChoices }, write) {
  const noFile = hasChoices ? "Remember this import" : "Nothing to write";
  const words = count ? `Write ${counted(count, "file")}` : noFile;
  const writing = button(words, write, {
    id: "write",
    class: "primary",
    disabled: !count && !hasChoices,
  });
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
