// Any set of algorithms and heuristics on one board.

import { duration, explain, say } from "../i18n.js";
import { methodName, methodOptions, secondsFor } from "../solver/searches.js";
import { checkbox, row, table } from "../ui/controls.js";
import { element, setVariables } from "../ui/dom.js";
import { ALGORITHMS, HEURISTICS } from "./methods.js";
import { form, section, submitButton, Task } from "./task.js";

/** @typedef {{ method: string, report: import("../types.js").SearchReport | null, error?: unknown }} Entry */

/** @param {Entry} entry */
function cells({ method, report, error }) {
  if (!report) return [methodName(method), error ? explain(error) : say("stopped"), ...Array(6).fill("–")];
  const { solution, expanded, generated, peakOpen, branching, seconds } = report;
  return [
    methodName(method),
    solution?.length ?? say("limitReached"),
    solution ? solution.optimal : "–",
    expanded,
    generated,
    peakOpen,
    branching ?? "–",
    duration(seconds),
  ];
}

/** @param {Entry[]} entries */
function results(entries) {
  // Greedy search proves nothing itself, but another row may.
  const shortest = entries.find(({ report }) => report?.solution?.optimal)?.report?.solution?.length;
  const rows = entries.map(cells).map(([name, length, isProven, ...rest]) => {
    const verdict =
      typeof isProven !== "boolean"
        ? isProven
        : say(isProven || length === shortest ? "yes" : shortest === undefined ? "unproven" : "no");
    return [name, length, verdict, ...rest];
  });
  const headings = /** @type {const} */ ([
    "method",
    "length",
    "isShortest",
    "nodesExpanded",
    "nodesGenerated",
    "peakOpen",
    "branching",
    "time",
  ]).map((key) => say(key));
  const most = Math.log10(Math.max(10, ...entries.map(({ report }) => report?.expanded ?? 0)) + 1);
  const bars = entries.flatMap(({ method, report }) =>
    report
      ? element(
          "li",
          {},
          methodName(method),
          setVariables(element("span", { class: "bar" }, report.expanded), {
            share: Math.log10(report.expanded + 1) / most,
          }),
        )
      : [],
  );
  return [
    table(say("methods"), headings, rows),
    element("h3", {}, say("expandedLog")),
    element("ul", { class: "bars" }, ...bars),
    element("p", { class: "quiet" }, say("methodsNote")),
  ];
}

/**
 * @param {import("./subject.js").Subject} subject
 * @returns {import("./learn.js").Tab}
 */
export function comparisonTab(subject) {
  const task = new Task();
  const chosen = new Set([
    "astar manhattan",
    "astar misplaced",
    "astar linear-conflict",
    "greedy manhattan",
    "bfs",
    "idastar manhattan",
  ]);
  const groups = ALGORITHMS.map((algorithm) => ({
    algorithm,
    methods: algorithm === "bfs" ? ["bfs"] : HEURISTICS.map((heuristic) => `${algorithm} ${heuristic}`),
  }));
  let compared = subject.position;

  const box = (/** @type {string} */ method) =>
    checkbox(methodName(method.split(" ").at(-1) ?? ""), chosen.has(method), (isOn) =>
      isOn ? chosen.add(method) : chosen.delete(method),
    );
  const choices = groups.map(({ algorithm, methods }) =>
    element("fieldset", {}, element("legend", {}, say(algorithm)), ...methods.map(box)),
  );

  async function compare() {
    const { board, goal, unsolvable } = subject.position;
    if (unsolvable) throw { message: say("unsolvable")() };
    /** @type {Entry[]} */
    const entries = [];
    for (const method of groups.flatMap(({ methods }) => methods).filter((method) => chosen.has(method))) {
      if (task.isStopped) break;
      const run = task.slot
        .start("search", board, { goal, ...methodOptions(method) })
        .run({ seconds: secondsFor(board), onprogress: task.activity.onprogress });
      entries.push({ method, ...(await run.catch((error) => ({ report: null, error }))) });
      task.show(...results(entries));
    }
  }

  return {
    root: section(
      say("methods"),
      say("methodsIntro"),
      form(() => task.run(compare), element("div", { class: "choices" }, ...choices), row(submitButton(say("run")))),
      task.root,
    ),
    usesSubject: true,
    enter() {
      if (compared !== subject.position) task.clear();
      compared = subject.position;
    },
  };
}
