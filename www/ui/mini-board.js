import { layout } from "../engine/game.js";
import { element, setVariables } from "./dom.js";

/**
 * A small, still picture of a board, whose tiles the caller dresses.
 * @param {string} board
 * @param {(tile: number) => { kind: string | false, note?: import("./dom.js").Child }} dress Gives a class, and what follows the number.
 */
export function dressedBoard(board, dress) {
  const { tiles, width } = layout(board);
  const cells = tiles.map((tile) => {
    const { kind, note } = dress(tile);
    return element("i", { class: tile === 0 ? "blank" : kind }, tile || "", note);
  });
  return setVariables(element("span", { class: "mini", role: "img", "aria-label": board }, ...cells), {
    columns: width,
  });
}

/**
 * @param {string} board
 * @param {number[]} [marked] Tiles to point out.
 */
export const miniBoard = (board, marked = []) =>
  dressedBoard(board, (tile) => ({ kind: marked.includes(tile) && "marked" }));
