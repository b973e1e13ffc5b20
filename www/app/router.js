// Shows the place that the address names, and carries a board from one place to another.

import { shownDialog } from "./history.js";
import { readLink } from "./link.js";

const PLACES = /** @type {const} */ (["play", "lessons", "real", "learn"]);

/**
 * @import { Rust } from "../engine/types.js"
 * @typedef {typeof PLACES[number]} PlaceName
 * @typedef {{ board: Rust.Board, goal: Rust.Goal, moves?: Rust.Direction[] }} Parcel A board, and perhaps its solution.
 */

/**
 * @typedef {object} Place Its root is the element whose id is its name, and it keeps its own state.
 * @property {(link: URLSearchParams, parcel?: Parcel) => unknown} enter Called as it is shown, for each new link to it, and when Back or Forward leads to it.
 * @property {() => void} leave
 */

/**
 * @typedef {object} App All that a place is given. It knows no other place.
 * @property {import("./store/store.js").Store} store
 * @property {() => Promise<boolean>} migrate Takes in whatever an earlier release has stored, and says if it could.
 * @property {() => void} protect For when the user has made something worth keeping.
 * @property {import("./settings.js").Settings} settings
 * @property {import("./notices.js").Notices} notices
 * @property {import("../engine/client.js").Client} client
 * @property {Router} router
 * @property {import("./history.js").PageHistory} history
 * @property {() => Parcel} boardInPlay
 * @property {(position: Rust.Position) => void} solutionShown For the game to count as help, if it is of its board.
 */

export class Router {
  /** @type {PlaceName} */
  showing = "play";
  /** The one that was asked for last, which may still be loading. @type {PlaceName} */
  wanted = "play";
  /** @type {Map<PlaceName, Promise<Place>>} */
  #places = new Map();
  /** @type {Place | undefined} */
  #current;
  #turn = 0;
  #makers;
  #notices;
  #history;

  /**
   * @param {Record<PlaceName, () => Promise<Place>>} makers Each is called at its place's first visit.
   * @param {import("./notices.js").Notices} notices
   * @param {import("./history.js").PageHistory} history
   */
  constructor(makers, notices, history) {
    this.#history = history;
    this.#makers = makers;
    this.#notices = notices;
  }

  /**
   * Goes to another place with a board, as only a button that says so may.
   * @param {PlaceName} name
   * @param {Parcel} [parcel]
   * @param {import("./link.js").Fields} [fields] As a link to that place would have them.
   */
  carry(name, parcel, fields) {
    this.#history.push({ link: { view: name, ...fields } });
    return this.#show(name, readLink(), parcel);
  }

  async route() {
    const link = readLink();
    const name = PLACES.find((name) => name === link.get("view")) ?? "play";
    // The address stays, so that a reload tries it again.
    if (!(await this.#show(name, link)) && !this.#current) await this.#show("play", new URLSearchParams());
  }

  /**
   * @param {PlaceName} name
   * @param {URLSearchParams} link
   * @param {Parcel} [parcel]
   * @returns {Promise<boolean>} Whether it could be loaded.
   */
  async #show(name, link, parcel) {
    const turn = ++this.#turn;
    this.wanted = name;
    const making = this.#places.get(name) ?? this.#makers[name]();
    this.#places.set(name, making);
    const place = await this.#notices.later(making);
    if (!place) this.#places.delete(name);
    if (!place && turn === this.#turn) this.wanted = this.showing;
    // The address may have changed while that loaded.
    if (!place || turn !== this.#turn) return place !== undefined;

    if (this.#current && place !== this.#current) {
      this.#current.leave();
      scrollTo(0, 0);
      // One that was opened while this place loaded would act on the place that was left.
      shownDialog()?.close();
    }
    [this.#current, this.showing] = [place, name];
    for (const other of PLACES) {
      document.getElementById(other)?.toggleAttribute("hidden", other !== name);
      document.getElementById(`to-${other}`)?.setAttribute("aria-current", other === name ? "page" : "false");
    }
    await place.enter(link, parcel);
    return true;
  }
}
