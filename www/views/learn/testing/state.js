// All that Test my A* shows.

/**
 * @import { Words } from "../../../app/language.js"
 * @import { Rust } from "../../../engine/types.js"
 * @typedef {{ board: string, goal: string, heuristic: string, trace: string, expanded: string }} Search As it was typed.
 * @typedef {Rust.TraceReport | Rust.CountReport} Diagnosed
 */

/**
 * @typedef {object} Grading
 * @property {string | null} source The pasted program that it is of, if it isn't of files.
 * @property {boolean} [isSample]
 * @property {(Rust.Graded | null)[]} graded Null for one that is still to be run.
 * @property {string[]} passedOver
 * @property {string} heading Of the CSV.
 * @property {{ words: Words, share?: number } | null} [progress]
 * @property {Words | null} [fault]
 */

/**
 * @typedef {object} State
 * @property {(typeof MODES)[number]} mode What the user has to show.
 * @property {string} source A program as it was pasted.
 * @property {Grading | null} grading
 * @property {Grading | null} earlier The last class's, while something else is in its place.
 * @property {number | null} opened The program of a class whose report is showing.
 * @property {Search} search
 * @property {import("../run.js").Run<Diagnosed> | null} run
 *
 * @typedef {{ state: State, update(change: Partial<State>): void, root: HTMLElement, save(): void }} View
 */

export const MODES = /** @type {const} */ (["program", "trace", "count"]);

/**
 * @param {Record<string, unknown>} fields From storage or a link.
 * @returns {Search}
 */
export const searchIn = ({ board, goal, heuristic, trace, expanded }) => ({
  board: String(board ?? ""),
  goal: String(goal ?? "ordered"),
  heuristic: String(heuristic ?? "manhattan"),
  trace: String(trace ?? ""),
  expanded: String(expanded ?? ""),
});
