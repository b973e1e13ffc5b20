// A heuristic's h against the true distance.

import { say } from "../../../app/language.js";
import { chart, chartTable, line } from "../../../ui/chart.js";
import { facts, table } from "../../../ui/controls.js";
import { element, svg } from "../../../ui/dom.js";

/** @param {import("../../../engine/types.js").Rust.QualityReport} measured */
export function plot({ rows, boards, mean, trueMean }) {
  const farthest = Math.max(1, ...rows.map(({ distance }) => distance));
  const dots = rows.flatMap(({ distance, dots }) => dots.map(([h, count]) => ({ distance, h, count })));
  const [highest, commonest] = [
    dots.reduce((most, { h }) => Math.max(most, h), farthest),
    dots.reduce((most, { count }) => Math.max(most, count), 1),
  ];
  const picture = chart({
    label: say("qualityChart"),
    x: { label: say("trueDistance"), most: farthest },
    y: { label: () => "h", most: highest },
    marks(place) {
      const largest = Math.min((place(1, 0)[0] - place(0, 0)[0]) * 0.62, (place(0, 0)[1] - place(0, 1)[1]) * 0.9, 9);
      const circles = dots.map(({ distance, h, count }) => {
        const [cx, cy] = place(distance, h);
        return svg("circle", {
          class: h > distance ? "dot over" : "dot",
          cx,
          cy,
          r: 1.25 + largest * (count / commonest) ** 0.4,
        });
      });
      const means = rows.map(({ distance, mean }) => place(distance, mean));
      return [...circles, line([place(0, 0), place(farthest, farthest)], "ideal"), line(means, "mean")];
    },
  });
  const headings = [say("trueDistance"), say("boards"), say("lowestH"), say("meanH"), say("highestH")];
  const figures = rows.map(({ distance, boards, least, mean, most }) => [
    distance,
    boards,
    least,
    mean.toFixed(2),
    most,
  ]);
  return element(
    "div",
    { class: "stack" },
    facts([
      [say("meanH"), mean.toFixed(3)],
      [say("meanTrue"), trueMean.toFixed(3)],
      [say("boards"), boards],
    ]),
    picture,
    element("p", { class: "quiet" }, say("qualityNote")),
    chartTable(table(say("qualityChart"), headings, figures)),
  );
}
