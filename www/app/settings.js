// The user's choices, kept between visits.

import { LANGUAGES } from "../words/languages.js";

/** The values that each setting may have. The first is its default. Null takes any, for its user to check. */
export const CHOICES = {
  language: ["auto", ...Object.keys(LANGUAGES)],
  /** "auto" goes by the board's size. */
  hint: ["auto", "method", "shortest"],
  keysMove: ["blank", "tile"],
  letterKeys: ["on", "off"],
  numbers: ["on", "off"],
  /** A built-in picture's name. With "photo" and none stored, the tiles have numbers. */
  picture: ["photo", "none", "lighthouse", "balloon", "cat", "koi"],
  sound: ["off", "on"],
  vibration: ["off", "on"],
  timer: ["seconds", "hundredths", "hidden"],
  hover: ["off", "on"],
  trace: ["off", "on"],
  spaceDeals: ["off", "on"],
  /** In milliseconds. */
  slide: ["100", "200", "50", "0"],
  colours: ["home", "rows", "fringe"],
  speed: ["3", "1", "2", "6", "12", "30"],
  /** Seconds for each push of a real puzzle. */
  pace: ["2", "0.5", "1", "1.5", "3", "5", "8"],
  speak: ["off", "on"],
  method: null,
  /** Only read, for a player whose saved game has no level of its own yet. */
  level: null,
};

/** @typedef {keyof typeof CHOICES} Name */

export class Settings {
  #store;
  #stored;
  /** @type {(() => void)[]} */
  #listeners = [];

  /** @param {import("./store/store.js").Store} store */
  constructor(store) {
    this.#store = store;
    this.#stored = store.get("settings");
    store.watch((name) => ["settings", "picture"].includes(name) && this.#change(store.get("settings")));
  }

  /** @param {Name} name */
  get(name) {
    const [value, choices] = [this.#stored[name], CHOICES[name]];
    return typeof value === "string" && (choices?.includes(value) ?? true) ? value : (choices?.[0] ?? "");
  }

  /** @param {Name[]} names Whether any of these is not at its default. */
  isChosen(...names) {
    return names.some((name) => this.get(name) !== CHOICES[name]?.[0]);
  }

  /** Whether the player has chosen anything that is for speed-solvers alone. */
  get isForSpeed() {
    return this.get("timer") === "hundredths" || this.isChosen("hover", "trace", "spaceDeals", "colours");
  }

  /**
   * @param {Name} name
   * @param {string} value
   */
  choose(name, value) {
    // Read again, so as to keep what another tab chose meanwhile.
    this.#store.put("settings", { ...this.#store.get("settings"), [name]: value });
    this.#change({ [name]: value });
  }

  /** @param {() => void} listener Called now, and after each change. */
  watch(listener) {
    this.#listeners.push(listener);
    listener();
  }

  /** @param {Record<string, unknown>} choices */
  #change(choices) {
    this.#stored = { ...this.#stored, ...choices };
    for (const listener of this.#listeners) listener();
  }
}
