// What the coach says: the aim, a line about it, and for a screen reader, all that is marked.

import { join, say } from "../../app/language.js";
import { layout } from "../../engine/game.js";
import { rowAndColumn } from "../board.js";
import { element } from "../dom.js";

/**
 * @import { Words } from "../../app/language.js"
 * @import { Rust } from "../../engine/types.js"
 */

/**
 * @param {string} board
 * @param {number} cell
 */
export const placeInWords = (board, cell) => say("place", rowAndColumn(cell, layout(board).width));

/**
 * @param {Rust.Advice} advice
 * @param {"Aim" | "Why"} part
 */
function about({ aim: { pattern, tiles, side }, tile }, part) {
  const [first, second, third] = tiles;
  const values = { tile, first, second, third, where: side && say(`pair${side}`) };
  // Where a column's tile waits doesn't look like a corner.
  if (pattern === "corner" && part === "Aim" && (side === "LEFT" || side === "RIGHT")) return say("columnAim", values);
  return say(`${pattern}${part}`, values);
}

/** @param {Rust.Advice} advice */
function how({ aim, tile, way, slide }) {
  if (!slide) return say(aim.pattern === "blank" ? "blankHow" : "squareHow");
  return say(way.length > 0 ? "walkHow" : "slideHow", { tile, side: say(`side${slide}`), way: say(`way${slide}`) });
}

/** @param {Rust.Coaching} coaching */
function line({ advice, step, detail, broken, isShowing }) {
  if (broken) return say("broken", { tile: broken });
  if (detail === "quiet") return say("quietWhy");
  // A line for each move would change too fast to read.
  if (isShowing) return about(advice, "Why");
  if (detail === "move")
    return say("move", {
      tile: step.tile,
      way: say(`way${step.tileDirection}`),
      blankWay: say(`way${step.direction}`),
    });
  const isTurning = advice.aim.pattern === "turn" && advice.way.length === 0;
  return detail === "how" || isTurning ? how(advice) : about(advice, "Why");
}

/**
 * In parts, so that only one that changes is read again.
 * @param {Rust.Coaching} coaching
 */
function marksInWords({ advice: { board, tile, target, finished, way }, detail, isShowing }) {
  const done = finished.length > 0 && say("finishedTiles", { tiles: finished.join(", ") });
  if (detail === "quiet") return [done];
  const ways = join(
    way.map((direction) => say(`way${direction}`)),
    ", ",
  );
  return [
    done,
    tile > 0 && say("tileIsAt", { tile, place: placeInWords(board, layout(board).tiles.indexOf(tile)) }),
    say("targetIsAt", { place: placeInWords(board, target) }),
    detail === "how" && !isShowing && way.length > 0 && say("blankGoes", { ways }),
  ];
}

/**
 * @typedef {object} Said
 * @property {Words | string} aim
 * @property {Words | string} line
 * @property {boolean} [isWarning]
 * @property {(Words | false)[]} [unseen]
 */

/**
 * @param {Rust.Coaching} coaching
 * @returns {Said}
 */
export const coachSays = (coaching) => ({
  aim: coaching.detail === "quiet" ? say("quietAim") : about(coaching.advice, "Aim"),
  line: line(coaching),
  isWarning: coaching.broken !== null,
  unseen: marksInWords(coaching),
});

/** @param {Said} said */
export const speech = ({ aim, line, isWarning, unseen = [] }) =>
  element(
    "div",
    { class: "speech", "aria-live": "polite" },
    element("p", { class: "aim" }, aim),
    element("p", { class: isWarning ? "about-aim warning" : "about-aim" }, line),
    ...unseen.map((words) => element("p", { class: "unseen" }, words)),
  );
