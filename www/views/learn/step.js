// One step in words and pictures: the node taken, and what became of each neighbour.

import { join } from "../../app/language.js";
import { element, setChildren } from "../../ui/dom.js";
import { miniBoard } from "../../ui/mini-board.js";
import { ALGORITHM_WORDS } from "./algorithm-words.js";
import { say } from "./words.js";

/** @import { Rust } from "../../engine/types.js" */

/**
 * A small board with its f, g and h, which selects its node.
 * @param {Rust.Node} node
 * @param {(node: Rust.Node) => void} choose
 */
export function nodeButton(node, choose) {
  const figures = element("small", {}, element("b", {}, `f ${node.f}`), ` g ${node.g} h ${node.h}`);
  return element("button", { class: "node", onclick: () => choose(node) }, miniBoard(node.board), figures);
}

/**
 * @param {Rust.Moment} moment
 * @param {number} step
 * @param {Rust.Algorithm} algorithm
 */
function sentence({ node, isGoal, neighbours, bound }, step, algorithm) {
  const sum = `f = g + h = ${node.g} + ${node.h} = ${node.f}`.replaceAll(" ", "\u00a0");
  const values = { ...node, bound, sum };
  if (step === 0) return join([say(bound === null ? "stepStart" : "stepStartBound", values), say("stepKey")]);
  const took = say(ALGORITHM_WORDS[algorithm].took, values);
  const fates = neighbours.map(({ direction, fate }) => say(`${fate}Sentence`, { direction: say(direction) }));
  return say("stepSentence", { took, rest: isGoal ? say("isGoal", { n: node.g }) : join(fates, ", ") });
}

/** @param {(node: Rust.Node) => void} choose */
export function stepPanel(choose) {
  const heading = element("h3");
  const words = element("p", { id: "sentence", class: "sentence" });
  const family = element("ul", { class: "nodes family" });
  return {
    root: element("section", { class: "card step" }, heading, words, family),
    /**
     * @param {Rust.Moment} moment
     * @param {number} step
     * @param {Rust.Algorithm} algorithm
     * @param {boolean} isPlaying A screen reader couldn't keep up then.
     */
    show(moment, step, algorithm, isPlaying) {
      words.ariaLive = isPlaying ? "off" : "polite";
      setChildren(heading, say("stepNumber", { n: step }));
      setChildren(words, sentence(moment, step, algorithm));
      const taken = element(
        "li",
        { class: "taken" },
        element("span", {}, say(step === 0 ? "start" : "taken")),
        nodeButton(moment.node, choose),
      );
      const neighbours = moment.neighbours.map(({ direction, fate, board, node }) =>
        element(
          "li",
          { class: fate },
          element("span", {}, say(direction)),
          node ? nodeButton(node, choose) : element("div", { class: "node" }, miniBoard(board)),
          element("small", {}, say(fate === "back" ? "skipped" : fate)),
        ),
      );
      setChildren(family, taken, ...neighbours);
    },
  };
}
