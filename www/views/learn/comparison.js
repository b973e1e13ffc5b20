// Any set of algorithms and heuristics on one board.

import { explain } from "../../app/errors.js";
import { ALGORITHMS } from "../../engine/catalogue.js";
import { checkbox, row, table } from "../../ui/controls.js";
import { element, setVariables } from "../../ui/dom.js";
import { duration, methodName, namedMethods, nearerNote, solutionOf } from "../../ui/searches.js";
import { form, submitButton } from "./forms.js";
import { section } from "./tab.js";
import { Task } from "./task.js";
import { say } from "./words.js";

/**
 * @import { Ending } from "../../engine/protocol.js"
 * @import { Rust } from "../../engine/types.js"
 * @import { Method } from "../../ui/searches.js"
 * @typedef {{ method: Method } & Ending<Rust.Searched>} Entry
 */

/** @type {Omit<Method, "id">[]} */
const CHOSEN_AT_FIRST = [
  { algorithm: "astar", heuristic: "manhattan" },
  { algorithm: "astar", heuristic: "misplaced" },
  { algorithm: "astar", heuristic: "linear-conflict" },
  { algorithm: "idastar", heuristic: "manhattan" },
  { algorithm: "greedy", heuristic: "manhattan" },
  { algorithm: "bfs" },
];

const COLUMNS = /** @type {const} */ ([
  "method",
  "length",
  "isShortest",
  "nodesExpanded",
  "nodesGenerated",
  "peakOpen",
  "branching",
  "time",
]);

/**
 * @param {Entry} entry
 * @param {number | undefined} shortest The length that some entry has proven.
 */
function cells({ method, output, isStopped, failure }, shortest) {
  const [solution, work] = [solutionOf(output), output?.headway];
  const whyNone = failure ? explain(failure) : say(isStopped ? "wasStopped" : "limitReached");
  return [
    methodName(method),
    solution?.length ?? whyNone,
    solution && say(shortest === undefined ? "unproven" : solution.length === shortest ? "yes" : "no"),
    work?.expanded,
    work?.generated,
    work?.peakOpen,
    output?.branching,
    work && duration(work.seconds),
  ].map((cell) => cell ?? "–");
}

/** @param {Entry[]} entries */
function results(entries) {
  // A method that proves nothing itself is judged by another row's proof.
  const proven = entries.map(({ output }) => solutionOf(output)).find((solution) => solution?.optimal);
  const counts = entries.flatMap(({ method, output }) => (output ? { method, nodes: output.headway.expanded } : []));
  const most = Math.log10(Math.max(10, ...counts.map(({ nodes }) => nodes)) + 1);
  const bars = counts.map(({ method, nodes }) => {
    const bar = setVariables(element("span", { class: "bar" }, nodes), { share: Math.log10(nodes + 1) / most });
    return element("li", {}, methodName(method), bar);
  });
  const [headings, rows] = [COLUMNS.map((key) => say(key)), entries.map((entry) => cells(entry, proven?.length))];
  return [
    proven?.nearerGoal && element("p", { class: "warning" }, nearerNote(proven)),
    table(say("methods"), headings, rows),
    element("h3", {}, say("expandedLog")),
    element("ul", { class: "bars" }, ...bars),
    element("p", { class: "quiet" }, say("methodsNote")),
  ];
}

/**
 * @param {import("../../engine/client.js").Client} client
 * @param {import("./subject.js").Subject} subject
 * @returns {import("./tab.js").Tab}
 */
export function comparisonTab(client, subject) {
  const task = new Task(client);
  const methods = namedMethods();
  const chosen = new Set(
    methods.filter((method) =>
      CHOSEN_AT_FIRST.some(
        ({ algorithm, heuristic }) => algorithm === method.algorithm && heuristic === method.heuristic,
      ),
    ),
  );
  let compared = "";

  const box = (/** @type {(typeof methods)[number]} */ method) =>
    checkbox(say(method.heuristic ?? method.algorithm), chosen.has(method), (isOn) =>
      isOn ? chosen.add(method) : chosen.delete(method),
    );
  const choices = ALGORITHMS.map(({ name }) => {
    const boxes = methods.filter(({ algorithm }) => algorithm === name).map(box);
    return element("fieldset", {}, element("legend", {}, say(name)), ...boxes);
  });

  async function compare() {
    const { board, goal } = subject.position;
    /** @type {Entry[]} */
    const entries = [];
    for (const method of methods.filter((method) => chosen.has(method))) {
      if (task.isStopped) break;
      const { algorithm, heuristic } = method;
      const job = task.slot.start({ kind: "search", board, goal, algorithm, heuristic, patience: "watching" });
      entries.push({ method, ...(await job.run(task.activity.onprogress)) });
      task.show(...results(entries));
    }
  }

  const fields = form(
    () => task.run(compare),
    element("div", { class: "choices" }, ...choices),
    row(submitButton(say("run"))),
  );
  const card = section(say("methods"), say("methodsIntro"), fields, task.root);
  return {
    root: element("div", {}, card),
    usesSubject: true,
    enter() {
      // The subject says why an unsolvable board has nothing to compare.
      card.hidden = subject.position.unsolvable !== null;
      if (compared !== subject.key) task.clear();
      compared = subject.key;
    },
  };
}
