// What is said of a game, in Play and in the element that other pages embed.

import { join, say } from "../app/language.js";
import { layout } from "../engine/game.js";
import { readAloud, rowAndColumn } from "./board.js";

/** @import { Rust } from "../engine/types.js" */

/** @param {Rust.Board} board */
export const boardInWords = (board) => join([say("board"), readAloud(board)], ": ");

/**
 * Nothing, unless one move made the difference.
 * @param {Rust.View} now
 * @param {Rust.View} before
 */
export function moveInWords(now, before) {
  const step = now.lastStep;
  if (!step || now.gamesShown !== before.gamesShown || now.moveCount !== before.moveCount + 1) return null;
  const { tiles, width } = layout(now.position.board);
  return say("moved", {
    tile: step.tile,
    way: say(`way${step.tileDirection}`),
    ...rowAndColumn(tiles.indexOf(0), width),
  });
}

/** @param {Rust.Hint} hint */
export const hintInWords = ({ step, movesLeft, isShortest }) =>
  say(isShortest ? "hintShortest" : "hintAny", { tile: step.tile, way: say(`way${step.tileDirection}`), n: movesLeft });
