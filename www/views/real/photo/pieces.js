// A board of pieces from the photo, wherever they now stand.

import { join, say } from "../../../app/language.js";
import { layout } from "../../../engine/game.js";
import { rowAndColumn } from "../../../ui/board.js";
import { cellGrid } from "../cells.js";

/**
 * @param {import("../../../engine/types.js").Rust.Arrangement} arrangement
 * @param {number[]} doubtful Tiles to point out.
 * @param {(cell: number) => unknown} choose
 */
export function pieceGrid({ board, seen, held, isGuess }, doubtful, choose) {
  const [{ tiles, width }, inPhoto] = [layout(board), layout(seen).tiles];
  const cells = tiles.map((tile, cell) => {
    const [face, isDoubtful] = [inPhoto.indexOf(tile), doubtful.includes(tile)];
    const name = join(
      [say("pieceFrom", rowAndColumn(face, width)), isDoubtful && !isGuess ? say("doubtful") : ""],
      ", ",
    );
    return { tile, name: tile === 0 ? undefined : name, isCurrent: cell === held, isDoubtful, face };
  });
  return cellGrid(cells, width, choose, {
    id: "real-board",
    "data-board": board,
    "data-guess": isGuess && say("aGuess"),
  });
}
