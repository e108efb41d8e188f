// Making, copying and removing files.

import { post, setup, upload } from "./api.js";
import { button, capitalized, counted, el, fill, openDialog } from "./dom.js";
import { addressOf, closeSession, refreshFolder, unsavedFiles } from "./files.js";
import { attempt, notify, problemList } from "./notices.js";

export const IMPORTED = ".json,.csv,.tsv,.xlsx,.ods,.yaml,.yml";

function open(file) {
  location.hash = addressOf(file);
}

function radios(name, legend, choices, chosen) {
  const radio = ([value, words]) =>
    el(
      "label",
      { class: "pill", "data-game": name === "game" && value },
      el("input", { type: "radio", name, value, checked: value === chosen }),
      words,
    );
  return el("fieldset", { class: "pills" }, el("legend", {}, legend), choices.map(radio));
}

export function askForNew(game = localStorage.lastGame) {
  const kinds = Object.entries(setup.kinds).map(([name]) => [name, capitalized(name)]);
  const games = Object.entries(setup.games).map(([name, { title }]) => [name, title]);
  const gameChoice = radios("game", "Game", games, game in setup.games ? game : games[0][0]);
  const nameLabel = el("label", { for: "new-name" });
  const roll = button("Roll a ready-made one", () => make("pregen"));
  const form = el(
    "form",
    { onchange: suitKind, onsubmit: (event) => (event.preventDefault(), make("new")) },
    radios("kind", "What", kinds, kinds[0][0]),
    gameChoice,
    nameLabel,
    el("input", { id: "new-name", name: "name", required: true, maxlength: 200, autofocus: true }),
    el("div", { class: "buttons" }, el("button", { class: "primary" }, "Create"), roll),
  );
  const dialog = openDialog("New document", form);

  function suitKind() {
    const { kind } = Object.fromEntries(new FormData(form));
    const { noun, belongsToGame } = setup.kinds[kind];
    gameChoice.hidden = !belongsToGame;
    roll.hidden = kind !== kinds[0][0];
    fill(nameLabel, noun === kind ? "Name" : `Name of the first ${noun}`);
  }

  function make(how) {
    const given = Object.fromEntries(new FormData(form));
    localStorage.lastGame = given.game;
    dialog.close();
    attempt(async () => open((await post(how, given)).file));
  }

  suitKind();
}

export function rollPregen(game) {
  return attempt(async () => open((await post("pregen", { game })).file));
}

export function duplicate(file) {
  return attempt(async () => {
    await unsavedFiles();
    const copy = await post("duplicate", { file });
    notify(`This is the copy, ${copy.file}.`);
    open(copy.file);
  });
}

export function remove({ file, documents }) {
  return attempt(async () => {
    if ((await unsavedFiles()).includes(file)) return open(file);
    const { trashed } = await post("delete", { file });
    closeSession(file);
    await refreshFolder();
    const held = documents.length > 1 ? `, with its ${documents.length} documents` : "";
    const notice = notify(`Deleted ${file}${held}.`, async () => {
      await post("restore", { file, trashed });
      await refreshFolder();
    });
    notice.querySelector("button").focus();
  });
}

export async function importFiles(files) {
  for (const file of files) {
    await attempt(async () => tellMade(await upload("import", file, setup.mostMegabytes.file)));
  }
}

export function makeEditable(file) {
  return attempt(async () => tellMade(await post("convert", { file })));
}

async function tellMade({ files, problems }) {
  await refreshFolder();
  const made = `Made ${counted(files.length, "editable file")}`;
  location.hash = files.length === 1 ? addressOf(files[0]) : "";
  if (problems.length) openDialog(made, problemList(problems, true));
  else notify(`${made}.`);
}
