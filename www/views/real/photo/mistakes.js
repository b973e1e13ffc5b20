// What to check when a picture can't be reached, with lifting pieces out last.

import { join, say } from "../../../app/language.js";
import { layout } from "../../../engine/game.js";
import { rowAndColumn } from "../../../ui/board.js";
import { button, row } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { element } from "../../../ui/dom.js";
import { waysOut } from "../advice.js";
import { thumb } from "../pushes.js";

/** @import { Rust } from "../../../engine/types.js" */

/**
 * @param {Rust.Unsolvable} why
 * @param {Rust.Arrangement} arrangement
 * @param {Rust.Position} position
 * @param {import("../session.js").Session} session
 */
export function openMistakes({ swap }, { alike, seen, board }, position, session) {
  /** @type {(board: Rust.Board, pair: number[]) => Record<string, unknown>} */
  const places = (board, pair) => {
    const { tiles, width } = layout(board);
    const [one, other] = pair.map((tile) => say("place", rowAndColumn(tiles.indexOf(tile), width)));
    return { one, other };
  };
  const faces = (/** @type {number[]} */ pair) =>
    element("span", { class: "two-pieces", "aria-hidden": "true" }, thumb(seen, pair[0]), "⇄", thumb(seen, pair[1]));
  const take = (/** @type {import("../session.js").Change} */ change) => () => {
    dialog.close();
    session.change(change);
  };
  const suspects = alike.map((pair) => {
    const label = join([say("swap"), say("twoPlaces", places(board, pair))], ": ");
    return button(
      faces(pair),
      take((real) => real.swap(...pair)),
      undefined,
      { "aria-label": label, title: label },
    );
  });
  const liftOut = button(
    say("swapped"),
    take((real) => real.liftOut(...swap)),
  );
  const ways = waysOut([
    [say("adviceAlike"), row(...suspects)],
    [say("adviceEdges")],
    [say("adviceLift", { places: say("twoPlaces", places(position.board, swap)) }), row(faces(swap), liftOut)],
  ]);
  const dialog = openDialog(say("whatToDo"), element("p", { class: "warning" }, say("outOfReach")), ways);
  return dialog;
}
