// Runs jobs in the worker, and replaces the worker if it dies. Silence is no sign of that, as a step may take any time.

/**
 * @import { Rust } from "./types.js"
 * @import { Details, Ending, Failure, Questions, Reply, Request } from "./protocol.js"
 * @typedef {{ job: number, onprogress?: (value: never) => void, resolve(value: never): void, reject(error: unknown): void }} Call
 */

/** @type {Failure} */
const DIED = {
  code: "worker",
  message: "the solver stopped unexpectedly. Please try again",
  internal: { reason: "WorkerDied" },
};

/**
 * Node's worker is told whether an answer is awaited, to keep the program running for just that long.
 * @typedef {Pick<Worker, "postMessage" | "terminate" | "onmessage" | "onerror">
 *   & { setAwaited?(isAwaited: boolean): void }} AnyWorker
 */

/** Has one worker, which is started when the first job is. */
export class Client {
  /** @type {AnyWorker | undefined} */
  worker;
  isReady = false;
  lastId = 0;
  /** @type {Map<number, Call>} */
  calls = new Map();
  /** @type {Set<number>} The jobs that have not been closed. */
  openJobs = new Set();
  #startWorker;

  /** @param {() => AnyWorker} startWorker */
  constructor(startWorker) {
    this.#startWorker = startWorker;
  }

  /**
   * @template {keyof Rust.Jobs} Kind
   * @param {{ kind: Kind } & Rust.Jobs[Kind]["task"]} task
   * @returns {Job<Kind>}
   */
  start(task) {
    return new Job(this, task);
  }

  /** @param {Request} request */
  send(request) {
    if ("call" in request) this.worker ??= this.#spawn();
    this.worker?.postMessage(request);
    this.worker?.setAwaited?.(this.calls.size > 0);
  }

  /** Frees the worker and its memory, unless a job still needs it. */
  retireIfIdle() {
    if (this.worker && this.openJobs.size === 0) this.#bury(this.worker);
  }

  /** @param {AnyWorker} worker */
  #bury(worker) {
    if (worker !== this.worker) return;
    worker.terminate();
    [this.worker, this.isReady] = [undefined, false];
    const waiting = [...this.calls.values()];
    this.calls.clear();
    for (const call of waiting) call.reject(DIED);
  }

  #spawn() {
    const worker = this.#startWorker();
    worker.onerror = (event) => {
      event.preventDefault();
      this.#bury(worker);
    };
    worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
      if (worker !== this.worker) return;
      if (data.type === "ready") this.isReady = true;
      if (data.type === "dead") this.#bury(worker);
      if (data.type === "holding") navigator.locks.request(data.lock, () => this.#bury(worker)).catch(() => {});
      const call = "call" in data ? this.calls.get(data.call) : undefined;
      if (data.type === "answer") this.calls.delete(data.call);
      worker.setAwaited?.(this.calls.size > 0);
      if (data.type === "answer") call?.resolve(/** @type {never} */ (data.value));
      if (data.type === "progress") call?.onprogress?.(/** @type {never} */ (data.value));
    };
    return worker;
  }
}

/**
 * Work in the worker. Once it is closed none of its promises settle, so no old answer is ever shown.
 * @template {keyof Rust.Jobs} Kind
 */
export class Job {
  #client;
  #task;
  #id;
  /** @type {AnyWorker | undefined} */
  #home;
  #isStopped = false;
  #isClosed = false;

  /**
   * @param {Client} client
   * @param {Rust.Task} task
   */
  constructor(client, task) {
    this.#client = client;
    this.#task = task;
    this.#id = ++client.lastId;
    client.openJobs.add(this.#id);
  }

  /**
   * Works on until the job is done, fails or is stopped. It never rejects, and can be run again.
   * @param {(progress: Rust.Jobs[Kind]["progress"]) => void} [onprogress]
   * @returns {Promise<Ending<Rust.Jobs[Kind]["output"]>>}
   */
  run(onprogress) {
    this.#isStopped = false;
    const attempt = () => this.#call((job, call) => ({ op: "run", job, call, task: this.#task }), onprogress);
    return attempt()
      .catch(() => (this.#isStopped ? { output: null, isStopped: true, failure: null } : attempt()))
      .catch(() => ({ output: null, isStopped: false, failure: DIED }));
  }

  /** Ends `run` with what the job has so far. A worker that is still loading isn't waited for. */
  stop() {
    this.#isStopped = true;
    this.#client.send({ op: "stop", job: this.#id });
    if (!this.#client.isReady) for (const call of this.#forgetCalls()) call.reject(null);
  }

  close() {
    this.#isClosed = true;
    this.#client.openJobs.delete(this.#id);
    this.#forgetCalls();
    this.#client.send({ op: "close", job: this.#id });
  }

  /**
   * What a running job has so far. This and the explorer's questions reject if the worker dies.
   * @returns {Promise<Rust.Jobs[Kind]["output"]>}
   */
  peek = () => /** @type {Promise<Rust.Jobs[Kind]["output"]>} */ (this.#ask("output")());
  tree = this.#ask("tree");
  moment = this.#ask("moment");
  terms = this.#ask("terms");
  trace = this.#ask("trace");
  takeCsv = this.#ask("takeCsv");

  /**
   * @template {keyof Questions} Name
   * @param {Name} name
   * @returns {(...details: Details<Name>) => Promise<ReturnType<Questions[Name]>>}
   */
  #ask(name) {
    return async (...details) => {
      if (this.#home !== this.#client.worker) await this.run();
      return this.#call((job, call) => ({ op: "ask", job, call, name, details }));
    };
  }

  #forgetCalls() {
    const { calls } = this.#client;
    const ours = [...calls].filter(([, { job }]) => job === this.#id);
    for (const [id] of ours) calls.delete(id);
    return ours.map(([, call]) => call);
  }

  /**
   * @param {(job: number, call: number) => Request} request
   * @param {Call["onprogress"]} [onprogress]
   * @returns {Promise<never>}
   */
  #call(request, onprogress) {
    return new Promise((resolve, reject) => {
      if (this.#isClosed) return;
      const call = ++this.#client.lastId;
      this.#client.calls.set(call, { job: this.#id, onprogress, resolve, reject });
      this.#client.send(request(this.#id, call));
      this.#home = this.#client.worker;
    });
  }
}

/** Holds the one job that a part of the page cares about. */
export class Slot {
  #client;
  /** @type {{ stop(): void, close(): void } | undefined} */
  #job;

  /** @param {Pick<Client, "start">} client */
  constructor(client) {
    this.#client = client;
  }

  /**
   * Closes the job before, and makes the next.
   * @type {Client["start"]}
   */
  start = (task) => {
    this.close();
    const job = this.#client.start(task);
    this.#job = job;
    return job;
  };

  stop() {
    this.#job?.stop();
  }

  close() {
    this.#job?.close();
    this.#job = undefined;
  }
}
