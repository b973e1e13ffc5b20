// How goals, times and parity are worded, in every place.

import { GOALS } from "../engine/catalogue.js";
import { say } from "./language.js";

/** @param {string} goal A goal's name, or a board. */
export const goalName = (goal) => say(GOALS.find((name) => name === goal) ?? "yourGoal");

/** @param {string} goal A goal's name, or a board, which is given in full. */
export const goalInFull = (goal) => (goal.includes("/") ? goal : goalName(goal));

/**
 * @param {number} milliseconds
 * @param {number} [places] Of a second, cut off as a stopwatch does.
 */
export function clock(milliseconds, places = 0) {
  const seconds = Math.floor(milliseconds / 1000);
  const fraction = `.${String(milliseconds % 1000).padStart(3, "0")}`.slice(0, places && places + 1);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}${fraction}`;
}

/**
 * Why a board can't reach its goal, by the lab sheet's count of inversions.
 * @param {import("../engine/types.js").Rust.Unsolvable} why
 */
export function parityReason({ inversions, blankRow, needsEven }) {
  const [has, needs] = needsEven ? [say("odd"), say("even")] : [say("even"), say("odd")];
  return blankRow === null
    ? say("parityOdd", { inversions, has, needs })
    : say("parityEven", { inversions, row: blankRow, sum: inversions + blankRow, has, needs });
}

/** @param {string} goal The one that a board can't reach, where it can reach the usual one. */
export const goalDoubt = (goal) => say("goalInForce", { goal: goalName(goal), usual: say("ordered") });
