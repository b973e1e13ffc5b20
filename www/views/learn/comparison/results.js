// A comparison's table, and its bars.

import { join, say } from "../../../app/language.js";
import { table } from "../../../ui/controls.js";
import { element, setVariables } from "../../../ui/dom.js";
import { duration, methodName, nearerNote, solutionOf, whyNone } from "../../../ui/searches.js";

/**
 * @import { Ending } from "../../../engine/protocol.js"
 * @import { Rust } from "../../../engine/types.js"
 * @typedef {{ recipe: Rust.Recipe } & Ending<Rust.SearchResult>} MethodResult
 */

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

/** @param {MethodResult} entry */
function outcome({ output, isStopped, failure }) {
  const code = failure?.code ?? (output && "failure" in output && output.failure.code);
  return say(isStopped ? "wasStopped" : code === "limit" ? "limitReached" : "failed");
}

/**
 * @param {MethodResult} entry
 * @param {(solution: Rust.Solution) => Rust.IsBest} judge
 * @returns {[heading: import("../../../words/keys.js").Key, cell: import("../../../ui/dom.js").Child][]}
 */
function columns(entry, judge) {
  const { recipe, output } = entry;
  const [solution, work, isCostly] = [solutionOf(output), output?.progress, recipe.cost === "tile"];
  const isBest = solution && say(judge(solution));
  return [
    ["method", methodName(recipe)],
    ["length", solution?.length ?? outcome(entry)],
    ...(isCostly ? [/** @type {["cost", number | undefined]} */ (["cost", solution?.cost])] : []),
    [isCostly ? "isCheapest" : "isShortest", isBest],
    ["nodesExpanded", work?.expanded],
    ["nodesGenerated", work?.generated],
    ["peakOpen", work?.peakOpen],
    [isCostly ? "maxG" : "maxDepth", work?.maxDepth],
    ["branching", output?.branching],
    ["time", work && duration(work.seconds)],
  ];
}

/**
 * @param {MethodResult[]} entries
 * @param {import("../../../engine/types.js").Library} library
 */
export function results(entries, library) {
  const solutions = entries.flatMap(({ output }) => solutionOf(output) ?? []);
  const proven = solutions.find((solution) => solution.optimal);
  const counts = entries.flatMap(({ recipe, output }) => (output ? { recipe, nodes: output.progress.expanded } : []));
  const most = Math.log10(Math.max(10, ...counts.map(({ nodes }) => nodes)) + 1);
  const bars = counts.map(({ recipe, nodes }) => {
    const bar = setVariables(element("span", { class: "bar" }, nodes), { share: Math.log10(nodes + 1) / most });
    return element("li", {}, methodName(recipe), bar);
  });
  const rows = entries.map((entry) => columns(entry, (solution) => library.isBestAmong(solution, solutions)));
  const failed = entries.filter(({ output, isStopped }) => !isStopped && !solutionOf(output));
  return [
    proven?.nearerGoal && element("p", { class: "warning" }, nearerNote(proven)),
    table(
      say("methods"),
      rows[0].map(([heading]) => say(heading)),
      rows.map((row) => row.map(([, cell]) => cell ?? "–")),
    ),
    ...failed.map((entry) => element("p", { class: "quiet" }, join([methodName(entry.recipe), whyNone(entry)], ": "))),
    entries[0].recipe.cost === "tile" && element("p", { class: "quiet" }, say("maxGNote")),
    element("h3", {}, say("expandedLog")),
    element("ul", { class: "bars" }, ...bars),
    element("p", { class: "quiet" }, say("methodsNote")),
  ];
}
