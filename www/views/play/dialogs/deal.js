// The size, level and goal that Shuffle deals. A change deals a new board at once.

import { say } from "../../../app/language.js";
import { GOALS, LEVELS } from "../../../engine/catalogue.js";
import { button, field, row, select } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { element, setChildren, setText } from "../../../ui/dom.js";
import { sizeFields } from "../../../ui/size-fields.js";
import { levelName } from "../words.js";

const SIDES = [3, 4, 5, 6];

/** @param {import("../session.js").Session} session */
export function openDeal(session) {
  const note = element("p", { class: "quiet" });
  const refusal = element("p", { class: "warning", role: "status" });

  /** @param {(state: import("../../../engine/types.js").PlayState) => void} change */
  function choose(change) {
    setText(refusal, "");
    session.act(change, "player", (cause) => setText(refusal, say("unchanged", { cause })));
    draw(session.view.deal);
  }

  const squares = SIDES.map((side) => button(`${side}×${side}`, () => choose((state) => state.chooseSize(side, side))));
  const size = sizeFields(({ width, height }) => choose((state) => state.chooseSize(width, height)));
  const levels = select([], "", (level) => choose((state) => state.chooseLevel(level)));
  const goals = select(
    GOALS.map((goal) => [goal, say(goal)]),
    "",
    (goal) => choose((state) => state.chooseGoal(goal)),
  );
  // Only the console sets one.
  const ownGoal = goals.appendChild(element("option", { disabled: true }, say("yourGoal")));

  /** @param {import("../../../engine/types.js").Rust.DealView} kind */
  function draw({ width, height, level, goal, distances }) {
    for (const [index, side] of SIDES.entries()) squares[index].ariaPressed = String(width === side && height === side);
    size.show({ width, height });
    const offered = [...LEVELS, ...Array.from({ length: distances }, (_, index) => String(index + 1))];
    if (levels.length !== offered.length)
      setChildren(levels, ...offered.map((value) => element("option", { value }, levelName(value))));
    levels.value = level;
    goals.value = goal;
    ownGoal.hidden = goals.value === goal;
    ownGoal.selected = !ownGoal.hidden;
    const cells = width * height;
    setText(note, say(cells > 9 ? "levelsLarge" : cells === 9 ? "levelsNine" : "levelsSmall"));
  }

  draw(session.view.deal);
  const dialog = openDialog(
    say("sizeAndLevel"),
    element("div", { class: "even" }, ...squares),
    element("div", { class: "even" }, ...size.fields),
    element("div", { class: "even level-and-goal" }, field(say("level"), levels), field(say("goal"), goals)),
    refusal,
    note,
    row(button(say("done"), () => dialog.close(), "primary wide")),
  );
}
