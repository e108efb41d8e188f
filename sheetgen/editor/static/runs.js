// A run's progress and its result, in a panel that stays in sight on every screen.

import { Refused, get, post } from "./api.js";
import { button, capitalized, el, fill, focusTheScreen, keepingFocus } from "./dom.js";
import { folder } from "./files.js";
import { addressOf } from "./links.js";
import { attempt, problemList } from "./notices.js";

const ASK_AGAIN_MS = 200;
const MOST_NAMED = 12;
const pause = () => new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
const panel = document.getElementById("run");

let isFollowing = false;
/** Shows the last result again, for when a mistake in it has been mended. */
let showAgain;
folder.addEventListener("change", () => showAgain?.());

export const isPrinting = () => isFollowing;

export function startRun(asked) {
  return attempt(async () => {
    if (isFollowing) {
      throw new Refused(409, { message: "another printing is under way; wait for it, or stop it" });
    }
    const { run } = await post("runs", asked);
    sessionStorage.run = run;
    follow(run);
    return run;
  });
}

/** A reload does not stop a run. */
export function resumeRun() {
  if (sessionStorage.run) follow(sessionStorage.run);
}

/** The keyboard's place moves along, unless the user has gone on to something else. */
function show(...content) {
  const hadFocus = panel.hidden || panel.contains(document.activeElement);
  panel.hidden = false;
  fill(panel, content);
  if (hadFocus) setTimeout(() => panel.querySelector("a, button").focus({ preventScroll: true }));
}

async function follow(run) {
  isFollowing = true;
  showAgain = null;
  const progress = el("progress", { "aria-label": "Printing" });
  const words = el("span", { "aria-hidden": "true" }, "Printing…");
  const stop = button("Stop", () => attempt(() => post(`runs/${run}/stop`)));
  panel.hidden = true;
  show(el("div", { class: "progress" }, words, progress, stop));
  try {
    for (;;) {
      const { done, total, outcome } = await get(`runs/${run}`);
      if (outcome) return finish(run, outcome);
      if (total > 1) {
        Object.assign(progress, { max: total, value: done });
        fill(words, `Printing ${done} of ${total}`);
      }
      await pause();
    }
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    // A reload cuts a request off too, and has to find the run again.
    if (error.status) delete sessionStorage.run;
    show(el("p", {}, `Nothing was printed: ${error.message}.`), closeButton());
  } finally {
    isFollowing = false;
  }
}

function close() {
  if (panel.contains(document.activeElement)) focusTheScreen();
  panel.hidden = true;
  showAgain = null;
}

const closeButton = () => button("Close", close, { class: "quiet close" });

// A result would cover the next screen. It stays only while it leads to mistakes.
addEventListener("hashchange", () => {
  if (!isFollowing && !showAgain) close();
});

function finish(run, outcome) {
  delete sessionStorage.run;
  show(...result(run, outcome));
  panel.querySelector("a[download]")?.click();
  if (outcome.leftOut.length)
    showAgain = () => keepingFocus(() => fill(panel, result(run, outcome)));
}

/** A document as the folder has it now. Mending it may have changed its name. */
function asItIsNow(link) {
  const inItsFile = folder.documents.filter((each) => each.file === link.file);
  return inItsFile.find((each) => each.id === link.id) ?? inItsFile[link.number] ?? link;
}

function result(run, outcome) {
  const { asked, files, printed = [], remarks, problems, isHtml } = outcome;
  const leftOut = outcome.leftOut.filter((each) => asItIsNow(each).hasErrors);
  const link = ({ name, title }) => {
    const how = isHtml ? { target: "_blank" } : { download: title };
    return el("li", {}, el("a", { href: `api/runs/${run}/${name}`, ...how }, title));
  };
  const more = printed.length > MOST_NAMED ? `, and ${printed.length - MOST_NAMED} more` : "";
  const nothing = outcome.wasStopped ? "Stopped. Nothing was printed." : "Nothing was printed.";
  const again = (keepGoing) =>
    startRun({ ...asked, documents: asked.documents?.map(asItIsNow), keepGoing });
  const isWhole = files.length > 0 && !outcome.leftOut.length;
  return [
    el("h2", {}, files.length ? "Ready to print" : nothing),
    el("ul", { class: "made" }, files.map(link)),
    el("p", {}, isHtml ? "Open each, and print it with no scaling." : outcome.advice),
    printed.length > 0 && el("p", {}, `It has ${printed.slice(0, MOST_NAMED).join(", ")}${more}.`),
    remarks.map((remark) => el("p", {}, capitalized(remark))),
    !isWhole && button("Print again", () => again(false), { id: "again" }),
    outcome.canKeepGoing &&
      leftOut.length > 0 &&
      button("Print the others anyway", () => again(true)),
    leftOut.length > 0 && el("h3", {}, files.length ? "Left out" : "These have mistakes"),
    el("ul", {}, leftOut.map(mistaken)),
    problemList(problems, true),
    closeButton(),
  ];
}

function mistaken(listed) {
  const name = el("a", { href: addressOf(listed) }, listed.name);
  return el("li", {}, name, ` in ${listed.file}`, problemList(listed.why));
}
