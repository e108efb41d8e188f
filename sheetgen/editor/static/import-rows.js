// What an import makes of each document, with ticks, conflicts and other things to choose.

import { button, capitalized, el, labelled, menu, tick } from "./dom.js";
import { differences } from "./history-screen.js";
import { problemList } from "./notices.js";

// Each has its heading, and what that means.
const NEEDING_A_LOOK = {
  unclaimed: ["Whose sheet?"],
  conflict: ["Changed on both sides", "Yours stays, unless you choose the other."],
  mistaken: ["With mistakes", "These are written, to be mended there."],
  changed: ["Changed", "History keeps what they had."],
  absent: ["No longer in the source", "Their files stay, and print until you delete them."],
};
const OTHERS = {
  new: ["New"],
  pregen: ["Pregens"],
  "left out": ["Left out", "You deleted or unticked these. Tick one to bring it back."],
  same: ["Up to date"],
};

export function summary(rows, tables) {
  const counts = Object.entries({ ...NEEDING_A_LOOK, ...OTHERS }).map(([state, [words]]) => {
    const count = rows.filter((each) => each.state === state).length;
    return count && `${words}: ${count}`;
  });
  const reprint = tables.length > 0 && el("p", {}, `Print again: ${tables.join("; ")}`);
  return el(
    "div",
    { role: "status" },
    el("p", {}, el("b", {}, counts.filter(Boolean).join(" · "))),
    reprint,
  );
}

/** Returns those that need a look, and the others. `choose` takes a sort, and values by id. */
export function rowSections(rows, choose) {
  function section([state, [words, hint]]) {
    const own = rows.filter((each) => each.state === state).map((each) => row(each, choose));
    const about = hint && el("p", { class: "hint" }, hint);
    return own.length > 0 && el("section", {}, el("h2", {}, words), about, el("ul", {}, own));
  }
  return [NEEDING_A_LOOK, OTHERS].map((states) => Object.entries(states).map(section));
}

function row(shown, choose) {
  const { name, about, file, changes, conflicts = [], entries = [], problems = [] } = shown;
  const facts = [about, file].filter(Boolean).join(" · ");
  const plain = [el("b", { dir: "auto" }, name), el("p", { class: "hint" }, facts)];
  const what = el(
    "div",
    { class: "what" },
    shown.tick ? box({ ...shown.tick, name, about: facts }, choose) : plain,
    shown.owners?.length > 0 && owner(shown, choose),
    conflicts.map((each) => conflict(each, choose)),
    changes.length > 0 && differences(changes),
    problemList(problems),
    entries.length > 0 && entryTicks(shown, choose),
  );
  return el("li", {}, what);
}

function box({ id, name, about, isOn }, choose) {
  return tick(name, about, isOn, (isOn) => choose("ticks", { [id]: isOn }), { id: `tick ${id}` });
}

function owner({ id, owners, owner }, choose) {
  const onChange = (value) => choose("files", { [id]: value });
  return labelled(
    "This is the sheet of",
    menu({ id: `owner ${id}` }, [["", ""], ...owners], owner, onChange),
  );
}

function conflict({ id, where, ours, theirs, isTaken }, choose) {
  function side(words, value, isTheirs) {
    const onChange = () => choose("taken", { [id]: isTheirs });
    return tick(words, value, isTaken === isTheirs, onChange, {
      type: "radio",
      name: id,
      id: `${words} ${id}`,
    });
  }
  const sides = [side("Yours", ours, false), side("The source's", theirs, true)];
  return el("fieldset", { class: "conflict" }, el("legend", {}, capitalized(where)), sides);
}

function entryTicks({ id, entries }, choose) {
  const all = (words, isOn) => {
    const set = () => choose("ticks", Object.fromEntries(entries.map((each) => [each.id, isOn])));
    return button(words, set, { class: "link", id: `${words} ${id}` });
  };
  const count = `${entries.filter((each) => each.isOn).length} of ${entries.length}`;
  return [
    el("p", { class: "count" }, count, all("All", true), all("None", false)),
    entries.map((each) => box(each, choose)),
  ];
}
