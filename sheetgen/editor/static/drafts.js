// Work that is not on the disk yet, kept in the browser through a reload or a stopped server.

import { setup } from "./api.js";

const PREFIX = `draft ${setup.folderId} `;
const tab = (sessionStorage.tab ??= crypto.randomUUID());
// Held until the tab closes, which is how another can tell that it has.
navigator.locks.request(tab, { mode: "shared" }, () => new Promise(() => {}));

/** Returns false if the browser has no room for it. */
export function keepDraft(id, draft) {
  try {
    localStorage.setItem(keyOf(id), JSON.stringify({ ...draft, tab, start: setup.start }));
    return true;
  } catch {
    return false;
  }
}

export function dropDraft(id) {
  localStorage.removeItem(keyOf(id));
}

/** Every draft but those that another open tab still looks after. */
export async function orphanedDrafts() {
  const { held } = await navigator.locks.query();
  const isLookedAfter = (draft) =>
    draft.tab !== tab && draft.start === setup.start && held.some(({ name }) => name === draft.tab);
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => ({ key, ...JSON.parse(localStorage.getItem(key)) }))
    .filter((draft) => !isLookedAfter(draft))
    .map((draft) => ({ ...draft, forget: () => localStorage.removeItem(draft.key) }));
}

const keyOf = (id) => `${PREFIX}${id}`;
