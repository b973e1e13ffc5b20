// Charts as plain SVG. Each comes with the table of its numbers.

import { format, say } from "../app/language.js";
import { element, svg } from "./dom.js";

/**
 * @typedef {import("../app/language.js").Words} Words
 * @typedef {{ label: Words, most: number, isLog?: boolean, ticks?: number[] }} Axis Given ticks, it runs from the first to `most`.
 * @typedef {(x: number, y: number) => [number, number]} Place
 */

const MARGIN = { left: 58, right: 14, top: 26, bottom: 42 };

/** @param {Axis} axis */
function scale({ most, isLog, ticks }) {
  if (ticks) return { ticks, share: (/** @type {number} */ value) => (value - ticks[0]) / (most - ticks[0]) };
  if (isLog) {
    const decades = Math.max(1, Math.ceil(Math.log10(most)));
    return {
      ticks: Array.from({ length: decades + 1 }, (_, power) => 10 ** power),
      share: (/** @type {number} */ value) => Math.log10(Math.max(value, 1)) / decades,
    };
  }
  const end = Math.max(most, 1);
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(end / 7)));
  const step = unit * ([1, 2, 5].find((times) => times * unit * 7 >= end) ?? 10);
  return {
    ticks: Array.from({ length: Math.floor(end / step) + 1 }, (_, index) => index * step),
    share: (/** @type {number} */ value) => value / end,
  };
}

/**
 * @typedef {object} Chart
 * @property {Words} label
 * @property {Axis} x
 * @property {Axis} y
 * @property {(place: Place) => SVGElement[]} marks
 */

/**
 * It is drawn for the width that it has, so that its text stays a readable size, and again whenever that changes.
 * As it looks after itself, a patch takes it inside `drawnFor`.
 * @param {Chart} plan
 */
export function chart(plan) {
  const fitted = (/** @type {number} */ room) => picture(plan, Math.max(280, Math.min(room, 760)));
  // It has no height, so a drawing never changes the size that is watched.
  const ruler = element("div");
  const root = element("div", {}, ruler, fitted(innerWidth - 64));
  new ResizeObserver(() => ruler.clientWidth && root.lastChild?.replaceWith(fitted(ruler.clientWidth))).observe(ruler);
  return root;
}

/**
 * @param {Chart} plan
 * @param {number} width
 */
function picture({ label, x, y, marks }, width) {
  const height = Math.round(120 + width * 0.36);
  const [across, up] = [scale(x), scale(y)];
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  /** @type {Place} */
  const place = (x, y) => [
    MARGIN.left + across.share(x) * (right - MARGIN.left),
    bottom - up.share(y) * (bottom - MARGIN.top),
  ];
  const rules = up.ticks.flatMap((tick) => {
    const level = place(0, tick)[1];
    const name = tick >= 1e6 ? `${tick / 1e6}M` : format(tick);
    return [
      svg("path", { class: "rule", d: `M${MARGIN.left} ${level}H${right}` }),
      svg("text", { x: MARGIN.left - 8, y: level + 4, "text-anchor": "end" }, name),
    ];
  });
  return svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${width} ${height}`, width, role: "img", "aria-label": label },
    ...rules,
    ...across.ticks.map((tick) => svg("text", { x: place(tick, 0)[0], y: bottom + 18, "text-anchor": "middle" }, tick)),
    svg("text", { x: (MARGIN.left + right) / 2, y: height - 4, "text-anchor": "middle" }, x.label),
    svg("text", { x: 0, y: 12 }, y.label),
    ...marks(place),
  );
}

/**
 * @param {[number, number][]} points
 * @param {string} kind Its classes.
 */
export const line = (points, kind) => svg("polyline", { class: `line ${kind}`, points: points.join(" ") });

/**
 * Folds a chart's table under it.
 * @param {HTMLElement} table
 */
export const chartTable = (table) => element("details", {}, element("summary", {}, say("showTable")), table);
