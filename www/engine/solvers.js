// Gives each job to a worker that can do it. There are three, so that a first Solve downloads little.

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
  if (Object.values(task.recipe ?? {}).some((value) => value !== undefined)) return 2;
  return task.board.split(/[ /]/).length <= 9 ? 0 : 1;
}

export class Solvers {
  #clients;

  /** @param {"keeping" | "forgetful"} name Whether the workers keep their tables for the next visit. */
  constructor(name) {
    this.#clients = WORKERS.map(
      (file) => new Client(() => new Worker(new URL(file, import.meta.url), { type: "module", name })),
    );
  }

  /** Whether a worker is still waiting for its module. */
  get isLoading() {
    return this.#clients.some((client) => client.worker && !client.isReady);
  }

  /** @type {Client["start"]} */
  start = (task) => {
    // A larger worker that is running takes over, so that only one holds the tables' memory.
    const running = this.#clients.findLastIndex((client) => client.isReady);
    const chosen = Math.max(running, smallestFor(/** @type {Rust.Task} */ (task)));
    for (const smaller of this.#clients.slice(0, Math.max(running, 0))) smaller.retireIfIdle();
    return this.#clients[chosen].start(task);
  };
}
