// What to check when a picture can't be reached, with lifting pieces out last.

import { join, say } from "../../../app/language.js";
import { layout } from "../../../engine/game.js";
import { rowAndColumn } from "../../../ui/board.js";
import { button, row } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { element } from "../../../ui/dom.js";
import { waysOut } from "../advice.js";
import { thumb } from "../pushes.js";

/**
 * @import { Rust } from "../../../engine/types.js"
 * @import { Session } from "../session.js"
 */

/** @type {(board: Rust.Board, pair: number[]) => import("../../../app/language.js").Words} */
function places(board, pair) {
  const { tiles, width } = layout(board);
  const [one, other] = pair.map((tile) => say("place", rowAndColumn(tiles.indexOf(tile), width)));
  return say("twoPlaces", { one, other });
}

/** @type {(seen: Rust.Board, pair: number[]) => HTMLElement} */
const faces = (seen, pair) =>
  element("span", { class: "two-pieces", "aria-hidden": "true" }, thumb(seen, pair[0]), "⇄", thumb(seen, pair[1]));

/** The pairs that are easiest to mix up, each to be swapped by a tap. @type {(arrangement: Rust.Arrangement, session: Session) => HTMLElement} */
export function suspects({ alike, seen, board }, session) {
  const swapper = (/** @type {[number, number]} */ pair) => {
    const label = join([say("swap"), places(board, pair)], ": ");
    const swap = () => session.change((real) => real.swap(...pair));
    return button(faces(seen, pair), swap, undefined, { "aria-label": label, title: label });
  };
  return element("div", { class: "suspects" }, ...alike.map(swapper));
}

/**
 * @param {Rust.Unsolvable} why
 * @param {Rust.Arrangement} arrangement
 * @param {Rust.Position} position
 * @param {Session} session
 */
export function openMistakes({ swap }, { seen }, position, session) {
  const liftOut = () => {
    dialog.close();
    session.change((real) => real.liftOut(...swap));
  };
  const ways = waysOut([
    [say("adviceEdges")],
    [
      say("adviceLift", { places: places(position.board, swap) }),
      row(faces(seen, swap), button(say("swapped"), liftOut)),
    ],
  ]);
  const dialog = openDialog(say("whatToDo"), ways);
  return dialog;
}
