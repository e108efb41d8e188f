// Starting a document, or rolling ready-made characters.

import { act, tableField } from "./actions.js";
import { post, setup } from "./api.js";
import { askFor, button, capitalized, el, fill, labelled, menu, pills, submit } from "./dom.js";
import { games, pregenFiles, usualGame } from "./files.js";
import { filters, subFolderField } from "./filters.js";
import { goTo } from "./links.js";
import { attempt } from "./notices.js";
import { askToPrint } from "./printing.js";

export async function roll(asked) {
  const done = await act("pregens", asked);
  if (done?.files.length === 1) goTo({ file: done.files[0] });
  return done;
}

async function create(asked) {
  const made = await attempt(() => post("new", asked));
  if (made) goTo(made);
  return made;
}

export function askForNew(game = usualGame(), pregens = "") {
  const kinds = Object.keys(setup.kinds).map((name) => [name, capitalized(name)]);
  const gameChoice = pills("game", "Game", games(), game);
  const nameLabel = el("label", { for: "new-name" });
  const name = el("input", { id: "new-name", name: "name", maxlength: 200, autofocus: true });
  name.required = true;
  const range = { type: "number", min: 1, max: setup.mostRolled, value: 1 };
  const files = pregenFiles().map(({ file, name }) => [file, name]);
  const tables = menu({ id: "pregens", name: "pregens" }, [["", "Our own"], ...files], pregens);
  const source = files.length > 0 && labelled("From the tables", tables);
  const rolling = el(
    "div",
    { class: "rolling" },
    el("h3", {}, "Or have them rolled"),
    source,
    labelled("How many", el("input", { id: "count", name: "count", ...range })),
    tableField("For the table"),
    el("button", { name: "isRolled", value: "yes", formnovalidate: true }, "Roll"),
  );
  const chosen = () => Object.fromEntries(new FormData(form));
  const creating = submit("Create");
  const blank = button("Print a blank…", () => askToPrint({ page: "blank", game: chosen().game }));
  creating.append(blank);
  const content = [
    pills("kind", "What", kinds, kinds[0][0]),
    gameChoice,
    nameLabel,
    name,
    subFolderField(filters.folder),
    creating,
  ];
  const form = askFor("New document", [content, rolling], (asked) => {
    return asked.isRolled ? roll(asked) : create(asked);
  });

  function suitKind() {
    const { kind, game } = chosen();
    const { noun, belongsToGame } = setup.kinds[kind];
    gameChoice.hidden = !belongsToGame;
    blank.hidden = kind !== "character";
    rolling.hidden = kind !== "character" || !(game in setup.games || source);
    fill(nameLabel, ["foes", "items"].includes(kind) ? `Name of the first ${noun}` : "Name");
  }

  form.addEventListener("change", suitKind);
  suitKind();
}
