// The search tree on a canvas, with a camera that follows the search until the reader takes it.

import { iconButton } from "../../ui/controls.js";
import { element } from "../../ui/dom.js";
import { panAndZoom } from "./pan-zoom.js";
import { drawTree } from "./tree-drawing.js";
import { ROW_SHAPE } from "./tree-layout.js";
import { say } from "./words.js";

/** @import { Rust } from "../../engine/types.js" */

/** A tree with no more leaves than this opens close enough to read its boards. */
const SMALL_TREE = 80;

/**
 * @param {CanvasRenderingContext2D} context
 * @param {CSSStyleDeclaration} style Gives the theme's colours.
 * @returns {import("./tree-drawing.js").Pen}
 */
function canvasPen(context, style) {
  const names = ["text", "quiet", "line", "accent", "surface", "soft", "caution"];
  const inks = Object.fromEntries(
    names.map((name) => [name, style.getPropertyValue(`--${name === "line" ? "edge" : name}`)]),
  );
  context.textAlign = "center";
  context.textBaseline = "middle";
  return {
    lines(segments, ink, lineWidth) {
      Object.assign(context, { strokeStyle: inks[ink], lineWidth });
      // Short paths are drawn much faster than one long one.
      for (let first = 0; first < segments.length; first += 256) {
        context.beginPath();
        for (let index = first; index < Math.min(first + 256, segments.length); index += 4) {
          context.moveTo(segments[index], segments[index + 1]);
          context.lineTo(segments[index + 2], segments[index + 3]);
        }
        context.stroke();
      }
    },
    box(x, y, width, height, fill, stroke, lineWidth) {
      Object.assign(context, { fillStyle: inks[fill], strokeStyle: inks[stroke], lineWidth });
      context.beginPath();
      context.roundRect(x, y, width, height, 5);
      context.fill();
      context.stroke();
    },
    text(text, x, y, size, ink) {
      Object.assign(context, { fillStyle: inks[ink], font: `500 ${size.toFixed(1)}px system-ui, sans-serif` });
      context.fillText(text, x, y);
    },
  };
}

export class TreeView {
  /** @type {import("./tree-layout.js").TreeLayout | null} */
  layout = null;
  #step = 0;
  #selected = -1;
  #round = { first: -1, end: 0, columns: 1, rows: 1 };
  #camera = { column: 1, row: 1, left: 0, top: 0, width: 1, height: 1 };
  /** @type {number[]} */
  #drawn = [];
  #frame = 0;
  #canvas = element("canvas", { id: "tree", role: "img", tabindex: 0, "aria-label": say("treeHelp") });

  /** @param {(node: Rust.Node) => void} onchoose */
  constructor(onchoose) {
    this.onchoose = onchoose;
    const buttons = [
      iconButton("plus", say("zoomIn"), () => this.zoom(2)),
      iconButton("minus", say("zoomOut"), () => this.zoom(0.5)),
      iconButton("fit", say("zoomFit"), () => this.#frameTree(false)),
    ];
    const legend = /** @type {const} */ (["keyCurrent", "keySolution", "keyTaken", "keyWaiting"]).map((key) =>
      element("li", { class: key }, say(key)),
    );
    this.root = element(
      "section",
      { class: "card tree" },
      element("header", {}, element("h3", {}, say("tree")), ...buttons),
      this.#canvas,
      element("ul", { class: "legend" }, ...legend),
    );
    panAndZoom(this.#canvas, this);
    new ResizeObserver(() => this.#resize()).observe(this.#canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#redraw());
  }

  /** @param {import("./tree-layout.js").TreeLayout} layout */
  load(layout) {
    this.layout = layout;
    this.#round.end = 0;
    this.#selected = -1;
  }

  /** @param {number} step */
  showStep(step) {
    if (!this.layout) return;
    this.#step = step;
    const current = this.layout.takenAt[step];
    if (current < this.#round.first || current >= this.#round.end) {
      this.#round = this.layout.round(step);
      this.#frameTree(true);
    }
    this.#follow();
  }

  /** @param {number} id */
  select(id) {
    if (id !== this.layout?.takenAt[this.#step] || this.#selected >= 0) this.#redraw();
    this.#selected = id === this.layout?.takenAt[this.#step] ? -1 : id;
  }

  /** The height follows the text beside the tree, which is no reason to lose the reader's zoom. */
  #resize() {
    const { clientWidth, clientHeight } = this.#canvas;
    const { width, height, row } = this.#camera;
    if (clientWidth === 0) return;
    if (clientWidth !== width || Math.abs(row * this.#round.rows - height) < 1) return this.#frameTree(true);
    this.#camera.height = clientHeight;
    this.pan(0, Math.max(0, Math.min(clientHeight - height, row / 2 - this.#camera.top)));
  }

  /** The width of a column in which boards are easy to read. */
  get #comfortable() {
    return 21 * Math.max(this.layout?.size.width ?? 3, this.layout?.size.height ?? 3);
  }

  /** @param {number} column */
  #rowFor(column) {
    return Math.max(
      column * ROW_SHAPE,
      Math.min(this.#camera.height / this.#round.rows, this.#comfortable * ROW_SHAPE),
    );
  }

  /** @param {boolean} prefersBoards Whether a small tree may spill over the edges to be readable. */
  #frameTree(prefersBoards) {
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    if (!this.layout || width === 0) return;
    const { columns, rows } = this.#round;
    const fitting = Math.min((width - 12) / columns, height / rows / ROW_SHAPE, this.#comfortable * 1.2);
    const column =
      prefersBoards && columns <= SMALL_TREE
        ? Math.max(fitting, this.#comfortable * 0.85)
        : Math.max(fitting, Math.min((width - 12) / columns, 2));
    Object.assign(this.#camera, { width, height });
    const row = column > 2 ? this.#rowFor(column) : height / rows;
    this.#camera = { width, height, column, row, left: (width - columns * column) / 2, top: row / 2 };
    this.#follow();
  }

  /** Pans just enough to keep the current node, and room for its children, in view. */
  #follow() {
    if (!this.layout) return;
    const { column, row, width, height } = this.#camera;
    const [x, y] = this.layout.place(this.layout.takenAt[this.#step], this.#camera);
    const inside = (/** @type {number} */ value, /** @type {number} */ least, /** @type {number} */ most) =>
      Math.max(least, Math.min(value, most)) - value;
    const side = this.#round.columns * column > width ? Math.min(column * 2.5, width / 2) : 0;
    this.pan(
      inside(x, side, width - side),
      inside(y, row / 2, height - (this.#round.rows * row > height + 1 ? row * 1.5 : 0)),
    );
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  pan(x, y) {
    this.#camera.left += x;
    this.#camera.top += y;
    this.#redraw();
  }

  /**
   * Zooms about a point, by default the current node.
   * @param {number} factor
   * @param {number} [aboutX]
   * @param {number} [aboutY]
   */
  zoom(factor, aboutX, aboutY) {
    if (!this.layout) return;
    const old = this.#camera;
    const [currentX, currentY] = this.layout.place(this.layout.takenAt[this.#step], old);
    const [x, y] = [
      aboutX ?? Math.max(0, Math.min(currentX, old.width)),
      aboutY ?? Math.max(0, Math.min(currentY, old.height)),
    ];
    const column = Math.max(
      Math.min(old.width / this.#round.columns / 2, 2),
      Math.min(old.column * factor, this.#comfortable * 2),
    );
    const row = this.#rowFor(column);
    this.#camera = {
      ...old,
      column,
      row,
      left: x - ((x - old.left) * column) / old.column,
      top: y - ((y - old.top) * row) / old.row,
    };
    this.#redraw();
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  tap(x, y) {
    const { layout } = this;
    if (!layout || this.#drawn.length === 0) return;
    const distance = (/** @type {number} */ id) => {
      const [nodeX, nodeY] = layout.place(id, this.#camera);
      return Math.hypot(nodeX - x, nodeY - y);
    };
    const nearest = this.#drawn.reduce((best, id) => (distance(id) < distance(best) ? id : best));
    if (distance(nearest) < Math.max(24, this.#camera.column * 0.7)) this.onchoose(layout.node(nearest));
  }

  #redraw() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      const [camera, context] = [this.#camera, this.#canvas.getContext("2d")];
      if (!this.layout || !context) return;
      const ratio = Math.min(devicePixelRatio, 2);
      const [width, height] = [Math.round(camera.width * ratio), Math.round(camera.height * ratio)];
      if (this.#canvas.width !== width || this.#canvas.height !== height)
        Object.assign(this.#canvas, { width, height });
      context.setTransform(ratio, 0, 0, ratio, 0, 0);
      context.clearRect(0, 0, camera.width, camera.height);
      this.#drawn = this.layout.visible(this.#step, camera, this.#round);
      drawTree(canvasPen(context, getComputedStyle(this.#canvas)), this.layout, {
        step: this.#step,
        camera,
        ids: this.#drawn,
        selected: this.#selected,
      });
    });
  }
}
