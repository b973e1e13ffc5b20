import { layout } from "../engine.js";
import { element, setVariables } from "./dom.js";

/**
 * A small, still picture of a board.
 * @param {string} board Plain text, with ? for a cell that is not known yet.
 * @param {number[]} [marked] Tiles to point out.
 */
export function miniBoard(board, marked = []) {
  const { tiles, width } = layout(board);
  const cells = tiles.map((tile) =>
    element(
      "i",
      { class: tile === 0 ? "gap" : Number.isNaN(tile) ? "unknown" : marked.includes(tile) && "marked" },
      tile || "",
    ),
  );
  return setVariables(element("span", { class: "mini", role: "img", "aria-label": board }, ...cells), {
    columns: width,
  });
}
