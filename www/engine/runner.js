// Runs Rust's jobs in a worker. It works in slices, between which it can hear that one was stopped.

import { questionsFor } from "./protocol.js";

/**
 * @import { JobModule, RunningJob, Rust } from "./types.js"
 * @import { Ending, Reply, Request } from "./protocol.js"
 * @typedef {{ job: number, call: number, task: Rust.Task, rustJob: RunningJob, reportedAt: number }} Run
 * @typedef {{ postMessage(reply: Reply): void, onmessage: ((event: MessageEvent) => unknown) | null }} Port
 * @typedef {{ module: JobModule, tables?: { fetching: Promise<void> | undefined } }} Loaded
 */

const SLICE_SECONDS = 0.008;
const REPORT_MS = 100;

/**
 * Our own errors have a cause. Anything else may have left the module unusable, and is thrown on.
 * @param {unknown} error
 * @returns {Rust.Failure}
 */
function failureOf(error) {
  const { code, message, internal } = /** @type {Rust.Failure} */ (error);
  if (!internal) throw error;
  return { code, message, internal };
}

/**
 * A browser's way to let waiting messages in. Its timers would be slowed in a hidden tab.
 * @returns {(resume: (value?: unknown) => void) => void}
 */
function byMessage() {
  const pulse = new MessageChannel();
  return (resume) => {
    pulse.port1.onmessage = resume;
    pulse.port2.postMessage(0);
  };
}

export class Runner {
  /** @type {Map<number, RunningJob>} */
  #jobs = new Map();
  /** @type {Run[]} */
  #runs = [];
  #isWorking = false;
  #port;
  #ready;
  #choose;
  #breathe;

  /**
   * @param {Port} port
   * @param {Promise<Loaded>} ready
   * @param {(runs: Run[]) => Run | undefined} choose The run that has the worker to itself.
   */
  constructor(port, ready, choose, breathe = byMessage()) {
    this.#port = port;
    this.#ready = ready;
    this.#choose = choose;
    this.#breathe = breathe;
  }

  listen() {
    const die = () => this.#port.postMessage({ type: "dead" });
    this.#ready.then(() => this.#port.postMessage({ type: "ready" }), die);
    this.#port.onmessage = ({ data }) => this.#handle(data).catch(die);
  }

  /** @param {Request} request */
  async #handle(request) {
    const { module } = await this.#ready;
    const { job } = request;
    const known = this.#jobs.get(job);
    if (request.op === "ask") {
      const value = Reflect.apply(
        questionsFor(module, /** @type {RunningJob} */ (known))[request.name],
        null,
        request.details,
      );
      this.#port.postMessage({ type: "answer", call: request.call, value });
    } else if (request.op === "run") {
      try {
        known?.goOn();
        // Each module has its own `start_job`: see wasm-small-solver, wasm-solver and wasm-classroom in crates/.
        const rustJob = known ?? module.startJob(request.task);
        this.#jobs.set(job, rustJob);
        this.#runs.push({ job, call: request.call, task: request.task, rustJob, reportedAt: -Infinity });
      } catch (error) {
        this.#end(request, { failure: failureOf(error) });
      }
      if (!this.#isWorking) await this.#work();
    } else if (request.op === "stop") {
      for (const run of this.#runs.filter((run) => run.job === job)) this.#end(run, { isStopped: true });
    } else {
      this.#runs = this.#runs.filter((run) => run.job !== job);
      known?.free();
      this.#jobs.delete(job);
    }
  }

  async #work() {
    this.#isWorking = true;
    const { tables } = await this.#ready;
    for (let run = this.#choose(this.#runs); run; run = this.#choose(this.#runs)) {
      this.#slice(run);
      await (tables?.fetching ?? new Promise(this.#breathe));
    }
    this.#isWorking = false;
  }

  /** @param {Run} run */
  #slice(run) {
    try {
      if (run.rustJob.workFor(SLICE_SECONDS)) return this.#end(run, {});
    } catch (error) {
      return this.#end(run, { failure: failureOf(error) });
    }
    if (performance.now() - run.reportedAt < REPORT_MS) return;
    this.#port.postMessage({ type: "progress", call: run.call, value: run.rustJob.progress() });
    run.reportedAt = performance.now();
  }

  /**
   * @param {{ job: number, call: number }} run
   * @param {Partial<Ending<unknown>>} how
   */
  #end({ job, call }, { isStopped = false, failure = null }) {
    this.#runs = this.#runs.filter((run) => run.call !== call);
    const output = this.#jobs.get(job)?.output() ?? null;
    this.#port.postMessage({ type: "answer", call, value: { output, isStopped, failure } });
  }
}
