// The package's worker. It stores nothing, and its first message is the module, already compiled.

import { initSync, internal } from "../../../pkg/eight_puzzle.js";
import { Runner } from "../runner.js";
import { builtin } from "./node.js";

const port = builtin("worker_threads")?.parentPort ?? self;

port.onmessage = ({ data: module }) => {
  initSync({ module });
  // Node would deliver a thousand of a channel's messages before it looked at another's.
  const breathe = builtin("timers")?.setImmediate;
  new Runner(port, Promise.resolve({ library: internal }), breathe).listen();
};
