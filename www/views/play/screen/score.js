// Above the board: which game this is, and how it stands.

import { join, say } from "../../../app/language.js";
import { layout } from "../../../engine/game.js";
import { icon, iconButton } from "../../../ui/controls.js";
import { element, setVariables } from "../../../ui/dom.js";
import { miniBoard } from "../../../ui/mini-board.js";
import { drawnFor } from "../../../ui/patch.js";
import { dailyName } from "../days.js";
import { kindName, parInFigures } from "../words.js";

/**
 * @import { Rust } from "../../../engine/types.js"
 * @import { Attributes, Child } from "../../../ui/dom.js"
 * @import { Actions } from "../actions.js"
 * @import { Session } from "../session.js"
 */

/**
 * The game that is showing. The goal alone is no game yet, so it has the name of the one that Shuffle would deal.
 * @param {Rust.View} view
 */
export function nameOfGame({ start, day, level, deal, isApartFromDeal, position: { goal } }) {
  const { width, height } = layout(start);
  if (day !== null) return join([kindName({ width, height, level: null }), say("daily")], " · ");
  return kindName({ width, height, goal, level: level ?? (isApartFromDeal ? null : deal.level) });
}

/** @type {(attributes: Attributes, ...children: Child[]) => HTMLElement} */
const chip = (attributes, ...children) => element("button", { class: "chip", ...attributes }, ...children);

/**
 * @param {Session} session
 * @param {Actions} actions
 */
export function chips({ view, today }, actions) {
  // The daily's own chip has today's number.
  const kind = view.day === null || view.day === today.day ? nameOfGame(view) : dailyName(view.day);
  const opens = { "aria-haspopup": "dialog" };
  return element(
    "div",
    { class: "kinds" },
    chip(
      {
        id: "deal",
        class: "chip opens",
        "aria-label": say("dealLabel", { kind }),
        ...opens,
        onclick: actions.openDeal,
      },
      element("span", {}, kind),
    ),
    chip({ id: "picture", ...opens, onclick: actions.openPictures }, icon("picture"), say("pictureChip")),
    view.day !== null &&
      chip(
        {
          id: "open-calendar",
          "aria-label": say("calendar"),
          title: say("calendar"),
          ...opens,
          onclick: actions.openCalendar,
        },
        icon("calendar"),
      ),
    chip(
      { id: "daily", "aria-current": String(view.day === today.day), onclick: actions.daily },
      join([dailyName(today.day), today.isWon ? "✓" : ""]),
    ),
  );
}

/** @param {Rust.View} view */
function status({ isSolved, position, moveCount }) {
  if (isSolved) return say("statusSolved");
  if (position.unsolvable) return say("statusUnsolvable");
  return say(moveCount > 0 ? "statusUnsolved" : "statusSolvable");
}

/**
 * The photo as it should end up, or a goal that isn't the usual one.
 * @param {Rust.Position} position
 */
const thumbnail = ({ goal, goalBoard }) =>
  drawnFor(goalBoard, () => {
    const { width, height } = layout(goalBoard);
    const picture = element("div", { id: "thumbnail", class: "thumbnail", "aria-hidden": "true" });
    if (goal !== "ordered") picture.append(miniBoard(goalBoard));
    return setVariables(picture, { columns: width, rows: height });
  });

/** @type {(label: Child, value: Element, attributes?: Attributes) => HTMLElement} */
const figure = (label, value, attributes) => element("div", attributes, element("dt", {}, label), value);

/**
 * @param {Session} session
 * @param {Actions} actions
 * @param {Element} time
 */
export const score = ({ view, app }, actions, time) =>
  element(
    "div",
    { class: "score" },
    element("p", { id: "status", class: view.isSolved ? "status solved" : "status" }, status(view)),
    view.isTimed && Object.assign(iconButton("pause", say("pause"), actions.pause), { id: "pause" }),
    thumbnail(view.position),
    element(
      "dl",
      { class: "figures" },
      figure(say("moves"), element("dd", { id: "move-count" }, view.moveCount)),
      figure(say("par"), element("dd", { id: "par" }, view.par ? parInFigures(view.par) : "–")),
      figure(say("time"), time, { id: "timer", hidden: app.settings.get("timer") === "hidden" }),
    ),
  );
