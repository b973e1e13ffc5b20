// Draws one program's report, and a class's.

import { join, say } from "../../../app/language.js";
import { button } from "../../../ui/controls.js";
import { element, setVariables } from "../../../ui/dom.js";
import { findingList, judgement, noteList, titleOf } from "./finding.js";

/**
 * @import { Rust } from "../../../engine/types.js"
 */

const SIGNS = { passed: "✓", failed: "✕", untested: "?" };

/** @param {Rust.PartScore} part */
const tile = ({ result, score }, text = String(score)) =>
  element(
    "span",
    { class: `mark is-${result}`, role: "img", "aria-label": join([say(`${result}Part`), String(score)], ", ") },
    text,
  );

/** @param {Rust.ProgramReport} report */
const details = ({ findings, notes, parts }) => [
  findingList(findings),
  parts.some(({ result }) => result === "untested") && element("p", { class: "remark" }, say("untestedNote")),
  ...noteList(notes),
];

/** @param {Rust.ProgramReport} report */
export function programReport(report) {
  const { file, passed, score, findings, parts } = report;
  const part = (/** @type {Rust.PartScore} */ part) =>
    element(
      "li",
      {},
      tile(part, SIGNS[part.result]),
      element("span", {}, say(`${part.part}Name`)),
      element("small", {}, `${part.score}/${part.points}`),
    );
  return [
    element(
      "header",
      {},
      judgement(passed, passed ? say("programPassed") : say("thingsToMend", { n: findings.length })),
      element("p", { class: "quiet" }, say("scoreOf", { file, score })),
    ),
    element("ul", { class: "parts" }, ...parts.map(part)),
    passed && element("p", {}, say("passedMeans")),
    ...details(report),
  ];
}

/** Each cause, with how many programs have it. @param {Rust.ProgramReport[]} reports */
function commonest(reports) {
  /** @type {Map<Rust.Mistake | null, { finding: Rust.Finding, n: number }>} */
  const counts = new Map();
  for (const { findings } of reports)
    for (const [cause, finding] of new Map(findings.map((finding) => [finding.cause, finding])))
      counts.set(cause, { finding, n: (counts.get(cause)?.n ?? 0) + 1 });
  const ranked = [...counts.values()]
    .sort((one, other) => +!one.finding.cause - +!other.finding.cause || other.n - one.n)
    .slice(0, 5);
  const bar = (/** @type {typeof ranked[0]} */ { finding, n }) =>
    element(
      "li",
      { class: "bad" },
      element("span", {}, finding.cause ? titleOf(finding) : say("otherCauses")),
      setVariables(element("span", { class: "bar" }, n), { share: n / reports.length }),
    );
  return ranked.length > 0
    ? [element("h4", {}, say("commonest")), element("ul", { class: "bars" }, ...ranked.map(bar))]
    : [];
}

/**
 * @param {(Rust.Graded | null)[]} graded
 * @param {number | null} opened
 * @param {(place: number | null) => void} open
 */
function classTable(graded, opened, open) {
  const parts = graded.find(Boolean)?.report.parts ?? [];
  const titles = [say("programName"), ...parts.map(({ part }) => say(`${part}Name`)), say("scoreName")];
  /** @type {(report: Rust.ProgramReport, place: number) => HTMLElement} */
  const rows = (report, place) => {
    const isOpen = place === opened;
    const name = button(report.file, () => open(isOpen ? null : place), "plain", { "aria-expanded": String(isOpen) });
    const causes = element("small", {}, join(report.findings.map(titleOf), " · "));
    const said = report.passed && element("p", {}, say("passedMeans"));
    return element(
      "tbody",
      { "data-key": place },
      element(
        "tr",
        {},
        element("th", { scope: "row" }, name, !isOpen && causes),
        ...report.parts.map((part) => element("td", {}, tile(part, part.result === "untested" ? "?" : undefined))),
        element("td", {}, element("b", {}, report.score)),
      ),
      isOpen &&
        element(
          "tr",
          {},
          element("td", { colspan: titles.length }, element("div", { class: "stack" }, said, ...details(report))),
        ),
    );
  };
  const head = element("tr", {}, ...titles.map((title) => element("th", { scope: "col" }, element("span", {}, title))));
  const bodies = graded.map((one, place) => one && rows(one.report, place));
  return element(
    "table",
    { class: "programs", "aria-label": say("eachProgram") },
    element("thead", {}, head),
    ...bodies,
  );
}

/**
 * @param {import("./state.js").Grading} grading
 * @param {number | null} opened
 * @param {(place: number | null) => void} open
 */
export function classReport({ graded, isSample, progress }, opened, open) {
  const reports = graded.flatMap((one) => one?.report ?? []);
  const [n, total] = [reports.filter(({ passed }) => passed).length, reports.length];
  const mean = Math.round(reports.reduce((sum, { score }) => sum + score, 0) / total);
  return [
    !progress &&
      element(
        "header",
        {},
        element(
          "h3",
          { class: "class-score" },
          element("span", { role: "status" }, say("programsPassed", { n, total })),
        ),
        element("p", { class: "quiet" }, join([say("meanScore", { mean }), isSample ? say("sampleNote") : ""])),
      ),
    !progress &&
      total < graded.length &&
      element("p", { class: "warning" }, say("testedOf", { n: total, total: graded.length })),
    ...(progress ? [] : commonest(reports)),
    classTable(graded, opened, open),
  ];
}
