// Personal bests. Each kind of game has its own record, read just before it is written, so two
// tabs can't lose each other's.

import { namesStartingWith, readRecord, writeRecord } from "../storage.js";

/** @typedef {{ moves: number, milliseconds: number }} Best */

/**
 * @param {string} category
 * @returns {Best | null}
 */
export function readBest(category) {
  const { moves, milliseconds } = readRecord(`best:${category}`);
  return typeof moves === "number" && typeof milliseconds === "number" && moves > 0 && milliseconds >= 0
    ? { moves, milliseconds }
    : null;
}

/**
 * @param {string} category
 * @param {Best} result
 * @returns {boolean} Whether it beat a best that was there.
 */
export function recordWin(category, result) {
  const best = readBest(category) ?? result;
  writeRecord(`best:${category}`, {
    moves: Math.min(best.moves, result.moves),
    milliseconds: Math.min(best.milliseconds, result.milliseconds),
  });
  return result.moves < best.moves || result.milliseconds < best.milliseconds;
}

export const categories = () => namesStartingWith("best:").map((name) => name.slice("best:".length));
