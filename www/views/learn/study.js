// The textbook experiment: the mean work at each distance.

import { say } from "../../app/language.js";
import { LIMITS } from "../../engine/catalogue.js";
import { chart, line } from "../../ui/chart.js";
import { button, checkbox, field, row, select, table } from "../../ui/controls.js";
import { element, setChildren, svg } from "../../ui/dom.js";
import { download } from "../../ui/files.js";
import { heuristicName } from "../../ui/searches.js";
import { form, numberInput, submitButton } from "./forms.js";
import { section } from "./tab.js";
import { outputOf, Task } from "./task.js";

/** @import { Rust } from "../../engine/types.js" */

/** @param {Rust.StudyResult} studied */
const seriesNames = ({ methods }) => methods.map((heuristic) => (heuristic ? heuristicName(heuristic) : say("bfs")));

/** Each figure's title and axis. The axes are fixed, so that the curves don't jump as they grow. */
const FIGURES = {
  expanded: { title: say("nodesExpanded"), axis: { label: say("meanExpanded"), most: 1e6, isLog: true }, places: 1 },
  generated: { title: say("nodesGenerated"), axis: { label: say("meanGenerated"), most: 1e6, isLog: true }, places: 1 },
  branching: {
    title: say("branchingFactor"),
    axis: { label: say("meanBranching"), most: 3.5, ticks: [1, 1.5, 2, 2.5, 3, 3.5] },
    places: 2,
  },
};

/** @typedef {keyof typeof FIGURES} Figure */

/** @param {HTMLInputElement} input */
const unlessUsual = ({ value, defaultValue }) => (value === defaultValue ? null : value);

/** @param {number} series */
const swatch = (series) =>
  svg(
    "svg",
    { viewBox: "0 0 32 8", "aria-hidden": "true" },
    svg("path", { class: `line series-${series}`, d: "M0 4H32" }),
  );

/**
 * @param {Rust.StudyResult} studied
 * @param {Figure} figure
 */
function curves(studied, figure) {
  const names = seriesNames(studied);
  const picture = chart({
    label: FIGURES[figure].axis.label,
    x: { label: say("distance"), most: studied.distances },
    y: FIGURES[figure].axis,
    marks: (place) =>
      names.map((_, series) => {
        const points = studied.rows
          // One move from the goal, a branching factor is off the chart.
          .filter(({ means }) => means[series][figure] <= FIGURES[figure].axis.most)
          .map(({ distance, means }) => place(distance, means[series][figure]));
        return line(points, `series-${series}`);
      }),
  });
  return [
    element("ul", { class: "series" }, ...names.map((name, series) => element("li", {}, swatch(series), name))),
    picture,
  ];
}

/**
 * @param {Rust.StudyResult} studied
 * @param {Figure} figure
 */
function figures(studied, figure) {
  const rows = studied.rows.map(({ distance, boards, means }) => [
    distance,
    boards,
    ...means.map((mean) => Number(mean[figure].toFixed(FIGURES[figure].places))),
  ]);
  return table(FIGURES[figure].axis.label, [say("distance"), say("boards"), ...seriesNames(studied)], rows);
}

/**
 * @param {import("../../app/router.js").App} app
 * @param {import("./tab.js").Shared} shared
 * @returns {import("./tab.js").Tab}
 */
export function studyTab({ client, store }, { formula, onchange }) {
  const task = new Task(client);
  const [perDepth, seed] = [numberInput(100, 1, LIMITS.perDepth), numberInput(1, 0)];
  const [picture, numbers] = [element("div", { class: "stack" }), element("div")];
  const figure = select(
    Object.entries(FIGURES).map(([name, { title }]) => [name, title]),
    "expanded",
    () => draw(latest),
  );
  const tools = row(
    field(say("show"), figure),
    button(say("saveCsv"), () => download(`study-seed-${seed.value}.csv`, latest?.csv ?? "")),
  );
  const formulaPlace = element("div");
  /** @type {Rust.StudyResult | null} */
  let latest = null;
  let hasOwn = false;
  const own = checkbox(say("addOwn"), hasOwn, (isOn) => {
    hasOwn = isOn;
    formula.lendTo(formulaPlace, hasOwn);
    showResult();
  });
  perDepth.oninput = seed.oninput = showResult;
  /** What a result is of. */
  const inputs = () => ({ perDepth: perDepth.value, seed: seed.value, heuristic: hasOwn ? formula.text : null });
  const keyOf = (/** @type {unknown} */ given) => JSON.stringify(given, Object.keys(inputs()));
  let shownFor = "";

  /** Shows the last result if it is of these inputs, and otherwise none. */
  function showResult() {
    onchange();
    if (shownFor === keyOf(inputs())) return;
    shownFor = keyOf(inputs());
    task.clear();
    const last = store.recall("experiment");
    if (keyOf(last.inputs) !== shownFor) return;
    task.showKept(() => {
      draw(/** @type {Rust.StudyResult} */ (last.result));
      return [tools, picture, numbers];
    });
  }

  /** @param {{ perDepth?: unknown, seed?: unknown, heuristic?: unknown }} given */
  function fill(given) {
    perDepth.value = String(given.perDepth ?? perDepth.defaultValue);
    seed.value = String(given.seed ?? seed.defaultValue);
    hasOwn = typeof given.heuristic === "string";
    /** @type {HTMLInputElement} */ (own.control).checked = hasOwn;
    if (hasOwn) formula.show(String(given.heuristic));
  }

  /** @param {Rust.StudyResult | null} studied */
  function draw(studied) {
    if (!studied) return;
    latest = studied;
    setChildren(picture, ...curves(studied, /** @type {Figure} */ (figure.value)));
    setChildren(numbers, figures(studied, /** @type {Figure} */ (figure.value)));
    // Only once, so that the controls keep their focus.
    if (!tools.isConnected) task.show(tools, picture, numbers);
  }

  async function study() {
    const job = task.slot.start({
      kind: "study",
      perDepth: perDepth.valueAsNumber,
      seed: seed.valueAsNumber,
      heuristic: hasOwn ? formula.chosen : null,
    });
    let drawn = -1;
    const ending = await job.run(({ done, total }) => {
      if (done === drawn) return;
      drawn = done;
      task.activity.say(say("distanceOf", { n: done, total }));
      // If the worker dies, the run says so.
      job.peek().then(draw, () => {});
    });
    const result = outputOf(ending);
    draw(result);
    if (result) store.remember("experiment", { inputs: inputs(), result });
  }

  function submit() {
    formula.settle();
    if (hasOwn && !formula.chosen) task.refuse(say("mendFields"));
    else task.run(study);
  }

  const controls = row(field(say("perDepth"), perDepth), field(say("seed"), seed), submitButton(say("run")));
  return {
    root: section(say("experiment"), say("studyIntro"), form(submit, controls, own, formulaPlace), task.root),
    fields: () => ({
      "per-depth": unlessUsual(perDepth),
      seed: unlessUsual(seed),
      heuristic: hasOwn ? formula.text : null,
    }),
    enter(link) {
      if (link) fill({ perDepth: link.get("per-depth"), seed: link.get("seed"), heuristic: link.get("heuristic") });
      else if (!shownFor) fill(Object(store.recall("experiment").inputs));
      formula.lendTo(formulaPlace, hasOwn);
      showResult();
    },
  };
}
