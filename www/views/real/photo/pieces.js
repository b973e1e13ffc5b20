// A board of pieces from the photo, wherever they now stand.

import { join, say } from "../../../app/language.js";
import { layout } from "../../../engine/game.js";
import { rowAndColumn } from "../../../ui/board.js";

/**
 * @param {ReturnType<typeof import("../cells.js").cellGrid>} cells
 * @param {import("../../../engine/types.js").Rust.Arrangement} arrangement
 * @param {number[]} marked Tiles to point out.
 */
export function showPieces(cells, { board, seen, held }, marked) {
  const [shown, inPhoto] = [layout(board), layout(seen).tiles];
  cells.show(shown, (cell) => {
    const tile = shown.tiles[cell];
    const [face, isMarked] = [inPhoto.indexOf(tile), marked.includes(tile)];
    const piece = join([say("pieceFrom", rowAndColumn(face, shown.width)), isMarked ? say("doubtful") : ""], ", ");
    return {
      name: tile === 0 ? say("theBlank") : piece,
      text: tile || "",
      kinds: [tile === 0 && "hole", isMarked && "doubted"],
      isCurrent: cell === held,
      face,
    };
  });
}
