// How each algorithm is told. This is all that Learn knows of one beyond its entry in the catalogue.

/**
 * @import { Rust } from "../../engine/types.js"
 * @import { Key } from "./words.js"
 * @typedef {Rust.Fate | "start" | "round" | "take" | "goal"} Happening What a step did.
 * @typedef {[depth: number, words: Key, litBy?: Happening]} Line
 */

/**
 * @param {Key} take
 * @param {Line[]} improve
 * @returns {Line[]}
 */
const bestFirst = (take, improve = []) => [
  [0, "codeStart", "start"],
  [0, "codeLoop"],
  [1, take, "take"],
  [1, "codeGoal", "goal"],
  [1, "codeEach"],
  [2, "codeNew", "new"],
  ...improve,
  [2, "codeSeen", "seen"],
];

/** @type {Record<Rust.Algorithm, { took: Key, code: Line[] }>} */
export const ALGORITHM_WORDS = {
  astar: { took: "tookF", code: bestFirst("codeTakeF", [[2, "codeImproved", "improved"]]) },
  greedy: { took: "tookH", code: bestFirst("codeTakeH") },
  bfs: { took: "tookFirst", code: bestFirst("codeTakeFirst") },
  idastar: {
    took: "tookWithin",
    code: [
      [0, "codeBound", "start"],
      [0, "codeRound", "round"],
      [0, "codeVisit", "take"],
      [1, "codeGoal", "goal"],
      [1, "codeEach"],
      [2, "codeBack", "back"],
      [2, "codeBeyond", "beyond"],
      [2, "codeWithin", "within"],
    ],
  },
};
