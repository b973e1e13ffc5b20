// A selected node: its h, tile by tile, beside its true distance.

import { say } from "../../../app/language.js";
import { HEURISTICS } from "../../../engine/catalogue.js";
import { Slot } from "../../../engine/client.js";
import { element, setChildren, setText } from "../../../ui/dom.js";
import { solutionOf, whyNone } from "../../../ui/searches.js";
import { costBoard, termItems } from "../terms.js";
import { tellingOf } from "./algorithm-words.js";

/** @import { Rust } from "../../../engine/types.js" */

/**
 * How h stands to the truth. One board can't show that a heuristic is admissible, so only the catalogue's word counts.
 * @param {number} h
 * @param {Rust.Solution} solution
 * @param {Rust.Recipe} recipe
 */
function truthWords(h, { optimal, cost, lowerBound }, { heuristic }) {
  const isAdmissible = HEURISTICS.some((entry) => entry.name === heuristic && entry.isAdmissible);
  const least = Math.max(lowerBound, isAdmissible ? Math.ceil(h) : 0);
  if (!optimal) return say(h > cost ? "truthOverSome" : "truthRange", { least, most: cost, h });
  if (!heuristic) return say("truth", { n: cost });
  if (h > cost) return say("truthOver", { n: cost, h });
  return say(!isAdmissible ? "truthHere" : h === cost ? "truthMet" : "truthAbove", { n: cost, h });
}

/** @param {import("../../../engine/client.js").Client} client */
export function nodePanel(client) {
  const slot = new Slot(client);
  const picture = element("div");
  const sum = element("p", { id: "h-sum", class: "sum" });
  const parts = element("ul", { class: "terms quiet" });
  const truth = element("p", { id: "truth" });
  let latest = 0;

  /**
   * @param {Rust.Node} node
   * @param {import("../../../engine/client.js").Job<"explorer">} job
   * @param {string} goal
   * @param {Rust.Recipe} recipe
   */
  async function show(node, job, goal, recipe) {
    const [{ board, h }, request] = [node, ++latest];
    slot.close();
    const terms = await job.terms(board);
    if (request !== latest) return;
    setChildren(picture, costBoard(board, terms));
    setText(sum, tellingOf(recipe).sum(node));
    setChildren(parts, ...termItems(terms), !recipe.heuristic && element("li", {}, say("noHeuristic")));
    setText(truth, say("searching"));
    const ending = await slot
      .start({ kind: "search", board, goal, recipe: { cost: recipe.cost }, timeBudget: "background" })
      .run();
    slot.close();
    const solution = solutionOf(ending.output);
    setText(truth, solution ? truthWords(h, solution, recipe) : whyNone(ending));
  }

  const root = element(
    "details",
    { class: "card selected" },
    element("summary", {}, say("selectedNode")),
    element("div", { class: "stack" }, sum, element("div", { class: "beside" }, picture, parts), truth),
  );
  return {
    root,
    /** A dead solver is reported by the step, which asks at the same time. */
    show: (/** @type {Parameters<typeof show>} */ ...args) => show(...args).catch(() => {}),
  };
}
