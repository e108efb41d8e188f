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
export const folder = Object.assign(new EventTarget(), {
  documents: [],
  sources: [],
  settings: {},
  listed: "",
});

export async function refreshFolder() {
  const { files, sources, settings } = await get("files");
  const listed = JSON.stringify([files, sources, settings]);
  if (listed !== folder.listed) {
    folder.listed = listed;
    Object.assign(folder, { sources, settings });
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

export const pregenFiles = () =>
  folder.documents.filter((each) => each.kind === "pregens" && !each.hasErrors);

/** Two events in two folders may each have a table 1, and then these name the folder. */
export function tablesOf(documents) {
  const names = new Set(documents.flatMap((each) => each.packets));
  return [...names].sort(new Intl.Collator([], { numeric: true }).compare);
}

/** The game that most of some documents are for. */
export function usualGame(documents = folder.documents) {
  const count = (game) => documents.filter((each) => each.game === game).length;
  return Object.keys(setup.games).toSorted((one, other) => count(other) - count(one))[0];
}

export async function leaveDocument() {
  await sessions.at(-1)?.finishTyping(true);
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

async function opened(link) {
  const { text, number } = await post("open", { file: link.file, link });
  return { link: { ...link, number }, base: text };
}

export async function sessionFor(link) {
  const session = sessions.find(isFor(link)) ?? new Session(await opened(link));
  sessions = [...sessions.filter((each) => each !== session), session];
  await session.settled();
  return session;
}

export async function recoverDrafts() {
  for (const draft of await orphanedDrafts()) await attempt(() => recover(draft));
}

async function recover(draft) {
  // It is from an earlier release, or its document already has another tab's work to take up.
  if (!("base" in draft) || hasUnsavedWork(draft.link)) {
    const { file } = await post("copy", { link: { number: 0 }, ...draft });
    draft = { ...draft, text: undefined, ...(await opened({ file, number: 0 })) };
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
