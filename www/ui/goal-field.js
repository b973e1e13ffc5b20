// Chooses a goal: one of the named ones, or any board.

import { say } from "../i18n.js";
import { field, select } from "./controls.js";
import { element } from "./dom.js";

export const GOALS = /** @type {const} */ (["ordered", "blank-first", "spiral"]);

/** @param {() => unknown} onchange */
export function goalField(onchange) {
  const own = element("input", {
    type: "text",
    placeholder: "1 2 3/8 0 4/7 6 5",
    spellcheck: "false",
    oninput: onchange,
  });
  const ownField = field(say("goalBoard"), own);
  const choice = select(
    [...GOALS, /** @type {const} */ ("ownGoal")].map((name) => [name, say(name)]),
    GOALS[0],
    () => {
      ownField.hidden = choice.value !== "ownGoal";
      onchange();
    },
  );
  ownField.hidden = true;
  return {
    fields: [field(say("goal"), choice), ownField],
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
