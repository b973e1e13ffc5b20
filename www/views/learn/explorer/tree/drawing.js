// Draws a search tree with a pen, so that the screen and the saved SVG show the same picture.

import { cardShape, drawCard } from "./card.js";

/**
 * @import { Camera } from "./camera.js"
 * @import { Ink, Pen } from "./pen.js"
 * @import { SearchTree } from "./search-tree.js"
 */

/** With smaller cells than this, in pixels, a node is a dot. */
const SMALLEST_CELL = 7;
/** With less room than this, only the edges are drawn. */
const SMALLEST_DOT_ROOM = 6;
/** Nodes closer than this can't be told apart. */
const GRAIN = 2;

/**
 * The nodes worth drawing: those in view or linked across it, and not on the same pixels as another.
 * That bounds the drawing by the picture's size, not the search's.
 * @param {SearchTree} tree
 * @param {Camera} camera
 */
function visibleNodes({ root, end, nodes: { parents } }, camera) {
  const { column, row, width, height } = camera;
  const rowGrain = Math.max(row, GRAIN);
  const across = Math.ceil(width / GRAIN) + 1;
  const covered = new Uint8Array(across * (Math.ceil(height / rowGrain) + 5));
  const gridTop = (camera.top % rowGrain) - 2 * rowGrain;
  const ids = [root];
  for (let id = root + 1; id < end; id++) {
    const x = camera.x(id);
    const y = camera.y(id);
    if (y < -row || y > height + row) continue;
    if (x >= 0 && x <= width) {
      const spot = Math.round((y - gridTop) / rowGrain) * across + Math.floor(x / GRAIN);
      if (covered[spot]) continue;
      covered[spot] = 1;
    } else {
      const parentX = camera.x(parents[id]);
      if (Math.max(x, parentX) < -column || Math.min(x, parentX) > width + column) continue;
    }
    ids.push(id);
  }
  return ids;
}

/**
 * The way from the step's node up to the root, as far as it is in view and can be told apart.
 * @param {SearchTree} tree
 * @param {Camera} camera
 */
function visiblePath({ current, root, nodes: { parents } }, camera) {
  const ids = [];
  let [lastX, lastY] = [Infinity, Infinity];
  for (let id = current; id >= 0; id = parents[id]) {
    const x = camera.x(id);
    const y = camera.y(id);
    if (y > camera.height + camera.row) continue;
    if (id !== root && Math.abs(x - lastX) + Math.abs(y - lastY) < GRAIN) continue;
    ids.push(id);
    if (y < -camera.row) break;
    [lastX, lastY] = [x, y];
  }
  return ids;
}

/**
 * @param {Pen} pen
 * @param {SearchTree} tree
 * @param {Camera} camera
 * @param {number} [selected]
 * @returns {number[]} The nodes drawn.
 */
export function drawTree(pen, tree, camera, selected = tree.current) {
  const { cell } = camera;
  const [ids, path] = [visibleNodes(tree, camera), visiblePath(tree, camera)];
  const hasBoards = cell >= SMALLEST_CELL;
  const halfCard = hasBoards ? (cardShape(tree.size).tall * cell) / 2 : 0;

  /** @type {number[][]} */
  const [edges, pathEdges] = [[], []];
  const link = (/** @type {number[]} */ segments, /** @type {number} */ upper, /** @type {number} */ lower) =>
    segments.push(camera.x(upper), camera.y(upper) + halfCard, camera.x(lower), camera.y(lower) - halfCard);
  for (const id of ids.slice(1)) link(edges, tree.nodes.parents[id], id);
  for (let index = 1; index < path.length; index++) link(pathEdges, path[index], path[index - 1]);
  pen.lines(edges, "edge", hasBoards ? 1.5 : 1);
  pen.lines(pathEdges, "accent", 3.5);

  const onPath = new Set(path);
  /** @type {(id: number) => Ink} */
  const tray = (id) => (id === tree.current ? "gold" : onPath.has(id) ? "home" : tree.turn(id) ? "tray" : "tile-side");
  if (hasBoards) {
    for (const id of ids) {
      const isSelected = id === selected && id !== tree.current;
      drawCard(pen, tree, id, { x: camera.x(id), y: camera.y(id), cell, tray: tray(id), isSelected });
    }
    return ids;
  }

  /** @type {(id: number, side: number, fill: Ink, stroke: Ink) => void} */
  const dot = (id, side, fill, stroke) =>
    pen.box(camera.x(id) - side / 2, camera.y(id) - side / 2, side, side, {
      fill,
      stroke,
      line: 1.5,
      radius: side / 2,
    });
  const room = Math.min(camera.column, camera.row);
  for (const id of room >= SMALLEST_DOT_ROOM ? ids : []) dot(id, Math.min(room * 0.6, 12), tray(id), "edge");
  if (selected !== tree.current) dot(selected, 13, "page", "text");
  dot(tree.current, 14, "gold", "text");
  return ids;
}
