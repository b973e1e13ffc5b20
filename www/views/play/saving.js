// Keeps Play's state and the store in step: each game has an entry, and `play` says which is showing.

import { whyRefused } from "../../app/errors.js";
import { parse } from "../../app/store/store.js";

/** @import { PlayState } from "../../engine/types.js" */

/** How many new games it takes for the old ones to be archived. */
const ARCHIVE_EVERY = 100;

export class Saving {
  /**
   * Each entry's text, as the game last had it.
   * @type {Map<string, string>}
   */
  #seen = new Map();
  #nextArchiving = 3 * ARCHIVE_EVERY;
  #app;
  #state;

  /**
   * @param {import("../../app/router.js").App} app
   * @param {PlayState} state
   */
  constructor(app, state) {
    this.#app = app;
    this.#state = state;
    this.catchUp();
  }

  /** Shows what this tab was showing, or else what any tab was last. */
  restore(isOwn = this.#app.store.read("play", "sessionStorage") !== null) {
    const { store, notices } = this.#app;
    const text = store.read("play", isOwn ? "sessionStorage" : "localStorage");
    if (text === null) return;
    const tab = parse(text);
    const why =
      whyRefused(() => this.#state.restore(tab, isOwn)) ??
      (store.read(`game/${tab.current}`) &&
        whyRefused(() => this.#state.loadGame(parse(store.read(`game/${tab.current}`)))));
    if (why) notices.unreadable(why);
    else store.put("play", this.#state.save(), "sessionStorage");
  }

  catchUp() {
    const { store } = this.#app;
    for (const name of new Set([...store.names("game/"), ...store.names("day/"), ...this.#seen.keys()]))
      this.loadEntry(name);
  }

  /**
   * Passes an entry to Rust as it is now stored. One that can't be read is left as it is.
   * @param {string} name
   * @returns {boolean} Whether it had changed.
   */
  loadEntry(name) {
    const [, kind, id] = /^(game|day)\/(.*)/.exec(name) ?? [];
    const text = kind && this.#app.store.read(name);
    if (!kind || text === (this.#seen.get(name) ?? null)) return false;
    if (text === null) this.#seen.delete(name);
    else this.#seen.set(name, text);
    const state = this.#state;
    whyRefused(() =>
      kind === "day" ? state.loadDay(parse(text)) : text ? state.loadGame(parse(text)) : state.forget(id),
    );
    return true;
  }

  /** Stores the games that have changed, but never over what another tab has stored since. */
  saveGames() {
    const { store } = this.#app;
    for (const entry of this.#state.takeChanges()) {
      const name = `game/${entry.id}`;
      if (this.loadEntry(name)) continue;
      const text = store.stamp(entry, this.#seen.get(name) ?? null);
      if (text !== this.#seen.get(name)) store.save(name, text);
      this.#seen.set(name, text);
    }
  }

  /** For what the player has done, which the next visit opens on. */
  saveAll() {
    this.saveGames();
    const isKept = this.#app.store.remember("play", this.#state.save());
    if (this.#seen.size < this.#nextArchiving - (isKept ? 0 : 2 * ARCHIVE_EVERY)) return;
    this.#nextArchiving = this.#seen.size + 3 * ARCHIVE_EVERY;
    import("./archiving.js")
      .then((archiving) => archiving.archiveOldGames(this.#app.store, this.#state.save().games, isKept ? undefined : 0))
      .then(() => {
        this.catchUp();
        this.#nextArchiving = this.#seen.size + ARCHIVE_EVERY;
      }, console.error);
  }
}
