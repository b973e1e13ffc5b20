// News for whichever place is showing: a line over the page, and what only a screen reader hears.

import { say } from "./language.js";

/** @import { Words } from "./language.js" */

const SHOWN_MS = 10_000;
const BRIEFLY_MS = 3000;
/** A shorter wait isn't worth a word. */
const SLOW_MS = 300;

export class Notices {
  #line;
  #announcer;
  #timer = 0;
  /** @type {Words | string} */
  #shown = "";
  #partsLoading = 0;
  #hasWarnedOfStorage = false;

  /**
   * @param {(words: Words | string) => void} line Shows news, or with "", none.
   * @param {(words: Words) => void} announcer
   */
  constructor(line, announcer) {
    this.#line = line;
    this.#announcer = announcer;
  }

  /** Whether a part of the page is on its way. */
  get isLoading() {
    return this.#partsLoading > 0;
  }

  /** @param {Words | string} words */
  warn(words, milliseconds = SHOWN_MS) {
    this.#line(words);
    this.#shown = words;
    clearTimeout(this.#timer);
    if (milliseconds) this.#timer = window.setTimeout(() => this.warn("", 0), milliseconds);
  }

  /** @param {Words} words Such as "Copied." */
  confirm(words) {
    this.warn(words, words().length > 60 ? SHOWN_MS : BRIEFLY_MS);
  }

  /** @param {Words} words */
  announce(words) {
    this.#announcer(words);
  }

  /** @param {string} reason Why Rust refused something that was stored. */
  unreadable(reason) {
    this.warn(say(reason === "NewerSave" ? "saveNewer" : "saveUnreadable"));
  }

  /** Says, once a visit, that something couldn't be stored. */
  notKept() {
    if (!this.#hasWarnedOfStorage) this.warn(say("notKept"));
    this.#hasWarnedOfStorage = true;
  }

  /**
   * Waits for a part of the page that is loaded only when it is needed.
   * @template T
   * @param {Promise<T>} loading
   * @param {Words} [what] Said while it is slow to come.
   * @returns {Promise<T | undefined>} Nothing if it couldn't be loaded, which the user is told.
   */
  async later(loading, what = say("loading")) {
    const timer = window.setTimeout(() => this.#shown || this.warn(what, 0), SLOW_MS);
    document.body.classList.toggle("loading", ++this.#partsLoading > 0);
    try {
      return await loading;
    } catch (error) {
      console.error(error);
      this.warn(say("partFailed"));
      return undefined;
    } finally {
      clearTimeout(timer);
      if (this.#shown === what) this.warn("", 0);
      document.body.classList.toggle("loading", --this.#partsLoading > 0);
    }
  }
}
