// Runs Rust's jobs in slices, between which it can hear that one was stopped.

import { core, loadSolver } from "../engine.js";
import { openTableStore } from "./table-store.js";

/**
 * @typedef {import("../types.js").Request} Request
 * @typedef {{ step(): boolean, report(): unknown, free(): void }} Work
 * @typedef {{ job: number, call: number, work: Work, millisecondsLeft: number, reportedAt: number }} Run
 */

const SLICE_MS = 8;
const REPORT_MS = 100;

/** @satisfies {Record<keyof import("../types.js").Reports, (...args: never[]) => Work>} */
const MAKERS = {
  search: (/** @type {ConstructorParameters<typeof core.Search>} */ ...args) => new core.Search(...args),
  review: (/** @type {ConstructorParameters<typeof core.Review>} */ ...args) => new core.Review(...args),
  explorer: (/** @type {ConstructorParameters<typeof core.Explorer>} */ ...args) => new core.Explorer(...args),
  study: (/** @type {ConstructorParameters<typeof core.Study>} */ ...args) => new core.Study(...args),
  quality: (/** @type {ConstructorParameters<typeof core.Quality>} */ ...args) => new core.Quality(...args),
  answer: (/** @type {Parameters<typeof core.Marking.one>} */ ...args) => core.Marking.one(...args),
  marking: (/** @type {ConstructorParameters<typeof core.Marking>} */ ...args) => new core.Marking(...args),
  problems: (/** @type {ConstructorParameters<typeof core.ProblemSet>} */ ...args) => new core.ProblemSet(...args),
};

/** @type {Map<number, Work>} */
const jobs = new Map();

/**
 * The last has the worker to itself: it is the one that someone is waiting for.
 * @type {Run[]}
 */
let runs = [];
let isWorking = false;

/** @param {import("../types.js").Answer} answer */
const send = (answer) => postMessage(answer);

const ready = Promise.all([openTableStore(), loadSolver()]).then(([tables]) => {
  core.keepTablesIn(tables);
  send({ type: "ready" });
  return tables;
});
ready.catch(() => send({ type: "dead" }));

/**
 * Our own errors have a code. Anything else may have left the module unusable.
 * @param {number} call
 * @param {unknown} error
 */
function fail(call, error) {
  const { code, message, internal } = /** @type {import("../types.js").Failure} */ (error);
  send(internal ? { type: "failure", call, value: { code, message, internal } } : { type: "dead" });
}

const pulse = new MessageChannel();

/** Lets waiting messages in. Timers would be slowed in a hidden tab. */
const breathe = () =>
  new Promise((resolve) => {
    pulse.port1.onmessage = resolve;
    pulse.port2.postMessage(0);
  });

/**
 * @param {Run} run
 * @param {{ fetching?: Promise<void> }} tables
 * @returns {boolean} Whether the run is over.
 */
function slice(run, tables) {
  const started = performance.now();
  let isDone = false;
  while (!isDone && !tables.fetching && performance.now() - started < SLICE_MS) isDone = run.work.step();
  const now = performance.now();
  run.millisecondsLeft -= now - started;
  if (isDone || run.millisecondsLeft <= 0) {
    send({ type: "result", call: run.call, value: { report: run.work.report(), isDone } });
    return true;
  }
  if (now - run.reportedAt >= REPORT_MS) {
    send({ type: "progress", call: run.call, value: run.work.report() });
    run.reportedAt = performance.now();
  }
  return false;
}

async function work() {
  isWorking = true;
  const tables = await ready;
  for (let run = runs.at(-1); run; run = runs.at(-1)) {
    try {
      if (slice(run, tables)) runs.pop();
    } catch (error) {
      runs.pop();
      fail(run.call, error);
    }
    await (tables.fetching ?? breathe());
  }
  isWorking = false;
}

/** @param {Request} request */
function handle(request) {
  const { job } = request;
  if (request.op === "ask") {
    const target = /** @type {Work} */ (jobs.get(job));
    return send({
      type: "result",
      call: request.call,
      value: Reflect.get(target, request.method).apply(target, request.args),
    });
  }
  runs = runs.filter((run) => run.job !== job);
  if (request.op === "run") {
    const made = jobs.get(job) ?? Reflect.apply(MAKERS[request.kind], null, request.args);
    jobs.set(job, made);
    runs.push({ job, call: request.call, work: made, millisecondsLeft: request.seconds * 1000, reportedAt: -Infinity });
    if (!isWorking) work();
  } else if (request.op === "close") {
    jobs.get(job)?.free();
    jobs.delete(job);
  }
}

self.onmessage = async (/** @type {MessageEvent<Request>} */ { data }) => {
  try {
    await ready;
    handle(data);
  } catch (error) {
    fail("call" in data ? data.call : 0, error);
  }
};
