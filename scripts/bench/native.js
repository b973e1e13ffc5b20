// Times whole runs of `puzzle8`, and of a peer.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { giveUp, output, ROOT } from "../lib/run.js";

const PROGRAM = join(ROOT, "target", "release", "puzzle8");

/**
 * @typedef {{ file: string, boards: string[], cells: number, given: number | null }} BoardSet
 * @typedef {{ run: string, seconds: number } & Record<string, string | number>} Row
 * @typedef {import("../../pkg/eight_puzzle.js").Solution} Solution
 */

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/**
 * @param {number[]} values
 * @param {number} [share] 0.5 for the median.
 */
export const quantile = (values, share = 0.5) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

/** @param {string} name From where npm was run. */
export const givenPath = (name) => resolve(process.env.INIT_CWD ?? ".", name);

/**
 * A file of one board a line. A number after `#` is a length to compare with.
 * @param {string} name
 * @returns {BoardSet}
 */
export function readSet(name) {
  const file = givenPath(name);
  const lines = readFileSync(file, "utf8")
    .split("\n")
    .map((line) => line.split("#"))
    .filter(([board]) => board.trim());
  const boards = lines.map(([board]) => board.trim());
  return {
    file,
    boards,
    cells: boards[0].split(/[ ,/]+/).length,
    given: sum(lines.map(([, length]) => Number(length))) || null,
  };
}

/**
 * @param {number} side
 * @param {number} count
 */
export const seededBoards = (side, count) =>
  output(PROGRAM, ["shuffle", "--size", `${side}x${side}`, "--count", String(count), "--seed", "2718"]) ?? "";

/**
 * @param {string} folder
 * @param {number} side
 * @param {number} count
 */
export function seededSet(folder, side, count) {
  const file = join(folder, `seeded-${side}x${side}.txt`);
  writeFileSync(file, seededBoards(side, count));
  return readSet(file);
}

/**
 * Repeats the measurements in turn, so that a busy moment slows all alike, and returns the run of
 * each with the median time.
 * @param {(() => Row)[]} measures
 */
export function typical(measures) {
  /** @type {Row[][]} */
  const runs = measures.map(() => []);
  const spent = () => sum(runs.flat().map((run) => run.seconds));
  while (spent() < 20 && runs[0].length < 41) {
    for (const [index, measure] of measures.entries()) runs[index].push(measure());
  }
  return runs.map((own) => own.sort((a, b) => a.seconds - b.seconds)[own.length >> 1]);
}

/**
 * @param {string} run
 * @param {number} seconds
 * @param {Solution[]} solutions
 * @returns {Row}
 */
export const describe = (run, seconds, solutions) => ({
  run,
  seconds,
  proven: solutions.filter((solution) => solution.optimal).length,
  cost: sum(solutions.map((solution) => solution.cost)),
  nodes: sum(solutions.map((solution) => solution.nodesExpanded)),
});

/**
 * @param {BoardSet} set
 * @param {string} scratch
 * @param {{ timeLimit: number, against?: string, isOneByOne?: boolean, method: object }} choices `against` is
 * another `puzzle8`, and `method` has more of its flags.
 * @returns {(() => Row)[]}
 */
export function natively({ file, boards, cells }, scratch, { timeLimit, against, isOneByOne, method }) {
  const rules = Object.entries(method).flatMap(([name, value]) => (value ? [`--${name}`, value] : []));
  const limit = cells > 16 ? ["--time-limit", String(timeLimit)] : [];
  const cacheOf = (/** @type {string} */ program) => join(scratch, program === PROGRAM ? "cache" : "other-cache");
  /**
   * @param {string} run
   * @param {string} program
   * @param {string[]} flags
   */
  const solve = (run, program, ...flags) => {
    const env = { ...process.env, XDG_CACHE_HOME: cacheOf(program) };
    const started = performance.now();
    const printed = (isOneByOne ? boards : [file]).map(
      (input) =>
        output(program, ["solve", input, "--json", ...limit, ...rules, ...flags], { env }) ??
        giveUp(`${program} couldn't solve all of ${file}`),
    );
    const seconds = (performance.now() - started) / 1000;
    const lines = printed.join("\n").split("\n");
    return describe(
      run,
      seconds,
      lines.map((line) => JSON.parse(line)),
    );
  };
  /**
   * @param {string} program
   * @param {string} whose
   */
  const runsOf = (program, whose) => {
    const fromNothing = () => {
      rmSync(cacheOf(program), { recursive: true, force: true });
      return solve(`${whose}empty cache, all cores`, program);
    };
    return [
      ...(cells > 9 && cells <= 16 ? [fromNothing] : []),
      () => solve(`${whose}one thread`, program, "--threads", "1"),
      ...(isOneByOne ? [() => solve(`${whose}all cores`, program)] : []),
    ];
  };
  return [...runsOf(PROGRAM, ""), ...(against ? runsOf(givenPath(against), "the other build, ") : [])];
}

/**
 * The peer gets the file as its last argument, and its last line is JSON with `setup_seconds` and `solve_seconds`.
 * @param {string} command
 * @param {string} file
 * @returns {Row}
 */
export function timePeer(command, file) {
  const [program, ...args] = command.split(" ");
  const lines = output(program, [...args, file]) ?? giveUp(`The peer failed on ${file}`);
  const summary = JSON.parse(lines.slice(lines.lastIndexOf("\n") + 1));
  return { run: "the peer", seconds: summary.setup_seconds + summary.solve_seconds };
}
