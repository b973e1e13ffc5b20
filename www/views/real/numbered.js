// What a numbered board's screens share, whether it is typed or read from a photo.

import { explain } from "../../app/errors.js";
import { join, say } from "../../app/language.js";
import { goalDoubt } from "../../app/words.js";
import { rowAndColumn } from "../../ui/board.js";
import { button } from "../../ui/controls.js";
import { element, setVariables } from "../../ui/dom.js";
import { openAdvice } from "./advice.js";
import { idleIf } from "./screen.js";
import { singleTap } from "./single-tap.js";

/**
 * @import { Rust } from "../../engine/types.js"
 * @import { Kit } from "./kit.js"
 */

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

/** The way on: to the steps, or else to advice. @type {(view: Rust.RealView, kit: Kit) => HTMLElement} */
export function followButton(view, { session }) {
  const { position, doubts } = view;
  // Doubtful tiles come first. Lifting tiles out is no advice for a board that may only be misread.
  const [why, hasDoubts] = [position?.unsolvable, Boolean(doubts?.length)];
  if (why && !hasDoubts) return button(say("whatToDo"), () => openAdvice(view, why, session), "primary");
  // Next takes its place, and a double tap would skip the first push.
  const taps = singleTap(() => why || session.search());
  const looks = { class: !hasDoubts && "primary", ...idleIf(why || !position || position.isSolved) };
  return element("button", { ...taps, ...looks }, say(doubts ? "solve" : "follow"));
}
