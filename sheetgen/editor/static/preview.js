// The document's real pages, beside its form.

import { Refused, post } from "./api.js";
import { button, capitalized, counted, el, fill } from "./dom.js";
import { folder } from "./files.js";
import { problemList } from "./notices.js";
import { askForSettings, pdfTrouble } from "./options.js";

export class Preview {
  #session;
  #signal;
  #goToMistake;
  #state = el("p", { class: "state", role: "status" }, "Laying out the page…");
  #link = el("a", { target: "_blank", hidden: true }, "Open the PDF");
  #warnings = el("div");
  #pages = el("div", { class: "pages" });
  #shown = "";
  #isBusy = false;

  constructor(session, signal, goToMistake) {
    this.#session = session;
    this.#signal = signal;
    this.#goToMistake = goToMistake;
    folder.addEventListener("change", () => this.update(), { signal });
    const head = el(
      "header",
      {},
      button("Settings…", askForSettings, { class: "link" }),
      this.#link,
    );
    const parts = [head, this.#state, this.#warnings, this.#pages];
    this.element = el("aside", { class: "preview", "aria-label": "Preview", tabindex: 0 }, parts);
  }

  /** One request at a time, each for the newest text: so no answer can overtake a later one. */
  async update() {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.element.setAttribute("aria-busy", true);
    try {
      await this.#catchUp();
    } finally {
      this.#isBusy = false;
      this.element.setAttribute("aria-busy", false);
    }
  }

  async #catchUp() {
    this.trouble = await pdfTrouble();
    while (!this.#signal.aborted) {
      const { asked, text, file } = this.#session;
      // Its party, its pictures, its bestiary or its hack may have changed. A workbook has no text.
      const stamp = (each) => [each.inputs, (each.file !== file || text === null) && each.version];
      const wanted = JSON.stringify([text, folder.settings, folder.documents.map(stamp)]);
      if (wanted === this.#shown) return;
      try {
        await this.#show(await post("preview", asked));
        this.#shown = wanted;
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        this.#shown = "";
        return this.#setStale(`${capitalized(error.message)}.`);
      }
    }
  }

  async #show(answer) {
    if (!answer.isValid) {
      const words = this.#pages.firstChild
        ? "This is the last version without mistakes."
        : "The page appears once the mistakes are fixed.";
      return this.#setStale(
        words,
        button("Go to the mistake", this.#goToMistake, { class: "link" }),
      );
    }
    fill(this.#pages, answer.html ? this.#frame(answer.html) : await this.#pictures(answer.pages));
    this.element.classList.remove("stale");
    this.#link.hidden = !answer.pdf;
    this.#link.href = `api/previews/${answer.pdf}`;
    fill(this.#warnings, answer.warnings.length > 0 && problemList(answer.warnings));
    fill(this.#state, this.#noteOn(answer));
  }

  #noteOn(answer) {
    if (answer.html) return withoutPdfs(this.trouble);
    if (answer.hasMore) return `These are the first ${counted(answer.pages.length, "page")}.`;
    return answer.remark;
  }

  #setStale(...words) {
    this.element.classList.add("stale");
    fill(this.#state, words);
  }

  /** The pages that have changed are loaded before any is shown, so that nothing flickers. */
  async #pictures(pages) {
    const old = [...this.#pages.children];
    const pictures = pages.map(({ name, size: [width, height] }, at) => {
      const src = `api/previews/${name}`;
      const size = { width: Math.round(width), height: Math.round(height) };
      const isSame = old[at]?.getAttribute("src") === src;
      return isSame ? old[at] : el("img", { src, alt: `Page ${at + 1}`, ...size });
    });
    await Promise.allSettled(pictures.map((picture) => picture.decode()));
    return pictures;
  }

  #frame(name) {
    return el("iframe", { src: `api/previews/${name}`, title: "The pages" });
  }
}

export function withoutPdfs(trouble) {
  const summary = el(
    "summary",
    {},
    "These pages are for printing from the browser. How to get PDFs",
  );
  return el("details", { class: "trouble" }, summary, el("pre", {}, trouble));
}
