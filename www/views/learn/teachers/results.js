// A class's marks, its totals, and all that was not marked.

import { say } from "../../../app/language.js";
import { goalInFull } from "../../../app/words.js";
import { button, row, table } from "../../../ui/controls.js";
import { element } from "../../../ui/dom.js";
import { download } from "../../../ui/files.js";
import { verdictWords } from "../verdict.js";

/**
 * @import { Rust } from "../../../engine/types.js"
 * @import { Words } from "../../../app/language.js"
 */

const MOST_NOTES = 20;

/**
 * @param {Rust.Marks["listed"]} listed
 * @param {Rust.Rules} rules A row names its goal only if it is another.
 */
function marksTable(listed, { goal, cost }) {
  const rows = listed.map(([line, name, mark]) => {
    const { verdict } = mark;
    const letters = verdict?.moves.map((direction) => direction[0]).join("");
    const more = verdict && verdict.moves.length < verdict.length ? "…" : "";
    return [
      name || say("lineNumber", { n: line }),
      !verdict ? "?" : verdict.solves ? "✓" : "✗",
      element(
        "span",
        {},
        verdictWords(mark, cost),
        letters && element("small", {}, say("movesRead", { moves: letters + more })),
        verdict &&
          verdict.goal !== goal &&
          element("small", {}, say("goalSentence", { goal: goalInFull(verdict.goal) })),
      ),
    ];
  });
  return table(say("marking"), [say("name"), say("isRight"), say("verdict")], rows);
}

/**
 * @param {Rust.Total[]} totals
 * @param {Rust.Cost} cost
 */
function totalsTable(totals, cost) {
  const headings = [say("name"), say("isRight"), say(`${cost}Best`), say("unread")];
  const rows = totals.map(({ name, answers, right, shortest, unread }) => [
    name,
    say("outOf", { n: right, total: answers }),
    shortest,
    unread,
  ]);
  return table(say("totals"), headings, rows);
}

/**
 * @param {Rust.Marks} marks
 * @param {Blob[]} csv
 * @param {Rust.Rules} rules
 * @param {{ source: Words, others: Words | false }} about Where the answers came from, and any sheets that were left.
 */
export function results(marks, csv, rules, { source, others }) {
  const { listed, count, solved, unread, notes, totals, totalsCsv } = marks;
  const ending = marks.delimiter === "\t" ? "tsv" : "csv";
  const hasTotals = totals.length > 0;
  const warnings = [
    unread > 0 && say("unreadRows", { n: unread }),
    others,
    ...notes.slice(0, MOST_NOTES).map((note) => say(`note${note.kind}`, note)),
    notes.length > MOST_NOTES && say("moreNotes"),
  ];
  return [
    element(
      "div",
      { role: "status", class: "stack" },
      element("p", {}, say("markSummary", { n: count.done, total: count.total, solved })),
      ...warnings.map((words) => words && element("p", { class: "warning" }, words)),
      element("p", { class: "quiet" }, source),
    ),
    row(
      button(say("saveCsv"), () => download(`marks.${ending}`, ...csv)),
      hasTotals && button(say("saveTotals"), () => download(`totals.${ending}`, totalsCsv)),
    ),
    ...(hasTotals
      ? [element("h3", {}, say("totals")), totalsTable(totals, rules.cost), element("h3", {}, say("eachAnswer"))]
      : []),
    marksTable(listed, rules),
    listed.length < count.done && element("p", { class: "quiet" }, say("firstListed", { n: listed.length })),
  ];
}
