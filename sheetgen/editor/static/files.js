// The folder as the server last listed it, and the documents of it that are open.

import { Refused, get, post, setup } from "./api.js";
import { orphanedDrafts } from "./drafts.js";
import { goTo } from "./links.js";
import { attempt, notify } from "./notices.js";
import { Session } from "./session.js";

const LOOK_AGAIN_MS = 2000;
/** The last one is on the screen. The others stay until they are saved. */
let sessions = [];
let followed;

/** It sends "change" when `documents` is different. Each has the facts of its file too. */
export const folder = Object.assign(new EventTarget(), { documents: [], sources: [], listed: "" });

export async function refreshFolder() {
  const { files, sources } = await get("files");
  const listed = JSON.stringify([files, sources]);
  if (listed !== folder.listed) {
    folder.listed = listed;
    folder.sources = sources;
    folder.documents = files.flatMap(({ documents, ...file }) =>
      documents.map((each) => ({ ...each, ...file })),
    );
    folder.dispatchEvent(new Event("change"));
  }
  // A document that is being saved is followed the next time.
  if (followed !== listed && (await sessions.at(-1)?.follow()) !== false) followed = listed;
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
  if (!folder.hasQuit) setTimeout(watchFolder, Math.max(LOOK_AGAIN_MS, 5 * (Date.now() - began)));
}

/** Our games and the folder's hacks, as pairs of what the server calls them and their titles. */
export function games() {
  const hacks = folder.documents.filter((each) => each.kind === "hack" && !each.hasErrors);
  return [...Object.entries(setup.games), ...hacks.map(({ file, name }) => [file, name])];
}

export function tablesOf(documents) {
  const names = new Set(documents.flatMap((each) => (each.kind === "character" ? each.tables : [])));
  return [...names].sort(new Intl.Collator([], { numeric: true }).compare);
}

export async function leaveDocument() {
  sessions = await unsavedSessions();
}

export async function unsavedSessions() {
  await Promise.all(sessions.map((session) => session.settled()));
  return sessions.filter((session) => !session.isSaved);
}

const isFor = (link) => (session) =>
  session.file === link.file &&
  (link.kind ? session.link.name === link.name : session.link.number === link.number);

export const hasUnsavedWork = (link) => sessions.some((each) => isFor(link)(each) && !each.isSaved);

export async function sessionFor(link) {
  const session =
    sessions.find(isFor(link)) ??
    new Session({ link, ...(await post("open", { file: link.file, link })) });
  sessions = [...sessions.filter((each) => each !== session), session];
  await session.settled();
  return session;
}

export async function recoverDrafts() {
  for (const draft of await orphanedDrafts()) await attempt(() => recover(draft));
}

async function recover(draft) {
  // It is from release 1.1, or its document already has another tab's work to take up.
  if (!draft.held || hasUnsavedWork(draft.link)) {
    const { file } = await post("copy", draft);
    const link = { file, number: 0 };
    draft = { ...draft, link, text: undefined, ...(await post("open", { file, link })) };
  }
  const session = new Session(draft);
  sessions.push(session);
  draft.forget();
  await session.settled();
  if (session.isSaved) notify(`Your last changes were recovered, and saved in ${session.file}.`);
  else goTo(session.link);
}

// With no draft to come back to, closing the page would lose work.
addEventListener("beforeunload", (event) => {
  if (sessions.some((each) => !each.isSaved && !each.hasDraft)) event.preventDefault();
});
