// One lesson: its steps, its board, what is said about that, and the buttons.

import { join, say } from "../../app/language.js";
import { readAloud } from "../../ui/board.js";
import { drawMarks } from "../../ui/coach/marks.js";
import { speech } from "../../ui/coach/speech.js";
import { iconButton } from "../../ui/controls.js";
import { element, setAttribute } from "../../ui/dom.js";
import { kept } from "../../ui/patch.js";
import { lessonButtons } from "./buttons.js";
import { pairCount } from "./count.js";
import { medal, tick } from "./pictures.js";
import { remarks } from "./remarks.js";
import { isLessonWon } from "./state.js";
import { namedTiles, stepList } from "./steps.js";

/**
 * @import { BoardView } from "../../ui/board.js"
 * @import { Actions, State } from "./state.js"
 */

/**
 * @param {State} state
 * @param {Actions} actions
 */
function titleBar({ view: { lessons, lesson, isExample, isDone, passed, needed } }, actions) {
  const number = lessons.findIndex(([other]) => other === lesson) + 1;
  const isCounted = needed > 1 && passed < needed && !isDone;
  const stage = say(isExample ? "example" : isCounted ? "practiceOf" : "practice", { n: passed + 1, needed });
  const boards = Array.from({ length: needed }, (_, n) => element("i", { "data-passed": n < passed }, tick()));
  const score = say("passedOf", { n: Math.min(passed, needed), all: needed });
  return element(
    "header",
    { class: "brief", "aria-live": "polite" },
    iconButton("back", say("allLessons"), () => actions.back()),
    element("h2", {}, say(`${lesson}Name`)),
    element("p", { class: "quiet" }, join([say("lessonNumber", { number }), stage], " · ")),
    element("span", { class: "boards-passed", role: "img", "aria-label": score }, ...boards),
  );
}

/**
 * @param {State} state
 * @param {BoardView} board
 */
function drawBoard({ view, screen, keysMoveTiles }, board) {
  const { coaching, finished, dimmed } = view;
  const named = Object.values(namedTiles(view));
  board.show(view.board, view.goalBoard);
  board.root.classList.toggle("won", view.isLocked && !view.count);
  board.root.classList.toggle("steers-tiles", keysMoveTiles);
  setAttribute(board.root, "aria-label", join([say("board"), readAloud(view.board)], ": "));
  if (screen === "idea") drawMarks(board, null, { subject: view.lesson === "whole" ? [] : named, finished, dimmed });
  else drawMarks(board, coaching, { finished, dimmed });
  return kept(board.root);
}

/**
 * @param {State} state
 * @param {BoardView} board
 * @param {Actions} actions
 */
export function lessonScreen(state, board, actions) {
  const { view, warning, keysMoveTiles } = state;
  return element(
    "div",
    { class: "lesson", "data-lesson": view.lesson },
    titleBar(state, actions),
    view.count ? pairCount(view, view.count) : stepList(state),
    element("div", { class: "stage" }, drawBoard(state, board)),
    element(
      "div",
      { class: "coaching" },
      element(
        "div",
        { class: "lesson-words", "data-done": view.isDone && !view.count },
        isLessonWon(view) && medal(),
        speech({ ...remarks(state), ...(warning && { line: warning, isWarning: true }) }),
      ),
      lessonButtons(state, actions),
      element("p", { id: "lesson-keys", class: "quiet" }, say(keysMoveTiles ? "keysPush" : "keysSteer")),
    ),
  );
}
