// "Enter a board": type it, paste it or drop a file, and see it as it is read.

import { explain, isRefusal } from "../../../app/errors.js";
import { say } from "../../../app/language.js";
import { GOALS, LIMITS } from "../../../engine/catalogue.js";
import { layout, position } from "../../../engine/game.js";
import { loadLibrary } from "../../../engine/library.js";
import { button, field, row } from "../../../ui/controls.js";
import { openView } from "../../../ui/dialog.js";
import { element, typedIn } from "../../../ui/dom.js";
import { fileButton, readText, takeDrops } from "../../../ui/files.js";
import { goalFields } from "../../../ui/goal-field.js";
import { miniBoard } from "../../../ui/mini-board.js";
import { twoBoardsQuestion } from "../../../ui/two-boards.js";
import { unsolvableAdvice } from "../../../ui/unsolvable.js";
import { mainButton } from "./choices.js";

/**
 * @typedef {object} State
 * @property {string} text
 * @property {string} goal
 * @property {import("../../../engine/types.js").Rust.Position | null} entered What the text and the goal were read as.
 * @property {unknown} refusal Why they, or a file, couldn't be read.
 */

const EXAMPLE = "8 1 3\n4 0 2\n7 6 5";
/** @type {State} */
const EMPTY = { text: "", goal: GOALS[0], entered: null, refusal: null };
/** What was typed and not played, for when the dialog is opened again. @type {WeakMap<object, State>} */
const drafts = new WeakMap();

/** @param {unknown} refusal */
function refused(refusal) {
  if (!isRefusal(refusal) && !(refusal instanceof DOMException)) throw refusal;
  return { entered: null, refusal };
}

/**
 * @param {import("../../../engine/types.js").Library} library
 * @param {string} text
 * @param {string} goal
 * @param {boolean} isNewText A goal in a new text goes into the goal's field, where it can then be changed.
 * @returns {State}
 */
function read({ readProblem, readGoal }, text, goal, isNewText) {
  const state = { ...EMPTY, text, goal };
  if (text.trim() === "") return state;
  try {
    const problem = readProblem(text);
    if (isNewText && problem.goal) state.goal = problem.goal;
    return state.goal.trim() === "" ? state : { ...state, entered: position(problem.board, readGoal(state.goal)) };
  } catch (error) {
    return { ...state, ...refused(error) };
  }
}

/** @param {import("../session.js").Session} session */
export async function openEnter(session) {
  const library = await session.app.notices.later(loadLibrary());
  if (!library || !session.isShowing) return;
  const type = (/** @type {string} */ text) => view.update(read(library, text, view.state.goal, true));
  const aimFor = (/** @type {string} */ goal) => view.update(read(library, view.state.text, goal, false));
  const readFile = (/** @type {File} */ file) =>
    readText(file, LIMITS.boardBytes).then(fill, (error) => view.update(refused(error)));

  /** @param {string} text */
  function fill(text) {
    type(text);
    if (view.state.entered) dialog.querySelector(/** @type {"button"} */ (".primary"))?.focus();
  }

  function play() {
    const { entered } = view.state;
    if (!entered) return;
    view.update(EMPTY);
    dialog.close();
    session.act((state) => state.set(entered.board, entered.goal));
  }

  /** @param {State} state */
  function reading({ text, entered, refusal }) {
    if (refusal) return [twoBoardsQuestion(refusal, fill) ?? element("p", { class: "warning" }, explain(refusal))];
    if (entered) {
      const advice = unsolvableAdvice(entered, aimFor);
      return [miniBoard(entered.board), advice ?? element("p", {}, say("solvable", layout(entered.board)))];
    }
    if (text.trim() !== "") return [element("p", {}, say("awaitingGoal"))];
    const example = row(button(say("useExampleBoard"), () => fill(EXAMPLE)));
    const how = element("div", { class: "stack" }, element("p", {}, say("howToType")), example);
    return [miniBoard(EXAMPLE.replaceAll("\n", "/")), how];
  }

  /** @type {(state: State) => import("../../../ui/dom.js").Child[]} */
  function render(state) {
    const oninput = (/** @type {Event} */ event) => type(typedIn(event));
    return [
      field(say("typeABoard"), element("textarea", { rows: 3, placeholder: EXAMPLE, value: state.text, oninput })),
      element("div", { class: "entered", role: "status" }, ...reading(state)),
      row(...goalFields(state.goal, aimFor), fileButton(say("openFile"), "", readFile)),
      element("a", { href: "#view=real", class: "button leads-on" }, say("toReal")),
      mainButton(say("playThis"), play, { isReady: state.entered !== null }),
    ];
  }

  const { dialog, view } = openView(say("enterBoard"), drafts.get(session) ?? EMPTY, render);
  dialog.classList.add("board-entry");
  dialog.addEventListener("close", () => drafts.set(session, view.state));
  takeDrops(dialog, readFile);
  view.update();
  dialog.querySelector("textarea")?.focus();
}
