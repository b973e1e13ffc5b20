// What the wasm module keeps, and how large it grows, when sizes and goals are mixed.

import assert from "node:assert/strict";
import { test } from "node:test";
import init, { internal, shuffle, solve } from "../../pkg/eight_puzzle.js";

const { memory } = await init();

const built = [];
internal.keepTablesIn({ isFetching: () => false, has: () => false, take() {}, put: (name) => built.push(name) });
const builtFor = (size) => built.filter((name) => name.startsWith(`${size}-`)).length;

/** Solves boards until so many more tables of their size have been built. */
function earn(count, width, height, goal = "ordered") {
  const wanted = builtFor(`${width}x${height}`) + count;
  for (let seed = 0; builtFor(`${width}x${height}`) < wanted; seed++) {
    assert.ok(seed < 500);
    solve(shuffle({ width, height, goal, seed }), { goal, timeLimit: width * height > 16 ? 0.3 : 60 });
  }
}

const fillMemory = (width) =>
  assert.throws(() => solve(shuffle({ width, seed: 1 }), { algorithm: "bfs", timeLimit: 60 }), /memory/);

test("the 4×4 tables outlast work that needs no large ones, and the module stays small", () => {
  earn(4, 4, 4);
  solve(shuffle({ width: 3, seed: 1 }), { heuristic: "pattern-db" });
  solve(shuffle({ width: 6, seed: 1 }), { timeLimit: 0.1 });
  for (let seed = 0; seed < 10; seed++) solve(shuffle({ width: 4, seed }));
  assert.equal(builtFor("4x4"), 4);
  assert.ok(memory.buffer.byteLength < 80e6, `${memory.buffer.byteLength} bytes for one goal`);

  fillMemory(6);
  earn(4, 5, 5);
  earn(4, 4, 6);
  earn(4, 5, 5, "spiral");
  earn(4, 4, 4, "spiral");
  for (const width of [4, 6, 10]) fillMemory(width);
  assert.ok(memory.buffer.byteLength < 128e6, `${memory.buffer.byteLength} bytes`);
});
