// The four corners of a grid, moved by dragging, by a tap or by the arrow keys, under a magnifier.

import { say } from "../../../app/language.js";
import { iconButton } from "../../../ui/controls.js";
import { element, setVariables } from "../../../ui/dom.js";
import { sheet } from "./sheet.js";

/** @import { Point, Sight } from "./sheet.js" */

const NAMES = /** @type {const} */ (["topLeft", "topRight", "bottomRight", "bottomLeft"]);

/** @type {Record<string, Point | undefined>} */
const KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** How far a key moves a corner, and the magnifier's width, as shares of the window. */
const KEY_STEP = 1 / 300;
const MAGNIFIED = 1 / 8;

/** A pointer that moves less has tapped. */
const TAP_PIXELS = 4;

/** @param {(corner: number, to: Point, isNewMove: boolean) => void} move */
export function cornerEditor(move) {
  /** @type {{ picture: import("./album.js").Drawable, corners: Point[], lines: Point[][] } | null} */
  let shown = null;
  /** @type {Sight | null} */
  let sight = null;
  let isWhole = false;
  /** The corner under the magnifier. */
  let active = 0;
  /** @type {{ pointer: number, from: Point, corner: Point, hasMoved: boolean } | null} */
  let drag = null;

  const [main, close] = [sheet(), sheet()];
  const handles = NAMES.map((name, corner) =>
    element("button", {
      class: "handle",
      "aria-label": say(name),
      "aria-description": say("arrowsMove"),
      onfocus: () => magnify(corner),
      onkeydown: (/** @type {KeyboardEvent} */ event) => nudge(event, corner),
    }),
  );
  const top = element("span", { class: "top-mark", "aria-hidden": "true" }, say("top"));
  const magnifier = element("div", { class: "magnifier" }, close.root);
  main.root.append(top, ...handles);
  const root = element("div", { class: "viewfinder" }, main.root, magnifier);
  const zoom = iconButton("fit", say("wholePicture"), () => {
    [isWhole, sight] = [!isWhole, null];
    draw();
  });

  /** @param {number} corner */
  function magnify(corner) {
    active = corner;
    draw();
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} corner
   */
  function nudge(event, corner) {
    const way = KEYS[event.key];
    if (!way || !shown || !sight || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [[x, y], step] = [shown.corners[corner], sight.side * KEY_STEP * (event.shiftKey ? 10 : 1)];
    move(corner, [x + (way[0] * step) / shown.picture.shape, y + way[1] * step], !event.repeat);
  }

  /** @type {(event: PointerEvent) => Point} */
  function pointOf({ clientX, clientY }) {
    const { left, top, width, height } = main.root.getBoundingClientRect();
    return [(clientX - left) / width, (clientY - top) / height];
  }

  /** @type {(one: Point, other: Point) => number} */
  const pixelsBetween = (one, other) =>
    Math.hypot((one[0] - other[0]) * main.root.offsetWidth, (one[1] - other[1]) * main.root.offsetHeight);

  // A drag from anywhere takes the nearest corner with it, so a finger needn't hide it.
  root.onpointerdown = (event) => {
    if (!shown || drag || event.button !== 0) return;
    const from = pointOf(event);
    const distances = shown.corners.map((corner) => pixelsBetween(corner, from));
    const nearest = distances.indexOf(Math.min(...distances));
    drag = { pointer: event.pointerId, from, corner: shown.corners[nearest], hasMoved: false };
    root.setPointerCapture(event.pointerId);
    magnify(nearest);
  };
  root.onpointermove = (event) => {
    if (drag?.pointer !== event.pointerId) return;
    const [{ from, corner, hasMoved }, to] = [drag, pointOf(event)];
    drag.hasMoved ||= pixelsBetween(from, to) > TAP_PIXELS;
    if (drag.hasMoved) move(active, [corner[0] + to[0] - from[0], corner[1] + to[1] - from[1]], !hasMoved);
  };
  root.onpointerup = root.onpointercancel = (event) => {
    if (drag?.pointer !== event.pointerId) return;
    const { from, corner, hasMoved } = drag;
    drag = null;
    if (event.type === "pointerup" && !hasMoved && pixelsBetween(from, corner) > TAP_PIXELS) move(active, from, true);
    draw();
  };

  function draw() {
    main.root.hidden = magnifier.hidden = !shown;
    zoom.ariaPressed = String(isWhole);
    if (!shown) return;
    const { picture, corners, lines } = shown;
    if (!sight || (!drag && !takesIn(sight, corners, picture.shape))) sight = sightOf(corners, picture.shape, isWhole);
    main.show(picture, corners, lines, sight);
    close.show(picture, corners, lines, { centre: corners[active], side: sight.side * MAGNIFIED });
    handles.forEach((handle, corner) => {
      setVariables(handle, { x: corners[corner][0], y: corners[corner][1] });
    });
    setVariables(top, { x: (corners[0][0] + corners[1][0]) / 2, y: (corners[0][1] + corners[1][1]) / 2 });
    magnifier.classList.toggle("at-right", corners[active][0] < sight.centre[0]);
    root.classList.toggle("dragged", drag !== null);
  }

  return {
    root,
    zoom,
    /**
     * @param {import("./album.js").Drawable | null | undefined} picture
     * @param {Point[]} corners
     * @param {Point[][]} lines
     */
    show(picture, corners, lines) {
      if (picture !== shown?.picture) [isWhole, sight, drag] = [false, null, null];
      shown = picture ? { picture, corners, lines } : null;
      draw();
    },
  };
}

/**
 * The grid with room round it, or all of the picture if that is hardly more.
 * @param {Point[]} corners
 * @param {number} shape
 * @param {boolean} isWhole
 * @returns {Sight}
 */
function sightOf(corners, shape, isWhole) {
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const places = corners.map((corner) => corner[axis]);
    return [Math.min(...places), Math.max(...places)];
  });
  const [near, whole] = [Math.max((right - left) * shape, bottom - top, 0.05) * 1.6, Math.max(shape, 1) * 1.16];
  return isWhole || near > whole
    ? { centre: [0.5, 0.5], side: whole }
    : { centre: [(left + right) / 2, (top + bottom) / 2], side: near };
}

/**
 * @param {Sight} sight
 * @param {Point[]} corners
 * @param {number} shape
 */
const takesIn = ({ centre, side }, corners, shape) =>
  corners.every(([x, y]) => Math.max(Math.abs(x - centre[0]) * shape, Math.abs(y - centre[1])) < side * 0.48);
