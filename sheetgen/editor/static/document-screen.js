// One document: its form or its text, beside its preview.

import { post } from "./api.js";
import { button, capitalized, el, fill, focusTheScreen } from "./dom.js";
import { refreshFolder } from "./files.js";
import { Form } from "./form.js";
import { importFromFolder } from "./import-screen.js";
import { addressOf, goTo, historyOf } from "./links.js";
import { askForNew } from "./new-dialog.js";
import { attempt, notify } from "./notices.js";
import { Preview } from "./preview.js";
import { askToPrint } from "./printing.js";
import { TextView } from "./text-view.js";

export function documentScreen(session, signal) {
  const text = new TextView(session);
  const form = new Form(session, (line) => choose("text").then(() => text.goTo(line)));
  const preview = new Preview(session, signal, () => choose("form").then(() => form.goToMistake()));
  const title = el("h1", { tabindex: -1, dir: "auto" });
  const tabs = Object.fromEntries(
    ["form", "text", "preview"].map((name) => [
      name,
      button(capitalized(name), () => choose(name), { class: `tab-${name}` }),
    ]),
  );
  const step = (isRedo) => session.step(isRedo, lastEditing === "text");
  const screen = el(
    "div",
    { class: "document" },
    bar(session, signal, step, title, el("nav", { class: "tabs" }, Object.values(tabs))),
    el(
      "main",
      {},
      el("div", { class: "editing sheet" }, banner(session, signal), form.element, text.element),
      preview.element,
    ),
  );

  let lastEditing = "form";
  let ownHash = location.hash;
  const hasForm = () => Boolean(session.view.fields) && !session.view.isTextOnly;

  /** What was typed in one view has to reach the text before the other shows it. */
  async function choose(name) {
    const isStuck = session.trouble?.isCutOff && session.isBehind && screen.dataset.tab;
    const editing = name === "form" && !hasForm() ? "text" : name;
    if (name !== "preview" && !isStuck) lastEditing = editing;
    screen.dataset.tab = name === "preview" ? name : lastEditing;
    for (const [each, tab] of Object.entries(tabs)) {
      tab.setAttribute("aria-pressed", each === screen.dataset.tab);
    }
    await session.settled();
    if (name !== "preview" && !session.isBehind) show(true);
  }

  function show(rebuild) {
    const { name = session.file, game } = session.view.summary ?? session.link;
    document.title = `${name} · sheetgen`;
    fill(title, name);
    screen.dataset.game = game ?? "";
    tabs.form.disabled = !hasForm();
    tabs.text.hidden = session.text === null;
    if (screen.dataset.tab === "form" && !hasForm()) return void choose("text");
    if (session.view.fields && screen.dataset.tab !== "text") form.show(rebuild);
    text.show(rebuild);
    preview.update();
  }

  /** The address follows its name and its place in the file, for a reload and for Back. */
  function showAddress() {
    const address = addressOf(session.link);
    if (location.hash !== ownHash || address === ownHash) return;
    history.replaceState(null, "", address);
    ownHash = location.hash;
  }

  showAddress();
  session.addEventListener("status", showAddress, { signal });
  session.addEventListener("view", (event) => show(event.detail.rebuild), { signal });
  addEventListener("keydown", (event) => undoKeys(event, step), { signal });
  form.element.addEventListener("focusout", () => session.finishTyping());
  choose("form");
  show(true);
  return screen;
}

function undoKeys(event, step) {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.target.closest("dialog")) return;
  if (key === "z" && !event.shiftKey) step(false);
  else if (key === "z" || key === "y") step(true);
  else if (key !== "s") return;
  event.preventDefault();
}

function bar(session, signal, step, title, tabs) {
  const status = el("p", { class: "status", role: "status" });
  const undo = button("Undo", () => step(false), { class: "quiet" });
  const redo = button("Redo", () => step(true), { class: "quiet" });
  const history = el("a", { href: historyOf(session.file), class: "button quiet" }, "History");
  async function print() {
    await session.settled();
    await askToPrint({ document: session.link });
  }

  async function roll() {
    await session.settled();
    await attempt(refreshFolder);
    askForNew(session.link.game, session.file);
  }

  function showStatus() {
    const unsaved = session.trouble ? "Not saved" : "Saving…";
    const saved = session.view.isEditable ? "Saved" : "Read-only";
    const usual = session.isSaved ? saved : unsaved;
    const words = session.held ? "Saved when you leave this box" : usual;
    if (status.textContent !== words) fill(status, words);
    status.classList.toggle("unsaved", words === "Not saved");
    undo.disabled = redo.disabled = !session.view.isEditable;
  }

  session.addEventListener("status", showStatus, { signal });
  showStatus();
  return el(
    "header",
    { class: "bar" },
    el("a", { href: "#", class: "back", "aria-label": "Back to the folder" }, "‹ Folder"),
    title,
    status,
    tabs,
    el(
      "div",
      { class: "buttons" },
      [undo, redo, history],
      session.view.summary?.kind === "pregens"
        ? button("Roll…", roll, { class: "primary" })
        : button("Print…", print, { class: "primary" }),
    ),
  );
}

/** Says why the file is not saved, or cannot be, and offers the ways on. */
function banner(session, signal) {
  const element = el("div", { class: "banner", role: "alert" });
  let shown;

  function showIt() {
    const [words, ...choices] = bannerOf(session);
    if (words === shown) return;
    shown = words;
    if (element.contains(document.activeElement)) focusTheScreen();
    element.hidden = !words;
    const choice = ([label, action]) => button(label, () => attempt(action));
    fill(element, el("p", {}, words), el("div", { class: "buttons" }, choices.map(choice)));
  }

  session.addEventListener("status", showIt, { signal });
  showIt();
  return element;
}

function bannerOf(session) {
  const { file, trouble, view } = session;
  const saveCopy = async () => {
    await session.settled();
    const copy = await post("copy", session.asked);
    session.abandon();
    notify(`Your version is now ${copy.file}, and this is it.`);
    goTo({ file: copy.file, number: 0 });
  };
  if (!view.isEditable) {
    const words = `${file} is another program's file, so it is shown but never changed here.`;
    return [words, ["Import it…", () => importFromFolder(file)]];
  }
  if (trouble?.status === 409) {
    return [
      "This was changed somewhere else while you were editing it. Nothing has been replaced.",
      ["Save mine as a copy", saveCopy],
      ["Keep mine", () => session.resolve(true)],
      ["Use the other", () => session.resolve(false)],
    ];
  }
  if (trouble?.isCutOff) {
    const next = trouble.status ? "Reload its new tab." : "Start it again.";
    const kept = session.hasDraft ? "This browser keeps" : "This browser has no room for";
    return [`This tab has lost the editor. ${kept} your changes until it is back. ${next}`];
  }
  return trouble ? [`${capitalized(trouble.message)}.`, ["Save a copy", saveCopy]] : [""];
}
