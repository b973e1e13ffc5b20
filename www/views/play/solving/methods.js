// The methods that Solve offers. Those that are only for study, such as depth-first search, are in Learn.

import { HEURISTICS } from "../../../engine/catalogue.js";

/**
 * @import { Rust } from "../../../engine/types.js"
 * @typedef {{ id: string, recipe: Rust.Recipe }} Method Settings store its id.
 */

/** @type {Rust.Algorithm[]} */
const OFFERED_ALGORITHMS = ["astar", "idastar", "greedy"];
/** @type {Rust.HeuristicName[]} */
const OFFERED_HEURISTICS = ["manhattan", "misplaced", "linear-conflict", "pattern-db", "exact"];

/**
 * @param {number} cells
 * @returns {Method[]}
 */
export function methodsFor(cells) {
  const heuristics = HEURISTICS.filter(
    ({ name, mostCells }) => OFFERED_HEURISTICS.includes(name) && cells <= mostCells,
  );
  const guided = OFFERED_ALGORITHMS.flatMap((algorithm) =>
    heuristics.map(({ name: heuristic }) => ({ id: `${algorithm} ${heuristic}`, recipe: { algorithm, heuristic } })),
  );
  return [
    { id: "auto", recipe: {} },
    { id: "pushes", recipe: { cost: "pushes" } },
    ...guided,
    { id: "bfs", recipe: { algorithm: "bfs" } },
  ];
}
