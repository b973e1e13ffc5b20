// A selected node: its h, tile by tile, beside its true distance.

import { say } from "../../../app/language.js";
import { HEURISTICS } from "../../../engine/catalogue.js";
import { element } from "../../../ui/dom.js";
import { solutionOf, whyNone } from "../../../ui/searches.js";
import { costBoard, termItems } from "../terms.js";

/** @import { Rust } from "../../../engine/types.js" */

/**
 * How h stands to the truth. One board can't show that a heuristic is admissible, so only the catalogue's word counts.
 * @param {number} h
 * @param {import("../../../engine/protocol.js").Ending<Rust.SearchResult>} ending Of a search from the node.
 * @param {Rust.Recipe} recipe
 */
export function truthWords(h, ending, { heuristic }) {
  const solution = solutionOf(ending.output);
  if (!solution) return whyNone(ending);
  const { optimal, cost, lowerBound } = solution;
  const isAdmissible = HEURISTICS.some((entry) => entry.name === heuristic && entry.isAdmissible);
  const least = Math.max(lowerBound, isAdmissible ? Math.ceil(h) : 0);
  if (!optimal) return say(h > cost ? "truthOverSome" : "truthRange", { least, most: cost, h });
  if (!heuristic) return say("truth", { n: cost });
  if (h > cost) return say("truthOver", { n: cost, h });
  return say(!isAdmissible ? "truthHere" : h === cost ? "truthMet" : "truthAbove", { n: cost, h });
}

/** @param {import("./state.js").Recording} recording */
export const nodeDetails = ({ selected: { node, terms, truth }, told, search }) => [
  element("h3", {}, say("selectedNode")),
  costBoard(node.board, terms),
  element("p", { id: "h-sum" }, told.sum(node)),
  element("p", { id: "truth", class: !truth && "awaited" }, truth ?? say("searching")),
  search.recipe.heuristic
    ? element("ul", { class: "terms quiet" }, ...termItems(terms))
    : element("p", { class: "quiet" }, say("noHeuristic")),
];
