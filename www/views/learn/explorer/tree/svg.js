// The search tree so far as an SVG file, in colours for paper.

import { Camera } from "./camera.js";
import { cardShape } from "./card.js";
import { drawTree } from "./drawing.js";

/** @type {Record<import("./pen.js").Ink, string>} */
const INKS = {
  text: "#2a2119",
  page: "#fff",
  edge: "#8f816b",
  accent: "#0c6b5a",
  caution: "#a03f0a",
  gold: "#f2b01e",
  home: "#117864",
  tray: "#754829",
  well: "#3a2313",
  tile: "#fbf3e1",
  "tile-side": "#c9b48c",
  ink: "#3a2616",
};

/** A tree of more tiles than this shows its shape, on a page of a fixed size, and not its boards. */
const MOST_TILES = 15_000;
const SHAPE_PAGE = [2400, 1400];
const CELL = 24;
const MARGINS = 20;

const short = (/** @type {number} */ value) => Number(value.toFixed(1));

/**
 * @param {string[]} parts Gets an element for each mark.
 * @returns {import("./pen.js").Pen}
 */
const svgPen = (parts) => ({
  lines(segments, ink, width) {
    const path = segments.map((value, index) => (index % 4 ? " " : "M") + short(value)).join("");
    if (path) parts.push(`<path stroke="${INKS[ink]}" stroke-width="${width}" d="${path}"/>`);
  },
  box(x, y, width, height, { fill, stroke, line = 1, radius = 0 }) {
    const place = `x="${short(x)}" y="${short(y)}" width="${short(width)}" height="${short(height)}" rx="${short(radius)}"`;
    const rim = stroke ? ` stroke="${INKS[stroke]}" stroke-width="${line}"` : "";
    parts.push(`<rect ${place} fill="${fill ? INKS[fill] : "none"}"${rim}/>`);
  },
  text(text, x, y, size, ink) {
    const place = `x="${short(x)}" y="${short(y + size * 0.36)}"`;
    parts.push(`<text ${place} font-size="${short(size)}" fill="${INKS[ink]}">${text}</text>`);
  },
});

/**
 * @param {import("./search-tree.js").SearchTree} tree
 * @param {number} step
 */
export function treeSvg(tree, step) {
  tree.growTo(step);
  const { column, row } = cardShape(tree.size);
  const hasBoards = tree.count * tree.size.width * tree.size.height <= MOST_TILES;
  const [width, height] = hasBoards
    ? [tree.columns * column, tree.rows * row].map((cells) => Math.ceil(cells * CELL + MARGINS))
    : SHAPE_PAGE;
  const camera = new Camera(tree);
  camera.zoom = hasBoards ? CELL : "whole";
  camera.frame(width, height);
  const page = `width="${width}" height="${height}"`;
  const parts = [
    `<svg xmlns="http://www.w3.org/2000/svg" ${page} viewBox="0 0 ${width} ${height}" font-family="Helvetica, Arial, sans-serif" font-weight="600" text-anchor="middle" stroke-linecap="square">`,
    `<rect ${page} fill="#fff"/>`,
  ];
  drawTree(svgPen(parts), tree, camera);
  return `${parts.join("\n")}\n</svg>\n`;
}
