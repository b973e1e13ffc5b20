// The page's solver comes in three sizes, so that a first Solve downloads little.

import { LIMITS } from "./catalogue.js";
import { Client } from "./client.js";

/** @import { Rust } from "./types.js" */

/** Each can do all that those before it can. */
const WORKERS = ["small-solver-worker.js", "solver-worker.js", "classroom-worker.js"];

/**
 * The place in WORKERS of the smallest that can do a task.
 * @param {Rust.Task} task
 */
function smallestFor(task) {
  if (task.kind !== "search" && task.kind !== "comparison") return 2;
  if (task.recipe?.cost === "pushes") return 1;
  if (Object.values(task.recipe ?? {}).some((value) => value !== undefined)) return 2;
  return task.board.split(/[ /]/).length <= LIMITS.smallCells ? 0 : 1;
}

/** @param {"persistent" | "temporary"} name Whether the worker keeps its tables for the next visit. */
export const solverClient = (name) =>
  new Client((size) => new Worker(new URL(WORKERS[size], import.meta.url), { type: "module", name }), smallestFor);
