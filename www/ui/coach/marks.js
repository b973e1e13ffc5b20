// What the coach marks on a board: the tiles' roles, the target, and the blank's way.

import { layout } from "../../engine/game.js";
import { svg } from "../dom.js";

/** @import { Rust } from "../../engine/types.js" */

/** Across and down. */
const OFFSETS = { UP: [0, -1], DOWN: [0, 1], LEFT: [-1, 0], RIGHT: [1, 0] };
const DEGREES = { UP: -90, DOWN: 90, LEFT: 180, RIGHT: 0 };
const FRAME = { x: 0.02, y: 0.02, width: 0.96, height: 0.96, rx: 0.14 };
/** A fourth arrow would close the ring, and hide where it starts. */
const ARROWS_ROUND_A_SQUARE = 3;

/**
 * An arrow over the edge between two cells, where it hides no number.
 * @param {number[]} cell
 * @param {Rust.Direction} direction
 * @param {number} scale
 */
function arrow([x, y], direction, scale, kind = "way") {
  const [across, down] = OFFSETS[direction];
  const place = `translate(${x + 0.5 + across / 2} ${y + 0.5 + down / 2})`;
  return svg(
    "g",
    { class: kind, transform: `${place} rotate(${DEGREES[direction]}) scale(${scale})` },
    svg("circle", { r: 15 }),
    svg("path", { d: "M-7 0H7M1-6l6 6-6 6" }),
  );
}

/**
 * @param {number[]} cell
 * @param {number} tile
 * @param {number} scale
 */
const dashedSquare = ([x, y], tile, scale) =>
  svg(
    "g",
    { class: "target", transform: `translate(${x} ${y})` },
    svg("rect", FRAME),
    svg("rect", FRAME),
    tile > 0 &&
      svg(
        "g",
        { transform: `translate(0.14 0.14) scale(${scale * 1.15})` },
        svg("circle", { r: 15 }),
        svg("text", { y: 6 }, tile),
      ),
  );

/**
 * Beside "Slide 6 right", the blank's arrow would point the other way.
 * @param {Rust.Coaching} coaching
 */
const showsWay = ({ detail, isShowing }) => detail === "how" || isShowing;

/**
 * The tiles that the blank will change places with.
 * @param {Rust.Advice} advice
 */
function tilesOnTheWay({ board, way }) {
  const { tiles, width } = layout(board);
  let cell = tiles.indexOf(0);
  return way.map((direction) => {
    cell += OFFSETS[direction][0] + OFFSETS[direction][1] * width;
    return tiles[cell];
  });
}

/** @param {Rust.Coaching} coaching */
function drawing(coaching) {
  const { board, aim, tile, target, way, slide } = coaching.advice;
  const { tiles, width, height } = layout(board);
  const at = (/** @type {number} */ cell) => [cell % width, Math.floor(cell / width)];
  // Hundredths of a cell, and more where cells are small.
  const scale = Math.min(0.0015 * Math.max(width, height) + 0.004, 0.015);
  const marks = coaching.detail === "quiet" ? [] : [dashedSquare(at(target), tile, scale)];
  if (showsWay(coaching)) {
    let blank = at(tiles.indexOf(0));
    for (const direction of aim.pattern === "square" ? way.slice(0, ARROWS_ROUND_A_SQUARE) : way) {
      marks.push(arrow(blank, direction, scale));
      blank = blank.map((along, axis) => along + OFFSETS[direction][axis]);
    }
    if (slide) marks.push(arrow(at(tiles.indexOf(tile)), slide, scale, "slide"));
  }
  return svg("svg", { class: "marks", viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" }, ...marks);
}

/**
 * With no coaching and no roles, it takes the marks off.
 * @param {import("../board.js").BoardView} board
 * @param {Rust.Coaching | null} coaching
 * @param {Record<string, number[]>} [roles] The tiles that have each, beside the aim's own.
 */
export function drawMarks(board, coaching, roles = {}) {
  const { aim, tile, finished } = coaching?.advice ?? {};
  const atWork = coaching?.detail === "quiet" ? {} : { subject: [tile], partner: aim?.tiles };
  const way = coaching && showsWay(coaching) && aim?.pattern !== "square" ? tilesOnTheWay(coaching.advice) : [];
  // A tile takes the first role that has it.
  const all = Object.entries({ way, ...atWork, finished, ...roles });
  board.pieces.forEach((piece, number) => {
    const role = number > 0 && all.find(([, tiles]) => tiles?.includes(number))?.[0];
    if (role) piece.dataset.role = role;
    else delete piece.dataset.role;
  });
  board.mark(coaching?.detail === "move" && !coaching.isShowing ? coaching.step.tile : null);
  board.root.classList.toggle("coached", coaching !== null || Object.keys(roles).length > 0);
  board.root.querySelector(".marks")?.remove();
  if (coaching) board.root.append(drawing(coaching));
}
