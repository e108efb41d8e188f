// Work that is not on the disk yet, kept in the browser through a reload or a stopped server.

import { setup } from "./api.js";

const PREFIX = `draft ${setup.folderId} `;
const tab = (sessionStorage.tab ??= crypto.randomUUID());

/** Returns false if the browser has no room for it. */
export function keepDraft(file, draft) {
  try {
    localStorage.setItem(keyOf(file), JSON.stringify({ ...draft, file, tab, start: setup.start }));
    return true;
  } catch {
    return false;
  }
}

export function dropDraft(file) {
  localStorage.removeItem(keyOf(file));
}

/** This tab's, and those from an earlier server. Another open tab still looks after its own. */
export function orphanedDrafts() {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => ({ key, ...JSON.parse(localStorage.getItem(key)) }))
    .filter((draft) => draft.tab === tab || draft.start !== setup.start)
    .map((draft) => ({ ...draft, forget: () => localStorage.removeItem(draft.key) }));
}

const keyOf = (file) => `${PREFIX}${tab} ${file}`;
