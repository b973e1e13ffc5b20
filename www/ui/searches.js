// How methods and their searches read.

import { explain } from "../app/errors.js";
import { excerpt, join, say } from "../app/language.js";
import { goalName } from "../app/words.js";
import { HEURISTICS } from "../engine/catalogue.js";

/**
 * @import { Rust } from "../engine/types.js"
 * @import { Ending } from "../engine/protocol.js"
 */

const LONGEST_NAME = 60;

/**
 * A named heuristic's title, or a formula as it was written, cut to fit a label.
 * @param {Rust.Heuristic} heuristic
 */
export function heuristicName(heuristic) {
  const named = HEURISTICS.find(({ name }) => name === heuristic);
  return named ? say(named.name) : () => excerpt(heuristic, LONGEST_NAME);
}

/** @param {Rust.Recipe} recipe */
export const methodName = ({ algorithm, heuristic, cost }) =>
  join(
    [say(algorithm ?? (cost === "pushes" ? "fewestPushes" : "auto")), heuristic ? heuristicName(heuristic) : ""],
    " · ",
  );

/**
 * Nothing, unless the board may have been made for another goal.
 * @param {Pick<Rust.Solution, "nearerGoal" | "nearerLength">} solution
 */
export const nearerNote = ({ nearerGoal, nearerLength: n }) =>
  nearerGoal ? say(n === null ? "nearerGoal" : "nearerGoalBy", { goal: goalName(nearerGoal), n }) : null;

/** Below this, a time says more about the browser than about the search. */
const LEAST_SECONDS = 0.001;

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds >= 1) return say("seconds", { n: seconds });
  if (seconds < LEAST_SECONDS) return say("milliseconds", { n: `<\u00a0${LEAST_SECONDS * 1000}` });
  return say("milliseconds", { n: String(Number((seconds * 1000).toPrecision(seconds < 0.1 ? 2 : 3))) });
}

/** @param {Rust.SearchResult | null} searched */
export const solutionOf = (searched) => (searched && "solution" in searched ? searched.solution : null);

/**
 * Why a search that has ended has no solution.
 * @param {Ending<Rust.SearchResult>} ending
 */
export function whyNone({ output, failure }) {
  const cause = failure ?? (output && "failure" in output && !output.isStopped && output.failure);
  return cause ? explain(cause) : say("stopped");
}
