// The public wasm API, as Node sees it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import spawn from "cross-spawn";
import * as api from "../../pkg/eight_puzzle.js";

const { solve, move, shuffle, isSolvable } = api;
await api.default();

const GOAL = "1 2 3/4 5 6/7 8 0";
const _plain = (rows) => rows.map((row) => row.join(" ")).join("/");

test("the surface is the documented one", () => {
  assert.deepEqual(Object.keys(api), [
    "default",
    "initSync",
    "internal",
    "isSolvable",
    "move",
    "shuffle",
    "solve",
    "solveAsync",
  ]);
});

test("every export of ours has a true type, as wasm-bindgen wrote it", () => {
  const types = readFileSync("pkg/eight_puzzle.d.ts", "utf8").replace(/\/\*.*?\*\//gs, "");
  // The build rewrites only these, the module's raw exports.
  const ours = types.replace(/export interface InitOutput \{.*?\}/s, "");
  assert.match(ours, /readProblem\(text: string\): internal\.Problem/);
  assert.doesNotMatch(ours, /\b(any|unknown)\b/);
  assert.doesNotMatch(types, /\bany\b/);
});

test("a line of tiles can be counted as one push, by the default method alone", () => {
  const { cost, length, optimal } = solve("1 2 3/4 5 6/0 7 8", { cost: "pushes" });
  assert.deepEqual([cost, length, optimal], [1, 2, true]);
  assert.equal(solve("7 2 4/5 0 6/8 3 1", { cost: "pushes" }).cost, 14);
  assert.throws(() => solve(GOAL, { cost: "pushes", algorithm: "astar" }), { code: "invalid_option" });
});

test("`solve` takes at most 400 KB, gzipped", () => {
  const sizes = ["eight_puzzle.js", "eight_puzzle_bg.wasm"].map((name) => gzipSync(readFileSync(`pkg/${name}`)).length);
  assert.ok(sizes[0] + sizes[1] <= 400_000, String(sizes));
});

test("the types pass a strict check for an older target", () => {
  const flags = "--ignoreConfig --strict --noEmit --target es2022".split(" ");
  const files = ["pkg/eight_puzzle.d.ts", "pkg/sliding-puzzle.d.ts"];
  const tsc = spawn.sync("node_modules/.bin/tsc", [...flags, ...files], { encoding: "utf8" });
  assert.equal(tsc.status, 0, tsc.stdout + tsc.stderr);
});

test("solve returns the documented object", () => {
  const { seconds, ...rest } = solve([
    [1, 0, 3],
    [4, 2, 6],
    [7, 5, 8],
  ]);
  assert.ok(seconds >= 0);
  assert.deepEqual(rest, {
    moves: ["DOWN", "DOWN", "RIGHT"],
    length: 3,
    optimal: true,
    lowerBound: 3,
    nodesExpanded: 3,
    nodesGenerated: 9,
    algorithm: "astar",
    heuristic: "manhattan",
    goal: "ordered",
    nearerGoal: null,
    nearerLength: null,
    cost: 3,
    peakOpen: 6,
    nodesTaken: 4,
    maxDepth: 3,
  });
  assert.equal(solve(GOAL, { algorithm: "bfs", goal: undefined }).heuristic, null);
  assert.equal(
    solve("283164705", {
      goal: [
        [1, 2, 3],
        [8, 0, 4],
        [7, 6, 5],
      ],
    }).length,
    5,
  );
});

test("a text's own goal is the goal, unless another is asked for too", () => {
  const text = "Start\n2 8 3\n1 6 4\n7 0 5\nGoal\n1 2 3\n8 0 4\n7 6 5";
  assert.deepEqual(
    [isSolvable(text), solve(text).goal, solve(text, { goal: "spiral" }).length],
    [true, "1 2 3/8 0 4/7 6 5", 5],
  );
  assert.throws(() => solve(text, { goal: "ordered" }), { code: "invalid_option", message: /has its own goal/ });
});

test("move and isSolvable take rows or text", () => {
  for (const board of [
    GOAL,
    [
      [1, 2, 3],
      [4, 5, 6],
      [7, 8, null],
    ],
    Uint8Array.of(1, 2, 3, 4, 5, 6, 7, 8, 0),
    ...[-1, "", "_"].map((blank) => [1, 2, 3, 4, 5, 6, 7, 8, blank]),
  ]) {
    assert.deepEqual(move(board, "UP"), [
      [1, 2, 3],
      [4, 5, 0],
      [7, 8, 6],
    ]);
  }
  assert.deepEqual([isSolvable("283164705"), isSolvable("283164705", { goal: "spiral" })], [false, true]);
});

test("a seed may be a number or a bigint, or be left out", () => {
  assert.deepEqual(shuffle({ seed: 42 }), shuffle({ seed: 42n }));
  assert.ok(isSolvable(shuffle()));
});

test("failures have codes, and the module works on", () => {
  const cases = {
    invalid_board: [
      () => solve(),
      () => solve({}),
      () => solve([]),
      () => solve([[1, 2], [3]]),
      () =>
        solve([
          [1, 2],
          [3, 0.5],
        ]),
      () =>
        solve([
          [1, 2],
          [3, [0]],
        ]),
      () =>
        solve([
          [12, 30],
          [45, 67],
        ]),
      () => solve(Array(1e9)),
      () => solve(Symbol()),
    ],
    invalid_move: [() => move(GOAL, "NORTH"), () => move(GOAL, 1)],
    invalid_option: [
      ...[
        { heuristics: "manhattan" },
        { algorithm: "guess" },
        { timeLimit: -1 },
        { timeLimit: "1" },
        { goal: "1 2/3 0" },
        { goal: 5 },
        "misplaced",
      ].map((options) => () => solve(GOAL, options)),
      ...[{ width: 11 }, { seed: -1 }, { seed: 0.5 }, { distance: 32 }, { width: 4, distance: 3 }].map(
        (options) => () => shuffle(options),
      ),
    ],
    blocked_move: [() => move(GOAL, "DOWN")],
    unsolvable: [() => solve("283164705")],
    limit: [() => solve(shuffle({ width: 5, seed: 1 }), { algorithm: "astar", timeLimit: 0 })],
  };
  for (const [code, calls] of Object.entries(cases)) {
    for (const call of calls)
      assert.throws(call, (error) => error instanceof Error && error.code === code, String(call));
  }
  assert.equal(solve("867254301").nodesExpanded, 6728);
});

const TEXTBOOK = "7 2 4/5 0 6/8 3 1";

test("solve takes the course's options in camel case", () => {
  assert.equal(solve("125340678", { algorithm: "dfs", goal: "blank-first" }).maxDepth, 66_125);
  assert.equal(solve("236107485", { cost: "tile" }).cost, 63);
  assert.equal(solve(TEXTBOOK, { ties: "fifo" }).nodesExpanded, 282);
  assert.equal(solve(TEXTBOOK, { algorithm: "beam", beamWidth: 1 }).peakOpen, 1);
  assert.equal(solve(TEXTBOOK, { weight: 2, order: "LRUD" }).optimal, false);
  assert.equal(solve("867254301", { all: true }).solutions.length, 40);
  const { steps } = solve("123456708", { steps: true, tileMoves: true, heuristic: "sum(dx) / 2" });
  assert.deepEqual(steps[1], { board: GOAL, direction: "LEFT", g: 1, h: 0, f: 1 });
  // It adds boards again more often than wasm's memory could hold them all.
  assert.throws(() => solve("867254301", { algorithm: "dfs", depthLimit: 30 }), /within the depth limit of 30/);
  for (const options of [
    { weight: "2" },
    { all: 1 },
    { beamWidth: 2 },
    { heuristic: "sum(" },
    { heuristic: 5 },
    { ties: "last" },
  ])
    assert.throws(() => solve(TEXTBOOK, options), { code: "invalid_option" });
});

test("a heuristic may be a function, and one that fails ends only its search", () => {
  const misplaced = (rows) => rows.flat().filter((tile, cell) => tile && tile !== cell + 1).length;
  const found = solve(TEXTBOOK, { heuristic: misplaced });
  assert.deepEqual(
    [found.nodesExpanded, found.optimal, found.lowerBound, found.heuristic],
    [2365, false, 14, "function"],
  );
  // An exception that passed through Rust would use up the module's stack within this many.
  for (let round = 0; round < 5000; round++)
    assert.throws(() => solve(TEXTBOOK, { heuristic: () => assert.fail("my mistake") }), {
      code: "invalid_option",
      message: /failed on 7 2 4.*my mistake/,
    });
  for (const value of [-1, Number.NaN, undefined, "3", Promise.resolve(1)])
    assert.throws(() => solve(TEXTBOOK, { heuristic: () => value }), { code: "invalid_option" });
  // It may even call the module.
  assert.equal(solve(TEXTBOOK, { heuristic: (rows) => solve(rows).length }).nodesExpanded, 20);
});

test("ties by board, a node limit, a trace and a random walk", () => {
  assert.equal(solve(TEXTBOOK, { ties: "board" }).length, 20);
  const { trace, nodesTaken } = solve(TEXTBOOK, { trace: true, maxNodes: 99 });
  assert.deepEqual([trace.length, nodesTaken, trace[0]], [100, 100, { board: TEXTBOOK, g: 0, h: 14, f: 14 }]);
  assert.throws(() => solve(TEXTBOOK, { maxNodes: 98 }), { code: "limit", message: /node limit/ });
  assert.throws(() => solve(TEXTBOOK, { maxNodes: 2, trace: true }), { code: "limit", trace: trace.slice(0, 3) });
  assert.throws(() => solve(TEXTBOOK, { maxNodes: -1 }), { code: "invalid_option" });
  assert.equal(solve(shuffle({ width: 5, moves: 6, seed: 1 })).length, 6);
  assert.throws(() => shuffle({ moves: 6, distance: 6 }), { code: "invalid_option" });
});
