// One open file: its text, the edits on their way into it, its saving and its undo.
//
// The server makes an edit in the text, and saving is a second request. Both can be sent again
// with no harm, so after a failure all is simply tried again.

import { Refused, post } from "./api.js";
import { dropDraft, keepDraft } from "./drafts.js";
import { notify } from "./notices.js";

const RETRY_MS = 2000;
// Typing in one field is one step to undo, until there is a pause this long.
const PAUSE_MS = 1500;
const MOST_UNDO_STEPS = 200;

export class Session extends EventTarget {
  number = 0;
  view = null;
  /** Why it is not saved: a Refused, or null. */
  trouble = null;
  #pending = [];
  #past = [];
  #future = [];
  #lastTyping = {};
  #isFormStale = true;
  #work = null;

  constructor(file, { text, version }) {
    super();
    this.file = file;
    this.text = this.savedText = text;
    this.version = version;
  }

  get isSaved() {
    return this.text === this.savedText && !this.#pending.length;
  }

  /** Whether the file has been changed or removed by something else, with our edits unsaved. */
  get isInConflict() {
    return [404, 409].includes(this.trouble?.status);
  }

  /** Whether there are edits that `text` and `view` do not have yet. */
  get isBehind() {
    return this.#pending.length > 0;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** Resolves once all that can be done has been. */
  async settled() {
    while (this.#work) await this.#work;
  }

  /** Show this document of the file. */
  show(number) {
    this.number = number;
    return this.#refresh();
  }

  /** Edits that are made together are undone together. */
  edit(...edits) {
    this.#pending.push(...edits.map((edit) => ({ ...edit, number: this.number })));
    this.#changed();
  }

  undo() {
    return this.#step(this.#past, this.#future);
  }

  redo() {
    return this.#step(this.#future, this.#past);
  }

  /** Take up work that was left unsaved. If the file has changed since, that is a conflict. */
  resume({ text, version, edits }) {
    if (text !== this.savedText) Object.assign(this, { text, version });
    this.#pending.push(...edits);
    return this.#refresh();
  }

  /** Follow a change on the disk, unless there is something here that it would replace. */
  async follow() {
    const known = this.version;
    const saved = await post("read", { file: this.file });
    if (saved.version === known || this.version !== known || !this.isSaved) return;
    this.#past = [];
    this.#future = [];
    this.#adopt(saved, saved.text);
    notify(`${this.file} was changed somewhere else. This is the new version.`);
  }

  /** End a conflict. Whichever version gives way is one Undo away. */
  async resolve(keepOurs) {
    await this.settled();
    const saved = await post("read", { file: this.file });
    this.#past.push(keepOurs ? saved.text : this.text);
    await this.#adopt(saved, keepOurs ? this.text : saved.text);
  }

  #adopt(saved, text) {
    Object.assign(this, { text, savedText: saved.text, version: saved.version, trouble: null });
    return this.#refresh();
  }

  async #step(from, to) {
    await this.settled();
    if (!from.length || this.#pending.length) return;
    to.push(this.text);
    this.text = from.pop();
    this.#lastTyping = {};
    await this.#refresh();
  }

  #refresh() {
    this.#isFormStale = true;
    this.#changed();
    return this.settled();
  }

  #changed() {
    this.#noteDraft();
    this.#work ??= this.#catchUp().finally(() => {
      this.#work = null;
      this.#noteDraft();
    });
  }

  #noteDraft() {
    const { text, version } = this;
    if (this.isSaved) dropDraft(this.file);
    else this.hasDraft = keepDraft(this.file, { text, version, edits: this.#pending });
    this.dispatchEvent(new Event("status"));
  }

  async #catchUp() {
    try {
      do {
        if (this.#pending.length || this.#isFormStale) await this.#applyEdits();
        if (this.text !== this.savedText && !this.isInConflict) await this.#save();
      } while (this.#pending.length || this.#isFormStale);
      if (!this.isInConflict) this.trouble = null;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.trouble = error;
      const hasMore = this.#pending.length || this.#isFormStale;
      if (error.status !== 401 && (hasMore || !this.isInConflict)) {
        setTimeout(() => this.#changed(), RETRY_MS);
      }
    }
  }

  async #applyEdits() {
    const { file, text, number } = this;
    const sent = [...this.#pending];
    const edits = sent.filter((edit, at) => !isSuperseded(edit, sent[at + 1]));
    const answer = await post("edit", { file, text, number, edits });
    // The text was replaced meanwhile, or another document was chosen. The loop asks again.
    if (this.text !== text || this.number !== number) return;
    this.#pending.splice(0, answer.isRefused ? Infinity : sent.length);
    answer.notice.forEach((words) => notify(words));
    if (answer.text !== text) this.#remember(text, edits);
    Object.assign(this, { text: answer.text, view: answer.view, number: answer.view.number });
    this.#isFormStale ||= answer.isRefused;
    const rebuild = this.#isFormStale && !this.#pending.length;
    if (rebuild) this.#isFormStale = false;
    this.#noteDraft();
    this.dispatchEvent(new CustomEvent("view", { detail: { rebuild } }));
  }

  #remember(text, edits) {
    const where = edits.length === 1 && edits[0].isTyping && String(edits[0].path);
    const { where: before, when } = this.#lastTyping;
    if (!where || where !== before || Date.now() - when > PAUSE_MS) this.#past.push(text);
    this.#past = this.#past.slice(-MOST_UNDO_STEPS);
    this.#future = [];
    this.#lastTyping = { where, when: Date.now() };
  }

  async #save() {
    const { file, text, version } = this;
    this.version = (await post("save", { file, text, version })).version;
    this.savedText = text;
  }
}

/** A field's later value makes its earlier one needless. */
function isSuperseded(edit, next) {
  const isSameField = next?.number === edit.number && String(next.path) === String(edit.path);
  return edit.isTyping && next?.isTyping && isSameField;
}
