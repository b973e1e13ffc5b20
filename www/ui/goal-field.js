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
