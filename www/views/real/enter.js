// "Enter a board": tap it, type it, paste it or drop a file, and see it as it is read.

import { inspect, layout } from "../engine.js";
import { explain, say } from "../i18n.js";
import { button, field, row } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { element, setChildren } from "../ui/dom.js";
import { fileButton, readText, takeDrops } from "../ui/files.js";
import { goalField } from "../ui/goal-field.js";
import { miniBoard } from "../ui/mini-board.js";
import { findAndFollow } from "./follow.js";
import { Keypad } from "./keypad.js";
import { act, game, view } from "./session.js";
import { parityReason } from "./warning.js";

const MAX_FILE_BYTES = 1 << 20;

export function openEnter() {
  /** @type {import("../types.js").Position | null} */
  let position = null;
  const preview = element("div", { class: "preview" });
  const verdict = element("div", { class: "verdict", role: "status" });
  const text = element("textarea", {
    rows: 2,
    placeholder: "1 2 3/4 0 6/7 5 8",
    spellcheck: "false",
    autocapitalize: "off",
    oninput: read,
  });
  const goal = goalField(() => text.value && read());
  const keypad = new Keypad(layout(view.start), (rows, isWhole) => {
    text.value = isWhole ? rows : "";
    if (isWhole) read();
    else show(null);
  });
  const play = button(say("playThis"), () => use(), "primary");
  const follow = button(say("follow"), () => use() && findAndFollow());

  /**
   * @param {typeof position} next
   * @param {import("../ui/dom.js").Child[]} words
   */
  function show(next, ...words) {
    position = next;
    const picture = miniBoard(next?.board ?? keypad.text, next?.unsolvable?.swap);
    for (const [cell, tile] of [...picture.children].entries())
      tile.addEventListener("click", () => keypad.clear(cell));
    setChildren(preview, picture);
    setChildren(verdict, ...words);
    play.ariaDisabled = String(!next);
    follow.ariaDisabled = String(!next || next.unsolvable !== null);
  }

  /** @param {unknown} error */
  const refuse = (error) => show(null, element("p", { class: "warning" }, explain(error)));

  /** @param {import("../types.js").Unsolvable} why */
  function advice(why) {
    const { swap, swapped, otherGoal } = why;
    const useSwap = () => {
      text.value = swapped;
      read();
    };
    const useGoal = () => {
      goal.value = otherGoal ?? goal.value;
      read();
    };
    return element(
      "ol",
      {},
      element("li", {}, say("adviceCheck")),
      element("li", {}, say("adviceSwap", { one: swap[0], other: swap[1] }), " ", button(say("swapped"), useSwap)),
      otherGoal &&
        element(
          "li",
          {},
          say("adviceGoal", { goal: say(otherGoal) }),
          " ",
          button(say("useGoal", { goal: say(otherGoal) }), useGoal),
        ),
    );
  }

  function read() {
    try {
      const next = inspect(text.value, goal.value);
      const { tiles, ...size } = layout(next.board);
      if (keypad.text !== next.board) keypad.load(size, tiles);
      const why = next.unsolvable;
      if (why)
        show(
          next,
          element("p", { class: "warning" }, say("unsolvable")),
          element("p", { class: "quiet" }, parityReason(why)),
          advice(why),
        );
      else show(next, element("p", {}, say("solvable", size)));
      verdict.scrollIntoView({ block: "nearest" });
    } catch (error) {
      refuse(error);
    }
  }

  /** @param {File} file */
  async function readFile(file) {
    try {
      text.value = await readText(file, MAX_FILE_BYTES);
      read();
    } catch (error) {
      refuse(error);
    }
  }

  function takeBoardInPlay() {
    [text.value, goal.value] = [view.position.board, view.position.goal];
    read();
  }

  function use() {
    if (!position) return false;
    const { board, goal, unsolvable } = position;
    dialog.close();
    return act(() => game.set(board, goal)) && !unsolvable;
  }

  goal.value = /\d/.test(view.position.goal) ? "ordered" : view.position.goal;
  const dialog = openDialog(
    say("enterBoard"),
    row(...keypad.sizeFields, ...goal.fields),
    element(
      "div",
      { class: "lead" },
      element("p", { class: "quiet" }, say("tapInOrder")),
      !view.isSolved && button(say("boardInPlay"), takeBoardInPlay),
    ),
    element("div", { class: "entry" }, preview, keypad.root),
    field(say("typeOrPaste"), text),
    verdict,
    row(fileButton(say("openFile"), "", readFile)),
    element("div", { class: "row decide" }, play, follow),
  );
  takeDrops(dialog, readFile);
  dialog.classList.add("enter");
  show(null);
  // On a phone, focus in the text would raise its keyboard over the keypad.
  if (matchMedia("(pointer: fine)").matches) text.focus();
}
