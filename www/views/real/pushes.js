// Shows pushes: as words, as arrows on the board, and in a row of those to come.

import { join, say } from "../../app/language.js";
import { layout } from "../../engine/game.js";
import { setFace } from "../../ui/board.js";
import { element, svg } from "../../ui/dom.js";
import { ARROWS } from "../../ui/path.js";

/**
 * @import { Words } from "../../app/language.js"
 * @import { Rust } from "../../engine/types.js"
 */

/**
 * A piece of a picture has no name, so a screen reader is told where it stands.
 * @param {Rust.Stage} stage
 * @param {Rust.Push} push
 * @returns {[where: Words | "", what: Words]}
 */
export function wordsFor({ photos, labels }, { tile, way, row, column }) {
  const values = { tile: labels[tile], way: say(`way${way}`), arrow: ARROWS[way] };
  return photos
    ? [join([say("place", { row, column }), ": "], ""), say("pushThis", values)]
    : ["", say("slideTile", values)];
}

/**
 * @param {import("../../ui/board.js").BoardView} board
 * @param {Rust.Push | undefined} push
 */
export function markPush(board, push) {
  for (const old of board.root.querySelectorAll(".push-arrow")) old.remove();
  board.mark(push?.tile ?? null);
  board.pieces.forEach((piece, tile) => {
    piece.classList.toggle("carried", push?.others.includes(tile) ?? false);
  });
  if (!push) return;
  const drawing = [svg("circle", { cx: 12, cy: 12, r: 11 }), svg("path", { d: "M6.5 12h11M13 7.5l4.5 4.5-4.5 4.5" })];
  board.pieces[push.tile].append(
    svg("svg", { class: "push-arrow", "data-way": push.way, viewBox: "0 0 24 24" }, ...drawing),
  );
}

/**
 * One tile, small.
 * @param {Rust.Board} seen The board in the picture that its face is from.
 * @param {number} tile
 * @param {number} [label]
 */
export function thumb(seen, tile, label = tile) {
  const { tiles, width } = layout(seen);
  return setFace(element("span", { class: "thumb" }, element("b", {}, label)), tiles.indexOf(tile), width);
}

/** @param {Rust.Stage} stage */
export const comingPushes = (stage) =>
  stage.coming.slice(1).map((push) => {
    const whole = { role: "img", "aria-label": join(wordsFor(stage, push), "") };
    const arrow = element("i", {}, ARROWS[push.way]);
    return element("li", {}, element("span", whole, thumb(stage.seen, push.tile, stage.labels[push.tile]), arrow));
  });
