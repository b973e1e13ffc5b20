// Runs jobs in the worker, and replaces the worker if it dies. Silence is no sign of that, as a step may take any time.

/**
 * @import { Rust } from "./types.js"
 * @import { Details, Ending, Failure, Questions, Reply, Request } from "./protocol.js"
 * @typedef {object} Call A request whose answer is awaited.
 * @property {Request & { call: number }} request
 * @property {boolean} [isStopped]
 * @property {(value: never) => void} [onprogress]
 * @property {(value: never) => void} resolve
 * @property {(error: unknown) => void} reject
 */

/** @type {Failure} */
const DIED = {
  code: "worker",
  message: "the solver stopped unexpectedly. Please try again",
  internal: { reason: "WorkerDied" },
};

/** @type {Failure} */
const NOT_LOADED = {
  code: "worker",
  message: "the solver could not be loaded. Check the connection, and try again",
  internal: { reason: "WorkerNotLoaded" },
};

/**
 * Node's worker is told whether an answer is awaited, to keep the program running for just that long.
 * @typedef {Pick<Worker, "postMessage" | "terminate" | "onmessage" | "onerror">
 *   & { setAwaited?(isAwaited: boolean): void }} AnyWorker
 */

/** Has one worker, which is started when the first job is, and replaced by a larger one when a job needs that. */
export class Client {
  /** @type {AnyWorker | undefined} */
  worker;
  isReady = false;
  lastId = 0;
  /** @type {Map<number, Call>} */
  calls = new Map();
  /** @type {Set<number>} The jobs that this worker has been given. */
  jobsInWorker = new Set();
  #workerSize = 0;
  #startWorker;
  #sizeFor;

  /**
   * @param {(size: number) => AnyWorker} startWorker
   * @param {(task: Rust.Task) => number} sizeFor The smallest size of worker that can do a task.
   */
  constructor(startWorker, sizeFor = () => 0) {
    this.#startWorker = startWorker;
    this.#sizeFor = sizeFor;
  }

  /** Whether the worker is still waiting for its module. */
  get isLoading() {
    return this.worker !== undefined && !this.isReady;
  }

  /**
   * @template {keyof Rust.Jobs} Kind
   * @param {{ kind: Kind } & Rust.Jobs[Kind]["task"]} task
   * @returns {Job<Kind>}
   */
  start(task) {
    return new Job(this, task);
  }

  /** @param {Rust.Task} task Has a worker that can do it start loading, if there is none yet. */
  prepareFor(task) {
    const size = this.#sizeFor(task);
    if (!this.worker || size > this.#workerSize) this.#changeWorker(size);
  }

  /** @param {Call} call */
  ask(call) {
    const { request } = call;
    if (request.op === "run") this.prepareFor(request.task);
    this.calls.set(request.call, call);
    this.jobsInWorker.add(request.job);
    this.send(request);
  }

  /** @param {Request} request */
  send(request) {
    this.worker?.postMessage(request);
    this.worker?.setAwaited?.(this.calls.size > 0);
  }

  /**
   * The runs under way start again in the new worker, in their order. So no two workers compete for a core, or
   * hold the same tables.
   * @param {number} size
   */
  #changeWorker(size) {
    const runs = [...this.calls.values()].filter(({ request, isStopped }) => request.op === "run" && !isStopped);
    for (const { request } of runs) this.calls.delete(request.call);
    if (this.worker) this.#discard(this.worker);
    [this.worker, this.#workerSize] = [this.#spawn(size), size];
    for (const call of runs) this.ask(call);
  }

  /** @param {AnyWorker} worker */
  #discard(worker) {
    if (worker !== this.worker) return;
    worker.terminate();
    const failure = this.isReady ? DIED : NOT_LOADED;
    [this.worker, this.isReady] = [undefined, false];
    const waiting = [...this.calls.values()];
    this.calls.clear();
    this.jobsInWorker.clear();
    for (const call of waiting) call.reject(failure);
  }

  /** @param {number} size */
  #spawn(size) {
    const worker = this.#startWorker(size);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#discard(worker);
    };
    worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
      if (worker !== this.worker) return;
      if (data.type === "ready") this.isReady = true;
      if (data.type === "dead") this.#discard(worker);
      if (data.type === "holding") navigator.locks.request(data.lock, () => this.#discard(worker)).catch(() => {});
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
      .catch((why) => (this.#isStopped ? Promise.reject(why) : attempt()))
      .catch((why) => {
        const failure = why === NOT_LOADED ? NOT_LOADED : DIED;
        return { output: null, isStopped: this.#isStopped, failure: this.#isStopped ? null : failure };
      });
  }

  /** Ends `run` with what the job has so far. A worker that is still loading isn't waited for. */
  stop() {
    this.#isStopped = true;
    for (const call of this.#calls()) call.isStopped = true;
    this.#client.send({ op: "stop", job: this.#id });
    if (!this.#client.isReady) for (const call of this.#forgetCalls()) call.reject(null);
  }

  close() {
    this.#isClosed = true;
    this.#client.jobsInWorker.delete(this.#id);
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
      if (!this.#client.jobsInWorker.has(this.#id)) await this.run();
      return this.#call((job, call) => ({ op: "ask", job, call, name, details }));
    };
  }

  #calls() {
    return [...this.#client.calls.values()].filter(({ request }) => request.job === this.#id);
  }

  #forgetCalls() {
    const ours = this.#calls();
    for (const { request } of ours) this.#client.calls.delete(request.call);
    return ours;
  }

  /**
   * @param {(job: number, call: number) => Call["request"]} request
   * @param {Call["onprogress"]} [onprogress]
   * @returns {Promise<never>}
   */
  #call(request, onprogress) {
    return new Promise((resolve, reject) => {
      if (this.#isClosed) return;
      this.#client.ask({ request: request(this.#id, ++this.#client.lastId), onprogress, resolve, reject });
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
