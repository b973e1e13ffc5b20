// Chooses a goal: one of the named ones, or any board.

import { GOALS } from "../engine/catalogue.js";
import { field, select } from "./controls.js";
import { element } from "./dom.js";
import { say } from "./words.js";

/** @param {() => unknown} onchange */
export function goalField(onchange) {
  const own = element("input", {
    type: "text",
    placeholder: "1 2 3/8 0 4/7 6 5",
    oninput: onchange,
  });
  const ownField = field(say("goalBoard"), own);
  const names = [...GOALS, /** @type {const} */ ("ownGoal")];
  const choice = select(
    names.map((name) => [name, say(name)]),
    GOALS[0],
    () => {
      ownField.hidden = choice.value !== "ownGoal";
      onchange();
    },
  );
  ownField.hidden = true;
  return {
    fields: [field(say("goal"), choice), ownField],
    /** Whether a board is still to be typed, which is no mistake. */
    get isWaiting() {
      return !ownField.hidden && own.value.trim() === "";
    },
    /** A name, or a board as it was typed. */
    get value() {
      return ownField.hidden ? choice.value : own.value;
    },
    set value(goal) {
      ownField.hidden = GOALS.some((name) => name === goal);
      choice.value = ownField.hidden ? goal : "ownGoal";
      if (!ownField.hidden) own.value = goal;
    },
  };
}
