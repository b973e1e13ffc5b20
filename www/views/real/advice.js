// The ways out for a board that can't reach its goal.

import { say } from "../../app/language.js";
import { goalName, parityReason } from "../../app/words.js";
import { rowAndColumn } from "../../ui/board.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { element } from "../../ui/dom.js";

/** @import { Rust } from "../../engine/types.js" */

/** @param {import("../../ui/dom.js").Child[][]} ways Each has its words, and then any buttons. */
export const waysOut = (ways) =>
  element(
    "ol",
    { class: "ways-out" },
    ...ways.map(([words, ...more]) => element("li", {}, element("p", {}, words), ...more)),
  );

/**
 * @param {Rust.RealView} view
 * @param {Rust.Unsolvable} why
 * @param {import("./session.js").Session} session
 */
export function openAdvice({ labels, blankHome, cells }, why, session) {
  const { swap, otherGoal, doubtsGoal } = why;
  const take = (/** @type {import("./session.js").Change} */ change) => () => {
    dialog.close();
    session.change(change);
  };
  const ways = [
    [say("adviceCheck", rowAndColumn(blankHome, cells.width))],
    [
      say("adviceSwap", { one: labels[swap[0]], other: labels[swap[1]] }),
      button(
        say("swapped"),
        take((real) => real.liftOut(...swap)),
      ),
    ],
  ];
  const goal = otherGoal && goalName(otherGoal);
  const aim =
    otherGoal &&
    button(
      say("useGoal", { goal }),
      take((real) => real.takeAdvice(otherGoal)),
      doubtsGoal ? "primary" : undefined,
    );
  if (aim && !doubtsGoal) ways.push([say("adviceGoal", { goal }), aim]);
  // A goal left over from another puzzle is likelier than a puzzle that must be taken apart.
  const dialog = openDialog(
    say("whatToDo"),
    doubtsGoal && aim,
    waysOut(ways),
    element("p", { class: "quiet" }, parityReason(why)),
  );
}
