// How good is a heuristic? Its h against the true distance, over every 3×3 board.

import { HEURISTICS } from "../../engine/catalogue.js";
import { chart, chartTable, line } from "../../ui/chart.js";
import { facts, field, row, table } from "../../ui/controls.js";
import { element, svg } from "../../ui/dom.js";
import { menu } from "./forms.js";
import { section } from "./tab.js";
import { outputOf, Task } from "./task.js";
import { say } from "./words.js";

/** @import { Rust } from "../../engine/types.js" */

/** @param {number[]} counts How many boards have each h. */
function summarise(counts) {
  const boards = counts.reduce((sum, count) => sum + count);
  const mean = counts.reduce((sum, count, h) => sum + count * h, 0) / boards;
  return { boards, mean, least: counts.findIndex(Boolean), most: counts.findLastIndex(Boolean) };
}

/**
 * @param {HTMLElement} within
 * @param {Rust.Measured} measured
 */
function draw(within, { boards, mean, trueMean }) {
  const farthest = boards.length - 1;
  // Boards are measured nearest first, so a stop leaves only the last distances empty.
  const summaries = boards.filter((counts) => counts.some(Boolean)).map(summarise);
  const commonest = Math.max(...boards.flat());
  const picture = chart({
    label: say("qualityChart"),
    within,
    x: { label: say("trueDistance"), most: farthest },
    y: { label: () => "h", most: farthest },
    marks(place) {
      const largest = (place(1, 0)[0] - place(0, 0)[0]) * 0.62;
      const dot = (/** @type {number} */ count, /** @type {[number, number]} */ [cx, cy]) =>
        svg("circle", { class: "dot", cx, cy, r: 1 + largest * (count / commonest) ** 0.4 });
      const dots = boards.flatMap((counts, distance) =>
        counts.flatMap((count, h) => (count ? dot(count, place(distance, h)) : [])),
      );
      return [
        ...dots,
        line([place(0, 0), place(farthest, farthest)], "ideal"),
        line(
          summaries.map(({ mean }, distance) => place(distance, mean)),
          "series-1",
        ),
      ];
    },
  });
  const rows = summaries.map(({ boards, mean, least, most }, distance) => [
    distance,
    boards,
    least,
    mean.toFixed(2),
    most,
  ]);
  const total = summaries.reduce((sum, { boards }) => sum + boards, 0);
  return [
    facts([
      [say("meanH"), mean.toFixed(2)],
      [say("meanTrue"), trueMean.toFixed(2)],
      [say("boards"), total],
    ]),
    picture,
    element("p", { class: "quiet" }, say("qualityNote")),
    chartTable(
      table(
        say("qualityChart"),
        [say("trueDistance"), say("boards"), say("lowestH"), say("meanH"), say("highestH")],
        rows,
      ),
    ),
  ];
}

/**
 * @param {import("../../engine/client.js").Client} client
 * @returns {import("./tab.js").Tab}
 */
export function qualityTab(client) {
  const task = new Task(client);
  const heuristic = menu(HEURISTICS, () => task.run(measure));

  async function measure() {
    const measured = outputOf(await task.slot.start({ kind: "quality", heuristic: heuristic.chosen().name }).run());
    if (measured?.boards.flat().some(Boolean)) task.show(...draw(task.output, measured));
  }

  return {
    root: section(say("heuristics"), say("qualityIntro"), row(field(say("heuristic"), heuristic.root)), task.root),
    enter: () => (task.output.hasChildNodes() && !task.isStopped) || task.run(measure),
  };
}
