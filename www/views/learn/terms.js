// What a board's h is made of.

import { format, say } from "../../app/language.js";
import { element } from "../../ui/dom.js";
import { dressedBoard } from "../../ui/mini-board.js";

/** @import { Rust } from "../../engine/types.js" */

/**
 * The board, with what each tile adds in its corner.
 * @param {string} board
 * @param {Rust.Term[]} terms
 */
export function costBoard(board, terms) {
  const picture = dressedBoard(board, (tile) => {
    const moves = terms.find((term) => term.kind === "tile" && term.tiles[0] === tile)?.moves;
    const added = moves !== undefined && `${moves < 0 ? "" : "+"}${format(Number(moves.toFixed(1)))}`;
    return { kind: Boolean(moves) && "costly", note: added && element("sub", {}, added) };
  });
  picture.classList.add("costs");
  return picture;
}

/** @param {Rust.Term[]} terms */
export const termItems = (terms) =>
  terms
    .filter(({ kind, moves }) => moves !== 0 || kind === "part")
    .map(({ kind, tiles, moves, text }) =>
      element("li", {}, say(`${kind}Term`, { tiles: tiles.join(", "), n: moves, text })),
    );
