// One step in words and pictures: the node taken, and what became of each neighbour.

import { join, say } from "../i18n.js";
import { element, setChildren } from "../ui/dom.js";
import { miniBoard } from "../ui/mini-board.js";

/**
 * @typedef {import("../types.js").SearchNode} SearchNode
 * @typedef {import("../types.js").Moment} Moment
 */

/**
 * A small board with its f, g and h, which selects its node.
 * @param {SearchNode} node
 * @param {(node: SearchNode) => void} choose
 */
export function nodeButton(node, choose) {
  const figures = element("small", {}, element("b", {}, `f ${node.f}`), ` g ${node.g} h ${node.h}`);
  return element("button", { class: "node", onclick: () => choose(node) }, miniBoard(node.board), figures);
}

/**
 * @param {Moment} moment
 * @param {number} step
 * @param {string} algorithm
 */
function sentence({ node, isGoal, neighbours, bound }, step, algorithm) {
  const sum = `f = g + h = ${node.g} + ${node.h} = ${node.f}`.replaceAll(" ", "\u00a0");
  const values = { ...node, bound, sum };
  if (step === 0) return join([say(bound === null ? "stepStart" : "stepStartBound", values), say("stepKey")]);
  const took = say(
    algorithm === "astar"
      ? "tookF"
      : algorithm === "greedy"
        ? "tookH"
        : algorithm === "bfs"
          ? "tookFirst"
          : "tookWithin",
    values,
  );
  const fates = neighbours.map(({ direction, fate }) => say(`${fate}Sentence`, { direction: say(direction) }));
  return say("stepSentence", { took, rest: isGoal ? say("isGoal", { n: node.g }) : join(fates, ", ") });
}

/** @param {(node: SearchNode) => void} choose */
export function stepPanel(choose) {
  const heading = element("h3");
  const words = element("p", { id: "sentence", class: "sentence" });
  const family = element("ul", { class: "nodes family" });
  return {
    root: element("section", { class: "card step" }, heading, words, family),
    /**
     * @param {Moment} moment
     * @param {number} step
     * @param {string} algorithm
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
