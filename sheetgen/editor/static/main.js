// Starts the editor, and shows the screen that the address names.

import { setup } from "./api.js";
import { documentScreen } from "./document-screen.js";
import { fill, takeDrops } from "./dom.js";
import { importFiles } from "./file-actions.js";
import { addressOf, recoverDrafts, refreshFolder, sessionFor, watchFolder } from "./files.js";
import { folderScreen } from "./folder-screen.js";
import { attempt } from "./notices.js";
import { pdfTrouble } from "./options.js";

let leaving = new AbortController();

async function showScreen() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const screen = await screenFor(location.hash, signal);
  if (signal.aborted) return;
  fill(document.getElementById("screen"), screen);
  scrollTo(0, 0);
  // A screen reader then says where we are.
  screen.querySelector("h1").focus();
}

async function screenFor(hash, signal) {
  const [, file, number] = hash.match(/^#(.+)\/(\d+)$/) ?? [];
  const session = file && (await attempt(() => sessionFor(decodeURIComponent(file))));
  if (session) await session.show(Number(number));
  if (session?.view) return documentScreen(session, signal);
  await attempt(refreshFolder);
  return folderScreen(signal);
}

await attempt(refreshFolder);
await recoverDrafts();
if (setup.firstFile && !location.hash && !sessionStorage.hasStarted) {
  history.replaceState(null, "", addressOf(setup.firstFile));
}
sessionStorage.hasStarted = true;
addEventListener("hashchange", showScreen);
takeDrops(document.body, importFiles);
await showScreen();
watchFolder();
// So that the first preview is quick.
pdfTrouble();
