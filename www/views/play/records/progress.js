// A chart of the unaided wins over time, in whichever measure is chosen.

import { inWords, join, say } from "../../../app/language.js";
import { chart, chartTable, line } from "../../../ui/chart.js";
import { table } from "../../../ui/controls.js";
import { element, svg } from "../../../ui/dom.js";
import { drawnFor } from "../../../ui/patch.js";
import { choices } from "../dialogs/choices.js";

/**
 * @import { Rust } from "../../../engine/types.js"
 * @import { Measure } from "./tabs.js"
 */

const MEASURES = /** @type {const} */ (["seconds", "moves", "tilesPerSecond"]);

/** @param {Measure} measure */
const measureName = (measure) => say(measure === "seconds" ? "secondsAxis" : measure);

/** @param {Rust.Point} point */
const dateOf = ({ began }) => inWords(began, { dateStyle: "medium" });

/**
 * @param {Rust.Point[]} points
 * @param {Measure} measure
 */
function plot(points, measure) {
  const [first, last] = [points[0], points[points.length - 1]];
  const values = points.flatMap((point) => (point[measure] === null ? [] : [[point.wins, point[measure]]]));
  const span = say("winsFrom", { first: dateOf(first), last: dateOf(last) });
  return chart({
    label: join([measureName(measure), span], ". "),
    x: { label: span, most: last.wins },
    y: { label: measureName(measure), most: Math.ceil(Math.max(...values.map(([, value]) => value))) },
    marks(place) {
      const places = values.map(([wins, value]) => place(wins, value));
      return [line(places, ""), ...places.map(([cx, cy]) => svg("circle", { cx, cy, r: points.length > 40 ? 0 : 3 }))];
    },
  });
}

/**
 * @param {Rust.Summary} summary
 * @param {Measure} measure
 * @param {(measure: Measure) => void} choose
 */
export function progress({ points, winsPerPoint }, measure, choose) {
  if (points.length < 2) return [];
  const rows = points.map((point) => [point.wins, dateOf(point), ...MEASURES.map((name) => point[name] ?? "–")]);
  return [
    choices(
      say("overTime"),
      MEASURES.map((name) => [name, measureName(name)]),
      measure,
      (name) => choose(/** @type {Measure} */ (name)),
    ),
    element(
      "div",
      { "data-key": measure },
      drawnFor(points, () => plot(points, measure)),
    ),
    winsPerPoint > 1 && element("p", { class: "quiet" }, say("eachPoint", { n: winsPerPoint })),
    chartTable(table(say("overTime"), [say("win"), say("date"), ...MEASURES.map(measureName)], rows)),
  ];
}
