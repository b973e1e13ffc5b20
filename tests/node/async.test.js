// solveAsync, in Node.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import init, { move, shuffle, solve, solveAsync } from "../../pkg/eight_puzzle.js";

await init();
const TEXTBOOK = "7 2 4/5 0 6/8 3 1";
const LARGE = shuffle({ width: 8, seed: 1 });
const untimed = ({ seconds, ...rest }) => rest;
const solves = (board, { moves }) =>
  moves
    .reduce((now, direction) => move(now, direction), board)
    .flat()
    .every((tile, cell, all) => tile === (cell + 1) % all.length);

/** Aborts at the first report that `isFarEnough` takes. */
function until(isFarEnough, reports = []) {
  const stopper = new AbortController();
  const onProgress = (progress) => reports.push(progress) && isFarEnough(progress) && stopper.abort("enough");
  return { signal: stopper.signal, onProgress, timeLimit: Infinity };
}

test("it gives what solve gives, to calls made at once", async () => {
  const choices = [
    undefined,
    { goal: "blank-first", steps: true, tileMoves: true },
    { all: true },
    { heuristic: "sum(dx + dy)", weight: 1.5, order: "RLDU", ties: "fifo", cost: "tile" },
    { algorithm: "beam", beamWidth: 5 },
  ];
  const answers = await Promise.all(choices.map((options) => solveAsync(TEXTBOOK, options)));
  assert.deepEqual(
    answers.map(untimed),
    choices.map((options) => untimed(solve(TEXTBOOK, options))),
  );
  // As a framework's reactive state is, which can't be sent to a worker.
  assert.equal((await solveAsync(new Proxy([1, 2, 0, 3], {}))).length, 1);
});

test("it reports progress, and on abort gives the best so far", async () => {
  const reports = [];
  const solution = await solveAsync(
    LARGE,
    until(() => reports.filter(({ length }) => length).length === 3, reports),
  );
  assert.deepEqual(Object.keys(reports[0]), ["length", "cost", "lowerBound", "nodesExpanded", "seconds"]);
  assert.ok(reports.at(-1).nodesExpanded > reports[0].nodesExpanded);
  assert.ok(solves(LARGE, solution) && !solution.optimal && solution.length <= reports.at(-1).length);
});

test("aborted with nothing yet, the automatic method still answers, and a named one rejects", async () => {
  assert.ok(solves(LARGE, await solveAsync(LARGE, { signal: AbortSignal.abort(), timeLimit: Infinity })));
  await assert.rejects(solveAsync(LARGE, { algorithm: "idastar", ...until(() => true) }), {
    name: "AbortError",
    code: "limit",
    cause: "enough",
  });
});

test("calls take turns, but an aborted one answers at once", async () => {
  const [first, second, order] = [new AbortController(), new AbortController(), []];
  const noted = (name, board, options) => solveAsync(board, options).then(() => order.push(name));
  await Promise.all([
    noted("first", LARGE, { timeLimit: Infinity, signal: first.signal, onProgress: () => second.abort() }),
    noted("second", LARGE, { signal: second.signal }).then(() => first.abort()),
    noted("third", TEXTBOOK).then(() => assert.ok(first.signal.aborted)),
  ]);
  assert.equal(order[0], "second");
});

test("failures reject with their codes, and the worker goes on", async () => {
  for (const [code, board, options] of [
    ["invalid_board", "1 2 3"],
    ["unsolvable", "283164705"],
    ["unsolvable", "283164705", { signal: AbortSignal.abort() }],
    ["limit", LARGE, { algorithm: "idastar", timeLimit: 0 }],
    ["invalid_option", TEXTBOOK, { timeLimit: -1 }],
    ["invalid_option", TEXTBOOK, { heuristic: () => 0 }],
    ["invalid_option", TEXTBOOK, { signal: new AbortController() }],
    ["invalid_option", TEXTBOOK, { onProgress: true }],
    ["invalid_option", TEXTBOOK, { onprogress() {} }],
  ])
    await assert.rejects(solveAsync(board, options), { name: "Error", code });
  await assert.rejects(
    solveAsync(
      LARGE,
      until(() => assert.fail("my mistake")),
    ),
    /my mistake/,
  );
  assert.equal((await solveAsync(TEXTBOOK)).length, 20);
});

/** Runs a program of its own, which must end by itself. */
function run(program) {
  const ran = spawnSync(process.execPath, ["--input-type=module", "-e", program], {
    encoding: "utf8",
    timeout: 60_000,
  });
  assert.equal(ran.status, 0, ran.stderr);
  return ran.stdout;
}

test("a worker that ends in silence is replaced, and its call is answered", () => {
  const program = `import { solveAsync } from "./pkg/eight_puzzle.js";
    const workers = [];
    process.on("worker", (worker) => workers.push(worker));
    await solveAsync("1 2/0 3");
    workers[0].terminate();
    console.log((await solveAsync("867254301")).length, workers.length);`;
  assert.equal(run(program), "31 2\n");
});

test("a program needs no init for it, waits for each answer, and then ends", () => {
  const program = `import { solve, solveAsync } from "./pkg/eight_puzzle.js";
    try { solve("1 2/0 3"); } catch (error) { console.log(error.message); }
    solveAsync("1 2/0 3").then(() => solveAsync("867254301")).then(({ length }) => console.log(length));`;
  assert.match(run(program), /call `await init\(\)` first\n31\n/);
});

test("a node limit rejects with the trace so far", async () => {
  const { trace } = await solveAsync(TEXTBOOK, { trace: true });
  await assert.rejects(solveAsync(TEXTBOOK, { trace: true, maxNodes: 2 }), { code: "limit", trace: trace.slice(0, 3) });
});
