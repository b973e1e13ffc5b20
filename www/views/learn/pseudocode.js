// Each algorithm's pseudocode, with the lines that a step ran lit.

import { say } from "../i18n.js";
import { element, setChildren } from "../ui/dom.js";

/** @typedef {[depth: number, words: import("../i18n.js").Key, litBy?: string]} Line */

/**
 * @param {import("../i18n.js").Key} take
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

/** @type {Record<string, Line[]>} */
const CODE = {
  astar: bestFirst("codeTakeF", [[2, "codeImproved", "improved"]]),
  greedy: bestFirst("codeTakeH"),
  bfs: bestFirst("codeTakeFirst"),
  idastar: [
    [0, "codeBound", "start"],
    [0, "codeRound", "round"],
    [0, "codeVisit", "take"],
    [1, "codeGoal", "goal"],
    [1, "codeEach"],
    [2, "codeBack", "back"],
    [2, "codeBeyond", "beyond"],
    [2, "codeWithin", "within"],
  ],
};

export function pseudocodePanel() {
  const lines = element("ol", { class: "code" });
  return {
    root: element("section", { class: "card pseudocode" }, element("h3", {}, say("pseudocode")), lines),
    /**
     * @param {import("../types.js").Moment} moment
     * @param {number} step
     * @param {string} algorithm
     */
    show({ node, isGoal, neighbours }, step, algorithm) {
      const events =
        step === 0
          ? ["start"]
          : ["take", node.g === 0 ? "round" : "", isGoal ? "goal" : "", ...neighbours.map(({ fate }) => fate)];
      const item = (/** @type {Line} */ [depth, words, litBy]) =>
        element(
          "li",
          { class: `depth-${depth}`, "aria-current": litBy && events.includes(litBy) ? "step" : null },
          say(words),
        );
      setChildren(lines, ...CODE[algorithm].map(item));
    },
  };
}
