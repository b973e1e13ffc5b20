// One step in words and pictures: the node taken, and what became of each neighbour.

import { format, join, say } from "../../../app/language.js";
import { element, setChildren } from "../../../ui/dom.js";
import { miniBoard } from "../../../ui/mini-board.js";

/**
 * @import { Rust } from "../../../engine/types.js"
 * @import { Told } from "./algorithm-words.js"
 */

/**
 * A small board with its numbers, which selects its node. The one that the search goes by is first.
 * @param {Rust.Node} node
 * @param {Told} told
 * @param {(node: Rust.Node) => void} choose
 */
export function nodeButton(node, { by }, choose) {
  const others = /** @type {const} */ ({ f: ["g", "h"], h: ["g"], g: [] })[by];
  const rest = others.map((name) => ` ${name} ${format(node[name])}`).join("");
  // Fractions and thousands leave no room for all on one line.
  const kind = format(node[by]).length + rest.length > 12 && "long";
  const figures = element("small", { class: kind }, element("b", {}, `${by} ${format(node[by])}`), rest);
  return element("button", { class: "node", onclick: () => choose(node) }, miniBoard(node.board), figures);
}

/**
 * @param {Rust.ExplorerStep} moment
 * @param {Told} told
 */
function outcome({ node, isGoal, isCutOff, neighbours }, told) {
  if (isGoal) return say(told.isCostly ? "isGoalAtCost" : "isGoal", { n: node.g });
  if (isCutOff) return say("isCutOff");
  return join(
    neighbours.map(({ direction, fate }) => say(`${fate}Sentence`, { direction: say(direction) })),
    ", ",
  );
}

/**
 * @param {Rust.ExplorerStep} moment
 * @param {number} step
 * @param {Told} told
 */
function sentence(moment, step, told) {
  const { node, bound, dropped } = moment;
  const values = { ...node, ...told.values, bound, sum: told.sum(node).replaceAll(" ", "\u00a0") };
  if (step === 0) {
    const key = told.by === "g" ? (told.isCostly ? "keyCost" : "keyMoves") : told.isCostly ? "stepKeyCost" : "stepKey";
    return join([say(told.start, values), say(key)]);
  }
  const taking = say("stepSentence", { took: say(told.took, values), rest: outcome(moment, told) });
  return join([dropped > 0 ? say("beamDropped", { ...values, n: dropped }) : "", taking]);
}

/** @param {(node: Rust.Node) => void} choose */
export function stepPanel(choose) {
  const heading = element("h3");
  const words = element("p", { id: "sentence", class: "sentence" });
  const family = element("ul", { class: "nodes family" });
  let said = join([]);
  return {
    root: element("section", { class: "card step" }, heading, words, family),
    /**
     * @param {Rust.ExplorerStep} moment
     * @param {number} step
     * @param {Told} told
     * @param {boolean} isPlaying A screen reader couldn't keep up then.
     */
    show(moment, step, told, isPlaying) {
      words.ariaLive = isPlaying ? "off" : "polite";
      setChildren(heading, say("stepNumber", { n: step }));
      said = sentence(moment, step, told);
      setChildren(words, said);
      const taken = element(
        "li",
        { class: "taken" },
        element("span", {}, say(step === 0 ? "start" : "taken")),
        nodeButton(moment.node, told, choose),
      );
      const neighbours = moment.neighbours.map(({ direction, fate, board, node }) =>
        element(
          "li",
          { class: fate },
          element("span", {}, say(direction)),
          node ? nodeButton(node, told, choose) : element("div", { class: "node" }, miniBoard(board)),
          element("small", {}, say(fate === "back" ? "skipped" : fate)),
        ),
      );
      setChildren(family, taken, ...neighbours);
    },
    /** @param {import("../../../app/language.js").Words} remark It follows the sentence that is showing. */
    add: (remark) => setChildren(words, join([said, remark])),
  };
}
