// Draws a search tree with a pen, so that the screen and the saved SVG show the same picture.

import { ROW_SHAPE } from "./tree-layout.js";

/**
 * @typedef {"text" | "quiet" | "line" | "accent" | "surface" | "soft" | "caution"} Ink
 * @typedef {object} Pen
 * @property {(segments: number[], ink: Ink, width: number) => void} lines Four numbers a segment.
 * @property {(x: number, y: number, width: number, height: number, fill: Ink, stroke: Ink, line: number) => void} box
 * @property {(text: string, x: number, y: number, size: number, ink: Ink) => void} text Centred.
 */

/** The narrowest column that a board can be read in, for each of its own columns. */
const READABLE = 11;

/**
 * @param {Pen} pen
 * @param {import("./tree-layout.js").TreeLayout} tree
 * @param {{ step: number, camera: import("./tree-layout.js").Camera, ids: number[], selected: number }} scene
 */
export function drawTree(pen, tree, { step, camera, ids, selected }) {
  const { parents, taken, tiles, g, h } = tree.nodes;
  const { width, height } = tree.size;
  const isTaken = (/** @type {number} */ id) => taken[id] > 0 && taken[id] <= step;
  const current = tree.takenAt[step];

  /** @type {[open: number[], closed: number[], solution: number[]]} */
  const edges = [[], [], []];
  for (const id of ids.slice(1))
    edges[tree.isOnSolution[id] ? 2 : Number(isTaken(id))].push(
      ...tree.place(parents[id], camera),
      ...tree.place(id, camera),
    );
  pen.lines(edges[0], "line", 1);
  pen.lines(edges[1], "quiet", 1);
  pen.lines(edges[2], "accent", 3.5);

  const room = Math.min(camera.column, camera.row / ROW_SHAPE);
  const cell = (room * 0.86) / Math.max(width, height);
  if (room < READABLE * Math.max(width, height)) {
    const dot = (
      /** @type {number} */ id,
      /** @type {number} */ side,
      /** @type {Ink} */ fill,
      /** @type {Ink} */ stroke,
    ) => {
      const [x, y] = tree.place(id, camera);
      pen.box(x - side / 2, y - side / 2, side, side, fill, stroke, 1.5);
    };
    for (const id of room >= 8 ? ids : [])
      dot(id, room / 2, isTaken(id) ? "quiet" : "surface", tree.isOnSolution[id] ? "accent" : "quiet");
    if (selected >= 0) dot(selected, 11, "surface", "text");
    dot(current, 9, "caution", "surface");
    return;
  }
  for (const id of ids) {
    const [x, y] = tree.place(id, camera);
    const [left, top, tall] = [
      x - (cell * width) / 2,
      y - (cell * height + room * 0.24) / 2,
      cell * height + room * 0.24,
    ];
    const stroke = id === current ? "caution" : id === selected ? "text" : tree.isOnSolution[id] ? "accent" : "line";
    pen.box(left, top, cell * width, tall, isTaken(id) ? "soft" : "surface", stroke, stroke === "line" ? 1 : 2.5);
    tiles.subarray(id * width * height, (id + 1) * width * height).forEach((tile, index) => {
      if (tile)
        pen.text(
          String(tile),
          left + ((index % width) + 0.5) * cell,
          top + (Math.floor(index / width) + 0.6) * cell,
          cell * (tile > 9 ? 0.66 : 0.82),
          "text",
        );
    });
    pen.text(`${g[id] + h[id]}=${g[id]}+${h[id]}`, x, top + tall - room * 0.12, room * 0.165, "quiet");
  }
}
