// What the page and its worker say to each other.

/** @import { JobModule, RunningJob, Rust } from "./types.js" */

/**
 * What can be asked of a job whose findings are too large to send whole.
 * @param {JobModule} module
 * @param {RunningJob} job
 */
export const questionsFor = (module, job) => ({
  tree() {
    const tree = module.explorerTree(job);
    const { parents, taken, dropped, g, h, f, directions, tiles } = tree;
    tree.free();
    return { parents, taken, dropped, g, h, f, directions, tiles };
  },
  moment: (/** @type {number} */ step, /** @type {number} */ listed) => module.explorerStep(job, step, listed),
  terms: (/** @type {Rust.Board} */ board) => module.explorerTerms(job, board),
  trace: (/** @type {number} */ first, /** @type {number} */ end) => module.explorerTrace(job, first, end),
  takeCsv: () => module.takeMarksCsv(job),
  output: () => job.output(),
});

/**
 * @typedef {ReturnType<typeof questionsFor>} Questions
 * @typedef {ReturnType<Questions["tree"]>} Tree One entry of each array for each node.
 */

/**
 * @template {keyof Questions} Name
 * @typedef {Parameters<Questions[Name]>} Details
 */

/**
 * How a run ended. There is no output if the job never started.
 * @template Output
 * @typedef {{ output: Output | null, isStopped: boolean, failure: Failure | null }} Ending
 */

/**
 * @typedef {Rust.Failure
 *   | { code: "worker", message: string, internal: { reason: "WorkerDied" | "WorkerNotLoaded" } }} Failure
 *
 * @typedef {{ op: "run", job: number, call: number, task: Rust.Task }
 *   | { op: "ask", job: number, call: number, name: keyof Questions, details: unknown[] }
 *   | { op: "stop" | "close", job: number }} Request
 *
 * @typedef {{ type: "ready" | "dead" }
 *   | { type: "holding", lock: string }
 *   | { type: "progress" | "answer", call: number, value: unknown }} Reply
 */
