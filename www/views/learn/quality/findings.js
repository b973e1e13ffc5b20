// Whether a heuristic is admissible and consistent, and the nearest board on which it is not.

import { join, say } from "../../../app/language.js";
import { element } from "../../../ui/dom.js";
import { heuristicName } from "../../../ui/searches.js";
import { costBoard, termItems } from "../terms.js";

/**
 * @import { Words } from "../../../app/language.js"
 * @import { Rust } from "../../../engine/types.js"
 * @import { Child } from "../../../ui/dom.js"
 */

/**
 * @param {"good" | "bad" | "open"} kind
 * @param {Words} title
 * @param {Words} why
 * @param {Child[]} evidence
 */
const finding = (kind, title, why, ...evidence) =>
  element(
    "li",
    { class: kind },
    element("strong", { class: "judgement" }, title),
    element("p", { class: "quiet" }, why),
    evidence.length > 0 && element("div", { class: "evidence" }, ...evidence),
  );

/** To as many places as it takes to tell it from a whole number. */
const exact = (/** @type {number} */ h) => String(Number.isInteger(Number(h.toFixed(2))) ? h : Number(h.toFixed(2)));

/** @param {Rust.QualityReport} measured */
function admissibility({ overestimate, overestimates }) {
  if (!overestimate) return finding("good", say("admissible"), say("admissibleWhy"));
  const { board, h, distance, moves, terms } = overestimate;
  const values = {
    h: exact(h),
    n: distance,
    moves: join(
      moves.map((direction) => say(direction)),
      ", ",
    ),
  };
  const words = element("p", {}, say(distance === 0 ? "goalWitness" : "overWitness", values));
  const parts = element("ul", { class: "terms quiet" }, ...termItems(terms));
  return finding(
    "bad",
    say("inadmissible"),
    say("inadmissibleWhy", { n: overestimates }),
    costBoard(board, terms),
    element("div", {}, words, parts),
  );
}

/** @param {Rust.QualityReport} measured */
function consistency({ inconsistency, overestimate, pairs }) {
  if (inconsistency?.next) {
    const { board, h, next } = inconsistency;
    const words = say("fallWitness", {
      direction: say(next.direction),
      cost: next.cost,
      h: exact(h),
      next: exact(next.h),
    });
    const arrow = element("span", { "aria-hidden": "true" }, "→");
    return finding(
      "bad",
      say("inconsistent"),
      say("inconsistentWhy"),
      costBoard(board, []),
      arrow,
      costBoard(next.board, []),
      element("p", {}, words),
    );
  }
  if (overestimate) return finding("bad", say("inconsistent"), say("followsFromOver"));
  return pairs > 0
    ? finding("good", say("consistent"), say("consistentWhy"))
    : finding("open", say("untested"), say("untestedWhy"));
}

/**
 * @param {Rust.QualityReport} measured
 * @param {Rust.Heuristic} heuristic
 */
function agreement({ difference }, heuristic) {
  const name = heuristicName(heuristic);
  if (!difference) return finding("good", say("same", { name }), say("sameWhy"));
  const words = element("p", {}, say("differWitness", difference));
  return finding(
    "open",
    say("differs", { name }),
    say("differsWhy", { n: difference.boards }),
    costBoard(difference.board, []),
    words,
  );
}

/**
 * @param {Rust.QualityReport} measured
 * @param {Rust.Heuristic | null} compared What a program's values were compared with, if they are what was measured.
 */
export function findings(measured, compared) {
  const { boards, solvable, unsolvable } = measured;
  return element(
    "div",
    { class: "stack" },
    boards < solvable && element("p", { class: "warning" }, say("partial", { n: boards, total: solvable })),
    unsolvable > 0 && element("p", { class: "quiet" }, say("boardsLeftOut", { n: unsolvable })),
    element(
      "ul",
      { id: "findings", "aria-live": "polite" },
      admissibility(measured),
      consistency(measured),
      compared && agreement(measured, compared),
    ),
  );
}
