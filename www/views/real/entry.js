// The screen on which a board's numbers are entered.

import { explain } from "../../app/errors.js";
import { join, say } from "../../app/language.js";
import { goalDoubt } from "../../app/words.js";
import { rowAndColumn } from "../../ui/board.js";
import { button, icon } from "../../ui/controls.js";
import { element, setVariables } from "../../ui/dom.js";
import { sizeMenus } from "../../ui/size-fields.js";
import { openAdvice } from "./advice.js";
import { cellGrid, tileName } from "./cells.js";
import { goalButton, highestNumberButton } from "./goal.js";
import { pictureButtons } from "./picture-buttons.js";
import { idleIf, minor, newPuzzleButton, onward, resumeButton, screen, undoButton, verdict } from "./screen.js";
import { askForText } from "./text.js";

/**
 * @import { Rust } from "../../engine/types.js"
 * @import { Kit } from "./kit.js"
 */

/** As many as fit a phone. More than four rows of them scroll. */
const MOST_KEYS_ACROSS = 5;

/**
 * @param {Kit} kit
 * @param {number} tile
 */
export function tap({ app, session }, tile) {
  const { cells, labels } = session.state.view;
  if (cells.cursor === null || cells.spent.includes(tile) || !labels.includes(tile)) return;
  session.change((real) => real.tap(tile));
  app.notices.announce(say("cell", { ...rowAndColumn(cells.cursor, cells.width), tile: tileName(tile) }));
}

/** @param {Kit} kit */
export const backspace = ({ session }) => session.change((real) => real.backspace());

/** @type {(view: Rust.RealView, kit: Kit) => HTMLElement} */
export function keypad({ labels, cells, doubts }, kit) {
  const key = (/** @type {number} */ tile) =>
    button(
      tile || say("blankKey"),
      () => tap(kit, tile),
      tile ? "key" : "blank-key",
      idleIf(cells.spent.includes(tile)),
    );
  const root = element(
    "div",
    { class: "keypad", role: "group", "aria-label": say("keypad") },
    element("div", { class: "numbers" }, ...labels.slice(1).map(key)),
    key(0),
    // A board that was read has all its numbers, so there is none to erase.
    doubts
      ? button(icon("close"), () => kit.session.extendChange((real) => real.choose(cells.cursor ?? 0)), undefined, {
          "aria-label": say("cancel"),
        })
      : button(icon("backspace"), () => backspace(kit), undefined, { "aria-label": say("backspace") }),
  );
  return setVariables(root, { keys: Math.min(Math.ceil(labels.length / 2 - 0.5), MOST_KEYS_ACROSS) });
}

/** @type {(view: Rust.RealView) => [words: import("../../app/language.js").Words, kind?: string]} */
export function judge({ cells, misfit, position, goal, isByHome, blankHome, stage }) {
  if (misfit) return [explain(misfit), "warning"];
  if (cells.cursor !== null && cells.tiles[cells.cursor] !== null) return [say("tapToCorrect")];
  if (!position) return [say("tapInOrder")];
  if (position.board === stage?.board && !position.isSolved && !position.unsolvable) return [say("shouldStand")];
  if (position.unsolvable) return [position.unsolvable.doubtsGoal ? goalDoubt(goal) : say("unsolvable"), "warning"];
  const place = { n: blankHome + 1, ...rowAndColumn(blankHome, cells.width) };
  const ending = position.goal === goal ? "" : say(isByHome ? "missingNumber" : "blankEnds", place);
  return [join([position.isSolved ? say("solvedAlready") : say("solvable", cells), ending]), "ready"];
}

/** @type {(view: Rust.RealView, kit: Kit) => HTMLElement} */
export function playButton({ position }, { app }) {
  const play = () => position && app.router.carry("play", { board: position.board, goal: position.goal });
  return button(say("playThis"), play, "plain", idleIf(!position));
}

/** The photo that the numbers are from, with a frame round one cell. @type {(view: Rust.RealView, kit: Kit, cell?: number | null) => HTMLElement | null} */
export function photoBeside({ beside, cells }, { pictures }, cell) {
  if (!beside || pictures.lack(beside)) return null;
  const frame = typeof cell === "number" && setVariables(element("i"), rowAndColumn(cell, cells.width));
  return pictures.dress(
    element("div", { class: "straight", role: "img", "aria-label": say("yourPhoto") }, frame),
    beside,
  );
}

/** @type {(state: import("./session.js").State, kit: Kit) => HTMLElement} */
export function entryScreen(state, kit) {
  const [{ view }, { session }] = [state, kit];
  const { cells, position, labels } = view;
  const why = position?.unsolvable;
  const toSwap = why && !why.doubtsGoal ? why.swap.map((tile) => labels[tile]) : [];
  const grid = cellGrid(
    cells.tiles.map((tile, cell) => ({
      tile,
      kind: toSwap.includes(tile ?? 0) && "marked",
      isCurrent: cell === cells.cursor,
    })),
    cells.width,
    (cell) => session.extendChange((real) => real.choose(cell)),
    { id: "real-board", "data-board": view.text },
  );
  const size = sizeMenus(cells, ({ width, height }) => session.change((real) => real.resize(width, height)));
  const follow = why
    ? button(say("whatToDo"), () => openAdvice(view, why, session), "primary")
    : button(say("follow"), () => session.search(), "primary", idleIf(!position || position.isSolved));
  const root = screen(state, kit, {
    kind: "entering",
    title: say(view.stage ? "howItStands" : "whatNumbers"),
    lead: [element("div", { class: "setup" }, element("div", { class: "sides" }, ...size), goalButton(view, kit))],
    stage: [photoBeside(view, kit, cells.cursor), grid],
    controls: [
      verdict(state, ...judge(view)),
      keypad(view, kit),
      onward(state, session, undoButton(state, session), resumeButton(state, session), follow),
      minor(
        button(say("typeOrPaste"), () => askForText(kit), "plain"),
        // While a number is being looked for, the keypad may lack it.
        cells.cursor === null || view.isByHome ? playButton(view, kit) : highestNumberButton(view, kit),
        newPuzzleButton(session),
      ),
      // Someone who is lost may show the puzzle again.
      view.stage && pictureButtons(say("choosePicture"), kit.pictures.take),
    ],
  });
  return setVariables(root, { side: Math.max(cells.width, cells.height) });
}
