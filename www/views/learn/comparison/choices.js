// Ticks for methods: a grid of the algorithms that take a heuristic, and a row of those that don't.

import { join, say } from "../../../app/language.js";
import { ALGORITHMS, HEURISTICS } from "../../../engine/catalogue.js";
import { element } from "../../../ui/dom.js";

/**
 * @import { Words } from "../../../app/language.js"
 * @import { Child } from "../../../ui/dom.js"
 * @typedef {(typeof HEURISTICS)[number]["name"] | "own"} HeuristicRow
 */

const TICKED_AT_FIRST = [
  "astar.manhattan",
  "astar.misplaced",
  "astar.linear-conflict",
  "idastar.manhattan",
  "greedy.manhattan",
  "bfs",
];

/** @type {HeuristicRow[]} */
const HEURISTIC_ROWS = [...HEURISTICS.map(({ name }) => name), "own"];

/** @param {() => void} onchange */
export function methodChoices(onchange) {
  const methods = ALGORITHMS.flatMap((algorithm) =>
    (algorithm.takesHeuristic ? HEURISTIC_ROWS : [null]).map((heuristic) => {
      const id = heuristic ? `${algorithm.name}.${heuristic}` : algorithm.name;
      const name = heuristic && join([say(algorithm.name), say(heuristic)], " · ");
      const box = element("input", {
        type: "checkbox",
        "aria-label": name,
        checked: TICKED_AT_FIRST.includes(id),
        onchange,
      });
      return { id, algorithm, heuristic, box };
    }),
  );
  const label = (/** @type {(typeof methods)[number]} */ { algorithm, heuristic, box }) =>
    element("label", { class: "check" }, box, !heuristic && element("span", {}, say(algorithm.name)));
  const labels = (/** @type {HeuristicRow | null} */ heuristic) =>
    methods.filter((method) => method.heuristic === heuristic).map(label);
  const guided = ALGORITHMS.filter(({ takesHeuristic }) => takesHeuristic);
  const group = (/** @type {Words} */ legend, /** @type {Child[]} */ ...children) =>
    element("fieldset", {}, element("legend", {}, legend), ...children);
  // Each box names its own row and column, so these titles are only for the eye.
  const title = (/** @type {Words | ""} */ words) => element("span", { "aria-hidden": "true" }, words);
  const rows = HEURISTIC_ROWS.map((heuristic) => element("div", {}, title(say(heuristic)), ...labels(heuristic)));
  const heading = element("div", { class: "quiet" }, title(""), ...guided.map(({ name }) => title(say(name))));
  const ticked = () => methods.filter(({ box }) => box.checked);
  return {
    root: element(
      "div",
      { class: "choices" },
      group(say("withHeuristic"), heading, ...rows),
      group(say("withoutHeuristic"), ...labels(null)),
    ),
    ticked,
    /** What a link holds, which is nothing for the usual ones. */
    get text() {
      const ids = ticked()
        .map(({ id }) => id)
        .join();
      return ids === TICKED_AT_FIRST.join() ? null : ids;
    },
    /**
     * @param {string | null} text As `text` gave it.
     * @param {string[]} besides What to tick beside the usual ones, if there is no text.
     */
    open(text, besides) {
      const ids = text?.split(",") ?? [...TICKED_AT_FIRST, ...besides];
      for (const { id, box } of methods) box.checked = ids.includes(id);
    },
  };
}
