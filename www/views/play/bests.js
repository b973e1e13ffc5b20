// Stores personal bests. Each kind of game has its own record, read just before it is written, so
// two tabs can't lose each other's.

import { namesStartingWith, readRecord, writeRecord } from "../../app/storage.js";

/** @import { Game, Rust } from "../../engine/types.js" */

/**
 * @param {string} category
 * @returns {Rust.Best | null}
 */
export function readBest(category) {
  const { moves, milliseconds } = readRecord(`best:${category}`);
  return typeof moves === "number" && typeof milliseconds === "number" && moves > 0 && milliseconds >= 0
    ? { moves, milliseconds }
    : null;
}

/**
 * Has the game weigh its win against the stored best, and stores the outcome.
 * @param {Game} game
 * @param {string} category
 */
export function rankWin(game, category) {
  const stored = readBest(category);
  const best = game.rank(stored?.moves, stored?.milliseconds);
  if (best) writeRecord(`best:${category}`, best);
}

/** Every best that can be read, with its category. */
export const allBests = () =>
  namesStartingWith("best:").flatMap((name) => {
    const category = name.slice("best:".length);
    const best = readBest(category);
    return best ? [{ category, ...best }] : [];
  });
