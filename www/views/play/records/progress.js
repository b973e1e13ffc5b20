// A chart of the unaided wins over time, in whichever measure is chosen.

import { inWords, join, say } from "../../../app/language.js";
import { chart, chartTable, line } from "../../../ui/chart.js";
import { field, select, table } from "../../../ui/controls.js";
import { element, setChildren, svg } from "../../../ui/dom.js";

/** @import { Rust } from "../../../engine/types.js" */

const MEASURES = /** @type {const} */ (["seconds", "moves", "tilesPerSecond"]);

/** @param {typeof MEASURES[number]} measure */
const measureName = (measure) => say(measure === "seconds" ? "secondsAxis" : measure);

/** @param {Rust.Point} point */
const dateOf = ({ began }) => inWords(began, { dateStyle: "medium" });

/** @param {Rust.Summary} summary */
export function progress({ points, winsPerPoint }) {
  if (points.length < 2) return [];
  const [first, last] = [points[0], points[points.length - 1]];
  const picture = element("div");

  /** @param {string} name */
  function draw(name) {
    const measure = MEASURES.find((measure) => measure === name) ?? "seconds";
    const values = points.flatMap((point) => (point[measure] === null ? [] : [[point.wins, point[measure]]]));
    const span = say("winsFrom", { first: dateOf(first), last: dateOf(last) });
    const drawn = chart({
      label: join([measureName(measure), span], ". "),
      x: { label: span, most: last.wins },
      y: { label: measureName(measure), most: Math.ceil(Math.max(...values.map(([, value]) => value))) },
      marks(place) {
        const places = values.map(([wins, value]) => place(wins, value));
        return [
          line(places, ""),
          ...places.map(([cx, cy]) => svg("circle", { cx, cy, r: points.length > 40 ? 0 : 3 })),
        ];
      },
    });
    setChildren(picture, drawn);
  }

  draw("seconds");
  const rows = points.map((point) => [point.wins, dateOf(point), ...MEASURES.map((measure) => point[measure] ?? "–")]);
  return [
    field(
      say("overTime"),
      select(
        MEASURES.map((measure) => [measure, measureName(measure)]),
        "seconds",
        draw,
      ),
    ),
    picture,
    winsPerPoint > 1 && element("p", { class: "quiet" }, say("eachPoint", { n: winsPerPoint })),
    chartTable(
      table(say("overTime"), [say("win"), say("date"), ...MEASURES.map((measure) => measureName(measure))], rows),
    ),
  ];
}
