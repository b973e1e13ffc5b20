// Charts as plain SVG. Each comes with the table of its numbers.

import { format } from "../app/language.js";
import { element, svg } from "./dom.js";
import { say } from "./words.js";

/**
 * @typedef {import("../app/language.js").Words} Words
 * @typedef {{ label: Words, most: number, isLog?: boolean }} Axis
 * @typedef {(x: number, y: number) => [number, number]} Place
 */

const MARGIN = { left: 58, right: 14, top: 26, bottom: 42 };

/** @param {Axis} axis */
function scale({ most, isLog }) {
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
 * @param {object} chart
 * @param {Words} chart.label
 * @param {HTMLElement} chart.within Its place in a card, whose width it takes so that its text stays a readable size.
 * @param {Axis} chart.x
 * @param {Axis} chart.y
 * @param {(place: Place) => SVGElement[]} chart.marks
 */
export function chart({ label, within, x, y, marks }) {
  const width = Math.max(280, Math.min((within.closest(".card") ?? within).clientWidth - 32, 760));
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
