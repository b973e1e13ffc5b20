// One node as textbooks draw it: its board, its number below, and the turn in which it was taken.

import { format } from "../../../../app/language.js";

/** @import { Ink, Pen } from "./pen.js" */

/**
 * A card's measures, in cells. `column` and `row` are the room that it needs among others.
 * @param {{ width: number, height: number }} board
 */
export function cardShape({ width, height }) {
  const across = Math.max(width, 3);
  const footer = across * 0.28;
  return { across, footer, tall: height + footer, column: across * 1.2, row: height + footer + across * 0.5 };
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
 * @param {{ x: number, y: number, cell: number, rim: Ink | null }} look Its centre, and an ink if it stands out.
 */
export function drawCard(pen, tree, id, { x, y, cell, rim }) {
  const { width, height } = tree.size;
  const shape = cardShape(tree.size);
  const [wide, tall, footer] = [shape.across * cell, shape.tall * cell, shape.footer * cell];
  const [left, top, cellWidth] = [x - wide / 2, y - tall / 2, wide / width];
  const turn = tree.turn(id);

  pen.box(left, top, wide, tall, { fill: turn ? "soft" : "surface" });
  tree.tiles(id).forEach((tile, index) => {
    const [tileX, tileY] = [left + (index % width) * cellWidth, top + Math.floor(index / width) * cell];
    if (tile === 0) pen.box(tileX, tileY, cellWidth, cell, { fill: "edge" });
    else pen.text(String(tile), tileX + cellWidth / 2, tileY + cell / 2, cell * (tile > 9 ? 0.68 : 0.8), "text");
  });
  const rules = [];
  for (let row = 1; row <= height; row++) rules.push(left, top + row * cell, left + wide, top + row * cell);
  for (let column = 1; column < width; column++)
    rules.push(left + column * cellWidth, top, left + column * cellWidth, top + height * cell);
  pen.lines(rules, "edge", 0.75);
  pen.box(left, top, wide, tall, { stroke: rim ?? "quiet", line: rim ? 3 : 1, radius: 2 });

  const label = costLabel(tree.costs(id), tree.by);
  pen.text(label, x, top + tall - footer / 2, Math.min(footer * 0.78, (wide * 1.55) / label.length), "text");
  if (tree.isDropped(id)) pen.lines([left, top + tall, left + wide, top], "caution", 2);
  if (turn === 0) return;
  const badgeTall = Math.max(footer, cell * 1.05);
  const badgeWide = badgeTall * (0.58 + 0.42 * String(turn).length);
  // On the corner away from the parent, so that it doesn't hide the edge from there.
  const isParentLeft = tree.x[tree.nodes.parents[id]] < tree.x[id];
  const badgeLeft = isParentLeft ? left + wide + cell / 4 - badgeWide : left - cell / 4;
  const badgeTop = top - badgeTall * 0.88;
  pen.box(badgeLeft, badgeTop, badgeWide, badgeTall, { fill: rim ?? "quiet", radius: badgeTall / 2 });
  pen.text(String(turn), badgeLeft + badgeWide / 2, badgeTop + badgeTall / 2, badgeTall * 0.76, "surface");
}
