// The user's choices, kept between visits.

import { useLanguage } from "./language.js";
import { markSeen } from "./link.js";
import { readRecord, writeRecord } from "./storage.js";

/** The values that each setting may have. The first is its default. Null takes any, for its user to check. */
export const CHOICES = {
  language: ["auto", "en", "th"],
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
  method: null,
  /** Only read, for a player whose saved game has no level of its own yet. */
  level: null,
};

/** @typedef {keyof typeof CHOICES} Name */

export class Settings {
  #stored = readRecord("settings");
  /** @type {(() => void)[]} */
  #listeners = [];

  constructor() {
    addEventListener("storage", ({ key }) => {
      if (key?.endsWith(":settings")) this.#change(readRecord("settings"));
    });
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
    this.chooseAll({ [name]: value });
  }

  /** @param {Record<string, string | undefined>} choices */
  chooseAll(choices) {
    // Read again, so as to keep what another tab chose meanwhile.
    writeRecord("settings", { ...readRecord("settings"), ...choices });
    this.#change(choices);
  }

  /** @param {string} language */
  chooseLanguage(language) {
    this.choose("language", language);
    // Otherwise a link's language would win again on reload.
    markSeen(location.href.replace(/\blang=[\w-]*/, `lang=${language}`));
    useLanguage(language);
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
