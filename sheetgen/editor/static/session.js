// One open document: its own text, the edits on their way into it, its saving and its undo.
//
// The server makes an edit in the text, and saving is a second request. Both can be sent again
// with no harm, so after a failure all is simply tried again.

import { Refused, post } from "./api.js";
import { dropDraft, keepDraft } from "./drafts.js";
import { notify } from "./notices.js";
import { Steps } from "./steps.js";

const RETRY_MS = 2000;
const MOST_UNANSWERED = 3;
// Typing in one field is one step to undo, until there is a pause this long.
const PAUSE_MS = 1500;

export class Session extends EventTarget {
  id = crypto.randomUUID();
  view = null;
  /** Why it is not saved: a Refused, or null. */
  trouble = null;
  steps = new Steps();
  #pending = [];
  #lastTyping = {};
  #isViewStale = true;
  #isFormStale = true;
  #work = null;

  /** `link` and `held` say what the document is on the disk. The rest is from a draft. */
  constructor({ link, held, within, text = held.text, edits = [], unanswered = [] }) {
    super();
    Object.assign(this, { link, held, within, text, unanswered, file: link.file });
    this.#pending = edits;
    this.#changed();
  }

  get isSaved() {
    return this.text === this.held.text && !this.#pending.length;
  }

  /** Whether something else has changed or removed it, so that it cannot simply be saved. */
  get isInConflict() {
    return [404, 409].includes(this.trouble?.status);
  }

  /** Whether there are edits that `text` and `view` do not have yet. */
  get isBehind() {
    return this.#pending.length > 0;
  }

  /** The server finds the document by these. */
  get asked() {
    const { file, link, held, within, text, unanswered } = this;
    return { file, link, held, within, text, unanswered };
  }

  /** Resolves once all that can be done has been. */
  async settled() {
    while (this.#work) await this.#work;
  }

  /** Edits that are made together are undone together. */
  edit(...edits) {
    this.#pending.push(...edits);
    this.#changed();
  }

  undo() {
    return this.#step("past", "future");
  }

  redo() {
    return this.#step("future", "past");
  }

  /** Follow a change on the disk, unless there is something here that it would replace. */
  async follow() {
    const { held } = this;
    const opened = await post("open", this.asked).catch((error) => error);
    if (this.held !== held || !this.isSaved || this.#work) return false;
    if (opened instanceof Refused) {
      this.trouble = opened;
      this.dispatchEvent(new Event("status"));
    } else if (opened.held.text === held.text) {
      Object.assign(this, opened, { trouble: null });
      this.#isViewStale = true;
      this.#isFormStale ||= !this.view?.isEditable;
      this.#changed();
    } else {
      notify(`${this.link.name} was changed somewhere else. Undo brings back what you had.`);
      await this.#adopt(opened, opened.held.text, this.text);
    }
    return true;
  }

  /** End a conflict. Ours is saved either way, so that both are in History and one Undo away. */
  async resolve(keepOurs) {
    await this.settled();
    const opened = await post("open", this.asked);
    const [ours, theirs] = [this.text, opened.held.text];
    await this.#adopt(opened, ours, theirs);
    if (!keepOurs) await this.#adopt({}, theirs, ours);
  }

  /** Its work has been saved somewhere else. */
  abandon() {
    this.text = this.held.text;
    this.#pending = [];
    dropDraft(this.id);
  }

  #adopt(opened, text, earlier) {
    this.steps.add(earlier);
    Object.assign(this, opened, { text, trouble: null });
    return this.#refresh();
  }

  async #step(from, to) {
    await this.settled();
    if (!this.steps[from].length || this.#pending.length) return;
    this.steps[to].push(this.text);
    this.text = this.steps[from].pop();
    await this.#refresh();
  }

  #refresh() {
    this.#lastTyping = {};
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
    if (this.isSaved) dropDraft(this.id);
    else this.hasDraft = keepDraft(this.id, { ...this.asked, edits: this.#pending });
    this.dispatchEvent(new Event("status"));
  }

  get #hasMore() {
    return this.#pending.length || this.#isFormStale || this.#isViewStale;
  }

  async #catchUp() {
    try {
      do {
        if (this.#hasMore) await this.#applyEdits();
        if (this.text !== this.held.text && !this.isInConflict) await this.#save();
      } while (this.#hasMore);
      if (!this.isInConflict) this.trouble = null;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.trouble = error;
      if (this.isInConflict && this.#hasMore) return await this.#catchUp();
      if (error.status !== 401 && !this.isInConflict) setTimeout(() => this.#changed(), RETRY_MS);
    }
  }

  async #applyEdits() {
    const { text } = this;
    const sent = [...this.#pending];
    const edits = sent.filter((edit, at) => !isSuperseded(edit, sent[at + 1]));
    const answer = await post("edit", { ...this.asked, edits });
    // The text was replaced meanwhile. The loop asks again.
    if (this.text !== text) return;
    this.#pending.splice(0, answer.isRefused ? Infinity : sent.length);
    if (answer.notice) notify(answer.notice);
    const isFirst = !this.view;
    Object.assign(this, { text: answer.text, view: answer.view });
    if (text === this.held.text && !edits.length) this.link = this.view.summary ?? this.link;
    if (isFirst && text !== null) this.steps.resume(this.link.id ?? this.file, text);
    if (answer.text !== text) this.#remember(text, edits);
    this.#isFormStale ||= answer.isRefused;
    const rebuild = this.#isFormStale && !this.#pending.length;
    if (rebuild) this.#isFormStale = false;
    this.#isViewStale = false;
    this.#storeSteps();
    this.#noteDraft();
    this.dispatchEvent(new CustomEvent("view", { detail: { rebuild } }));
  }

  #remember(text, edits) {
    const where = edits.length === 1 && edits[0].isTyping && `at ${edits[0].path}`;
    const { where: before, when } = this.#lastTyping;
    if (!where || where !== before || Date.now() - when > PAUSE_MS) this.steps.add(text);
    this.#lastTyping = { where, when: Date.now() };
  }

  #storeSteps() {
    if (this.text !== null) this.steps.store(this.link.id ?? this.file, this.text);
  }

  async #save() {
    const { text, view } = this;
    // These may be on the disk, although we never hear so.
    this.unanswered = [...new Set([...this.unanswered, text])].slice(-MOST_UNANSWERED);
    this.#noteDraft();
    const { held } = await post("save", this.asked);
    // The server ends its last line, where another document follows.
    if (this.text === text) this.text = held.text;
    Object.assign(this, { held, unanswered: [], link: view.summary ?? this.link });
    this.#storeSteps();
  }
}

/** A field's later value makes its earlier one needless. */
function isSuperseded(edit, next) {
  return edit.isTyping && next?.isTyping && String(next.path) === String(edit.path);
}
