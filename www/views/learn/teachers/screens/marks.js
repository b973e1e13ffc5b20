// A class's marks, its totals, and all that was not marked.

import { join, say } from "../../../../app/language.js";
import { goalInFull } from "../../../../app/words.js";
import { button, row, table } from "../../../../ui/controls.js";
import { element, setVariables } from "../../../../ui/dom.js";
import { download } from "../../../../ui/files.js";
import { drawnFor } from "../../../../ui/patch.js";
import { verdictWords } from "../../verdict.js";
import { columnTitle } from "../class.js";
import { card, footer, heading, privacyLine } from "./parts.js";

/**
 * @import { Rust } from "../../../../engine/types.js"
 * @import { Marked } from "../class.js"
 * @import { Draw } from "./parts.js"
 */

const MOST_NOTES = 20;
const SIGNS = { right: "✓", longer: "✓", wrong: "✗", unread: "?" };

/** @param {keyof typeof SIGNS} grade */
export const gradeToken = (grade) => element("span", { class: `token is-${grade}` }, SIGNS[grade]);

/** @param {Rust.Mark} mark */
const gradeOf = ({ verdict, grade }) =>
  !verdict ? "unread" : !verdict.solves || grade === "miscounted" ? "wrong" : grade === "longer" ? "longer" : "right";

/**
 * How the class did, as one bar.
 * @param {Marked} marked
 */
function tally({ marks: { listed, count, solved, unread }, rules }) {
  // Longer answers can be counted only if all are listed.
  const longer = listed.length < count.done ? 0 : listed.filter(([, , mark]) => gradeOf(mark) === "longer").length;
  const shares = /** @type {const} */ ([
    ["right", solved - longer, "tallyRight"],
    ["longer", longer, rules.cost === "tile" ? "tallyDearer" : "tallyLonger"],
    ["wrong", count.done - solved - unread, "tallyWrong"],
    ["unread", unread, "tallyUnread"],
  ]).filter(([, n]) => n > 0);
  return element(
    "div",
    { class: "tally" },
    element("div", {}, ...shares.map(([grade, n]) => setVariables(element("i", { class: `is-${grade}` }), { n }))),
    element("ul", {}, ...shares.map(([grade, n, key]) => element("li", { class: `is-${grade}` }, say(key, { n })))),
  );
}

/** @param {Rust.Finding} finding */
const miscountWords = ({ evidence: [{ values }] }) =>
  values.seen === "ImpossibleCount"
    ? say("miscounted", { ...values, heuristic: say(/** @type {Rust.HeuristicName} */ (values.heuristic)) })
    : "";

/** @param {Marked} marked */
function marksTable({ marks, rules }) {
  const rows = marks.listed.map(([line, name, mark]) => {
    const { verdict } = mark;
    const letters = verdict?.moves.map((direction) => direction[0]).join("");
    const more = verdict && verdict.moves.length < verdict.length ? "…" : "";
    const goal = verdict && verdict.goal !== rules.goal && say("goalIs", { goal: goalInFull(verdict.goal) });
    const notes = [letters && say("movesRead", { moves: letters + more }), goal];
    return [
      name || say("lineNumber", { n: line }),
      gradeToken(gradeOf(mark)),
      element(
        "span",
        {},
        join([verdictWords(mark, rules.cost), ...(verdict?.findings.map(miscountWords) ?? [])]),
        ...notes.map((note) => note && element("small", {}, note)),
      ),
    ];
  });
  return table(say("eachAnswer"), [say("name"), say("isRight"), say("verdict")], rows);
}

/** @param {Marked} marked */
function totalsTable({ marks, rules }) {
  const headings = [say("name"), say("isRight"), say(`${rules.cost}Best`), say("unread")];
  const rows = marks.totals.map(({ name, answers, right, shortest, unread }) => [
    name,
    say("outOf", { n: right, total: answers }),
    shortest,
    unread,
  ]);
  return table(say("totals"), headings, rows);
}

/**
 * Where the answers came from, in words.
 * @param {Marked} marked
 * @param {Rust.Preview | null} preview
 */
function sourceOf({ rules, board: forAll }, preview) {
  const goal = goalInFull(rules.goal);
  if (!preview) return say("markedFiles", { board: forAll, goal });
  const [moves, board, column] = [preview.columns.moves, preview.columns.board, preview.columns.goal].map(
    (at) => at !== null && columnTitle(preview.titles, at),
  );
  if (!board) return say("markedForAll", { moves, board: forAll ?? preview.board, goal });
  return say(column ? "markedWithGoals" : "markedColumns", { moves, board, column, goal });
}

/** @param {Rust.Preview | null} preview */
const countsOf = (preview) =>
  typeof preview?.columns.count === "number"
    ? say("countsChecked", { column: columnTitle(preview.titles, preview.columns.count) })
    : "";

/** @param {Marked} marked */
const score = ({ marks: { solved, count } }) => say("score", { solved, n: count.done });

/** @param {Marked} marked */
function report(marked) {
  const { listed, count, unread, notes, totals } = marked.marks;
  const { sheets, sheet } = marked.of;
  const warnings = [
    count.done < count.total && say("markedOf", { n: count.done, total: count.total }),
    unread > 0 && say("unreadRows", { n: unread }),
    sheets.length > 1 && say("otherSheets", { name: sheets[sheet].name, n: sheets.length - 1 }),
    ...notes.slice(0, MOST_NOTES).map((note) => say(`note${note.kind}`, note)),
    notes.length > MOST_NOTES && say("moreNotes"),
  ];
  return element(
    "div",
    { class: "stack marks-report" },
    tally(marked),
    ...warnings.map((words) => words && element("p", { class: "warning" }, words)),
    ...(totals.length > 0
      ? [element("h3", {}, say("totals")), totalsTable(marked), element("h3", {}, say("eachAnswer"))]
      : []),
    marksTable(marked),
    listed.length < count.done && element("p", { class: "quiet" }, say("firstListed", { n: listed.length })),
  );
}

/** @type {Draw} */
export function marksScreen(state, flow) {
  const { marked, answers, preview } = state;
  if (marked?.of !== answers) return [];
  const { delimiter, totals, totalsCsv } = marked.marks;
  const ending = delimiter === "\t" ? "tsv" : "csv";
  return [
    card(
      state,
      heading(score(marked), join([sourceOf(marked, preview), countsOf(preview)])),
      totals.length > 0 && row(button(say("saveTotals"), () => download(`totals.${ending}`, totalsCsv))),
      drawnFor(marked, () => report(marked)),
      row(
        button(say("toRules"), () => flow.go("rules")),
        preview && button(say("toColumns"), () => flow.go("columns")),
        button(say("nextClass"), () => flow.collect()),
      ),
      footer(
        state,
        button(say("saveCsv"), () => download(`marks.${ending}`, ...marked.csv), "primary"),
        button(say("print"), () => print()),
      ),
    ),
    privacyLine(flow),
  ];
}

/** @type {Draw} */
export function sampleScreen(state, flow) {
  const { sample } = state;
  if (!sample) return [];
  return [
    card(
      state,
      heading(score(sample), say("sampleLead", { goal: goalInFull(sample.rules.goal) })),
      drawnFor(sample, () => report(sample)),
      element("details", {}, element("summary", {}, say("sampleList")), element("pre", {}, sample.of.text)),
      row(button(say("saveCsv"), () => download("sample-marks.csv", ...sample.csv))),
      footer(
        state,
        button(say("markOwn"), () => flow.collect(), "primary"),
        button(say("print"), () => print()),
      ),
    ),
  ];
}
