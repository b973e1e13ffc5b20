// Any set of algorithms and heuristics on one board. A small board is searched as soon as anything changes.

import { join, say } from "../../../app/language.js";
import { parse } from "../../../app/store/store.js";
import { LIMITS } from "../../../engine/catalogue.js";
import { layout } from "../../../engine/game.js";
import { progressInWords } from "../../../ui/activity.js";
import { button } from "../../../ui/controls.js";
import { element } from "../../../ui/dom.js";
import { methodName } from "../../../ui/searches.js";
import { foldButton } from "../forms.js";
import { formulaField } from "../method/formula.js";
import { optionFields } from "../method/options.js";
import { Runner, unlessDamaged } from "../run.js";
import { tabView } from "../tab.js";
import { inOrder, METHODS, methodChoices, methodsIn, methodsText, USUAL } from "./choices.js";
import { figureNamed, results, withoutPath } from "./results.js";
import { solutionsPanel } from "./solutions.js";

/**
 * @import { Rust } from "../../../engine/types.js"
 * @import { Figure, MethodResult } from "./results.js"
 * @import { Inputs } from "./solutions.js"
 * @typedef {object} State
 * @property {string[]} ticked
 * @property {boolean} showsChoices On a small screen, where they are folded away.
 * @property {Figure} figure
 * @property {import("../run.js").Run<MethodResult[]> | null} run
 */

/** @type {(entries: MethodResult[], recipe: Rust.Recipe) => MethodResult | undefined} */
const entryFor = (entries, recipe) => entries.find((entry) => JSON.stringify(entry.recipe) === JSON.stringify(recipe));

/** @param {Inputs} inputs Gives what the stored results are of. Each names its own method. */
const problemOf = ({ board, goal }) => `${board} to ${goal}.`;

/**
 * @param {import("../../../app/router.js").App} app
 * @param {import("../tab.js").Shared} shared
 * @returns {import("../tab.js").Tab}
 */
export function comparisonTab({ client, store }, { bench, onchange }) {
  const lastTicked = store.recall("comparison").methods;
  /** @type {State} */
  const first = {
    ticked: typeof lastTicked === "string" ? methodsIn(lastTicked) : USUAL,
    showsChoices: false,
    figure: "expanded",
    run: null,
  };
  const view = tabView("lab compared stack", first, render);
  const runner = new Runner(client, view);
  const solutions = solutionsPanel(client, view);
  const hasOwn = () => view.state.ticked.some((id) => id.endsWith(".own"));

  /** @returns {Inputs | null} Nothing while a field says what is wrong with it. */
  function inputs() {
    const start = bench.readPosition().value;
    if (!start || start.unsolvable || (hasOwn() && !bench.heuristicFor("own"))) return null;
    const methods = METHODS.filter(({ id }) => view.state.ticked.includes(id));
    const recipes = methods.flatMap(
      ({ algorithm, heuristic }) => bench.readRecipe(algorithm, heuristic && bench.heuristicFor(heuristic)).value ?? [],
    );
    return recipes.length < methods.length ? null : { board: start.board, goal: start.goal, recipes };
  }

  /** @param {Inputs} asked Gives the stored results that are of this board and these methods. */
  function known(asked) {
    const { conditions, entries } = store.recall("comparison");
    if (parse(String(conditions))[0] !== problemOf(asked) || !Array.isArray(entries)) return [];
    return asked.recipes.flatMap((recipe) => entryFor(entries.filter(Boolean), recipe) ?? []);
  }

  /** @param {Inputs} asked Gives the methods that have yet to be run to their end. */
  const missing = (asked) =>
    asked.recipes.filter((recipe) => entryFor(runner.of(asked)?.result ?? [], recipe)?.isStopped ?? true);

  /** @param {Partial<State>} [change] */
  function edit(change) {
    view.update(change);
    onchange();
    const asked = inputs();
    solutions.follow(asked);
    if (runner.of(asked)) return;
    runner.reset(asked, asked && known(asked));
    if (asked && layout(asked.board).tiles.length <= LIMITS.smallCells) compare(asked);
  }

  /** @param {Inputs} asked */
  function compare(asked) {
    const { board, goal, recipes } = asked;
    runner.start(say("searching"), async (start) => {
      for (const recipe of missing(asked)) {
        if (view.state.run?.isStopped) break;
        const job = start({ kind: "search", board, goal, recipe, timeBudget: "interactive" });
        const ending = await job.run((progress) =>
          runner.report({ doing: join([methodName(recipe), progressInWords(progress)], ": ") }),
        );
        const done = [withoutPath({ recipe, ...ending }), ...(view.state.run?.result ?? [])];
        const entries = recipes.flatMap((recipe) => entryFor(done, recipe) ?? []);
        const methods = methodsText(view.state.ticked);
        store.remember("comparison", { conditions: JSON.stringify([problemOf(asked)]), methods, entries });
        runner.report({ result: entries, doing: say("methodsDone", { n: entries.length, total: recipes.length }) });
        onchange();
      }
    });
  }

  /** @param {State} state */
  function outcome({ ticked, figure }) {
    const asked = inputs();
    if (!asked) return [element("p", { class: "ending" }, say("mendFields"))];
    if (ticked.length === 0) return [element("p", { class: "ending" }, say("tickOne"))];
    const { result, doing } = runner.of(asked) ?? {};
    const n = missing(asked).length;
    const shown = { ...asked, figure, onfigure: (/** @type {Figure} */ figure) => edit({ figure }) };
    return [
      ...(result?.length ? unlessDamaged(() => results(result, shown, bench.library)) : []),
      n > 0 &&
        !doing &&
        element(
          "div",
          { class: "still-to-run" },
          element("p", { class: "quiet" }, say("methodsToRun", { n })),
          button(say("run"), () => compare(asked), "primary"),
        ),
      ...runner.status(),
    ];
  }

  /** @type {import("../tab.js").Render<State>} */
  function render(state) {
    const { ticked, showsChoices } = state;
    const asked = ticked.length > 0 ? inputs() : null;
    const label = say("methodsTicked", { n: ticked.length });
    return [
      element(
        "div",
        { class: showsChoices ? "lab-form stack" : "lab-form stack folded" },
        foldButton("choices", label, showsChoices, (showsChoices) => edit({ showsChoices })),
        methodChoices(ticked, (ticked) => edit({ ticked })),
        hasOwn() && formulaField(bench),
      ),
      element(
        "div",
        { class: "lab-result stack" },
        asked && solutions.render(asked),
        element("div", { class: "card", "data-key": "outcome" }, ...outcome(state)),
      ),
    ];
  }

  return {
    root: view.root,
    usesSubject: true,
    fields() {
      const { ticked, figure, run } = view.state;
      return {
        methods: methodsText(ticked),
        heuristic: hasOwn() ? bench.state.formula : null,
        ...optionFields(bench.state.options),
        show: figure === "expanded" ? null : figure,
        run: run?.result?.length ? 1 : null,
      };
    },
    enter(link) {
      if (!link) return edit();
      const [algorithm, text] = [link.get("algorithm") ?? "astar", link.get("methods")];
      const heuristic = bench.takeHeuristic(link.get("heuristic"));
      // With no list of methods, the link's one method is ticked beside the usual ones.
      const ticked = text === null ? inOrder([...USUAL, algorithm, `${algorithm}.${heuristic}`]) : methodsIn(text);
      edit({ ticked, figure: figureNamed(link.get("show")) });
      const [asked, run] = [inputs(), view.state.run];
      if (asked && link.has("run") && !run?.doing && !run?.result?.length) compare(asked);
    },
    leave: () => view.update(),
  };
}
