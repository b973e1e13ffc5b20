// Gives each screen an entry in the browser's history, so that Back and Forward go from screen to screen.

import { readLink } from "../../app/link.js";
import { parse } from "../../app/store/store.js";
import { screenName } from "./session.js";

/**
 * @import { HistoryEffect } from "./session.js"
 *
 * @typedef {object} Visit What an entry holds.
 * @property {string} name The screen's.
 * @property {string} id The puzzle's, unless it is empty or isn't showing.
 * @property {import("../../engine/types.js").Rust.Screen} screen
 * @property {string} [from] The name and id in the entry before, if that is one of this place's.
 */

/** Browsers refuse to rewrite an entry as often as a drag would. */
const REST_MS = 300;

/** @param {Partial<Visit>} visit */
const keyOf = ({ name, id }) => `${name} ${id}`;

export class ScreenHistory {
  #timer = 0;
  #history;
  #session;

  /**
   * @param {import("../../app/history.js").PageHistory} history
   * @param {import("./session.js").Session} session
   */
  constructor(history, session) {
    this.#history = history;
    this.#session = session;
  }

  /** @returns {Partial<Visit>} */
  get #visit() {
    return parse(this.#history.screen ?? null);
  }

  /** @param {HistoryEffect} way */
  record(way) {
    clearTimeout(this.#timer);
    // The address is another place's while that loads.
    if (readLink().get("view") !== "real") return;
    const [{ state, id }, last] = [this.#session, this.#visit];
    const { screen, hasWork } = state.view;
    const now = { name: screenName(state), id: hasWork && !state.isAtStart ? id : "", screen };
    const written = JSON.stringify({ ...now, from: last.from });
    const isElsewhere = now.name !== last.name;
    if (way === "drag") this.#timer = window.setTimeout(() => this.record("replace"), REST_MS);
    else if (way === "anew" || (way === "on" && isElsewhere))
      this.#history.push({ screen: JSON.stringify({ ...now, from: keyOf(last) }) });
    else if (way === "cancel" ? last.from : way === "back" && isElsewhere && last.from === keyOf(now)) history.back();
    else if (written !== this.#history.screen) this.#history.replace({ screen: written });
  }

  /**
   * Shows the screen of the entry that has been come to.
   * @param {boolean} isReload The stored puzzle then knows better, as another tab may have gone on with it.
   */
  restore(isReload) {
    const [{ name, id = "", screen }, { hasWork }] = [this.#visit, this.#session.state.view];
    if (screen && name && name !== "start" && !isReload) this.#session.revisit({ name, id, screen });
    else this.#session.showStart(name === "start" || (name !== "entry" && !hasWork));
  }
}
