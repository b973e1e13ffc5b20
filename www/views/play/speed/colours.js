// Colours the tiles by the row or the fringe that they belong in.

import { layout } from "../../../engine/game.js";

/**
 * Each cell's band, from 0. They are solved in that order, so they begin farthest from the blank's home.
 * @param {string} goalBoard
 * @param {string} scheme
 */
function bands(goalBoard, scheme) {
  const { tiles, width, height } = layout(goalBoard);
  const blank = tiles.indexOf(0);
  return tiles.map((tile, cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const [column, row] = [blank % width === 0 ? width - 1 - x : x, blank < width ? height - 1 - y : y];
    return { tile, band: scheme === "rows" ? row : Math.min(row, column) };
  });
}

/**
 * @param {import("../session.js").Session} session
 * @param {import("../../../ui/board.js").BoardView} board
 */
export function startColours(session, board) {
  const { settings } = session.app;

  function draw() {
    const scheme = settings.get("colours");
    for (const { tile, band } of bands(session.view.position.goalBoard, scheme)) {
      const piece = board.pieces[tile];
      piece.style.setProperty("--band", String(band));
      if (scheme === "home" || tile === 0) delete piece.dataset.band;
      else piece.dataset.band = String(band);
    }
  }

  settings.watch(draw);
  session.watch((now, before) => now.position.goalBoard === before.position.goalBoard || draw());
}
