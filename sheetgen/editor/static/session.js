// One open document: its file's text, and the edits on their way into that and onto the disk.
//
// A request can be sent again with no harm, so after a failure it is simply tried again.

import { Refused, post } from "./api.js";
import { dropDraft, keepDraft } from "./drafts.js";
import { attempt, confirmed, notify } from "./notices.js";

const RETRY_MS = 2000;
// Typing in one field is one step to undo, until there is a pause this long.
const PAUSE_MS = 1500;

export class Session extends EventTarget {
  id = crypto.randomUUID();
  view = null;
  /** Why it is not saved: a Refused, or null. */
  trouble = null;
  /** What is being typed cannot be saved as it stands. This has that `edit`, and `words` for why. */
  held = null;
  #pending;
  #lastTyping = {};
  #isViewStale = true;
  #isFormStale = true;
  #overrules = false;
  #work = null;

  /** `base` is what the file had when we last knew. The rest may be from a draft. */
  constructor({ link, base, text = base, edits = [] }) {
    super();
    Object.assign(this, { link, base, text, file: link.file });
    this.#pending = edits;
    this.#changed();
  }

  get isSaved() {
    return this.text === this.base && !this.isBehind;
  }

  /** Whether there are edits that `text` and `view` do not have yet. */
  get isBehind() {
    return this.#pending.length > 0;
  }

  /** The server finds the document by these. */
  get asked() {
    const { file, link, base, text } = this;
    return { file, link, base, text };
  }

  /** Resolves once all that can be done has been. */
  async settled() {
    while (this.#work) await this.#work;
  }

  /** Edits that are made together are undone together. */
  edit(...edits) {
    for (const edit of edits) {
      const last = this.#pending.at(-1);
      if (!last?.isSent && fieldOf(edit) && fieldOf(edit) === fieldOf(last)) this.#pending.pop();
      this.#pending.push(edit);
    }
    this.#changed();
  }

  /** Make an edit whose result the form cannot foresee. */
  rebuildingAfter(edit) {
    this.#isFormStale = true;
    this.edit(edit);
  }

  /** Once a box is left, what was held back is asked about, or saved if the user `isLeaving`. */
  async finishTyping(isLeaving = false) {
    await this.settled();
    this.#lastTyping = {};
    if (!this.held || !(this.held.edit.isTyping || isLeaving)) return;
    this.edit({ ...this.held.edit, isTyping: false, isSure: isLeaving });
  }

  /** Undo or redo a change of this document, or if `isOfTheFile` of any in its file. */
  async step(isRedo, isOfTheFile) {
    await this.settled();
    if (this.held) return this.#adopt(this.text);
    if (!this.isSaved || !(await this.follow())) return;
    const number = isOfTheFile ? null : this.link.number;
    const done = await attempt(() => post("step", { ...this.asked, number, isRedo }));
    if (done && this.isSaved) await this.#adopt(done.text);
  }

  /** Follow a change on the disk, unless there is something here that it would replace. */
  async follow() {
    const { base } = this;
    const opened = await post("open", this.asked).catch((error) => error);
    if (this.base !== base || !this.isSaved || this.#work || this.held) return false;
    this.trouble = opened instanceof Refused ? opened : null;
    if (this.trouble) {
      this.dispatchEvent(new Event("status"));
      return false;
    }
    this.link = { ...this.link, number: opened.number };
    // Its hack or its bestiary may have changed, and a workbook has no text.
    this.#isViewStale = true;
    if (opened.text === base && this.view?.isEditable) this.#changed();
    else this.#adopt(opened.text);
    await this.settled();
    return true;
  }

  /** End a conflict. Ours is saved either way, so that both are in History and one Undo away. */
  async resolve(keepOurs) {
    await this.settled();
    this.#overrules = this.#isViewStale = true;
    this.#changed();
    await this.settled();
    this.#overrules = false;
    await (keepOurs ? this.follow() : this.step(false));
  }

  /** Its work has been saved somewhere else. */
  abandon() {
    this.text = this.base;
    this.#pending = [];
    dropDraft(this.id);
  }

  #adopt(text) {
    Object.assign(this, { text, base: text, held: null });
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
    const held = this.held ? [{ ...this.held.edit, isSure: true }] : [];
    const edits = [...held, ...this.#pending];
    if (this.isSaved && !this.held) dropDraft(this.id);
    else this.hasDraft = keepDraft(this.id, { ...this.asked, edits });
    this.dispatchEvent(new Event("status"));
  }

  async #catchUp() {
    try {
      do await this.#send();
      while (this.isBehind || this.#isFormStale || this.#isViewStale);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.trouble = error;
    }
    const mayPass = this.trouble && ![401, 404, 409].includes(this.trouble.status);
    if (mayPass) setTimeout(() => this.#changed(), RETRY_MS);
  }

  async #send() {
    const edits = this.#pending.map((each) => Object.assign(each, { isSent: true }));
    this.#noteDraft();
    const field = edits.length === 1 && fieldOf(edits[0]);
    const last = this.#lastTyping;
    const joins =
      field && field === last.field && Date.now() - last.when < PAUSE_MS ? last.time : 0;
    const answer = await post("edit", { ...this.asked, edits, joins, overrules: this.#overrules });
    const { text, view, trouble, held, question, refusal, notice = refusal } = answer;
    // Later edits count on one that was not made.
    this.#pending.splice(0, refusal || question ? Infinity : edits.length);
    if (answer.time) this.#lastTyping = { field, when: Date.now(), time: answer.time };
    // A rename is one step, however long it takes to type.
    if (field && (answer.isOfAName || (joins && last.when === Infinity)))
      this.#lastTyping.when = Infinity;
    if (edits.length) this.held = held ?? (question?.edit.action === "set" ? question : null);
    Object.assign(this, { text, view, link: view.summary ?? this.link });
    if (trouble) this.trouble = new Refused(trouble.status, trouble);
    else if (text !== this.base || this.trouble?.isCutOff) this.trouble = null;
    if (!trouble) this.base = text;
    if (notice) notify(notice);
    if (question) this.#ask(question);
    this.#isFormStale ||= Boolean(refusal || question);
    const rebuild = this.#isFormStale && !this.isBehind;
    if (rebuild) this.#isFormStale = false;
    this.#isViewStale = false;
    this.#noteDraft();
    this.dispatchEvent(new CustomEvent("view", { detail: { rebuild } }));
  }

  async #ask({ edit, words }) {
    const isSure = await confirmed(
      `${words}, which cannot follow this change.`,
      "Change it anyway",
    );
    if (isSure) this.rebuildingAfter({ ...edit, isSure });
    // With no answer the user has left the screen, and what they typed is saved.
    if (isSure === false) this.held = null;
    this.#noteDraft();
  }
}

const fieldOf = (edit) => edit?.isTyping && `at ${edit.path}`;
