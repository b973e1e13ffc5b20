// What the page says about a board that can't reach its goal.

import { say } from "../../../app/language.js";
import { goalDoubt, goalName, parityReason } from "../../../app/words.js";
import { button, row } from "../../../ui/controls.js";
import { element } from "../../../ui/dom.js";
import { dock, resultCard } from "../results.js";

/**
 * @param {import("../session.js").Session} session
 * @param {import("../actions.js").Actions} actions
 */
export function warning(session, actions) {
  const { goal, unsolvable: why } = session.view.position;
  if (!why) return null;
  const { otherGoal, doubtsGoal } = why;
  const shuffle = button(say("shuffleInstead"), actions.shuffle, doubtsGoal ? "" : "primary");
  const aim =
    otherGoal &&
    button(
      say("useGoal", { goal: goalName(otherGoal) }),
      () => session.act((state) => state.aimFor(otherGoal)),
      doubtsGoal ? "primary" : "",
    );
  return resultCard(
    "warning",
    dock(
      element("h2", { class: "warning" }, say("unsolvable")),
      element("p", {}, doubtsGoal ? goalDoubt(goal) : parityReason(why)),
      doubtsGoal ? row(aim, shuffle) : row(shuffle, aim),
      otherGoal && !doubtsGoal && element("p", { class: "quiet" }, say("otherGoal", { goal: goalName(otherGoal) })),
    ),
  );
}
