// No argument can hurt the module: each is refused with a code, as often as it is given.

import assert from "node:assert/strict";
import { test } from "node:test";
import init, { isSolvable, move, shuffle, solve, solveAsync } from "../../pkg/eight_puzzle.js";

const { memory } = await init();
const NEAR = "1 0 3/4 2 6/7 5 8";

function revoked(target) {
  const { proxy, revoke } = Proxy.revocable(target, {});
  revoke();
  return proxy;
}

function detached() {
  const tiles = Uint8Array.of(1, 2, 3, 0);
  structuredClone(tiles, { transfer: [tiles.buffer] });
  return tiles;
}

const fail = () => assert.fail("my mistake");
const throwing = (target, key) => Object.defineProperty(target, key, { get: fail, enumerable: true });
const trapped = (target) => new Proxy(target, new Proxy({}, { get: () => fail }));

const HOSTILE = {
  "a detached array": detached(),
  "a revoked array": revoked([]),
  "a revoked object": revoked({}),
  "a revoked function": revoked(() => 0),
  "an array whose traps throw": trapped([]),
  "an object whose traps throw": trapped({}),
  "a throwing cell": throwing([1, 2, 3, 0], 1),
  "a throwing row": throwing([[1, 2]], 1),
  "a throwing class": throwing({}, Symbol.toStringTag),
  "a throwing toString": { toString: fail },
  "a getter that throws a revoked proxy": {
    get goal() {
      throw revoked({});
    },
  },
  "a symbol": Symbol("s"),
};

/** Every place where a caller's value goes in, with the code that refuses it. */
const places = (value) => [
  ["invalid_board", () => solve(value)],
  ["invalid_board", () => move([value, [1, 0]], "UP")],
  ["invalid_board", () => isSolvable([1, 2, value, 0])],
  ["invalid_move", () => move(NEAR, value)],
  ["invalid_option", () => solve(NEAR, value)],
  ["invalid_option", () => shuffle(value)],
  ...["goal", "algorithm", "heuristic", "order", "weight", "all"].map((name) => [
    "invalid_option",
    () => solve(NEAR, { [name]: value }),
  ]),
  ["invalid_option", () => shuffle({ seed: value })],
];

test("values that throw when they are read", () => {
  for (const [name, value] of Object.entries(HOSTILE))
    for (const [code, call] of places(value)) assert.throws(call, { code }, `${name}: ${call}`);
  assert.throws(() => solve(NEAR, throwing({}, "goal")), { code: "invalid_option", message: /my mistake/ });
});

test("thousands of them leak no stack", () => {
  const calls = [() => solve(detached()), () => solve(revoked([])), () => solve(NEAR, trapped({}))];
  for (const call of calls) for (let round = 0; round < 3000; round++) assert.throws(call, { code: /^invalid_/ });
  assert.equal(solve(NEAR).length, 3);
});

test("a vast string is never copied in", () => {
  const [vast, before] = ["1 ".repeat(50e6), memory.buffer.byteLength];
  for (const [code, call] of places(vast)) assert.throws(call, { code }, String(call));
  assert.throws(() => solve(NEAR, { [vast]: 1 }), { code: "invalid_option" });
  const heuristic = () => {
    throw vast;
  };
  assert.throws(() => solve(NEAR, { heuristic }), { code: "invalid_option" });
  assert.ok(memory.buffer.byteLength - before < 1e6);
});

test("a list is read by index, and a getter that calls back without end does no harm", () => {
  assert.equal(solve(Object.assign([1, 2, 0, 3], { [Symbol.iterator]: fail })).length, 1);
  const endless = Object.defineProperty([1, 2, 0, 3], 0, { get: () => solve(endless) });
  assert.throws(() => solve(endless), { code: "invalid_board" });
  const heuristic = (rows) => solve(rows, { heuristic }).length;
  assert.throws(() => solve(NEAR, { heuristic }), { code: "invalid_option" });
  const way = Object.defineProperty({}, Symbol.toStringTag, { get: () => move(NEAR, way) });
  assert.throws(() => move(NEAR, way), { code: "invalid_move" });
  assert.equal(solve("867254301").nodesExpanded, 6728);
});

test("options that aren't a plain object are refused, not ignored", async () => {
  const entries = [["goal", "spiral"]];
  for (const options of [new Map(entries), new URLSearchParams(entries), Promise.resolve({}), new Set(), entries]) {
    assert.throws(() => solve(NEAR, options), { code: "invalid_option", message: /plain object/ });
    await assert.rejects(solveAsync(NEAR, options), { code: "invalid_option" });
  }
  class Options {
    get goal() {
      return "spiral";
    }
  }
  for (const options of [new Options(), Object.assign(Object.create(null), { goal: "spiral" })])
    assert.equal(solve("283164705", options).length, 5);
});
