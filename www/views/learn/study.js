// The textbook experiment: mean nodes expanded at each distance.

import { LIMITS } from "../../engine/catalogue.js";
import { chart, line } from "../../ui/chart.js";
import { button, field, row, table } from "../../ui/controls.js";
import { element, setChildren, svg } from "../../ui/dom.js";
import { download } from "../../ui/files.js";
import { form, numberInput, submitButton } from "./forms.js";
import { section } from "./tab.js";
import { outputOf, Task } from "./task.js";
import { say } from "./words.js";

/** @import { Rust } from "../../engine/types.js" */

/** @param {Rust.Studied} studied */
const seriesNames = ({ methods }) => methods.map((heuristic) => say(heuristic ?? "bfs"));

/** @param {number} series */
const swatch = (series) =>
  svg(
    "svg",
    { viewBox: "0 0 32 8", "aria-hidden": "true" },
    svg("path", { class: `line series-${series}`, d: "M0 4H32" }),
  );

/**
 * @param {HTMLElement} within
 * @param {Rust.Studied} studied
 */
function curves(within, studied) {
  const names = seriesNames(studied);
  const picture = chart({
    label: say("meanExpanded"),
    within,
    x: { label: say("distance"), most: studied.distances },
    // Fixed, so that the curves don't jump as they grow.
    y: { label: say("meanExpanded"), most: 1e6, isLog: true },
    marks: (place) =>
      names.map((_, series) => {
        const points = studied.rows.map(({ distance, means }) => place(distance, means[series]));
        return line(points, `series-${series}`);
      }),
  });
  return [
    picture,
    element("ul", { class: "series" }, ...names.map((name, series) => element("li", {}, swatch(series), name))),
  ];
}

/** @param {Rust.Studied} studied */
function figures(studied) {
  const rows = studied.rows.map(({ distance, boards, means }) => [
    distance,
    boards,
    ...means.map((mean) => Number(mean.toFixed(1))),
  ]);
  return table(say("meanExpanded"), [say("distance"), say("boards"), ...seriesNames(studied)], rows);
}

/**
 * @param {import("../../engine/client.js").Client} client
 * @returns {import("./tab.js").Tab}
 */
export function studyTab(client) {
  const task = new Task(client);
  const [perDepth, seed] = [numberInput(100, 1, LIMITS.perDepth), numberInput(1, 0)];
  const [picture, numbers] = [element("div"), element("div")];
  const save = row(button(say("saveCsv"), () => download("study.csv", csv)));
  let csv = "";

  /** @param {Rust.Studied | null} studied */
  function draw(studied) {
    if (!studied) return;
    csv = studied.csv;
    setChildren(picture, ...curves(task.output, studied));
    setChildren(numbers, figures(studied));
    // Only once, so that the button keeps its focus.
    if (!save.isConnected) task.show(picture, save, numbers);
  }

  async function study() {
    const job = task.slot.start({ kind: "study", perDepth: perDepth.valueAsNumber, seed: seed.valueAsNumber });
    let drawn = -1;
    const ending = await job.run(({ done, total }) => {
      if (done === drawn) return;
      drawn = done;
      task.activity.say(say("distanceOf", { n: done, total }));
      // If the worker dies, the run says so.
      job.peek().then(draw, () => {});
    });
    draw(outputOf(ending));
  }

  const controls = row(field(say("perDepth"), perDepth), field(say("seed"), seed), submitButton(say("run")));
  return {
    root: section(
      say("experiment"),
      say("studyIntro"),
      form(() => task.run(study), controls),
      task.root,
    ),
  };
}
