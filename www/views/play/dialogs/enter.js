// "Enter a board": type it, paste it or drop a file, and see it as it is read.

import { explain, isRefusal } from "../../../app/errors.js";
import { say } from "../../../app/language.js";
import { LIMITS } from "../../../engine/catalogue.js";
import { layout, position } from "../../../engine/game.js";
import { loadLibrary } from "../../../engine/library.js";
import { button, field, row } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { element, setChildren } from "../../../ui/dom.js";
import { fileButton, readText, takeDrops } from "../../../ui/files.js";
import { goalField } from "../../../ui/goal-field.js";
import { miniBoard } from "../../../ui/mini-board.js";
import { twoBoardsQuestion } from "../../../ui/two-boards.js";
import { unsolvableAdvice } from "../../../ui/unsolvable.js";

/** @import { Rust } from "../../../engine/types.js" */

/**
 * @param {Rust.Position} position
 * @param {(goal: Rust.Goal) => void} aimFor
 */
const verdict = (position, aimFor) =>
  unsolvableAdvice(position, aimFor) ?? element("p", {}, say("solvable", layout(position.board)));

/** @param {import("../session.js").Session} session */
export async function openEnter(session) {
  const library = await session.app.notices.later(loadLibrary());
  if (!library || !session.isShowing) return;
  const { readProblem, readGoal } = library;
  /** @type {Rust.Position | null} */
  let entered = null;
  const preview = element("div", { class: "entered", role: "status" });
  const text = element("textarea", {
    rows: 3,
    placeholder: "1 2 3/4 0 6/7 5 8",
    oninput: () => read(true),
  });
  const goal = goalField(() => read());
  const play = button(say("playThis"), use, "primary wide");

  /**
   * @param {Rust.Position | null} position
   * @param {import("../../../ui/dom.js").Child[]} children
   */
  function show(position, ...children) {
    entered = position;
    play.ariaDisabled = String(!position);
    setChildren(preview, ...children);
  }

  /** @param {unknown} error */
  function refuse(error) {
    if (!isRefusal(error) && !(error instanceof DOMException)) throw error;
    show(null, twoBoardsQuestion(error, write) ?? element("p", { class: "warning" }, explain(error)));
  }

  /** @param {Rust.Goal} other */
  function aimFor(other) {
    goal.value = other;
    read();
  }

  /** A goal in the text goes into the goal's field, where it can then be changed. */
  function read(isNewText = false) {
    if (text.value.trim() === "") return show(null);
    try {
      const problem = readProblem(text.value);
      if (isNewText && problem.goal) goal.value = problem.goal;
      if (goal.isWaiting) return show(null);
      const read = position(problem.board, readGoal(goal.value));
      show(read, miniBoard(read.board), element("div", { class: "stack" }, verdict(read, aimFor)));
    } catch (error) {
      refuse(error);
    }
  }

  /** @param {string} content */
  function write(content) {
    text.value = content;
    read(true);
    if (entered) play.focus();
  }

  /** @param {File} file */
  const readFile = (file) => readText(file, LIMITS.boardBytes).then(write, refuse);

  function use() {
    if (!entered) return;
    const { board, goal } = entered;
    dialog.close();
    session.act((state) => state.set(board, goal));
  }

  const dialog = openDialog(
    say("enterBoard"),
    field(say("typeABoard"), text),
    row(...goal.fields, fileButton(say("openFile"), "", readFile)),
    preview,
    row(play),
    element("a", { href: "#view=real", class: "quiet" }, say("toReal")),
  );
  takeDrops(dialog, readFile);
  read();
  text.focus();
}
