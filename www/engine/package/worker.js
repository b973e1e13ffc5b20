// The package's worker. It stores nothing, and its first message is the module, already compiled.

import { initSync, internal } from "../../../pkg/eight_puzzle.js";
import { Runner } from "../runner.js";
import { builtin } from "./node.js";

const port = builtin("worker_threads")?.parentPort ?? self;

/**
 * In turn, so that only one search holds memory. A call with no time, as an aborted one is, needn't wait.
 * @param {import("../runner.js").Run[]} runs
 */
const inTurn = (runs) => runs.find(({ task }) => task.kind === "solving" && task.timeLimit === 0) ?? runs[0];

port.onmessage = ({ data: module }) => {
  initSync({ module });
  // Node would deliver a thousand of a channel's messages before it looked at another's.
  const breathe = builtin("timers")?.setImmediate;
  // A call of `solve` is the only job that this module has, and nothing else is asked of it.
  const jobs = /** @type {import("../types.js").JobModule} */ (
    /** @type {unknown} */ ({ startJob: internal.startApiJob })
  );
  new Runner(port, Promise.resolve({ module: jobs }), inTurn, breathe).listen();
};
