// A comparison's chart, table and CSV.

import { format, join, say } from "../../../app/language.js";
import { button, field, select, table } from "../../../ui/controls.js";
import { element, setVariables } from "../../../ui/dom.js";
import { download } from "../../../ui/files.js";
import { duration, methodName, nearerNote, solutionOf, whyNone } from "../../../ui/searches.js";

/**
 * @import { Words } from "../../../app/language.js"
 * @import { Ending } from "../../../engine/protocol.js"
 * @import { Library, Rust } from "../../../engine/types.js"
 * @typedef {{ recipe: Rust.Recipe } & Ending<Rust.SearchResult>} MethodResult
 * @typedef {MethodResult & { solution: Rust.Solution | null, isBest: Rust.IsBest | null }} Row
 * @typedef {keyof typeof FIGURES} Figure
 */

/** What the chart can show, and the key of its title. */
const FIGURES = /** @type {const} */ ({
  expanded: "nodesExpanded",
  generated: "nodesGenerated",
  taken: "nodesTaken",
  peakOpen: "peakOpen",
  seconds: "time",
});
const FIGURE_NAMES = /** @type {Figure[]} */ (Object.keys(FIGURES));

/** @param {string | null} text */
export const figureNamed = (text) => FIGURE_NAMES.find((name) => name === text) ?? "expanded";

/**
 * An entry that is small enough to store. The table shows no moves.
 * @param {MethodResult} entry
 * @returns {MethodResult}
 */
export function withoutPath({ output, failure, ...rest }) {
  const solution = solutionOf(output);
  return {
    ...rest,
    // An error's own message is left out of JSON.
    failure: failure && { ...failure, message: failure.message },
    output: output && solution ? { ...output, solution: { ...solution, moves: [] } } : output,
  };
}

/** @param {MethodResult} entry Gives the code of the error that it ended with, if any. */
const errorOf = ({ output, isStopped, failure }) =>
  failure?.code ?? (output && "failure" in output ? output.failure.code : !output && isStopped ? "stopped" : null);

/** @param {MethodResult} entry One that found no solution. */
const outcome = (entry) => say(entry.isStopped ? "wasStopped" : errorOf(entry) === "limit" ? "limitReached" : "failed");

/**
 * @param {Row} row
 * @returns {[heading: import("../../../words/keys.js").Key, cell: import("../../../ui/dom.js").Child][]}
 */
function columns(row) {
  const { recipe, output, solution, isBest } = row;
  const [work, isCostly] = [output?.progress, recipe.cost === "tile"];
  return [
    ["method", methodName(recipe)],
    ["length", solution?.length ?? outcome(row)],
    ...(isCostly ? [/** @type {["cost", number | undefined]} */ (["cost", solution?.cost])] : []),
    [isCostly ? "isCheapest" : "isShortest", isBest && say(isBest)],
    ["nodesExpanded", work?.expanded],
    ["nodesGenerated", work?.generated],
    ["nodesTaken", work?.taken],
    ["peakOpen", work?.peakOpen],
    [isCostly ? "maxG" : "maxDepth", work?.maxDepth],
    ["branching", output?.branching],
    ["time", work && duration(work.seconds)],
  ];
}

/** @param {Row} row Gives "20 moves, shortest", or why there is no solution. */
function finding(row) {
  const { recipe, solution, isBest } = row;
  if (!solution) return outcome(row);
  const isCostly = recipe.cost === "tile";
  const size = isCostly ? say("costOf", { n: solution.cost }) : say("moveCount", { n: solution.length });
  if (isBest === "unproven") return size;
  return join([size, say(isBest === "no" ? "notBest" : isCostly ? "cheapestFound" : "shortestFound")], ", ");
}

/**
 * A bar for each method, the least first. They differ by thousands of times, so the scale is logarithmic.
 * @param {Row[]} rows
 * @param {Figure} figure
 */
function bars(rows, figure) {
  const isTime = figure === "seconds";
  const measured = rows.flatMap((row) => {
    const value = row.output?.progress[figure];
    return value === undefined ? [] : { row, value };
  });
  const size = (/** @type {number} */ value) => Math.log10(1 + (isTime ? value * 1e5 : value));
  const most = Math.max(1, ...measured.map(({ value }) => size(value)));
  const items = measured
    .sort((one, other) => one.value - other.value)
    .map(({ row, value }) =>
      element(
        "li",
        { class: row.solution && row.isBest !== "no" ? "good" : "bad", "data-key": JSON.stringify(row.recipe) },
        element("span", {}, methodName(row.recipe)),
        element("small", {}, finding(row)),
        setVariables(element("span", { class: "bar" }, isTime ? duration(value) : format(value)), {
          share: size(value) / most,
        }),
      ),
    );
  return element("ul", { class: "bars" }, ...items);
}

/**
 * Its columns have the terminal's names.
 * @param {Row[]} rows
 * @param {{ board: string, goal: string }} problem
 * @param {Library} library
 */
function saveCsv(rows, { board, goal }, library) {
  const records = rows.map((row) => {
    const { recipe, output, solution } = row;
    const { algorithm, heuristic, cost: _, ...options } = recipe;
    const work = output?.progress;
    return {
      board,
      goal,
      algorithm,
      heuristic,
      length: solution?.length,
      cost: solution?.cost,
      best: row.isBest,
      nodesExpanded: work?.expanded,
      nodesGenerated: work?.generated,
      peakOpen: work?.peakOpen,
      maxDepth: work?.maxDepth,
      branching: output?.branching?.toFixed(3),
      seconds: work?.seconds.toFixed(6),
      error: errorOf(row),
      options: Object.entries({ ...options, cost: recipe.cost })
        .flatMap(([name, value]) => ((value ?? null) === null ? [] : `${name}=${value}`))
        .join(" "),
      nodesTaken: work?.taken,
    };
  });
  const lines = [Object.keys(records[0]), ...records.map(Object.values)];
  download("comparison.csv", ...lines.map((cells) => library.csvLine(cells.map((cell) => String(cell ?? "")))));
}

/**
 * @param {MethodResult[]} entries
 * @param {{ board: string, goal: string, figure: Figure, onfigure: (figure: Figure) => unknown }} shown
 * @param {Library} library
 */
export function results(entries, shown, library) {
  const solutions = entries.flatMap(({ output }) => solutionOf(output) ?? []);
  const rows = entries.map((entry) => {
    const solution = solutionOf(entry.output);
    return { ...entry, solution, isBest: solution && library.isBestAmong(solution, solutions) };
  });
  const cells = rows.map(columns);
  const proven = solutions.find((solution) => solution.optimal);
  const failed = rows.filter(({ solution, isStopped }) => !isStopped && !solution);
  const menu = select(
    FIGURE_NAMES.map((name) => [name, say(FIGURES[name])]),
    shown.figure,
    (name) => shown.onfigure(figureNamed(name)),
  );
  return [
    proven?.nearerGoal && element("p", { class: "warning" }, nearerNote(proven)),
    element(
      "div",
      { class: "fields result-tools" },
      field(say("logScale"), menu),
      button(say("saveCsv"), () => saveCsv(rows, shown, library)),
    ),
    bars(rows, shown.figure),
    table(
      say("methods"),
      cells[0].map(([heading]) => say(heading)),
      cells.map((row) => row.map(([, cell]) => cell ?? "–")),
    ),
    ...failed.map((row) => element("p", { class: "quiet" }, join([methodName(row.recipe), whyNone(row)], ": "))),
    entries[0].recipe.cost === "tile" && element("p", { class: "quiet" }, say("maxGNote")),
    element("p", { class: "quiet" }, say("methodsNote")),
  ];
}
