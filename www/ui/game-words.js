// What is said of a game, in Play and in the element that other pages embed.

import { join, vocabulary } from "../app/language.js";
import { WORDS as COMMON } from "../app/words.js";
import { layout } from "../engine/game.js";
import { readAloud, rowAndColumn } from "./board.js";

/** @import { Rust } from "../engine/types.js" */

export const WORDS = {
  ...COMMON,
  shuffle: ["Shuffle", "สุ่ม"],
  solve: ["Solve", "แก้ปัญหา"],
  hint: ["Hint", "คำใบ้"],
  reset: ["Reset", "รีเซ็ต"],
  restart: ["Restart", "เริ่มใหม่"],
  statusUnsolved: ["Not solved", "ยังไม่สำเร็จ"],
  moved: [
    "Tile {tile} {way}. Blank in row {row}, column {column}.",
    "แผ่น {tile} {way} ช่องว่างอยู่แถว {row} คอลัมน์ {column}",
  ],
  notInLine: ["Tile {tile} isn't in line with the blank.", "แผ่น {tile} ไม่อยู่ในแนวเดียวกับช่องว่าง"],
  hintShortest: ["Slide {tile} {way}. {n} {n|move|moves} to go.", "เลื่อนแผ่น {tile} {way} เหลืออีก {n} ตา"],
  hintAny: ["Slide {tile} {way}. This way takes {n} more.", "เลื่อนแผ่น {tile} {way} ทางนี้ใช้อีก {n} ตา"],
};

const say = vocabulary(WORDS);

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
