// Ticks for methods: a grid of the algorithms that take a heuristic, and a row of those that don't.

import { join, say } from "../../../app/language.js";
import { ALGORITHMS } from "../../../engine/catalogue.js";
import { checkbox } from "../../../ui/controls.js";
import { element } from "../../../ui/dom.js";
import { HEURISTIC_CHOICES } from "../method/formula.js";

/** Each with its id, which links use. */
export const METHODS = ALGORITHMS.flatMap((algorithm) =>
  (algorithm.takesHeuristic ? HEURISTIC_CHOICES : [null]).map((heuristic) => ({
    id: heuristic ? `${algorithm.name}.${heuristic}` : algorithm.name,
    algorithm,
    heuristic,
  })),
);

export const USUAL = [
  "astar.manhattan",
  "astar.misplaced",
  "astar.linear-conflict",
  "idastar.manhattan",
  "greedy.manhattan",
  "bfs",
];

/** "All" leaves out the student's formula, which they may not have written. */
const ALL = METHODS.filter(({ heuristic }) => heuristic !== "own").map(({ id }) => id);

/** @param {string[]} ids Gives those that name a method, in the catalogue's order. */
export const inOrder = (ids) => METHODS.map(({ id }) => id).filter((id) => ids.includes(id));

/** @param {string[]} ticked Gives what a link holds, which is nothing for the usual ones. */
export const methodsText = (ticked) =>
  String(ticked) === String(USUAL) ? null : String(ticked) === String(ALL) ? "all" : String(ticked);

/** @param {string} text As a link has it. */
export const methodsIn = (text) => inOrder(text.split(",").flatMap((id) => (id === "all" ? ALL : id)));

/**
 * @param {string[]} ticked
 * @param {(ticked: string[]) => unknown} onchange
 */
export function methodChoices(ticked, onchange) {
  /** @param {string | null} row A heuristic, or null for the algorithms that take none. */
  const boxes = (row) =>
    METHODS.filter(({ heuristic }) => heuristic === row).map(({ id, algorithm, heuristic }) => {
      const tick = (/** @type {boolean} */ isOn) =>
        onchange(isOn ? inOrder([...ticked, id]) : ticked.filter((other) => other !== id));
      const name = join([say(algorithm.name), heuristic ? say(heuristic) : ""], " · ");
      return checkbox(name, ticked.includes(id), tick);
    });
  // Each box names its own row and column, so these titles are only for the eye.
  const title = (/** @type {import("../../../ui/dom.js").Child} */ words) =>
    element("span", { "aria-hidden": "true" }, words);
  const guided = ALGORITHMS.filter(({ takesHeuristic }) => takesHeuristic);
  const all = checkbox(
    say("allMethods"),
    ALL.every((id) => ticked.includes(id)),
    (isOn) => onchange(inOrder([...(isOn ? ALL : USUAL), ...ticked.filter((id) => !ALL.includes(id))])),
  );
  return element(
    "div",
    { class: "method-choices" },
    element(
      "div",
      { class: "guided", role: "group", "aria-label": say("withHeuristic") },
      element("div", {}, all, ...guided.map(({ name }) => title(say(name)))),
      ...HEURISTIC_CHOICES.map((heuristic) => element("div", {}, title(say(heuristic)), ...boxes(heuristic))),
    ),
    element("div", { class: "unguided", role: "group", "aria-label": say("withoutHeuristic") }, ...boxes(null)),
  );
}
