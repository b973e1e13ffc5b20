// How time and memory grow with distance and size. Each row gets a fresh wasm module, whose memory
// never shrinks and so shows its peak.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PACKAGE } from "../package/package.js";
import { quantile, sum } from "./native.js";

/** @typedef {typeof import("../../pkg/eight_puzzle.js")} Library */

let instances = 0;

async function freshLibrary() {
  /** @type {Library} */
  const library = await import(`${pathToFileURL(join(PACKAGE, "eight_puzzle.js"))}?${++instances}`);
  const { memory } = library.initSync({ module: readFileSync(join(PACKAGE, "eight_puzzle_bg.wasm")) });
  return { ...library, megabytes: () => Number((memory.buffer.byteLength / 1e6).toFixed(1)) };
}

/** @param {number[]} values */
const mean = (values) => Math.round(sum(values) / values.length);

/** @param {import("./native.js").Solution[]} solutions */
const medianMs = (solutions) => Number((quantile(solutions.map((solution) => solution.seconds)) * 1000).toPrecision(2));

export async function growth() {
  const { shuffle } = await freshLibrary();
  const byDistance = [];
  for (const distance of [8, 16, 24, 31]) {
    const { solve, megabytes } = await freshLibrary();
    const solutions = Array.from({ length: 500 }, (_, seed) => solve(shuffle({ distance, seed })));
    byDistance.push({
      distance,
      nodes: mean(solutions.map((solution) => solution.nodesExpanded)),
      ms: medianMs(solutions),
      MB: megabytes(),
    });
  }
  console.table(byDistance);

  const bySize = [];
  for (const [width, height] of [
    [3, 4],
    [4, 4],
    [2, 8],
    [2, 10],
    [5, 5],
    [7, 7],
    [10, 10],
  ]) {
    const { solve, megabytes } = await freshLibrary();
    const boards = Array.from({ length: 5 }, (_, seed) => shuffle({ width, height, seed }));
    const [first, last] = [0, undefined].map((timeLimit) => boards.map((board) => solve(board, { timeLimit })));
    bySize.push({
      size: `${width}×${height}`,
      "first ms": medianMs(first),
      "first moves": mean(first.map((solution) => solution.length)),
      "final ms": medianMs(last),
      "final moves": mean(last.map((solution) => solution.length)),
      "lower bound": mean(last.map((solution) => solution.lowerBound)),
      MB: megabytes(),
    });
  }
  console.table(bySize);
}
