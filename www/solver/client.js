// Runs jobs in the worker, and replaces the worker if it dies.

/**
 * @typedef {import("../types.js").Reports} Reports
 * @typedef {{ onprogress?: (value: never) => void, resolve: (value: never) => void, reject: (error: unknown) => void }} Call
 */

/** A busy worker reports ten times a second, so one this quiet is gone. */
const SILENT_SECONDS = 3;

const DIED = {
  code: "worker",
  message: "the solver stopped unexpectedly. Please try again",
  internal: { reason: "WorkerDied" },
};

/** @type {Worker | undefined} */
let worker;
let watchdog = 0;
let lastId = 0;

/** @type {Map<number, Call>} */
const calls = new Map();

function bury() {
  worker?.terminate();
  worker = undefined;
  clearInterval(watchdog);
  const waiting = [...calls.values()];
  calls.clear();
  for (const call of waiting) call.reject(DIED);
}

function spawn() {
  const spawned = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  let silence = 0;
  const listen = () => {
    silence = calls.size > 0 ? silence + 1 : 0;
    if (silence > SILENT_SECONDS) bury();
  };
  spawned.onerror = (event) => {
    event.preventDefault();
    if (spawned === worker) bury();
  };
  spawned.onmessage = (/** @type {MessageEvent<import("../types.js").Answer>} */ { data }) => {
    silence = 0;
    if (spawned !== worker) return;
    if (data.type === "ready") watchdog = window.setInterval(listen, 1000);
    if (data.type === "dead") bury();
    if (!("call" in data)) return;
    const call = calls.get(data.call);
    const value = /** @type {never} */ (data.value);
    if (data.type === "progress") return call?.onprogress?.(value);
    calls.delete(data.call);
    if (data.type === "result") call?.resolve(value);
    else call?.reject(value);
  };
  return spawned;
}

/**
 * Work in the worker. Once it is closed none of its promises settle, so no old answer is ever shown.
 * @template {keyof Reports} Kind
 */
export class Job {
  #id = ++lastId;
  /** @type {Set<number>} */
  #calls = new Set();
  /** @type {Worker | undefined} */
  #home;
  #isClosed = false;
  /** @type {Reports[Kind] | null} */
  #latest = null;

  /**
   * @param {Kind} kind
   * @param {unknown[]} args
   */
  constructor(kind, ...args) {
    this.kind = kind;
    this.args = args;
  }

  /**
   * Works on until the job is done, `seconds` have been spent, or it is stopped.
   * @param {{ seconds?: number, onprogress?: (report: Reports[Kind]) => void }} [options]
   * @returns {Promise<{ report: Reports[Kind] | null, isDone: boolean }>} No report if it was stopped before its first.
   */
  run({ seconds = Infinity, onprogress } = {}) {
    const note = (/** @type {Reports[Kind]} */ report) => {
      this.#latest = report;
      onprogress?.(report);
    };
    const attempt = () => this.#call({ op: "run", kind: this.kind, args: this.args, seconds }, note);
    return attempt().catch((error) => (error === DIED ? attempt() : Promise.reject(error)));
  }

  /**
   * Calls a method of a job that has run.
   * @param {string} method
   * @param {unknown[]} args
   * @returns {Promise<unknown>}
   */
  async ask(method, ...args) {
    if (this.#home !== worker) await this.run();
    return this.#call({ op: "ask", method, args });
  }

  /** Ends `run` at once, with the latest report. The job can be run again. */
  stop() {
    for (const call of this.#forget("pause"))
      call.resolve(/** @type {never} */ ({ report: this.#latest, isDone: false }));
  }

  close() {
    this.#isClosed = true;
    this.#forget("close");
  }

  /** @param {"pause" | "close"} op */
  #forget(op) {
    const waiting = [...this.#calls].flatMap((id) => calls.get(id) ?? []);
    for (const id of this.#calls) calls.delete(id);
    this.#calls.clear();
    worker?.postMessage({ op, job: this.#id });
    return waiting;
  }

  /**
   * @param {object} request
   * @param {Call["onprogress"]} [onprogress]
   * @returns {Promise<never>}
   */
  #call(request, onprogress) {
    const call = ++lastId;
    /** @type {Promise<never>} */
    const answer = new Promise((resolve, reject) => {
      if (this.#isClosed) return;
      worker ??= spawn();
      this.#home = worker;
      this.#calls.add(call);
      calls.set(call, { onprogress, resolve, reject });
      worker.postMessage({ ...request, job: this.#id, call });
    });
    return answer.finally(() => this.#calls.delete(call));
  }
}

/** Holds the one job that a part of the page cares about. */
export class Slot {
  /** @type {{ stop(): void, close(): void } | undefined} */
  #job;

  /**
   * Closes the job before, and makes the next.
   * @template {keyof Reports} Kind
   * @param {Kind} kind
   * @param {unknown[]} args
   */
  start(kind, ...args) {
    this.close();
    const job = new Job(kind, ...args);
    this.#job = job;
    return job;
  }

  stop() {
    this.#job?.stop();
  }

  close() {
    this.#job?.close();
    this.#job = undefined;
  }
}
