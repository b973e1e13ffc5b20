// The search tree on a canvas, which follows the search at whatever zoom the reader chooses.

import { say } from "../../../../app/language.js";
import { iconButton } from "../../../../ui/controls.js";
import { element } from "../../../../ui/dom.js";
import { Camera } from "./camera.js";
import { canvasPen } from "./canvas-pen.js";
import { drawTree } from "./drawing.js";
import { panAndZoom } from "./pan-zoom.js";

/**
 * @import { Rust } from "../../../../engine/types.js"
 * @import { SearchTree } from "./search-tree.js"
 */

const LEGEND = /** @type {const} */ (["keyCurrent", "keyPath", "keyTaken", "keyWaiting"]);
/** How far from a node a tap may land, in pixels, however small the node is. */
const TAP_REACH = 24;

export class TreeView {
  /** @type {{ tree: SearchTree, camera: Camera } | null} */
  #scene = null;
  #step = 0;
  #selected = 0;
  /** @type {number[]} */
  #drawn = [];
  #mustFrame = false;
  #request = 0;
  #onchoose;
  #canvas = element("canvas", { id: "tree", role: "img", tabindex: 0, "aria-label": say("treeHelp") });
  #whole = iconButton("fit", say("zoomFit"), () => this.#toggleWhole());

  /** @param {(node: Rust.Node) => void} onchoose */
  constructor(onchoose) {
    this.#onchoose = onchoose;
    const buttons = [
      iconButton("plus", say("zoomIn"), () => this.zoom(2)),
      iconButton("minus", say("zoomOut"), () => this.zoom(0.5)),
      this.#whole,
    ];
    this.root = element(
      "div",
      { class: "tree" },
      this.#canvas,
      element("div", { class: "zoom" }, ...buttons),
      element("ul", { class: "legend" }, ...LEGEND.map((key) => element("li", { class: key }, say(key)))),
    );
    panAndZoom(this.#canvas, this);
    new ResizeObserver(() => this.#reframe()).observe(this.#canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#redraw());
  }

  /**
   * @param {SearchTree} tree
   * @param {number} step
   * @param {number} selected A node's id.
   */
  show(tree, step, selected) {
    const isNew = tree !== this.#scene?.tree;
    if (isNew) [this.#scene, this.#drawn] = [{ tree, camera: new Camera(tree) }, []];
    if (isNew || step !== this.#step) this.#reframe();
    else if (selected !== this.#selected) this.#redraw();
    [this.#step, this.#selected] = [step, selected];
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  pan(x, y) {
    if (!this.#scene) return;
    this.#scene.camera.left += x;
    this.#scene.camera.top += y;
    this.#redraw();
  }

  /**
   * @param {number} factor
   * @param {number} [x] With `y`, the point that stays still. Without, the step's nodes stay in view.
   * @param {number} [y]
   */
  zoom(factor, x, y) {
    this.#scene?.camera.zoomBy(factor, x, y);
    if (x === undefined) this.#reframe();
    else this.#redraw();
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  tap(x, y) {
    if (!this.#scene || this.#drawn.length === 0) return;
    const { tree, camera } = this.#scene;
    const distance = (/** @type {number} */ id) => Math.hypot(camera.x(id) - x, camera.y(id) - y);
    const nearest = this.#drawn.reduce((best, id) => (distance(id) < distance(best) ? id : best));
    if (distance(nearest) < Math.max(TAP_REACH, camera.column * 0.7)) this.#onchoose(tree.node(nearest));
  }

  #toggleWhole() {
    if (!this.#scene) return;
    const { camera } = this.#scene;
    camera.zoom = camera.zoom === "whole" ? "automatic" : "whole";
    this.#reframe();
  }

  #reframe() {
    this.#mustFrame = true;
    this.#redraw();
  }

  /** However many steps go by, the tree is laid out and drawn once a frame. */
  #redraw() {
    this.#request ||= requestAnimationFrame(() => {
      this.#request = 0;
      const { clientWidth, clientHeight } = this.#canvas;
      if (!this.#scene || clientWidth === 0) return;
      const { tree, camera } = this.#scene;
      tree.growTo(this.#step);
      if (this.#mustFrame) camera.frame(clientWidth, clientHeight);
      this.#mustFrame = false;
      this.#whole.ariaPressed = String(camera.zoom === "whole");
      this.#drawn = drawTree(canvasPen(this.#canvas, camera), tree, camera, this.#selected);
    });
  }
}
