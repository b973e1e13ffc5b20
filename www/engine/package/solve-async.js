// `solve` in a worker. The caller's thread reads the arguments, so they may be anything that `solve` takes.

import { internal } from "../../../pkg/eight_puzzle.js";
import { Client } from "../client.js";
import { init, isStarted } from "./module.js";
import { spawn } from "./spawn.js";

/**
 * @import { Rust } from "../types.js"
 * @import { Failure } from "../protocol.js"
 * @import { SolveAsyncOptions } from "../../../pkg/eight_puzzle.js"
 */

const client = new Client(() => spawn(internal.compiledModule()));

/**
 * @param {Rust.SolveCall} call
 * @param {Pick<SolveAsyncOptions, "signal" | "onProgress">} watchers
 * @returns {Promise<{ solution: Rust.Solution } | { failure: Failure } | null>} Null if it was stopped with no solution.
 */
async function search(call, { signal, onProgress }) {
  const job = client.start({ kind: "solving", ...call });
  const stop = () => job.stop();
  signal?.addEventListener("abort", stop);
  try {
    /** @type {Awaited<ReturnType<typeof job.run>>} */
    const { output, failure, isStopped } = await new Promise((resolve, reject) => {
      /** @param {Rust.SolveProgress} progress */
      function report(progress) {
        try {
          onProgress?.(progress);
        } catch (error) {
          reject(error);
        }
      }
      job.run(report).then(resolve);
    });
    if (failure) return { failure };
    return isStopped && !(output && "solution" in output) ? null : output;
  } finally {
    signal?.removeEventListener("abort", stop);
    job.close();
  }
}

/** @type {typeof import("../../../pkg/eight_puzzle.js").solveAsync} */
export async function solveAsync(board, options) {
  if (!isStarted) await init();
  const call = internal.readCall(board, options);
  const { signal, onProgress } = options ?? {};
  const found = signal?.aborted ? null : await search(call, { signal, onProgress });
  // With no time at all, the automatic method still answers.
  const answer = found ?? (await search({ ...call, timeLimit: 0 }, {}));
  if (answer && "solution" in answer) return answer.solution;
  if (!answer || (!found && answer.failure.code === "limit")) {
    const error = new Error("the search was aborted, with no solution yet", { cause: signal?.reason });
    throw Object.assign(error, { name: "AbortError", code: "limit" });
  }
  throw Object.assign(new Error(answer.failure.message), answer.failure);
}
