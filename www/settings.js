// The player's choices, kept between visits.

import { readRecord, writeRecord } from "./storage.js";

/** The values that each setting may have. The first is its default. */
export const CHOICES = {
  language: ["auto", "en", "th"],
  level: [
    "easy",
    "medium",
    "hard",
    "hardest",
    "random",
    ...Array.from({ length: 31 }, (_, index) => String(index + 1)),
  ],
  method: [
    "auto",
    "astar manhattan",
    "astar misplaced",
    "astar linear-conflict",
    "astar pattern-db",
    "astar exact",
    "idastar linear-conflict",
    "idastar pattern-db",
    "greedy manhattan",
    "bfs",
  ],
  keysMove: ["blank", "tile"],
  letterKeys: ["on", "off"],
  numbers: ["on", "off"],
  speed: ["3", "1", "2", "6", "12", "30"],
};

/** @typedef {keyof typeof CHOICES} Name */

const stored = readRecord("settings");

/** @type {(() => void)[]} */
const listeners = [];

/** @param {Name} name */
export const setting = (name) => CHOICES[name].find((choice) => choice === stored[name]) ?? CHOICES[name][0];

/**
 * @param {Name} name
 * @param {string} value
 */
export function choose(name, value) {
  stored[name] = value;
  // Read again, so as to keep what another tab chose meanwhile.
  writeRecord("settings", { ...readRecord("settings"), [name]: value });
  for (const listener of listeners) listener();
}

/** @param {() => void} listener Called now, and after each change. */
export function watchSettings(listener) {
  listeners.push(listener);
  listener();
}
