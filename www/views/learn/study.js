// The textbook experiment: the mean work at each distance.

import { say } from "../../app/language.js";
import { LIMITS } from "../../engine/catalogue.js";
import { chart, line } from "../../ui/chart.js";
import { button, checkbox, field, select, table } from "../../ui/controls.js";
import { element, svg, typedIn } from "../../ui/dom.js";
import { download } from "../../ui/files.js";
import { drawnFor } from "../../ui/patch.js";
import { heuristicName } from "../../ui/searches.js";
import { form, submitButton } from "./forms.js";
import { formulaField } from "./method/formula.js";
import { outputOf, Runner, unlessDamaged } from "./run.js";
import { reveal, tabView } from "./tab.js";

/**
 * @import { Rust } from "../../engine/types.js"
 * @typedef {keyof typeof FIGURES} Figure
 * @typedef {object} State
 * @property {string} perDepth
 * @property {string} seed
 * @property {boolean} hasOwn Whether A* is run with the student's formula too.
 * @property {Figure} figure
 * @property {import("./run.js").Run<Rust.StudyResult> | null} run
 */

const USUAL = { perDepth: "100", seed: "1" };
const QUICK = "5";
const MOST_SEED = 2 ** 32 - 1;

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

/** @param {Rust.StudyResult} studied */
const seriesNames = ({ methods }) => methods.map((heuristic) => (heuristic ? heuristicName(heuristic) : say("bfs")));

/** @param {Rust.StudyResult} studied */
function legend(studied) {
  const items = seriesNames(studied).map((name, series) => {
    const swatch = svg("path", { class: `line series-${series}`, d: "M0 4H32" });
    return element("li", {}, svg("svg", { viewBox: "0 0 32 8", "aria-hidden": "true" }, swatch), name);
  });
  return element("ul", { class: "series" }, ...items);
}

/**
 * @param {Rust.StudyResult} studied
 * @param {Figure} figure
 */
function curves({ methods, rows, distances }, figure) {
  const { axis } = FIGURES[figure];
  return chart({
    label: axis.label,
    x: { label: say("distance"), most: distances },
    y: axis,
    marks: (place) =>
      methods.map((_, series) => {
        const points = rows
          // One move from the goal, a branching factor is off the chart.
          .filter(({ means }) => means[series][figure] <= axis.most)
          .map(({ distance, means }) => place(distance, means[series][figure]));
        return line(points, `series-${series}`);
      }),
  });
}

/**
 * @param {Rust.StudyResult} studied
 * @param {Figure} figure
 */
function numbers(studied, figure) {
  const { axis, places } = FIGURES[figure];
  const rows = studied.rows.map(({ distance, boards, means }) => [
    distance,
    boards,
    ...means.map((mean) => Number(mean[figure].toFixed(places))),
  ]);
  return table(axis.label, [say("distance"), say("boards"), ...seriesNames(studied)], rows);
}

/**
 * @param {import("../../app/router.js").App} app
 * @param {import("./tab.js").Shared} shared
 * @returns {import("./tab.js").Tab}
 */
export function studyTab({ client, store }, { bench, onchange }) {
  /** @type {State} */
  const first = { ...USUAL, hasOwn: false, figure: "expanded", run: null };
  const view = tabView("lab stack", first, render);
  const runner = new Runner(client, view);

  function inputs() {
    const { perDepth, seed, hasOwn } = view.state;
    return { perDepth, seed, heuristic: hasOwn ? bench.state.settledFormula : null };
  }

  /** @param {Partial<State>} [change] The last result comes back with its inputs. */
  function edit(change) {
    view.update(change);
    onchange();
    if (runner.of(inputs())) return;
    const last = store.recall("experiment");
    const isSame = Object.entries(inputs()).every(([name, value]) => Object(last.inputs)[name] === value);
    runner.reset(inputs(), isSame ? /** @type {Rust.StudyResult} */ (last.result) : null);
  }

  /** @param {Record<string, unknown>} given */
  function fill({ perDepth, seed, heuristic }) {
    const hasOwn = typeof heuristic === "string";
    if (hasOwn && bench.takeHeuristic(heuristic) !== "own")
      bench.set({ formula: heuristic, settledFormula: heuristic });
    edit({ perDepth: String(perDepth ?? USUAL.perDepth), seed: String(seed ?? USUAL.seed), hasOwn });
  }

  function study() {
    bench.settleFormula();
    const asked = inputs();
    const heuristic = view.state.hasOwn ? bench.heuristicFor("own") : null;
    if (heuristic === undefined) return document.getElementById("formula")?.focus();
    runner.reset(asked);
    runner.start(say("searching"), async (start) => {
      const job = start({ kind: "study", perDepth: Number(asked.perDepth), seed: Number(asked.seed), heuristic });
      let drawn = -1;
      const ending = await job.run(({ done, total }) => {
        if (done === drawn) return;
        drawn = done;
        const doing = say("distanceOf", { n: done, total });
        // If the worker dies, the run says so.
        job.peek().then(
          (result) => runner.report({ doing, result }),
          () => {},
        );
      });
      const result = outputOf(ending);
      if (result) store.remember("experiment", { inputs: asked, result });
      runner.report({ result });
      onchange();
    });
    reveal(view.root, ".lab-result");
  }

  /** @type {(name: "perDepth" | "seed", min: number, max: number) => HTMLElement} */
  function numberField(name, min, max) {
    const oninput = (/** @type {Event} */ event) => edit({ [name]: typedIn(event) });
    const value = view.state[name];
    return field(
      say(name),
      element("input", { type: "number", inputmode: "numeric", required: true, value, min, max, oninput }),
    );
  }

  function tryQuickly() {
    edit({ perDepth: QUICK });
    view.root.querySelector("form")?.requestSubmit();
  }

  /** @type {(studied: Rust.StudyResult, state: State) => HTMLElement[]} */
  function results(studied, { figure, seed }) {
    const choices = Object.entries(FIGURES).map(
      ([name, { title }]) => /** @type {[string, typeof title]} */ ([name, title]),
    );
    const menu = select(choices, figure, (name) => edit({ figure: /** @type {Figure} */ (name) }));
    const picture = curves(studied, figure);
    const save = button(say("saveCsv"), () => download(`study-seed-${seed}.csv`, studied.csv));
    return [
      element(
        "div",
        { "data-key": figure },
        drawnFor(studied, () => picture),
      ),
      legend(studied),
      element("div", { class: "fields result-tools" }, field(say("show"), menu), save),
      numbers(studied, figure),
    ];
  }

  /** @type {import("./tab.js").Render<State>} */
  function render(state) {
    const { result, doing } = runner.of(inputs()) ?? {};
    const invitation = [element("p", {}, say("studyQuestion")), button(say("studyExample", { n: QUICK }), tryQuickly)];
    return [
      element(
        "div",
        { class: "lab-form stack" },
        element("p", { class: "quiet" }, say("studyIntro")),
        form(
          study,
          element(
            "div",
            { class: "fields sample" },
            numberField("perDepth", 1, LIMITS.perDepth),
            numberField("seed", 0, MOST_SEED),
            submitButton(say("run")),
          ),
          checkbox(say("addOwn"), state.hasOwn, (hasOwn) => edit({ hasOwn })),
          state.hasOwn && formulaField(bench),
        ),
        ...runner.status(),
      ),
      result
        ? element("div", { class: "lab-result card" }, ...unlessDamaged(() => results(result, state)))
        : element("div", { class: "lab-result invitation" }, ...(doing ? [] : invitation)),
    ];
  }

  return {
    root: view.root,
    fields() {
      const { perDepth, seed, hasOwn, figure, run } = view.state;
      return {
        "per-depth": perDepth === USUAL.perDepth ? null : perDepth,
        seed: seed === USUAL.seed ? null : seed,
        heuristic: hasOwn ? bench.state.formula : null,
        show: figure === "expanded" ? null : figure,
        run: run?.result ? 1 : null,
      };
    },
    enter(link) {
      if (!link) return view.state.run ? edit() : fill(Object(store.recall("experiment").inputs));
      const figure = /** @type {Figure[]} */ (Object.keys(FIGURES)).find((name) => name === link.get("show"));
      view.update({ figure: figure ?? "expanded" });
      fill({ perDepth: link.get("per-depth"), seed: link.get("seed"), heuristic: link.get("heuristic") });
      const { result, doing } = view.state.run ?? {};
      if (link.has("run") && !result && !doing) view.root.querySelector("form")?.requestSubmit();
    },
    leave: () => view.update(),
  };
}
