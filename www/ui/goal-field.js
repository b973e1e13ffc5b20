// Chooses a goal: one of the named ones, or any board.

import { say } from "../app/language.js";
import { GOALS } from "../engine/catalogue.js";
import { field, select } from "./controls.js";
import { element, typedIn } from "./dom.js";

/** @import { Words } from "../app/language.js" */

/**
 * @param {string} goal A name, or a board as it was typed. It is empty while one is still to be typed.
 * @param {(goal: string) => unknown} onchange
 */
export function goalFields(goal, onchange) {
  const isNamed = GOALS.some((name) => name === goal);
  const menu = select(
    [...GOALS.map((name) => /** @type {[string, Words]} */ ([name, say(name)])), ["ownGoal", say("ownGoal")]],
    isNamed ? goal : "ownGoal",
    (choice) => onchange(choice === "ownGoal" ? "" : choice),
  );
  const oninput = (/** @type {Event} */ event) => onchange(typedIn(event));
  const own = element("input", { type: "text", placeholder: "1 2 3/8 0 4/7 6 5", value: goal, oninput });
  return [field(say("goal"), menu), !isNamed && field(say("goalBoard"), own)];
}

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
