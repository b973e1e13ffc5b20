// The search tree as an SVG file, in colours for paper.

import { drawTree } from "./tree-drawing.js";
import { ROW_SHAPE } from "./tree-layout.js";

/** @type {Record<import("./tree-drawing.js").Ink, string>} */
const INKS = {
  text: "#1d2326",
  quiet: "#565f63",
  line: "#b9bdba",
  accent: "#0b7268",
  surface: "#fff",
  soft: "#e0f0ed",
  caution: "#a4440c",
};

/** A tree with more leaves than this shows its shape and not its boards. */
const MOST_WITH_BOARDS = 400;

/**
 * @param {import("./tree-layout.js").TreeLayout} tree
 * @param {number} step
 */
export function treeSvg(tree, step) {
  const round = tree.round(step);
  const hasBoards = round.columns <= MOST_WITH_BOARDS;
  const column = hasBoards ? 22 * Math.max(tree.size.width, tree.size.height) : 2400 / round.columns;
  const row = hasBoards ? column * ROW_SHAPE : 1400 / round.rows;
  const camera = {
    column,
    row,
    left: 10,
    top: row / 2 + 10,
    width: Math.ceil(round.columns * column + 20),
    height: Math.ceil(round.rows * row + 20),
  };
  const short = (/** @type {number} */ value) => Number(value.toFixed(1));
  /** @type {string[]} */
  const parts = [];
  /** @type {import("./tree-drawing.js").Pen} */
  const pen = {
    lines: (segments, ink, width) =>
      parts.push(
        `<path stroke="${INKS[ink]}" stroke-width="${width}" d="${segments.map((value, index) => (index % 4 ? " " : "M") + short(value)).join("")}"/>`,
      ),
    box: (x, y, width, height, fill, stroke, line) =>
      parts.push(
        `<rect x="${short(x)}" y="${short(y)}" width="${short(width)}" height="${short(height)}" rx="5" fill="${INKS[fill]}" stroke="${INKS[stroke]}" stroke-width="${line}"/>`,
      ),
    text: (text, x, y, size, ink) =>
      parts.push(
        `<text x="${short(x)}" y="${short(y + size * 0.35)}" font-size="${short(size)}" fill="${INKS[ink]}">${text}</text>`,
      ),
  };
  drawTree(pen, tree, { step, camera, ids: tree.visible(step, camera, round), selected: -1 });
  const frame = `xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${camera.width} ${camera.height}" font-family="sans-serif" text-anchor="middle"`;
  return `<svg ${frame}>\n<rect width="100%" height="100%" fill="#fff"/>\n${parts.join("\n")}\n</svg>\n`;
}
