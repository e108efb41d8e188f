// The print dialog: which documents, with which options, and the file that comes of it.

import { get, post } from "./api.js";
import { button, capitalized, counted, el, fill, openDialog } from "./dom.js";
import { addressOf, allDocuments, refreshFolder, unsavedFiles } from "./files.js";
import { attempt, problemList } from "./notices.js";
import { optionFields, optionsFor, pdfTrouble, valuesOf } from "./options.js";
import { withoutPdfs } from "./preview.js";

const ASK_AGAIN_MS = 200;
const pause = () => new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));

export async function askToPrint({ document: open, selection = [] }) {
  const unsaved = await unsavedFiles();
  await attempt(refreshFolder);
  const trouble = await pdfTrouble();
  const scopes = [
    open && ["This document", [open]],
    selection.length > 0 && [`The ${selection.length} selected`, selection],
    [`The whole folder (${counted(allDocuments().length, "document")})`, allDocuments()],
  ].filter(Boolean);
  let [[, documents]] = scopes;
  const offered = () => optionsFor(documents, { isRun: true, hasPdf: !trouble });
  const fields = el("div");
  const result = el("div", { class: "result", role: "status" });
  const start = button(trouble ? "Make the pages" : "Make the PDF", () => print(false), {
    class: "primary",
    autofocus: true,
  });

  function choose(chosen) {
    documents = chosen;
    fill(fields, optionFields(offered(), "print"));
    const left = unsaved.filter((file) => documents.some((each) => each.file === file));
    fill(result, left.length > 0 && `${left.join(", ")} will print without its unsaved changes.`);
  }

  async function print(keepGoing) {
    start.disabled = true;
    const asked = { documents, options: valuesOf(offered()), keepGoing };
    try {
      const { run } = await post("runs", asked);
      const outcome = await follow(run, result, dialog);
      if (outcome) showOutcome(run, outcome, result, trouble, () => print(true));
    } catch (error) {
      fill(result, problemList([{ severity: "error", message: capitalized(error.message) }]));
    }
    start.disabled = false;
  }

  const scope = ([words, chosen], at) => {
    const radio = {
      type: "radio",
      name: "scope",
      checked: at === 0,
      onchange: () => choose(chosen),
    };
    return el("label", { class: "pill" }, el("input", radio), words);
  };
  const what = el("fieldset", { class: "pills" }, el("legend", {}, "What"), scopes.map(scope));
  choose(documents);
  const content = [
    what,
    fields,
    trouble && withoutPdfs(trouble),
    el("div", { class: "buttons" }, start),
  ];
  const dialog = openDialog("Print", content, result);
}

/** Show a run's progress until it ends. Closing the dialog stops it. */
async function follow(run, result, dialog) {
  const progress = el("progress", { "aria-label": "Printing" });
  const words = el("span", { "aria-hidden": "true" });
  fill(result, progress, words);
  while (dialog.open) {
    const { done, total, outcome } = await get(`runs/${run}`);
    if (outcome) return outcome;
    if (total) Object.assign(progress, { max: total, value: done });
    fill(words, total > 1 && `${done} of ${total}`);
    await pause();
  }
  await post(`runs/${run}/stop`);
}

function linkToFile({ file }) {
  const close = (event) => event.target.closest("dialog").close();
  return file && [" ", el("a", { href: addressOf(file), onclick: close }, "Open it")];
}

function showOutcome(run, { files, advice, problems, canKeepGoing }, result, isHtml, printTheRest) {
  const link = ({ name, title }) => {
    const how = isHtml ? { target: "_blank" } : { download: title };
    return el("li", {}, el("a", { href: `api/runs/${run}/${name}`, ...how }, title));
  };
  const words = isHtml ? "Open each, and print it from your browser with no scaling." : advice;
  fill(
    result,
    files.length ? el("p", {}, words) : el("p", {}, el("b", {}, "Nothing was printed.")),
    el("ul", { class: "made" }, files.map(link)),
    canKeepGoing && button("Print the others anyway", printTheRest),
    ["error", "warning"].map((severity) =>
      problemList(
        problems.filter((each) => each.severity === severity),
        true,
        linkToFile,
      ),
    ),
  );
  result.querySelector("a[download]")?.click();
  result.scrollIntoView({ block: "nearest" });
}
