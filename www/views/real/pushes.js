// Shows pushes: as words, as arrows on the board, and in a row of those to come.

import { join, say } from "../../app/language.js";
import { layout } from "../../engine/game.js";
import { readAloud, setFace } from "../../ui/board.js";
import { element, setAttribute, setVariables, svg } from "../../ui/dom.js";
import { ARROWS } from "../../ui/path.js";

/**
 * @import { Words } from "../../app/language.js"
 * @import { Rust } from "../../engine/types.js"
 */

/** @type {Record<Rust.Direction, [turn: string, across: number, down: number]>} */
const WAYS = { RIGHT: ["0deg", 1, 0], DOWN: ["90deg", 0, 1], LEFT: ["180deg", -1, 0], UP: ["270deg", 0, -1] };

/** @type {(push: Rust.Push, label?: number) => Words} A piece of a picture has no label. */
export const pushInWords = ({ way }, label) =>
  say(label ? "slideTile" : "pushThis", { tile: label, way: say(`way${way}`), arrow: ARROWS[way] });

/**
 * A piece of a picture has no name, so a screen reader is told where it stands.
 * @type {(stage: Rust.Stage, push: Rust.Push) => [where: Words | "", what: Words]}
 */
export const wordsFor = ({ photos, labels }, push) =>
  photos ? [join([say("place", push), ": "], ""), pushInWords(push)] : ["", pushInWords(push, labels[push.tile])];

/**
 * @param {import("../../ui/board.js").BoardView} board
 * @param {Rust.Stage} stage
 */
export function showStage(board, { board: standing, seen, labels, coming, photos }) {
  board.show(standing, seen);
  for (const [tile, piece] of board.pieces.entries()) piece.querySelector("b")?.replaceChildren(String(labels[tile]));
  markPush(board, coming.at(0));
  board.root.classList.toggle("won", coming.length === 0);
  setAttribute(board.root, "aria-label", photos ? say("yourPuzzle") : readAloud(standing, labels));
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
  // The pushed tile stands as far from the blank as its line is long.
  const [turn, across, down] = WAYS[push.way];
  const length = push.others.length + 1;
  setVariables(board.pieces[push.tile], { turn, "to-x": across * length, "to-y": down * length }).append(
    svg("svg", { class: "push-arrow", viewBox: "0 0 24 24" }, ...drawing),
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
export function comingPushes(stage) {
  const items = stage.coming.slice(1).map((push) => {
    const whole = { role: "img", "aria-label": join(wordsFor(stage, push), "") };
    return element(
      "li",
      {},
      element("span", whole, thumb(stage.seen, push.tile, stage.labels[push.tile]), ARROWS[push.way]),
    );
  });
  const list = element("ol", { "aria-label": say("afterThat") }, ...items);
  return (
    items.length > 0 &&
    element("div", { class: "coming" }, element("small", { "aria-hidden": "true" }, say("afterThat")), list)
  );
}
