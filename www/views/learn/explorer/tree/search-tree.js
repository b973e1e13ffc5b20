// A recorded search as a tree, grown as far as one of its steps.

import { TidyLayout } from "./layout.js";

/** @import { Rust } from "../../../../engine/types.js" */

export class SearchTree {
  step = -1;
  /** The node that the step took, or the start. */
  current = 0;
  /** The tree so far is the ids from `root` up to `end`. Each round of a deepening search has its own root. */
  root = 0;
  end = 0;
  /** Its extent: the leftmost node's column, and how many columns and rows it fills. */
  least = 0;
  columns = 1;
  rows = 1;
  #layout;
  /** By step: the node taken, how many nodes there were after it, and its round's root and rows. */
  #takenAt;
  #endAt;
  #rootAt;
  #rowsAt;

  /**
   * @param {import("../../../../engine/protocol.js").Tree} nodes In the order that they were made.
   * @param {{ width: number, height: number }} size
   * @param {number} steps
   * @param {"f" | "g" | "h"} by The number that the search goes by.
   * @param {boolean} isSolved Whether the last step takes the goal.
   */
  constructor(nodes, size, steps, by = "f", isSolved = false) {
    const { parents, taken, directions } = nodes;
    this.nodes = nodes;
    this.size = size;
    this.by = by;
    this.#layout = new TidyLayout(parents, directions);
    this.x = this.#layout.x;
    this.depths = new Int32Array(parents.length);
    this.#takenAt = new Int32Array(steps + 1);
    this.#endAt = new Int32Array(steps + 1);
    this.#rootAt = new Int32Array(steps + 1);
    this.#rowsAt = new Int32Array(steps + 1);

    for (let id = 0; id < parents.length; id++) {
      if (parents[id] >= 0) this.depths[id] = this.depths[parents[id]] + 1;
      if (taken[id] > 0 && taken[id] <= steps) this.#takenAt[taken[id]] = id;
    }
    this.goal = isSolved ? this.#takenAt[steps] : -1;
    let [root, end, rows] = [0, 1, 1];
    for (let step = 0; step <= steps; step++) {
      const id = this.#takenAt[step];
      if (parents[id] < 0) [root, end, rows] = [id, id + 1, 1];
      while (step > 0 && parents[end] === id) rows = Math.max(rows, this.depths[end++] + 1);
      this.#rootAt[step] = root;
      this.#endAt[step] = end;
      this.#rowsAt[step] = rows;
    }
  }

  /** @param {number} step */
  growTo(step) {
    if (step === this.step) return;
    this.step = step;
    this.current = this.#takenAt[step];
    [this.root, this.end, this.rows] = [this.#rootAt[step], this.#endAt[step], this.#rowsAt[step]];
    const { least, most } = this.#layout.arrange(this.root, this.end);
    [this.least, this.columns] = [least, most - least + 1];
  }

  get count() {
    return this.end - this.root;
  }

  /** @param {number} step */
  countAt(step) {
    return this.#endAt[step] - this.#rootAt[step];
  }

  /** The nodes that the step made. */
  get children() {
    const ids = [];
    for (let id = this.end - 1; this.nodes.parents[id] === this.current; id--) ids.push(id);
    return ids;
  }

  /**
   * The step that took a node, or 0 if none has yet.
   * @param {number} id
   */
  turn(id) {
    const taken = this.nodes.taken[id];
    return taken > 0 && taken <= this.step ? taken : 0;
  }

  /** @param {number} id */
  isDropped(id) {
    return this.nodes.dropped[id] > 0 && this.nodes.dropped[id] <= this.step;
  }

  /** @param {number} id */
  tiles(id) {
    const cells = this.size.width * this.size.height;
    return this.nodes.tiles.subarray(id * cells, (id + 1) * cells);
  }

  /** @param {number} id */
  costs(id) {
    const { f, g, h } = this.nodes;
    return { f: f[id], g: g[id], h: h[id] };
  }

  /**
   * @param {number} id
   * @returns {Rust.Node}
   */
  node(id) {
    const [{ width, height }, tiles] = [this.size, this.tiles(id)];
    const rows = Array.from({ length: height }, (_, row) => tiles.subarray(row * width, (row + 1) * width).join(" "));
    return { id, board: rows.join("/"), ...this.costs(id) };
  }
}
