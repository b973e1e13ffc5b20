// Places a search tree: each leaf gets a column, and each node stands over the middle of its leaves.
// Places come from the whole search, so nothing shifts as it grows.

/** @import { Rust } from "../../engine/types.js" */

/**
 * A view of the tree: a node is drawn at (x · column + left, g · row + top).
 * @typedef {{ column: number, row: number, left: number, top: number, width: number, height: number }} Camera
 */

/** A row's height, in columns, when boards are drawn. */
export const ROW_SHAPE = 1.55;

export class TreeLayout {
  /**
   * The first node of each round. Only IDA* has more than one.
   * @type {number[]}
   */
  #roots = [];

  /**
   * @param {import("../../engine/protocol.js").Tree} nodes Parents come before their children.
   * @param {{ width: number, height: number }} size
   * @param {{ steps: number, isSolved: boolean }} search
   */
  constructor(nodes, size, { steps, isSolved }) {
    const { parents, taken, directions } = nodes;
    const count = parents.length;
    this.nodes = nodes;
    this.size = size;
    this.leaves = new Int32Array(count);
    this.x = new Float32Array(count);
    this.isOnSolution = new Uint8Array(count);
    this.takenAt = new Int32Array(steps + 1);

    for (let id = count - 1; id >= 0; id--) {
      this.leaves[id] ||= 1;
      if (parents[id] >= 0) this.leaves[parents[id]] += this.leaves[id];
      if (taken[id] > 0 && taken[id] <= steps) this.takenAt[taken[id]] = id;
    }
    for (let id = 0; id < count; id++) {
      const parent = parents[id];
      if (parent < 0) this.#roots.push(id);
      let left = parent < 0 ? 0 : this.x[parent] - this.leaves[parent] / 2;
      // Siblings are made together, so they are close by. They stand in the order of their moves.
      for (let other = id - 3; parent >= 0 && other <= id + 3; other++) {
        if (parents[other] === parent && directions[other] < directions[id]) left += this.leaves[other];
      }
      this.x[id] = left + this.leaves[id] / 2;
    }
    for (let id = isSolved ? this.takenAt[steps] : -1; id >= 0; id = parents[id]) this.isOnSolution[id] = 1;
  }

  /**
   * The nodes of the round that a step is in, and that round's size.
   * @param {number} step
   */
  round(step) {
    const index = this.#roots.findLastIndex((root) => root <= this.takenAt[step]);
    const [first, end] = [this.#roots[index], this.#roots[index + 1] ?? this.x.length];
    return {
      first,
      end,
      columns: this.leaves[first],
      rows: this.nodes.g.subarray(first, end).reduce((a, b) => Math.max(a, b)) + 1,
    };
  }

  /**
   * @param {number} id
   * @returns {Rust.Node}
   */
  node(id) {
    const { width, height } = this.size;
    const rows = Array.from({ length: height }, (_, row) =>
      this.nodes.tiles.subarray((id * height + row) * width, (id * height + row + 1) * width).join(" "),
    );
    const [g, h] = [this.nodes.g[id], this.nodes.h[id]];
    return { id, board: rows.join("/"), f: g + h, g, h };
  }

  /**
   * @param {number} id
   * @param {Camera} camera
   * @returns {[number, number]}
   */
  place(id, camera) {
    return [this.x[id] * camera.column + camera.left, this.nodes.g[id] * camera.row + camera.top];
  }

  /**
   * The nodes worth drawing at a step: those made by then, in view or linked across it, and not on
   * the same pixels as another. That bounds the work by the picture's size, not the search's.
   * @param {number} step
   * @param {Camera} camera
   * @param {{ first: number, end: number }} round
   */
  visible(step, { column, row, left, top, width, height }, { first, end }) {
    const { parents, taken, g } = this.nodes;
    const margin = Math.max(column, 4);
    const across = Math.ceil(width / 2) + 3;
    const covered = new Uint8Array(across * (Math.ceil(height / Math.max(row, 2)) + 4));
    const ids = [first];
    for (let id = first + 1; id < end; id++) {
      const parent = parents[id];
      // Nodes are in the order that they were made.
      if (taken[parent] > step) break;
      const [x, parentX, y] = [this.x[id] * column + left, this.x[parent] * column + left, g[id] * row + top];
      if (y < -row || y > height + row || Math.max(x, parentX) < -margin || Math.min(x, parentX) > width + margin)
        continue;
      const spot = Math.floor((y + row) / Math.max(row, 2)) * across + Math.floor(x / 2) + 1;
      const isInView = x >= 0 && x <= width;
      if (isInView && covered[spot] && !this.isOnSolution[id]) continue;
      if (isInView) covered[spot] = 1;
      ids.push(id);
    }
    return ids;
  }
}
