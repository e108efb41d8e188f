// One document: its form or its text, beside its preview.

import { post } from "./api.js";
import { button, capitalized, el, fill } from "./dom.js";
import { makeEditable } from "./file-actions.js";
import { addressOf, closeSession } from "./files.js";
import { dropDraft } from "./drafts.js";
import { Form } from "./form.js";
import { attempt, notify } from "./notices.js";
import { Preview } from "./preview.js";
import { askToPrint } from "./printing.js";
import { TextView } from "./text-view.js";

export function documentScreen(session, signal) {
  const text = new TextView(session);
  const form = new Form(session, (line) => choose("text").then(() => text.goTo(line)));
  const preview = new Preview(session, signal, () => choose("form").then(() => form.goToMistake()));
  const title = el("h1", { tabindex: -1, dir: "auto" });
  const picker = el("select", { "aria-label": "Document in this file", class: "picker" });
  picker.onchange = () => (location.hash = addressOf(session.file, picker.value));
  const tabs = Object.fromEntries(
    ["form", "text", "preview"].map((name) => [
      name,
      button(capitalized(name), () => choose(name), { class: `tab-${name}` }),
    ]),
  );
  const screen = el(
    "div",
    { class: "document" },
    bar(session, signal, title, el("nav", { class: "tabs" }, Object.values(tabs))),
    el(
      "main",
      {},
      el(
        "div",
        { class: "editing sheet" },
        banner(session, signal),
        picker,
        form.element,
        text.element,
      ),
      preview.element,
    ),
  );

  let lastEditing = "form";
  const hasForm = () => Boolean(session.view.form) && !session.view.isTextOnly;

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
    const { documents, number, form: which } = session.view;
    const name = documents[number]?.name ?? session.file;
    document.title = `${name} · sheetgen`;
    fill(title, name);
    screen.dataset.game = documents[number]?.game ?? "";
    picker.hidden = documents.length < 2;
    if (rebuild) {
      const option = (each, at) => el("option", { value: at, selected: at === number }, each.name);
      fill(picker, documents.map(option));
    }
    tabs.form.disabled = !hasForm();
    tabs.text.hidden = session.text === null;
    if (screen.dataset.tab === "form" && !hasForm()) return void choose("text");
    if (which && screen.dataset.tab !== "text") form.show(rebuild);
    text.show(rebuild);
    preview.update();
  }

  session.addEventListener("view", (event) => show(event.detail.rebuild), { signal });
  addEventListener("keydown", (event) => undoKeys(event, session), { signal });
  choose("form");
  show(true);
  return screen;
}

function undoKeys(event, session) {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.target.closest("dialog")) return;
  if (key === "z" && !event.shiftKey) session.undo();
  else if (key === "z" || key === "y") session.redo();
  else if (key !== "s") return;
  event.preventDefault();
}

function bar(session, signal, title, tabs) {
  const status = el("p", { class: "status", role: "status" });
  const undo = button("Undo", () => session.undo(), { class: "quiet" });
  const redo = button("Redo", () => session.redo(), { class: "quiet" });
  const print = () => askToPrint({ document: session.view.documents[session.number] });

  function showStatus() {
    const unsaved = session.trouble ? "Not saved" : "Saving…";
    const saved = session.view.isEditable ? "Saved" : "Read-only";
    const words = session.isSaved ? saved : unsaved;
    if (status.textContent !== words) fill(status, words);
    status.classList.toggle("unsaved", words === "Not saved");
    undo.disabled = !session.canUndo;
    redo.disabled = !session.canRedo;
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
    el("div", { class: "buttons" }, undo, redo, button("Print…", print, { class: "primary" })),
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
    const copy = await post("duplicate", { file, text: session.text });
    dropDraft(file);
    closeSession(file);
    notify(`Your version is now ${copy.file}, and this is it.`);
    location.hash = addressOf(copy.file, session.number);
  };
  if (!view.isEditable) {
    const words = `${file} is another program's file, so it is shown but never changed here.`;
    return [words, ["Make editable copies", () => makeEditable(file)]];
  }
  if (trouble?.status === 409) {
    return [
      `${file} was changed somewhere else while you were editing it. Nothing has been replaced.`,
      ["Save mine as a copy", saveCopy],
      ["Keep mine", () => session.resolve(true)],
      ["Use the other", () => session.resolve(false)],
    ];
  }
  if (trouble?.isCutOff) {
    const next = trouble.status ? "Reload its new tab" : "Start it again with: sheetgen edit";
    const kept = session.hasDraft ? "This browser keeps" : "This browser has no room for";
    return [`This tab has lost the editor. ${kept} your changes until it is back. ${next}`];
  }
  return trouble ? [`${capitalized(trouble.message)}.`, ["Save a copy", saveCopy]] : [""];
}
