// News for whichever place is showing: a line over the page, and what only a screen reader hears.

import { setText } from "./language.js";
import { say } from "./words.js";

const SHOWN_MS = 10_000;

export class Notices {
  #line;
  #announcer;
  #timer = 0;
  #partsLoading = 0;
  #hasWarnedOfStorage = false;

  /**
   * @param {HTMLElement} line
   * @param {HTMLElement} announcer
   */
  constructor(line, announcer) {
    this.#line = line;
    this.#announcer = announcer;
  }

  /** Whether a part of the page is on its way. */
  get isLoading() {
    return this.#partsLoading > 0;
  }

  /** @param {import("./language.js").Words} words */
  warn(words) {
    setText(this.#line, words);
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => setText(this.#line, ""), SHOWN_MS);
  }

  /** @param {import("./language.js").Words} words */
  announce(words) {
    setText(this.#announcer, words);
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
   * @returns {Promise<T | undefined>} Nothing if it couldn't be loaded, which the user is told.
   */
  async later(loading) {
    document.body.classList.toggle("loading", ++this.#partsLoading > 0);
    try {
      return await loading;
    } catch (error) {
      console.error(error);
      this.warn(say("partFailed"));
      return undefined;
    } finally {
      document.body.classList.toggle("loading", --this.#partsLoading > 0);
    }
  }
}
