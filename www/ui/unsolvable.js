// Why a board can't be solved, and a goal that it could reach.

import { say } from "../app/language.js";
import { goalDoubt, goalName, parityReason } from "../app/words.js";
import { button, row } from "./controls.js";
import { element } from "./dom.js";

/** @import { Rust } from "../engine/types.js" */

/**
 * Nothing, if the board can reach its goal.
 * @param {Rust.Position} position
 * @param {(goal: Rust.Goal) => void} aimFor
 */
export function unsolvableAdvice({ goal, unsolvable }, aimFor) {
  if (!unsolvable) return null;
  const { doubtsGoal, otherGoal } = unsolvable;
  return element(
    "div",
    { class: "stack unsolvable" },
    element("p", { class: "warning" }, doubtsGoal ? goalDoubt(goal) : say("unsolvable")),
    otherGoal && row(button(say("useGoal", { goal: goalName(otherGoal) }), () => aimFor(otherGoal))),
    element("p", { class: "quiet" }, parityReason(unsolvable)),
  );
}
