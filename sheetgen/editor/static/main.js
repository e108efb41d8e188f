// Starts the editor, and shows the screen that the address names.

import { setup } from "./api.js";
import { documentScreen } from "./document-screen.js";
import { closeDialogs, fill, focusTheScreen, ignoreRepeats, takeDrops } from "./dom.js";
import {
  folder,
  leaveDocument,
  recoverDrafts,
  refreshFolder,
  sessionFor,
  watchFolder,
} from "./files.js";
import { folderScreen } from "./folder-screen.js";
import { historyScreen } from "./history-screen.js";
import { importFiles, importFromFolder, importScreen } from "./import-screen.js";
import { addressOf, linkIn } from "./links.js";
import { attempt } from "./notices.js";
import { pdfTrouble } from "./options.js";
import { resumeRun } from "./runs.js";

const SCREENS = { history: historyScreen, import: importScreen };
let leaving = new AbortController();

async function showScreen() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  closeDialogs();
  await leaveDocument();
  const screen = await screenFor(location.hash, signal);
  if (signal.aborted) return;
  fill(document.getElementById("screen"), screen);
  scrollTo(0, 0);
  // A screen reader then says where we are.
  focusTheScreen();
  screen.dispatchEvent(new Event("shown"));
}

async function screenFor(hash, signal) {
  const link = linkIn(hash);
  const session = link && (await attempt(() => sessionFor(link)));
  if (session?.view) return documentScreen(session, signal);
  await attempt(refreshFolder);
  const [, name, about] = hash.match(/^#(history|import)=(.*)$/) ?? [];
  const screen = name && (await attempt(() => SCREENS[name](decodeURIComponent(about), signal)));
  if (screen) return screen;
  if (hash && !signal.aborted) history.replaceState(null, "", "#");
  return folderScreen(signal);
}

ignoreRepeats();
history.scrollRestoration = "manual";
await attempt(refreshFolder);
await recoverDrafts();
if (setup.firstFile && !location.hash && !sessionStorage.hasStarted) {
  const file = setup.firstFile;
  if (folder.documents.some((each) => each.file === file))
    history.replaceState(null, "", addressOf({ file }));
  else await importFromFolder(file);
}
sessionStorage.hasStarted = true;
addEventListener("hashchange", showScreen);
takeDrops(document.body, importFiles);
await showScreen();
watchFolder();
resumeRun();
// So that the first preview is quick.
pdfTrouble();
