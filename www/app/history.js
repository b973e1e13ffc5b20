// The browser's history, kept so that Back always goes one screen back.

import { addressOf, readLink } from "./link.js";

/**
 * @typedef {object} Entry
 * @property {number} id
 * @property {string} [screen] Which of a place's screens it shows, where the address doesn't say.
 * @property {number} [covers] For a dialog's entry, the id of the one that the dialog was opened over.
 */

export const shownDialog = () => /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"));

export class PageHistory {
  /** Whether the address was opened before, and came back by a reload or the browser's Back. */
  isRevisit = false;
  /** @type {Entry} */
  #entry = { id: 0 };
  #address = "";

  /** @param {() => unknown} onarrive Called when a link, Back or Forward has led to another screen. */
  constructor(onarrive) {
    this.#take();
    addEventListener("popstate", () => this.#arrive(onarrive));
    addEventListener("pagehide", () => shownDialog()?.close());
    addEventListener("dialogopen", () => {
      const { id, screen, covers } = this.#entry;
      if (!covers) this.#write("pushState", { id: Math.random(), screen, covers: id });
    });
  }

  /** The screen that this entry was last given. */
  get screen() {
    return this.#entry.screen;
  }

  /**
   * Changes what this entry shows, without opening it.
   * @param {{ link?: import("./link.js").Fields | string, screen?: string }} shown What is left out stays.
   */
  replace({ link, screen = this.#entry.screen }) {
    this.#write("replaceState", { ...this.#entry, screen }, link);
  }

  /**
   * The same as a new entry, which Back leaves.
   * @param {{ link?: import("./link.js").Fields, screen?: string }} shown
   */
  push({ link, screen }) {
    this.#write("pushState", { id: Math.random(), screen }, link);
  }

  /**
   * A dialog that is shut by hand leaves its entry behind, as taking one back would race with whatever is opened next.
   * That entry then stands for the screen under it, so Back and Forward take the two as one.
   * @param {() => unknown} onarrive
   */
  #arrive(onarrive) {
    const [left, dialog] = [this.#entry, shownDialog()];
    const { id, covers } = history.state ?? {};
    dialog?.close();
    if (!id || (id !== left.covers && covers !== left.id)) {
      this.#take();
      onarrive();
      return;
    }
    this.#write("replaceState", { id, covers, screen: left.screen }, this.#address);
    if (!dialog) history.go(id === left.covers ? -1 : 1);
  }

  #take() {
    this.isRevisit = history.state !== null;
    this.#write("replaceState", history.state?.id ? history.state : { id: Math.random() });
  }

  /**
   * @param {"replaceState" | "pushState"} way
   * @param {Entry} entry
   * @param {import("./link.js").Fields | string} link
   */
  #write(way, entry, link = location.href) {
    this.#entry = entry;
    this.#address = typeof link === "string" ? link : addressOf({ ...link, lang: readLink().get("lang") });
    try {
      history[way](entry, "", this.#address);
    } catch {
      // Safari refuses after about a hundred in half a minute. The address then lags, and the page goes on.
    }
  }
}
