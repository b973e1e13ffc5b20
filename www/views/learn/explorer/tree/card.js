// One node: its board in a tray whose colour says how it stands, its numbers, and the turn in which it was taken.

import { format } from "../../../../app/language.js";

/** @import { Ink, Pen } from "./pen.js" */

/** The tray's rim, and the room between tiles, in cells. */
const [RIM, SEAM] = [0.14, 0.09];

/**
 * A card's measures, in cells. `column` and `row` are the room that it needs among others.
 * @param {{ width: number, height: number }} board
 */
export function cardShape({ width, height }) {
  const across = Math.max(width, 3);
  const footer = across * 0.3;
  const tall = RIM + height + footer;
  return { across, footer, tall, column: across * 1.24, row: tall + across * 0.4 };
}

/**
 * @param {{ f: number, g: number, h: number }} costs
 * @param {"f" | "g" | "h"} by
 */
function costLabel(costs, by) {
  const { f, g, h } = costs;
  // With a weight or with fractions, the sum would be wrong or too small to read.
  return by === "f" && f === g + h && Number.isInteger(h) ? `${f}=${g}+${h}` : `${by}=${format(costs[by])}`;
}

/**
 * @param {Pen} pen
 * @param {import("./search-tree.js").SearchTree} tree
 * @param {number} id
 * @param {{ x: number, y: number, cell: number, tray: Ink, isSelected: boolean }} look With its centre.
 */
export function drawCard(pen, tree, id, { x, y, cell, tray, isSelected }) {
  const { width } = tree.size;
  const shape = cardShape(tree.size);
  const [rim, seam, tall, footer] = [RIM * cell, SEAM * cell, shape.tall * cell, shape.footer * cell];
  const [wide, cellWidth] = [shape.across * cell + 2 * rim, (shape.across * cell) / width];
  const [left, top, radius] = [x - wide / 2, y - tall / 2, cell * 0.36];

  if (isSelected) pen.box(left - 3, top - 3, wide + 6, tall + 6, { stroke: "text", line: 2, radius: radius + 3 });
  pen.box(left, top, wide, tall, { fill: tray, radius });
  const isGoal = id === tree.goal && id === tree.current;
  tree.tiles(id).forEach((tile, index) => {
    const [tileX, tileY] = [left + rim + (index % width) * cellWidth, top + rim + Math.floor(index / width) * cell];
    const fill = tile === 0 ? "well" : isGoal ? "home" : "tile";
    pen.box(tileX + seam / 2, tileY + seam / 2, cellWidth - seam, cell - seam, { fill, radius: cell * 0.18 });
    const size = cell * (tile > 9 ? 0.62 : 0.74);
    if (tile) pen.text(String(tile), tileX + cellWidth / 2, tileY + cell / 2, size, isGoal ? "tile" : "ink");
  });
  const label = costLabel(tree.costs(id), tree.by);
  const size = Math.min(footer * 0.78, (wide * 1.45) / label.length);
  pen.text(label, x, top + tall - footer * 0.54, size, tray === "tray" || tray === "home" ? "tile" : "ink");
  if (tree.isDropped(id)) pen.lines([left, top + tall, left + wide, top], "caution", 2);

  const turn = tree.turn(id);
  if (turn === 0) return;
  const badgeTall = footer * 1.1;
  const badgeWide = badgeTall * (0.58 + 0.42 * String(turn).length);
  // On the corner away from the parent, so that it doesn't hide the edge from there.
  const isParentLeft = tree.x[tree.nodes.parents[id]] < tree.x[id];
  const badgeLeft = isParentLeft ? left + wide + cell / 4 - badgeWide : left - cell / 4;
  const badgeTop = top - badgeTall * 0.7;
  pen.box(badgeLeft, badgeTop, badgeWide, badgeTall, { fill: "text", radius: badgeTall / 2 });
  pen.text(String(turn), badgeLeft + badgeWide / 2, badgeTop + badgeTall / 2, badgeTall * 0.72, "page");
}
