// One document's earlier and later texts, for Undo and Redo. They outlast a reload.

const MOST_STEPS = 200;
const MOST_LETTERS_STORED = 200_000;

export class Steps {
  past = [];
  future = [];
  #key;

  /** Take up the steps of the document with this `id`. What changed meanwhile is one more. */
  resume(id, text) {
    this.#key = `steps ${id}`;
    const kept = JSON.parse(sessionStorage.getItem(this.#key));
    if (!kept) return;
    this.past = kept.past;
    this.future = kept.future;
    if (kept.text !== text) this.add(kept.text);
  }

  add(earlier) {
    this.past = [...this.past, earlier].slice(-MOST_STEPS);
    this.future = [];
  }

  /** Its `id` changes with its name. */
  store(id, text) {
    sessionStorage.removeItem(this.#key);
    this.#key = `steps ${id}`;
    const most = Math.ceil(MOST_LETTERS_STORED / (text.length + 1));
    const kept = { text, past: this.past.slice(-most), future: this.future.slice(-most) };
    try {
      if (kept.past.length || kept.future.length) sessionStorage[this.#key] = JSON.stringify(kept);
    } catch {
      // The browser has no more room. History has these versions too.
    }
  }
}
