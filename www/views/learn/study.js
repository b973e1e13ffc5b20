// The textbook experiment: mean nodes expanded at each distance.

import { say } from "../i18n.js";
import { methodName } from "../solver/searches.js";
import { chart, line } from "../ui/chart.js";
import { button, field, row, table } from "../ui/controls.js";
import { element, setChildren, svg } from "../ui/dom.js";
import { download } from "../ui/files.js";
import { form, numberInput, section, submitButton, Task } from "./task.js";

/** @returns {import("./learn.js").Tab} */
export function studyTab() {
  const task = new Task();
  const [perDepth, seed] = [numberInput(100, 1, 25_000), numberInput(1, 0, 2 ** 32 - 1)];
  const [picture, numbers] = [element("div"), element("div")];
  let csv = "";

  /** @param {import("../types.js").Reports["study"] | null} report */
  function draw(report) {
    if (!report || report.csv === csv) return;
    const { columns, rows, distances } = report;
    const methods = columns.slice(2).map(methodName);
    csv = report.csv;
    task.activity.say(say("distanceOf", { n: rows.length, total: distances }));
    const curves = chart({
      label: say("meanExpanded"),
      within: task.output,
      x: { label: say("distance"), most: distances },
      y: { label: say("meanExpanded"), most: 1e6, isLog: true },
      marks: (place) =>
        methods.map((_, series) =>
          line(
            rows.map(({ distance, means }) => place(distance, means[series])),
            `series-${series}`,
          ),
        ),
    });
    const swatch = (/** @type {number} */ series) =>
      svg(
        "svg",
        { viewBox: "0 0 32 8", "aria-hidden": "true" },
        line(
          [
            [0, 4],
            [32, 4],
          ],
          `series-${series}`,
        ),
      );
    setChildren(
      picture,
      curves,
      element("ul", { class: "series" }, ...methods.map((name, series) => element("li", {}, swatch(series), name))),
    );
    const figures = rows.map(({ distance, boards, means }) => [
      distance,
      boards,
      ...means.map((mean) => Number(mean.toFixed(1))),
    ]);
    setChildren(numbers, table(say("meanExpanded"), [say("distance"), say("boards"), ...methods], figures));
  }

  async function study() {
    csv = "";
    for (const part of [picture, numbers]) setChildren(part);
    task.show(picture, row(button(say("saveCsv"), () => download("study.csv", csv))), numbers);
    draw((await task.slot.start("study", perDepth.valueAsNumber, seed.valueAsNumber).run({ onprogress: draw })).report);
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
