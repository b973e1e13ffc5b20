// How each algorithm is told. This is all that Learn knows of one beyond its entry in the catalogue.

import { format } from "../../../app/language.js";
import { ALGORITHMS, LIMITS } from "../../../engine/catalogue.js";

/**
 * @import { Rust } from "../../../engine/types.js"
 * @import { Key } from "../../../words/keys.js"
 * @typedef {Rust.Fate | "start" | "round" | "take" | "goal" | "cut" | "drop"} Happening What a step did.
 * @typedef {[depth: number, words: Key, litBy?: Happening]} Line
 */

/**
 * @typedef {object} Telling
 * @property {Key} start The sentence before the first step.
 * @property {Key} rule How it chooses, for a reader who has just come.
 * @property {Key} took How each step's sentence begins.
 * @property {"f" | "g" | "h"} by The number that it goes by.
 * @property {Line[]} code
 */

/** @type {Line} */
const IMPROVE = [2, "codeImproved", "improved"];

/**
 * @param {Key} take
 * @param {{ each?: Key, before?: Line[], after?: Line[] }} [lines] What differs around the loop over the neighbours.
 * @returns {Line[]}
 */
const bestFirst = (take, { each = "codeEach", before = [], after = [] } = {}) => [
  [0, "codeStart", "start"],
  [0, "codeLoop"],
  [1, take, "take"],
  [1, "codeGoal", "goal"],
  ...before,
  [1, each],
  [2, "codeNew", "new"],
  ...after,
  [2, "codeSeen", "seen"],
];

/**
 * @param {Key} first
 * @param {Key} beyond
 * @returns {Line[]}
 */
const deepening = (first, beyond) => [
  [0, first, "start"],
  [0, "codeRound", "round"],
  [0, "codeVisit", "take"],
  [1, "codeGoal", "goal"],
  [1, "codeEach"],
  [2, "codeBack", "back"],
  [2, beyond, "beyond"],
  [2, "codeWithin", "within"],
];

/** @type {Record<Rust.Algorithm, Telling>} */
const TELLINGS = {
  astar: {
    start: "stepStart",
    rule: "ruleF",
    took: "tookF",
    by: "f",
    code: bestFirst("codeTakeF", { after: [IMPROVE] }),
  },
  idastar: {
    start: "stepStartBound",
    rule: "ruleWithin",
    took: "tookWithin",
    by: "f",
    code: deepening("codeBound", "codeBeyond"),
  },
  greedy: { start: "stepStart", rule: "ruleH", took: "tookH", by: "h", code: bestFirst("codeTakeH") },
  bfs: { start: "stepStartQueue", rule: "ruleFirst", took: "tookFirst", by: "g", code: bestFirst("codeTakeFirst") },
  ucs: {
    start: "stepStartCost",
    rule: "ruleG",
    took: "tookG",
    by: "g",
    code: bestFirst("codeTakeG", { after: [IMPROVE] }),
  },
  dfs: {
    start: "stepStartStack",
    rule: "ruleLast",
    took: "tookLast",
    by: "g",
    code: bestFirst("codeTakeLast", { each: "codeEachBack" }),
  },
  iddfs: {
    start: "stepStartZero",
    rule: "ruleDeep",
    took: "tookDeep",
    by: "g",
    code: deepening("codeBoundZero", "codeTooDeep"),
  },
  beam: {
    start: "stepStartBeam",
    rule: "ruleBeam",
    took: "tookBeam",
    by: "h",
    code: [
      [0, "codeFirstLayer", "start"],
      [0, "codeLayers"],
      [1, "codeEachOfLayer", "take"],
      [2, "codeGoal", "goal"],
      [2, "codeEach"],
      [3, "codeNewToNext", "new"],
      [3, "codeSeen", "seen"],
      [1, "codeKeep", "drop"],
    ],
  },
};

const LIMITED = bestFirst("codeTakeLast", { each: "codeEachBack", before: [[1, "codeCut", "cut"]], after: [IMPROVE] });

/**
 * A method's words, and the values that they name.
 * @param {Rust.Recipe} recipe
 */
export function tellingOf({ algorithm, weight, beamWidth, depthLimit: limit, cost }) {
  const telling = TELLINGS[algorithm ?? "astar"];
  const [isLimited, isWeighted] = [typeof limit === "number", (weight ?? 1) !== 1];
  return {
    ...telling,
    code: isLimited ? LIMITED : telling.code,
    isLimited,
    /** Whether g is a cost, and no count of moves. */
    isCostly: cost === "tile" && ALGORITHMS.some((entry) => entry.name === algorithm && entry.addsUpCost),
    values: { limit, width: beamWidth ?? LIMITS.beamWidth },
    /** @param {Rust.Node} node */
    sum: ({ f, g, h }) =>
      isWeighted
        ? `f = g + W·h = ${format(g)} + ${weight}·${format(h)} = ${format(f)}`
        : `f = g + h = ${format(g)} + ${format(h)} = ${format(f)}`,
  };
}

/** @typedef {ReturnType<typeof tellingOf>} Told */
