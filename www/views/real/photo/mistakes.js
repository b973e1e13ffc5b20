// What to check when a picture can't be reached, with lifting pieces out last.

import { join, say } from "../../../app/language.js";
import { layout } from "../../../engine/game.js";
import { rowAndColumn } from "../../../ui/board.js";
import { button } from "../../../ui/controls.js";
import { element } from "../../../ui/dom.js";
import { thumb } from "../pushes.js";

/** @import { Rust } from "../../../engine/types.js" */

/**
 * @param {Rust.Unsolvable} why
 * @param {Rust.Arrangement} arrangement
 * @param {Rust.Position} position
 * @param {import("../session.js").Session} session
 */
export function mistakes({ swap }, { alike, seen, board }, position, session) {
  /** @type {(board: Rust.Board, pair: number[]) => Record<string, unknown>} */
  const places = (board, pair) => {
    const { tiles, width } = layout(board);
    const [one, other] = pair.map((tile) => say("place", rowAndColumn(tiles.indexOf(tile), width)));
    return { one, other };
  };
  const faces = (/** @type {number[]} */ pair) =>
    element("span", { class: "two-pieces", "aria-hidden": "true" }, thumb(seen, pair[0]), "⇄", thumb(seen, pair[1]));
  const suspects = alike.map((pair) => {
    const label = join([say("swap"), say("twoPlaces", places(board, pair))], ": ");
    const onclick = () => session.amend((real) => real.swap(...pair));
    return element("button", { "aria-label": label, title: label, onclick }, faces(pair));
  });
  const ways = element(
    "ol",
    {},
    element("li", {}, element("p", {}, say("adviceAlike")), element("div", { class: "row" }, ...suspects)),
    element("li", {}, element("p", {}, say("adviceEdges"))),
    element(
      "li",
      {},
      element("p", {}, say("adviceLift", { places: say("twoPlaces", places(position.board, swap)) })),
      element(
        "div",
        { class: "row" },
        faces(swap),
        button(say("swapped"), () => session.amend((real) => real.liftOut(...swap))),
      ),
    ),
  );
  return element("div", { class: "card" }, element("p", { class: "warning" }, say("outOfReach")), ways);
}
