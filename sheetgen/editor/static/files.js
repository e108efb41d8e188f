// The folder as the server last listed it, and the files of it that are open.

import { Refused, get, post } from "./api.js";
import { orphanedDrafts } from "./drafts.js";
import { attempt, notify } from "./notices.js";
import { Session } from "./session.js";

const LOOK_AGAIN_MS = 2000;
const sessions = new Map();

/** It sends "change" when `files` is different. */
export const folder = Object.assign(new EventTarget(), { files: [] });

export const allDocuments = () => folder.files.flatMap((file) => file.documents);
export const addressOf = (file, number = 0) => `#${encodeURIComponent(file)}/${number}`;

export async function refreshFolder() {
  const { files } = await get("files");
  if (JSON.stringify(files) === JSON.stringify(folder.files)) return;
  folder.files = files;
  folder.dispatchEvent(new Event("change"));
  for (const { file, version } of files) {
    const session = sessions.get(file);
    if (session?.isSaved && session.version !== version) await session.follow();
  }
}

/** A huge folder is looked at less often. */
export async function watchFolder() {
  const began = Date.now();
  try {
    if (!document.hidden) await refreshFolder();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    if (error.status === 401) return;
  }
  setTimeout(watchFolder, Math.max(LOOK_AGAIN_MS, 5 * (Date.now() - began)));
}

/** It lasts while the page does, so that saving and undo go on after the file is left. */
export async function sessionFor(file) {
  if (sessions.get(file)?.isSaved) {
    await sessions.get(file).follow();
  } else if (!sessions.has(file)) {
    const saved = await post("read", { file });
    if (!sessions.has(file)) sessions.set(file, new Session(file, saved));
  }
  return sessions.get(file);
}

export const hasUnsavedWork = (file) => sessions.get(file)?.isSaved === false;
export const closeSession = (file) => sessions.delete(file);

/** The names of the files that have changes which could not be saved. */
export async function unsavedFiles() {
  await Promise.all([...sessions.values()].map((session) => session.settled()));
  return [...sessions.values()].filter((each) => !each.isSaved).map((each) => each.file);
}

export async function recoverDrafts() {
  for (const draft of await orphanedDrafts()) await attempt(() => recover(draft));
}

async function recover(draft) {
  let { file } = draft;
  const isThere = folder.files.some((each) => each.file === file);
  // Its file is gone, or already has another tab's work to take up.
  if (!isThere || hasUnsavedWork(file)) {
    ({ file } = await post("duplicate", { file, text: draft.text }));
  }
  const session = await sessionFor(file);
  draft.forget();
  await session.resume(draft);
  if (session.isSaved) notify(`Your last changes were recovered, and saved in ${file}.`);
  else location.hash = addressOf(file);
}

// With no draft to come back to, closing the page would lose work.
addEventListener("beforeunload", (event) => {
  if ([...sessions.values()].some((each) => !each.isSaved && !each.hasDraft))
    event.preventDefault();
});
