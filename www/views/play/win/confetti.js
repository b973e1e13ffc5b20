// A moment of confetti over the board, with more for more stars.

import { element, setVariables } from "../../../ui/dom.js";

const PIECES_PER_STAR = 14;
const LASTS_MS = 1600;

/**
 * @param {HTMLElement} board
 * @param {number} stars
 */
export function throwConfetti(board, stars) {
  const piece = () => setVariables(element("i"), { way: `${Math.random()}turn`, reach: Math.random() });
  const pieces = Array.from({ length: stars * PIECES_PER_STAR }, piece);
  const confetti = element("div", { class: "confetti", "aria-hidden": "true" }, ...pieces);
  board.append(confetti);
  setTimeout(() => confetti.remove(), LASTS_MS);
}
