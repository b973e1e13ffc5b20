// Asks for a trace or a count, and shows what is made of it.

import { attempt } from "../../../app/errors.js";
import { join, say } from "../../../app/language.js";
import { goalInFull } from "../../../app/words.js";
import { HEURISTICS } from "../../../engine/catalogue.js";
import { button, field, row, select } from "../../../ui/controls.js";
import { element, setVariables, typedIn } from "../../../ui/dom.js";
import { fileButton } from "../../../ui/files.js";
import { goalFields } from "../../../ui/goal-field.js";
import { miniBoard } from "../../../ui/mini-board.js";
import { twoBoardsQuestion } from "../../../ui/two-boards.js";
import { form, submitButton } from "../forms.js";
import { EXAMPLES } from "./diagnosis.js";
import { findingList, judgement, noteList, translated } from "./finding.js";

/**
 * @import { Rust } from "../../../engine/types.js"
 * @import { Diagnosis } from "./diagnosis.js"
 * @import { Search } from "./state.js"
 */

/** To lay out a longer trace would freeze the page. */
const MOST_SHOWN = 100_000;

/** @type {(trace: string, diagnosis: Diagnosis) => HTMLElement} */
function traceField(trace, diagnosis) {
  if (trace.length > MOST_SHOWN)
    return row(
      element("p", {}, say("longTrace")),
      button(say("removeTrace"), () => diagnosis.edit({ trace: "" })),
    );
  const oninput = (/** @type {Event} */ event) => diagnosis.edit({ trace: typedIn(event) });
  const placeholder = "[[1, 0, 3], [4, 2, 6], [7, 5, 8]]\n[[1, 2, 3], [4, 0, 6], [7, 5, 8]]\n…";
  const area = element("textarea", { rows: 4, wrap: "off", required: true, value: trace, placeholder, oninput });
  return element("div", { class: "fields" }, field(say("traceField"), area));
}

/** @type {(mode: "trace" | "count", search: Search, diagnosis: Diagnosis) => HTMLElement} */
function searchForm(mode, { board, goal, heuristic, trace, expanded }, diagnosis) {
  const isTrace = mode === "trace";
  const editBoard = (/** @type {string} */ text) => diagnosis.editBoard(text);
  const boardArea = element("textarea", {
    rows: 1,
    value: board,
    required: !isTrace,
    placeholder: isTrace ? say("firstOfTrace") : EXAMPLES.count.board,
    oninput: (/** @type {Event} */ event) => editBoard(typedIn(event)),
  });
  const oninput = (/** @type {Event} */ event) => diagnosis.edit({ expanded: typedIn(event) });
  const count = element("input", { type: "number", min: 0, max: 1e15, required: true, value: expanded, oninput });
  /** @type {[string, import("../../../ui/dom.js").Child][]} */
  const names = HEURISTICS.map(({ name }) => [name, say(name)]);
  // A link may bring a formula.
  if (names.every(([name]) => name !== heuristic)) names.push([heuristic, heuristic]);
  return form(
    () => diagnosis.submit(),
    isTrace && traceField(trace, diagnosis),
    element("div", { class: "fields" }, field(say("board"), boardArea), !isTrace && field(say("yourCount"), count)),
    element(
      "div",
      { role: "status" },
      twoBoardsQuestion(attempt(() => diagnosis.library.readProblem(board)).error, editBoard),
    ),
    element(
      "div",
      { class: "fields" },
      ...goalFields(goal, (goal) => diagnosis.edit({ goal })),
      field(
        say("heuristic"),
        select(names, heuristic, (heuristic) => diagnosis.edit({ heuristic })),
      ),
    ),
    row(
      submitButton(say("diagnoseIt")),
      isTrace && fileButton(say("openTrace"), "", (file) => diagnosis.openTrace(file)),
      !(isTrace ? trace : expanded) && button(say("checkExample"), () => diagnosis.tryExample(mode)),
    ),
  );
}

/** Where a count stands among those that are possible. @param {Rust.CountReport} report */
function scale({ range: { fewest, most, mostCounted, ours }, expanded, passed }) {
  const place = Math.max(-0.06, Math.min((expanded - fewest) / (mostCounted - fewest), 1.06));
  const band = element("div", { class: passed ? "band good" : "band bad" }, element("b", {}, expanded));
  return element(
    "div",
    { class: "scale" },
    element(
      "div",
      { "aria-hidden": "true" },
      setVariables(band, { place, plain: (most - fewest) / (mostCounted - fewest) }),
      element("div", { class: "ends" }, element("span", {}, fewest), element("span", {}, mostCounted)),
    ),
    element("p", {}, say("countRange", { fewest, most, mostCounted, ours })),
  );
}

/** @param {Rust.CountWay} way */
function wayItem({ orders, ties, counting, duplicates, words }) {
  const rest = orders.length - 3;
  const listed = join([orders.slice(0, 3).join(", "), rest > 0 ? say("moreOrders", { n: rest }) : ""]);
  /** @type {[import("../../../words/keys.js").Key, import("../../../app/language.js").Words][]} */
  const rules = [
    ["wayOrder", orders.length === 24 ? say("anyOrder") : listed],
    ["wayTies", translated(`ties-${ties}`, words[0])],
    ["wayCounting", translated(`counting-${counting}`, words[1])],
  ];
  if (duplicates !== "better") rules.push(["wayDuplicates", translated(`duplicates-${duplicates}`, words[2])]);
  return element(
    "dl",
    {},
    ...rules.flatMap(([label, text]) => [element("dt", {}, say(label)), element("dd", {}, text)]),
  );
}

/** @param {Rust.CountReport} report */
function countResult(report) {
  const { passed, expanded, findings, ways, triedAll } = report;
  return [
    judgement(passed, say(passed ? "countPossible" : "countImpossible", { n: expanded })),
    scale(report),
    findings[0]?.cause && findingList(findings),
    ...(ways.length > 0
      ? [element("h4", {}, say("waysTitle", { n: expanded })), element("div", { class: "ways" }, ...ways.map(wayItem))]
      : []),
    passed && ways.length === 0 && element("p", { class: "remark" }, say(triedAll ? "noWay" : "noWayYet")),
    element("p", { class: "remark" }, say("countProves")),
  ];
}

/** @param {Rust.TraceReport} report */
const traceResult = ({ passed, steps, findings, notes }) => [
  judgement(passed, passed ? say("tracePassed", { n: steps }) : say("traceFailed", { step: steps + 1 })),
  findingList(findings),
  ...noteList(notes),
];

/**
 * @param {import("./state.js").State} state
 * @param {Diagnosis} diagnosis
 * @returns {[form: import("../../../ui/dom.js").Child[], result: HTMLElement]}
 */
export function diagnosisScreen({ mode: chosen, search }, diagnosis) {
  const mode = chosen === "trace" ? "trace" : "count";
  const { result, doing, error, isStopped } = diagnosis.runner.of(diagnosis.inputs) ?? {};
  const shown = result
    ? [
        ...("ways" in result ? countResult(result) : traceResult(result)),
        element("p", { class: "quiet" }, say("judgedOn", { board: result.board, goal: goalInFull(result.goal) })),
      ]
    : [];
  const typed = attempt(() => diagnosis.library.readProblem(search.board || String(EXAMPLES[mode].board))).value;
  return [
    [element("p", { class: "quiet" }, say(`${mode}Intro`)), searchForm(mode, search, diagnosis)],
    result || doing || error || isStopped
      ? element("div", { class: "lab-result card" }, ...shown, ...diagnosis.runner.status())
      : element(
          "div",
          { class: "lab-result invitation" },
          typed && miniBoard(typed.board),
          element("p", {}, say(`${mode}Promise`)),
        ),
  ];
}
