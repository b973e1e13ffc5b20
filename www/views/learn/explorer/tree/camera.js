// Which part of a tree is in view, and how large. Its zoom is the side of a board's cell, in pixels.

import { cardShape } from "./card.js";

const SMALLEST_READABLE = 12;
const COMFORTABLE = 17;
const LARGEST_UNASKED = 48;
const LARGEST = 60;
/** Past this, a few boards say less than the tree's shape. */
const MOST_NODES_FOLLOWED = 500;
const MARGIN = 8;

const clamp = (/** @type {number} */ value, /** @type {number} */ least, /** @type {number} */ most) =>
  Math.max(least, Math.min(value, most));

/**
 * Where to put a tree's origin on one axis: as it is, if the wanted part shows, or else with that in the middle.
 * @param {number} origin
 * @param {number} room
 * @param {number[]} whole From where to where the tree reaches, from its origin.
 * @param {number[][]} wishes Parts to show. The first that can fit is taken.
 */
function shifted(origin, room, [start, end], wishes) {
  const [from, to] = wishes.find(([from, to]) => to - from <= room - 2 * MARGIN) ?? wishes[wishes.length - 1];
  const shows = origin + from >= MARGIN && origin + to <= room - MARGIN;
  return clamp(shows ? origin : (room - from - to) / 2, room - MARGIN - end, MARGIN - start);
}

export class Camera {
  /** @type {"automatic" | "whole" | number} */
  zoom = "automatic";
  cell = 1;
  column = 1;
  row = 1;
  /** Where the root's centre is. */
  left = 0;
  top = 0;
  width = 1;
  height = 1;
  #tree;
  #shape;

  /** @param {import("./search-tree.js").SearchTree} tree */
  constructor(tree) {
    this.#tree = tree;
    this.#shape = cardShape(tree.size);
  }

  /** @param {number} id */
  x(id) {
    return this.left + this.#tree.x[id] * this.column;
  }

  /** @param {number} id */
  y(id) {
    return this.top + this.#tree.depths[id] * this.row;
  }

  /**
   * Shows the step's node, with its children and its parent if there is room.
   * @param {number} width
   * @param {number} height
   */
  frame(width, height) {
    [this.width, this.height] = [width, height];
    this.#scale();
    const { current, children, nodes, x, depths, least, columns, rows } = this.#tree;
    const family = [current, ...children];
    const groups = [nodes.parents[current] < 0 ? family : [nodes.parents[current], ...family], family, [current]];
    const reaches = (/** @type {Float64Array | Int32Array} */ places, /** @type {number} */ unit) =>
      groups
        .map((ids) => ids.map((id) => places[id]))
        .map((group) => [(Math.min(...group) - 0.5) * unit, (Math.max(...group) + 0.5) * unit]);

    const [start, end] = [(least - 0.5) * this.column, (least + columns - 0.5) * this.column];
    this.left =
      end - start <= width - 2 * MARGIN
        ? (width - start - end) / 2
        : shifted(this.left, width, [start, end], reaches(x, this.column));
    this.top =
      rows * this.row <= height - 2 * MARGIN
        ? (height - (rows - 1) * this.row) / 2
        : shifted(this.top, height, [-this.row / 2, (rows - 0.5) * this.row], reaches(depths, this.row));
  }

  /**
   * Zooms about a point, by default the nearest in view to the step's node.
   * @param {number} factor
   */
  zoomBy(
    factor,
    x = clamp(this.x(this.#tree.current), 0, this.width),
    y = clamp(this.y(this.#tree.current), 0, this.height),
  ) {
    const { column, row } = this;
    this.zoom = clamp(this.cell * factor, Math.min(this.#wholeCell, SMALLEST_READABLE), LARGEST);
    this.#scale();
    this.left = x - ((x - this.left) * this.column) / column;
    this.top = y - ((y - this.top) * this.row) / row;
  }

  /**
   * The cell at which so many columns and rows just fit, across and down.
   * @param {number} columns
   * @param {number} rows
   */
  #fitting(columns, rows) {
    return [
      (this.width - 2 * MARGIN) / columns / this.#shape.column,
      (this.height - 2 * MARGIN) / rows / this.#shape.row,
    ];
  }

  /** A large screen is likely to be read from further away. */
  get #comfortableCell() {
    return Math.max(COMFORTABLE, Math.min(this.width, this.height) / 32);
  }

  get #wholeCell() {
    return Math.min(...this.#fitting(this.#tree.columns, this.#tree.rows), LARGEST_UNASKED);
  }

  get #wantedCell() {
    if (typeof this.zoom === "number") return this.zoom;
    const whole = this.#wholeCell;
    if (this.zoom === "whole" || whole >= SMALLEST_READABLE || this.#tree.count > MOST_NODES_FOLLOWED) return whole;
    // Large boards give way, so that a node and its four children always fit.
    const withParent = Math.max(SMALLEST_READABLE, this.#fitting(4.1, 3.1)[1]);
    return Math.max(whole, Math.min(this.#comfortableCell, withParent, ...this.#fitting(4.1, 2.1)));
  }

  /** A wide tree's rows, or a deep one's columns, spread out into the room that they have. */
  #scale() {
    this.cell = this.#wantedCell;
    const [across, down] = this.#fitting(this.#tree.columns, this.#tree.rows).map((fitting) =>
      Math.max(this.cell, Math.min(fitting, Math.max(this.#comfortableCell, this.cell * 1.3))),
    );
    [this.column, this.row] = [across * this.#shape.column, down * this.#shape.row];
  }
}
