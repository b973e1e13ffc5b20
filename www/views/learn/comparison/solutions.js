// On demand, above a comparison: one method's solution board by board, and all the shortest solutions.

import { format, say } from "../../../app/language.js";
import { LIMITS } from "../../../engine/catalogue.js";
import { layout } from "../../../engine/game.js";
import { button, field, select } from "../../../ui/controls.js";
import { element, setVariables } from "../../../ui/dom.js";
import { miniBoard } from "../../../ui/mini-board.js";
import { methodName } from "../../../ui/searches.js";
import { foldButton } from "../forms.js";
import { outputOf, Runner } from "../run.js";
import { reveal } from "../tab.js";

/**
 * @import { Rust } from "../../../engine/types.js"
 * @typedef {{ board: Rust.Board, goal: Rust.Goal, recipes: Rust.Recipe[] }} Inputs What is compared.
 * @typedef {object} State
 * @property {Rust.SolveCall | null} call What was last asked for.
 * @property {number} listed How many boards show, as a solution may have thousands.
 * @property {import("../run.js").Run<Rust.Solution> | null} run
 */

const PAGE = 60;

/** @type {(inputs: Inputs, recipe: Rust.Recipe, wanted: "steps" | "all") => Rust.SolveCall} */
const callFor = ({ board, goal }, recipe, wanted) => ({
  board,
  goal,
  recipe,
  timeLimit: null,
  maxNodes: null,
  all: wanted === "all",
  steps: wanted === "steps",
  trace: false,
  tileMoves: false,
});

/** @param {Inputs} inputs The shortest solutions are the same for every method, so the quickest finds them. */
function callForAll(inputs) {
  const { cost, order } = inputs.recipes[0] ?? {};
  return callFor(inputs, { cost, order }, "all");
}

/** @type {(one: unknown, other: unknown) => boolean} */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * @param {Rust.SolutionStep} step
 * @param {number} index
 * @param {Rust.SolutionStep[]} steps
 */
function stepItem({ board, direction, g, h, f }, index, steps) {
  // The tile that moved is where the blank was.
  const moved = direction ? [layout(board).tiles[layout(steps[index - 1].board).tiles.indexOf(0)]] : [];
  return element(
    "li",
    {},
    element("b", {}, direction ? say("numberedMove", { n: index, direction: say(direction) }) : say("start")),
    miniBoard(board, moved),
    element("small", {}, () => `g=${format(g)} h=${format(h)}`),
    element("small", {}, () => `f=${format(f)}`),
  );
}

/**
 * @param {Rust.Solution} solution
 * @param {Rust.Recipe} recipe
 */
function allSolutions({ solutionCount: n = 0, solutions = [], cost }, recipe) {
  const letters = (/** @type {Rust.Direction[]} */ moves) => moves.map((direction) => direction[0]).join("") || "–";
  return [
    element(
      "p",
      { id: "solution-count" },
      say(recipe.cost === "tile" ? "cheapestCount" : "shortestCount", { n, cost }),
    ),
    element(
      "p",
      { class: "quiet" },
      say(n > solutions.length ? "firstSolutions" : "movesKey", { n: solutions.length }),
    ),
    element(
      "ol",
      { id: "all-solutions" },
      ...solutions.map((moves) => element("li", {}, element("code", {}, letters(moves)))),
    ),
  ];
}

/**
 * @param {import("../../../engine/client.js").Client} client
 * @param {{ root: HTMLElement, update(): void }} tab The view that draws it.
 */
export function solutionsPanel(client, tab) {
  const view = {
    /** @type {State} */
    state: { call: null, listed: PAGE, run: null },
    /** @param {Partial<State>} change */
    update(change) {
      view.state = { ...view.state, ...change };
      tab.update();
    },
  };
  /** @type {Runner<Rust.Solution>} */
  const runner = new Runner(client, view);

  /** @param {Inputs | null} inputs Gives the last call, only if it is of these. */
  function callUnder(inputs) {
    const { call } = view.state;
    const calls = inputs ? [callForAll(inputs), ...inputs.recipes.map((it) => callFor(inputs, it, "steps"))] : [];
    return calls.some((other) => isSame(other, call)) ? call : null;
  }

  /** @param {Rust.SolveCall | null} call Null closes the panel. */
  async function ask(call) {
    runner.reset(call);
    view.update({ call, listed: PAGE });
    if (!call) return;
    const work = runner.start(say("searching"), async (start) => {
      const ending = await start({ kind: "solving", ...call }).run();
      const answer = outputOf(ending);
      if (answer && "solution" in answer) runner.report({ result: answer.solution });
      else if (!ending.isStopped) throw answer?.failure;
    });
    reveal(tab.root, "#solutions .card > *");
    await work;
    reveal(tab.root, "#solutions .card > *");
  }

  /**
   * @param {Inputs} inputs
   * @param {Rust.SolveCall} call
   */
  function boards(inputs, call) {
    const { listed } = view.state;
    const steps = runner.of(call)?.result?.steps ?? [];
    const list = element("ol", { id: "solution-boards" }, ...steps.slice(0, listed).map(stepItem));
    const menu = select(
      inputs.recipes.map((recipe) => [JSON.stringify(recipe), methodName(recipe)]),
      JSON.stringify(call.recipe),
      (recipe) => ask(callFor(inputs, JSON.parse(recipe), "steps")),
    );
    return [
      element("div", { class: "fields result-tools" }, field(say("solutionBy"), menu)),
      steps.length > 0 && setVariables(list, { columns: layout(call.board).width }),
      listed < steps.length && button(say("showMore"), () => view.update({ listed: 2 * listed }), "plain"),
    ];
  }

  return {
    /** @param {Inputs | null} inputs Ends any work that is for others. */
    follow(inputs) {
      if (view.state.call && !callUnder(inputs)) ask(null);
    },

    /** @param {Inputs} inputs With at least one method. */
    render(inputs) {
      const [call, [first]] = [callUnder(inputs), inputs.recipes];
      const counted = call?.all && runner.of(call)?.result;
      /** @type {(key: import("../../../words/keys.js").Key, isOpen: boolean, opens: Rust.SolveCall) => HTMLElement} */
      const fold = (key, isOpen, opens) => foldButton(key, say(key), isOpen, (isOpen) => ask(isOpen ? opens : null));
      return element(
        "div",
        { id: "solutions", class: "stack" },
        element(
          "div",
          { class: "folds" },
          fold("solutionSteps", Boolean(call?.steps), callFor(inputs, first, "steps")),
          layout(inputs.board).tiles.length <= LIMITS.provableCells &&
            fold(first.cost === "tile" ? "allCheapest" : "allShortest", Boolean(call?.all), callForAll(inputs)),
        ),
        call &&
          element(
            "div",
            { class: "card" },
            ...(call.steps ? boards(inputs, call) : counted ? allSolutions(counted, call.recipe) : []),
            ...runner.status(),
          ),
      );
    },
  };
}
