// A comparison's table, and its bars.

import { join } from "../../../app/language.js";
import { table } from "../../../ui/controls.js";
import { element, setVariables } from "../../../ui/dom.js";
import { duration, methodName, nearerNote, solutionOf, whyNone } from "../../../ui/searches.js";
import { say } from "../words.js";

/**
 * @import { Ending } from "../../../engine/protocol.js"
 * @import { Rust } from "../../../engine/types.js"
 * @typedef {{ recipe: Rust.Recipe } & Ending<Rust.Searched>} Entry
 */

/**
 * An entry that is small enough to store. The table shows no moves.
 * @param {Entry} entry
 * @returns {Entry}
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

/** @param {Entry} entry */
function outcome({ output, isStopped, failure }) {
  const code = failure?.code ?? (output && "failure" in output && output.failure.code);
  return say(isStopped ? "wasStopped" : code === "limit" ? "limitReached" : "failed");
}

/**
 * @param {Entry} entry
 * @param {number | undefined} least The cost that some entry has proven.
 * @returns {[heading: import("../words.js").Key, cell: import("../../../ui/dom.js").Child][]}
 */
function columns(entry, least) {
  const { recipe, output } = entry;
  const [solution, work, isCostly] = [solutionOf(output), output?.headway, recipe.cost === "tile"];
  const isBest = solution && say(least === undefined ? "unproven" : solution.cost === least ? "yes" : "no");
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

/** @param {Entry[]} entries */
export function results(entries) {
  // A method that proves nothing itself is judged by another row's proof.
  const proven = entries.map(({ output }) => solutionOf(output)).find((solution) => solution?.optimal);
  const counts = entries.flatMap(({ recipe, output }) => (output ? { recipe, nodes: output.headway.expanded } : []));
  const most = Math.log10(Math.max(10, ...counts.map(({ nodes }) => nodes)) + 1);
  const bars = counts.map(({ recipe, nodes }) => {
    const bar = setVariables(element("span", { class: "bar" }, nodes), { share: Math.log10(nodes + 1) / most });
    return element("li", {}, methodName(recipe), bar);
  });
  const rows = entries.map((entry) => columns(entry, proven?.cost));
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
