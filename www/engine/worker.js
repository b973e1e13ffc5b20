// Runs Rust's jobs in slices, between which it can hear that one was stopped.

import { loadLibrary } from "./library.js";
import { QUESTIONS } from "./protocol.js";
import { openTableStore } from "./table-store.js";

/**
 * @import { Rust, Work } from "./types.js"
 * @import { Ending, Reply, Request } from "./protocol.js"
 * @typedef {{ job: number, call: number, work: Work, reportedAt: number }} Run
 */

const SLICE_SECONDS = 0.008;
const REPORT_MS = 100;

/** @type {Map<number, Work>} */
const jobs = new Map();
/**
 * The last has the worker to itself: it is the one that someone is waiting for.
 * @type {Run[]}
 */
let runs = [];
let isWorking = false;

/** @param {Reply} reply */
const send = (reply) => postMessage(reply);

const ready = Promise.all([loadLibrary(), openTableStore()]).then(([library, tables]) => {
  library.keepTablesIn(tables);
  send({ type: "ready" });
  return { library, tables };
});
const die = () => send({ type: "dead" });
ready.catch(die);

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
 * @param {{ job: number, call: number }} run
 * @param {Partial<Ending<unknown>>} how
 */
function end({ job, call }, { isStopped = false, failure = null }) {
  runs = runs.filter((run) => run.call !== call);
  send({ type: "answer", call, value: { output: jobs.get(job)?.output() ?? null, isStopped, failure } });
}

/** @param {Run} run */
function slice(run) {
  try {
    if (run.work.work(SLICE_SECONDS)) return end(run, {});
  } catch (error) {
    return end(run, { failure: failureOf(error) });
  }
  if (performance.now() - run.reportedAt < REPORT_MS) return;
  send({ type: "progress", call: run.call, value: run.work.progress() });
  run.reportedAt = performance.now();
}

const pulse = new MessageChannel();

/** Lets waiting messages in. Timers would be slowed in a hidden tab. */
const breathe = () =>
  new Promise((resolve) => {
    pulse.port1.onmessage = resolve;
    pulse.port2.postMessage(0);
  });

async function work() {
  isWorking = true;
  const { tables } = await ready;
  for (let run = runs.at(-1); run; run = runs.at(-1)) {
    slice(run);
    await (tables.fetching ?? breathe());
  }
  isWorking = false;
}

/** @param {Request} request */
async function handle(request) {
  const { library } = await ready;
  const { job } = request;
  if (request.op === "ask") {
    const value = Reflect.apply(QUESTIONS[request.name], null, [jobs.get(job), ...request.details]);
    send({ type: "answer", call: request.call, value });
  } else if (request.op === "run") {
    try {
      jobs.get(job)?.goOn();
      const started = jobs.get(job) ?? new library.Work(request.task);
      jobs.set(job, started);
      runs.push({ job, call: request.call, work: started, reportedAt: -Infinity });
    } catch (error) {
      end(request, { failure: failureOf(error) });
    }
    if (!isWorking) await work();
  } else if (request.op === "stop") {
    for (const run of runs.filter((run) => run.job === job)) end(run, { isStopped: true });
  } else {
    runs = runs.filter((run) => run.job !== job);
    jobs.get(job)?.free();
    jobs.delete(job);
  }
}

self.onmessage = (/** @type {MessageEvent<Request>} */ { data }) => handle(data).catch(die);
