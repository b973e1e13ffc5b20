// How good is a heuristic? One of ours, a student's formula or their program's values, over every 3×3 board.

import { attempt } from "../../../app/errors.js";
import { say } from "../../../app/language.js";
import { HEURISTICS, LIMITS } from "../../../engine/catalogue.js";
import { button, row } from "../../../ui/controls.js";
import { element } from "../../../ui/dom.js";
import { fileButton, readText, takeDrops } from "../../../ui/files.js";
import { goalFields } from "../../../ui/goal-field.js";
import { drawnFor } from "../../../ui/patch.js";
import { heuristicName } from "../../../ui/searches.js";
import { hrefFor } from "../address.js";
import { costField, costNamed, METHOD_COSTS } from "../forms.js";
import { EXAMPLE_FORMULAS, formulaField, heuristicField } from "../method/formula.js";
import { outputOf, Runner } from "../run.js";
import { reveal, tabView } from "../tab.js";
import { findings } from "./findings.js";
import { plot } from "./plot.js";

/**
 * @import { Rust } from "../../../engine/types.js"
 * @typedef {object} Judged
 * @property {Rust.Suspect} candidate
 * @property {Rust.QualityReport} measured
 * @property {Rust.Counterexample | null} [misled] For an h that overestimates, once the search for one has ended.
 */

/**
 * @typedef {object} State
 * @property {string} heuristic A name, or "own".
 * @property {string} goal
 * @property {Rust.Cost} cost
 * @property {{ name: string, id: number, text: Promise<string> } | null} file A program's values.
 * @property {import("../run.js").Run<Judged> | null} run
 */

const FORMULA_NAMES = HEURISTICS.map(({ name }) => name.replace("-", "_")).join(", ");

/**
 * The way to the explorer: on a board where A* is misled if there is one, or else on the board under study.
 * @param {Judged} judged
 * @param {import("../workbench.js").Workbench} bench
 */
function explorerLink({ candidate: { heuristic, goal, cost }, measured, misled }, bench) {
  const { lastRead } = bench.state;
  const board = misled?.board ?? (goal === lastRead.goal ? lastRead.board : bench.library.exampleFor(goal));
  const href = hrefFor({ board, goal, view: "learn", heuristic, cost: cost === "tile" ? cost : null });
  const words = misled ? say(cost === "tile" ? "misledCost" : "misled", misled) : say("neverMisled");
  return [
    measured.overestimate && element("p", { id: "misled" }, words),
    row(element("a", { class: "button primary", href }, say("exploreIt"))),
  ];
}

/**
 * @param {import("../../../engine/client.js").Client} client
 * @param {import("../tab.js").Shared} shared
 * @returns {import("../tab.js").Tab}
 */
export function qualityTab(client, { bench, onchange }) {
  /** @type {State} */
  const first = { heuristic: "manhattan", goal: "ordered", cost: "moves", file: null, run: null };
  const view = tabView("lab judging stack", first, render);
  const runner = new Runner(client, view);

  function inputs() {
    const { heuristic, goal, cost, file } = view.state;
    return { heuristic: bench.heuristicFor(heuristic), goal, cost, file: file?.id };
  }

  /**
   * Judges anew if anything has changed, or the last time was stopped.
   * @param {Partial<State>} [change]
   * @param {boolean} isTapped If so, the verdict is brought into sight. Typing mustn't scroll its field away.
   */
  function edit(change, isTapped = false) {
    view.update(change);
    onchange();
    const [asked, { file }] = [inputs(), view.state];
    const { heuristic, cost } = asked;
    if (runner.of(asked) && !view.state.run?.isStopped) return;
    runner.reset(asked);
    if (!heuristic || !asked.goal.trim()) return;
    runner.start(say("judging"), async (start) => {
      const candidate = { heuristic, goal: bench.library.readGoal(asked.goal), cost };
      const values = await file?.text;
      // Other inputs may have come while the file was read.
      if (!runner.of(asked)) return new Promise(() => {});
      const measured = outputOf(await start({ kind: "quality", ...candidate, values }).run());
      if (!measured?.boards) return;
      runner.report({ result: { candidate, measured }, doing: say("seekingMisled") });
      if (isTapped) reveal(view.root, "#findings > li");
      const isSuspect = measured.overestimate && !file && !view.state.run?.isStopped;
      const misled = isSuspect ? outputOf(await start({ kind: "counterexample", ...candidate }).run()) : null;
      if (!view.state.run?.isStopped) runner.report({ result: { candidate, measured, misled } });
    });
  }

  /** @param {File} chosen */
  function open(chosen) {
    const text = readText(chosen, LIMITS.valuesBytes);
    // The run that waits for it says what is wrong.
    text.catch(() => {});
    edit({ file: { name: chosen.name, id: Math.random(), text } }, true);
  }

  function writeOwn() {
    edit({ heuristic: "own" });
    document.getElementById("formula")?.focus();
  }

  /** @param {State} state */
  function fields({ heuristic, goal, cost }) {
    const isOwn = heuristic === "own";
    const examples = EXAMPLE_FORMULAS.map((text) =>
      button(text, () => edit({ heuristic: bench.takeHeuristic(text) }, true)),
    );
    return [
      element(
        "div",
        { class: "fields" },
        heuristicField(heuristic, (heuristic) => edit({ heuristic }, heuristic !== "own")),
        !isOwn && button(say("writeOwn"), writeOwn),
      ),
      isOwn && formulaField(bench),
      isOwn && element("div", { class: "examples", role: "group", "aria-label": say("exampleFormulas") }, ...examples),
      element(
        "div",
        { class: "fields" },
        ...goalFields(goal, (goal) => edit({ goal })),
        costField(cost, (cost) => edit({ cost }, true), METHOD_COSTS),
      ),
    ];
  }

  /** @type {import("../tab.js").Render<State>} */
  function render(state) {
    const { file } = state;
    const judged = runner.of(inputs())?.result;
    return [
      element(
        "div",
        { class: "lab-form stack" },
        element("p", { class: "quiet" }, say("qualityIntro")),
        ...fields(state),
      ),
      element(
        "div",
        { class: "lab-result card" },
        judged && element("h3", {}, file?.name ?? heuristicName(judged.candidate.heuristic)),
        judged && findings(judged.measured, file && judged.candidate.heuristic),
        ...(judged && !file && judged.misled !== undefined ? explorerLink(judged, bench) : []),
        ...runner.status(),
        judged && drawnFor(judged.measured, () => plot(judged.measured)),
      ),
      element(
        "div",
        { class: "lab-more stack" },
        state.heuristic === "own" && element("p", { class: "quiet" }, say("formulaParts", { names: FORMULA_NAMES })),
        row(
          fileButton(say("openValues"), "", open),
          file && button(say("dropValues"), () => edit({ file: null }, true)),
        ),
        element("p", { class: "quiet" }, say("valuesHint")),
      ),
    ];
  }

  takeDrops(view.root, open);
  return {
    root: view.root,
    fields() {
      const { heuristic, goal, cost } = view.state;
      return {
        heuristic: bench.spell(heuristic),
        goal: attempt(() => bench.library.readGoal(goal)).value ?? null,
        cost: cost === "tile" ? cost : null,
      };
    },
    enter: (link) =>
      edit(
        link && {
          heuristic: bench.takeHeuristic(link.get("heuristic")),
          goal: link.get("goal") || "ordered",
          cost: costNamed(link.get("cost"), METHOD_COSTS),
        },
      ),
    leave: () => view.update(),
  };
}
