// What answers are marked against: the goal, and whose directions their moves name.

import { say } from "../i18n.js";
import { checkbox, row } from "../ui/controls.js";
import { goalField } from "../ui/goal-field.js";

export function markingRules() {
  const goal = goalField(() => {});
  let tileMoves = false;
  const tileBox = checkbox(say("tileMoves"), tileMoves, (isOn) => {
    tileMoves = isOn;
  });
  return { root: row(...goal.fields, tileBox), read: () => ({ goal: goal.value, tileMoves }) };
}
