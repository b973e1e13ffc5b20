// The ways out for a board that can't reach its goal.

import { say } from "../../app/language.js";
import { goalName, parityReason } from "../../app/words.js";
import { rowAndColumn } from "../../ui/board.js";
import { button } from "../../ui/controls.js";
import { element } from "../../ui/dom.js";

/**
 * @param {import("../../engine/types.js").Rust.Unsolvable} why
 * @param {import("./session.js").Session} session
 */
export function advice(why, session) {
  const { swap, otherGoal, doubtsGoal } = why;
  const { labels, blankHome, cells } = session.view;
  const goal = otherGoal && goalName(otherGoal);
  const aim =
    otherGoal &&
    button(
      say("useGoal", { goal }),
      () => session.replace((real) => real.takeAdvice(otherGoal)),
      doubtsGoal ? "primary" : undefined,
    );
  const ways = element(
    "ol",
    {},
    element("li", {}, element("p", {}, say("adviceCheck", rowAndColumn(blankHome, cells.width)))),
    element(
      "li",
      {},
      element("p", {}, say("adviceSwap", { one: labels[swap[0]], other: labels[swap[1]] })),
      button(say("swapped"), () => session.replace((real) => real.liftOut(...swap))),
    ),
    aim && !doubtsGoal && element("li", {}, element("p", {}, say("adviceGoal", { goal })), aim),
  );
  // A goal left over from another puzzle is likelier than a puzzle that must be taken apart.
  return [
    doubtsGoal && aim,
    element("div", { class: "card" }, ways, element("p", { class: "quiet" }, parityReason(why))),
  ];
}
