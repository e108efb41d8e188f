// Telling the user what happened.

import { Refused } from "./api.js";
import { button, capitalized, el, fill, openDialog } from "./dom.js";

const SECONDS_SHOWN = 12;
const MOST_PROBLEMS = 50;

/** It takes the place of the last one. History can undo what is no longer offered here. */
export function notify(words, undo) {
  const all = document.getElementById("notices");
  const undoIt = () => {
    notice.remove();
    attempt(undo);
  };
  const notice = el(
    "div",
    { class: "notice" },
    el("span", {}, words),
    undo && button("Undo", undoIt),
    button("×", () => notice.remove(), { "aria-label": "Dismiss" }),
  );
  fill(all, notice);
  const isInUse = () => notice.matches(":hover, :focus-within");
  setTimeout(() => isInUse() || notice.remove(), SECONDS_SHOWN * 1000);
  return notice;
}

/** Do something that the server may refuse, and if it does, say why. */
export async function attempt(action) {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const dialog = document.querySelector("dialog[open]");
    const own = { severity: "error", message: capitalized(error.message) };
    const refusal = error.problems.length ? error.problems : [own];
    dialog?.querySelector(":scope > .problems")?.remove();
    if (dialog) dialog.append(problemList(refusal, true));
    else if (error.problems.length) openDialog("That did not work", problemList(refusal, true));
    else notify(`${capitalized(error.message)}.`);
  }
}

/** Resolves to whether the user goes ahead, or to null if they leave the screen. */
export function confirmed(words, yes) {
  return new Promise((resolve) => {
    const going = button(yes, () => dialog.close("yes"), { class: "primary" });
    const staying = button("Cancel", () => dialog.close(), { autofocus: true });
    const buttons = el("div", { class: "buttons" }, going, staying);
    const dialog = openDialog("Are you sure?", el("p", {}, words), buttons);
    const { hash } = location;
    const answer = () => (location.hash === hash ? dialog.returnValue === "yes" : null);
    dialog.addEventListener("close", () => resolve(answer()));
  });
}

/** Problems, in the words of `sheetgen check`. `extra` may add to each. */
export function problemList(problems, withFile = false, extra = () => null) {
  const item = (problem) =>
    el(
      "li",
      { class: problem.severity },
      el("b", {}, problem.severity === "error" ? "Mistake: " : "Warning: "),
      withFile && problem.file && `${problem.file}: `,
      problem.message,
      extra(problem),
    );
  const more = problems.length - MOST_PROBLEMS;
  const shown = problems.slice(0, MOST_PROBLEMS).map(item);
  return el("ul", { class: "problems" }, shown, more > 0 && el("li", {}, `And ${more} more.`));
}
