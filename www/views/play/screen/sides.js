// The cards beside the board on a wide screen. A phone has only the goal and the moves, under the buttons.

import { join, say } from "../../../app/language.js";
import { button } from "../../../ui/controls.js";
import { element } from "../../../ui/dom.js";
import { miniBoard } from "../../../ui/mini-board.js";
import { drawnFor } from "../../../ui/patch.js";
import { dateOf } from "../days.js";
import { timeAsChosen } from "../timer.js";
import { nameOfGame } from "./score.js";

/**
 * @import { Rust } from "../../../engine/types.js"
 * @import { Actions } from "../actions.js"
 */

const DAYS_SHOWN = 7;
const WINS_SHOWN = 5;

/**
 * @param {import("../session.js").Session} session
 * @param {Actions} actions
 */
export function todaysPuzzle({ today, view, state }, actions) {
  const days = Array.from({ length: DAYS_SHOWN }, (_, place) => today.day - DAYS_SHOWN + 1 + place);
  const wins = days.map((day) => state.wasWonOn(day));
  // Dates are slow to word, and this is drawn at every move.
  const week = drawnFor(`${today.day} ${wins}`, () =>
    element(
      "div",
      { class: "week", "aria-hidden": "true" },
      ...days.map((day, place) =>
        element("i", { class: wins[place] && "won-day" }, dateOf(day, { weekday: "narrow" })),
      ),
    ),
  );
  return element(
    "section",
    { class: "card", id: "today" },
    element("h2", {}, say("todaysPuzzle")),
    week,
    element("p", { class: "quiet" }, today.streak > 0 ? say("daysInARow", { n: today.streak }) : say("dailyPitch")),
    today.isWon || view.day === today.day
      ? button(say("openCalendar"), actions.openCalendar)
      : button(say("playIt"), actions.daily),
  );
}

/**
 * @param {Rust.View[]} wins
 * @param {import("../../../app/settings.js").Settings} settings
 * @param {Actions} actions
 */
export function thisVisit(wins, settings, actions) {
  const line = (/** @type {Rust.View} */ won) =>
    element(
      "li",
      {},
      element("span", { class: "quiet" }, nameOfGame(won)),
      element("b", {}, say("moveCount", { n: won.moveCount })),
      settings.get("timer") !== "hidden" && element("b", {}, timeAsChosen(settings, won.milliseconds)),
    );
  return element(
    "section",
    { class: "card", id: "visit" },
    element("h2", {}, say("thisVisit")),
    wins.length > 0
      ? element("ol", {}, ...wins.slice(0, WINS_SHOWN).map(line))
      : element("p", { class: "quiet" }, say("noWinsYet")),
    button(say("yourRecords"), actions.openRecords, "", { id: "open-records" }),
  );
}

/** @param {Rust.View} view */
export function goalAndMoves({ position, moveCount, recentMoves, isPaused }) {
  const names = recentMoves.map((direction) => say(direction));
  const history = join(moveCount > names.length ? ["…", ...names] : names, " → ");
  return element(
    "div",
    { class: "about-game" },
    element(
      "section",
      { id: "goal", class: position.goal === "ordered" ? "card goal usual" : "card goal" },
      drawnFor(position.goalBoard, () => miniBoard(position.goalBoard)),
      element("div", {}, element("h2", {}, say("goal")), element("p", { class: "quiet" }, say("goalPitch"))),
      element("a", { href: "#view=lessons" }, say("learnAWay")),
    ),
    element(
      "section",
      { id: "moves-made", class: "card history", hidden: moveCount === 0 || isPaused },
      element("h2", { id: "last-move" }, say("lastMove", { move: names.at(-1) ?? "" })),
      element("p", {}, say("history"), " ", element("span", { id: "history" }, history), " ", say("blanksWay")),
    ),
  );
}
