// New game: the size, level and goal that Shuffle deals. A change deals a board at once, so closing loses no choice.

import { say } from "../../../app/language.js";
import { GOALS, LEVELS } from "../../../engine/catalogue.js";
import { layout, position } from "../../../engine/game.js";
import { field, select } from "../../../ui/controls.js";
import { openView } from "../../../ui/dialog.js";
import { element, setVariables } from "../../../ui/dom.js";
import { sizeMenus } from "../../../ui/size-fields.js";
import { levelName } from "../words.js";
import { choices, mainButton, tilesInOrder, tray } from "./choices.js";

/**
 * @import { Option } from "./choices.js"
 * @typedef {{ refusal: import("../../../app/language.js").Words | null }} State The choices themselves are Rust's.
 */

const SIDES = [3, 4, 5, 6];
/** @type {string[]} From the easiest. */
const GRADES = LEVELS.filter((level) => level !== "random");

/** @type {(side: number) => Option} */
const sizeOption = (side) => [`${side}×${side}`, `${side}×${side}`, tray(tilesInOrder(side), false)];

/** @type {(level: string, grade: number) => Option} */
function levelOption(level, grade) {
  const bars = GRADES.map((_, bar) => setVariables(element("i", { class: bar <= grade && "lit" }), { bar }));
  return [level, levelName(level), element("span", { class: "level-bars" }, ...bars)];
}

/** @type {(goal: typeof GOALS[number]) => Option} */
const goalOption = (goal) => [goal, say(goal), tray(layout(position("1 2 3/4 5 6/7 8 0", goal).goalBoard).tiles)];

/** @param {import("../session.js").Session} session */
export function openDeal(session) {
  const openedOn = session.view.id;

  /** @param {(state: import("../../../engine/types.js").PlayState) => void} change */
  function choose(change) {
    let refusal = null;
    session.act(change, "player", (cause) => {
      refusal = say("unchanged", { cause });
    });
    view.update({ refusal });
  }

  /** @param {{ width: number, height: number }} size */
  const setSize = ({ width, height }) => choose((state) => state.chooseSize(width, height));
  const setSide = (/** @type {number} */ side) => setSize({ width: side, height: side });
  const setLevel = (/** @type {string} */ level) => choose((state) => state.chooseLevel(level));
  const setGoal = (/** @type {string} */ goal) => choose((state) => state.chooseGoal(goal));

  function start() {
    dialog.close();
    if (session.view.id === openedOn) session.act((state) => state.shuffle());
  }

  /** @param {State} state */
  function render({ refusal }) {
    const { width, height, level, goal, distances } = session.view.deal;
    const cells = width * height;
    const levels = [...LEVELS, ...Array.from({ length: distances }, (_, index) => String(index + 1))];
    const levelMenu = select(
      levels.map((value) => [value, levelName(value)]),
      level,
      setLevel,
    );
    return [
      choices(say("boardSize"), SIDES.map(sizeOption), `${width}×${height}`, (size) => setSide(Number(size[0]))),
      choices(say("level"), GRADES.map(levelOption), level, setLevel),
      element("p", { class: "quiet" }, say(cells > 9 ? "levelsLarge" : cells === 9 ? "levelsNine" : "levelsSmall")),
      choices(say("goal"), GOALS.map(goalOption), goal, setGoal),
      element(
        "details",
        { open: width !== height || !SIDES.includes(width) || !GRADES.includes(level) },
        element("summary", {}, say("otherDeals")),
        element(
          "div",
          { class: "other-deals" },
          ...sizeMenus({ width, height }, setSize),
          field(say("allLevels"), levelMenu),
        ),
      ),
      mainButton(say("startGame"), start, { news: refusal }),
    ];
  }

  const { dialog, view } = openView(say("newGameTitle"), /** @type {State} */ ({ refusal: null }), render);
  view.update();
}
