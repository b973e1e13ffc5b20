// What the views share about searches: how long they run, and how their reports read.

import { core, layout } from "../engine.js";
import { explain, join, say } from "../i18n.js";

/** @typedef {import("../types.js").SearchReport} SearchReport */

/** How long a search runs before it asks to go on, which spares a phone's battery. */
export const PATIENCE_SECONDS = 10;

/**
 * Whether a shortest solution of any such board can be proven.
 * @param {string} board
 */
export const isProvable = (board) => layout(board).tiles.length <= 16;

/** @param {string} board */
export const secondsFor = (board) => (isProvable(board) ? PATIENCE_SECONDS : 2);

/**
 * The options of a method's name, such as "astar manhattan".
 * @param {string} method
 */
export function methodOptions(method) {
  const [algorithm, heuristic] = method === "auto" ? [] : method.split(" ");
  return /** @type {import("../types.js").SolveOptions} */ ({ algorithm, heuristic });
}

/** @param {string} method */
export const methodName = (method) =>
  join(
    method.split(" ").map((part) => say(/** @type {import("../i18n.js").Key} */ (part))),
    " · ",
  );

/**
 * "58 moves found, at least 52, still searching".
 * @param {SearchReport} report
 */
export function progress({ solution, lowerBound, expanded, seconds }) {
  const found = solution
    ? say("foundSoFar", { n: solution.length, least: lowerBound })
    : say("noneSoFar", { least: lowerBound });
  return join([found, say("nodeRate", { n: Math.round(expanded / Math.max(seconds, 0.001)) })], " · ");
}

/**
 * Why a search that has ended has no solution.
 * @param {SearchReport | null} report
 */
export const whyNone = (report) => (report?.failure ? explain(report.failure) : say("stopped"));

/**
 * A search's result, as the game's module takes it.
 * @param {string} board
 * @param {SearchReport | null} report
 */
export function outcome(board, report) {
  if (!report?.solution) return core.Outcome.failed(report?.failure?.message ?? "the search was stopped");
  const { moves, lowerBound, nodesExpanded, seconds, heuristic } = report.solution;
  return core.Outcome.found(board, moves.join(" "), lowerBound, nodesExpanded, seconds, heuristic ?? "");
}
