// One step in words and pictures: the node taken, and what became of each neighbour.

import { format, join, say } from "../../../app/language.js";
import { element } from "../../../ui/dom.js";
import { miniBoard } from "../../../ui/mini-board.js";

/** @import { Actions, Recording, State } from "./state.js" */

/**
 * A small board with its numbers, which selects its node. The one that the search goes by is first.
 * @param {import("../../../engine/types.js").Rust.Node} node
 * @param {Recording} recording
 * @param {Actions} actions
 */
export function nodeButton(node, { told: { by }, moment }, actions) {
  const others = /** @type {const} */ ({ f: ["g", "h"], h: ["g"], g: [] })[by];
  const rest = others.map((name) => ` ${name} ${format(node[name])}`).join("");
  return element(
    "button",
    { class: "node", "aria-current": node.id === moment.node.id && "step", onclick: () => actions.select(node) },
    miniBoard(node.board),
    element("small", {}, element("b", {}, `${by} ${format(node[by])}`), rest),
  );
}

/** @param {Recording} recording */
function outcome({ moment: { node, isGoal, isCutOff, neighbours }, told }) {
  if (isGoal) return say(told.isCostly ? "isGoalAtCost" : "isGoal", { n: node.g });
  if (isCutOff) return say("isCutOff");
  return join(
    neighbours.map(({ direction, fate }) => say(`${fate}Sentence`, { direction: say(direction) })),
    ", ",
  );
}

/**
 * @param {Recording} recording
 * @param {State} state
 */
export function sentence(recording, state) {
  const { search, told, moment, best = Infinity } = recording;
  const { step, node, bound, dropped, isGoal } = moment;
  const values = { ...node, ...told.values, bound, sum: told.sum(node).replaceAll(" ", "\u00a0") };
  const key = told.by === "g" ? (told.isCostly ? "keyCost" : "keyMoves") : told.isCostly ? "stepKeyCost" : "stepKey";
  if (step === 0) return join([say(told.start, values), say(key)]);
  if (state.step === null) {
    const algorithm = say(search.recipe.algorithm ?? "astar");
    return join([say("opening", { algorithm, n: step, rule: say(told.rule, values) }), say(key)]);
  }
  return join([
    dropped > 0 ? say("beamDropped", { ...values, n: dropped }) : "",
    say("stepSentence", { took: say(told.took, values), rest: outcome(recording) }),
    // This is the lesson of an h that overestimates.
    isGoal && best < node.g ? say("isNotBest", { n: best }) : "",
  ]);
}

/**
 * @param {Recording} recording
 * @param {Actions} actions
 */
export function family(recording, actions) {
  const { step, node, neighbours } = recording.moment;
  return element(
    "ul",
    { class: "nodes family" },
    element("li", {}, element("span", {}, say(step === 0 ? "start" : "taken")), nodeButton(node, recording, actions)),
    ...neighbours.map(({ direction, fate, board, node }) =>
      element(
        "li",
        { class: fate },
        element("span", {}, say(direction)),
        node ? nodeButton(node, recording, actions) : element("div", { class: "node" }, miniBoard(board)),
        element("small", {}, say(fate === "back" ? "skipped" : fate)),
      ),
    ),
  );
}
