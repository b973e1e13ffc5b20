// Draws a finding. Rust words it in English, and any other language has a text for each of its parts.

import { fill, join, language, lookUp, say } from "../../../app/language.js";
import { element } from "../../../ui/dom.js";
import { miniBoard } from "../../../ui/mini-board.js";
import { hrefFor } from "../address.js";

/**
 * @import { Words } from "../../../app/language.js"
 * @import { Rust } from "../../../engine/types.js"
 */

/** A longer search is left out of the address, which browsers limit. */
const MOST_FOLLOWED = 5000;

/**
 * @param {string} key In findings.json.
 * @param {string | null | undefined} english
 * @param {Record<string, unknown>} [values]
 * @returns {Words}
 */
export const translated =
  (key, english, values = {}) =>
  (spoken = language()) =>
    fill(lookUp(key, spoken) ?? "", values, spoken) || (english ?? "");

/** @param {Rust.Scored} scored */
const sum = ({ g, h, f }) => `f = ${g} + ${h} = ${f}`;

/**
 * The boards of a wrong step are drawn, so its sentence leaves them out. Any other board stays on one line.
 * @param {Rust.EvidenceNote} note
 * @returns {Words}
 */
function noteWords({ message, values }) {
  if ("best" in values)
    return say(`step${values.seen}`, { ...values, ...values.best, taken: "took" in values && values.took.f });
  const words = translated(`seen${values.seen}`, message, values);
  return (spoken) => words(spoken).replace(/(\d) (?=\d)/g, "$1\u00a0");
}

/** @param {Rust.Finding} finding */
export const titleOf = ({ cause, title }) => (cause ? translated(`title-${cause}`, title) : say("unknownCause"));

/** @type {(board: Rust.Board, caption: Words, note?: string, kind?: string) => HTMLElement} */
const figure = (board, caption, note, kind) =>
  element(
    "figure",
    { class: kind },
    miniBoard(board),
    element("figcaption", {}, element("b", {}, caption), note && element("small", {}, note)),
  );

/** The board that shows it, and at a wrong step, the board taken beside the right one. @param {Rust.Finding} finding */
function boards({ board, evidence: [{ values }] }) {
  const figures = [board && figure(board, say("best" in values ? "startBoard" : "thisBoard"))];
  if ("best" in values) {
    const [taken, note] = "took" in values ? [values.took.board, sum(values.took)] : [values.board];
    figures.push(
      figure(taken, say("itTook", { step: values.step }), note, "bad"),
      figure(values.best.board, say("shouldTake"), sum(values.best), "good"),
    );
  }
  return figures.some(Boolean) && element("div", { class: "shown-boards" }, ...figures);
}

/** @param {Rust.Finding} finding */
function explorerLink({ route }) {
  if (!route) return null;
  const { task, follow } = route;
  const isFollowed = follow.length <= MOST_FOLLOWED;
  const href = hrefFor({
    view: "learn",
    ...task,
    ...(isFollowed && { step: follow.length, follow: follow.join(".") }),
  });
  return element("a", { class: "button", href }, say(isFollowed ? "exploreStep" : "exploreBoard"));
}

/** @param {Rust.Finding[]} findings */
export function findingList(findings) {
  const item = (/** @type {Rust.Finding} */ finding) =>
    element(
      "li",
      { "data-cause": finding.cause },
      element("h4", {}, titleOf(finding)),
      boards(finding),
      element("p", {}, join(finding.evidence.map(noteWords))),
      finding.advice && element("p", { class: "advice" }, translated(`advice-${finding.cause}`, finding.advice)),
      explorerLink(finding),
    );
  return findings.length > 0 && element("ul", { class: "mistakes" }, ...findings.map(item));
}

/** @param {Rust.EvidenceNote[]} notes */
export const noteList = (notes) => notes.map((note) => element("p", { class: "remark" }, noteWords(note)));

/** @type {(passed: boolean, words: Words) => HTMLElement} */
export const judgement = (passed, words) =>
  element("h3", { class: passed ? "judgement good" : "judgement bad" }, element("span", { role: "status" }, words));
