// Check my answer: replays a student's moves, and shows where a correct A*'s count may fall.

import { attempt, explain } from "../../app/errors.js";
import { say } from "../../app/language.js";
import { goalInFull, goalName } from "../../app/words.js";
import { position, steps } from "../../engine/game.js";
import { button, checkbox, field, row, table } from "../../ui/controls.js";
import { element, typedIn } from "../../ui/dom.js";
import { goalFields } from "../../ui/goal-field.js";
import { miniBoard } from "../../ui/mini-board.js";
import { drawnFor } from "../../ui/patch.js";
import { PathView } from "../../ui/path.js";
import { replayOf } from "../../ui/replay.js";
import { twoBoardsQuestion } from "../../ui/two-boards.js";
import { unsolvableAdvice } from "../../ui/unsolvable.js";
import { hrefFor } from "./address.js";
import { costField, costNamed, form, submitButton } from "./forms.js";
import { outputOf, Runner } from "./run.js";
import { reveal, tabView } from "./tab.js";
import { verdictWords } from "./verdict.js";

/**
 * @import { Rust } from "../../engine/types.js"
 * @typedef {{ board: string, moves: string, goal: string, cost: Rust.Cost, tileMoves: boolean }} Answer As it was typed.
 * @typedef {{ start: Rust.Position, checked: Rust.CheckResult | null, failure?: import("../../engine/protocol.js").Failure | null }} Checked
 * @typedef {{ answer: Answer, run: import("./run.js").Run<Checked> | null }} State
 */

const EXAMPLE = {
  board: "[[1, 0, 3], [4, 2, 6], [7, 5, 8]]",
  moves: "['DOWN', 'LEFT', 'RIGHT', 'DOWN', 'RIGHT']",
};

/** A longer answer is left out of the address, which browsers and chat programs limit. */
const MOST_IN_LINK = 8000;

/**
 * @param {Record<string, unknown>} fields From storage or a link.
 * @returns {Answer}
 */
const answerOf = ({ board, moves, goal, cost, tileMoves }) => ({
  board: String(board ?? ""),
  moves: String(moves ?? ""),
  goal: String(goal ?? "ordered"),
  cost: costNamed(cost),
  tileMoves: tileMoves === true,
});

/**
 * It plays as soon as it is drawn, and stops when it is taken off the page.
 * @param {Rust.Position} start
 * @param {Rust.Direction[]} moves
 */
function replay(start, moves) {
  const played = steps(start.board, moves);
  const path = new PathView((step) => player.jump(step));
  const pace = { speeds: ["1", "3", "6", "12", "100"], speed: "3" };
  const { stage, player } = replayOf(start, moves, pace, (step) => path.show(played, step));
  player.play();
  return element("div", { class: "replay" }, stage, element("div", { class: "stack" }, player.root, path.root));
}

/**
 * @param {Rust.TieCounts[]} ties
 * @param {Rust.Position} start
 */
function counts(ties, { board, goal }) {
  const rows = ties.map(({ heuristic, range: { ours, firstIn, fewest, most } }) => [
    say(heuristic),
    ours,
    firstIn,
    say("range", { least: fewest, most }),
  ]);
  const rules = /** @type {const} */ (["ruleOrder", "ruleTake", "ruleAdd", "ruleCount"]);
  return [
    element("h3", {}, say("nodesExpanded")),
    rows.length > 0
      ? table(say("nodesExpanded"), [say("heuristic"), say("ourTies"), say("firstInTies"), say("anyTies")], rows)
      : element("p", {}, say("tooLargeToCount")),
    rows.length > 0 &&
      row(
        element(
          "a",
          { class: "button", href: hrefFor({ view: "learn", tab: "test", from: "count", board, goal }) },
          say("checkCount"),
        ),
      ),
    element(
      "details",
      {},
      element("summary", {}, say("whyCountsDiffer")),
      element("p", { class: "quiet" }, say("tiesNote")),
      element("ul", { class: "quiet" }, ...rules.map((key) => element("li", {}, say(key)))),
    ),
  ];
}

/**
 * @param {Checked} result
 * @param {Rust.Cost} cost
 * @param {(goal: Rust.Goal) => void} aimFor
 */
function findings({ start, checked, failure }, cost, aimFor) {
  const goal = element("p", { class: "quiet" }, say("goalSentence", { goal: goalInFull(start.goal) }));
  if (!checked) {
    const note = failure?.internal.reason === "SolvedForAnother" && element("p", {}, explain(failure));
    return [element("div", { class: "stack", role: "status" }, note, unsolvableAdvice(start, aimFor)), goal];
  }
  const { mark, played, ties } = checked;
  const other = mark.verdict?.reachedGoal ?? mark.verdict?.nearerGoal;
  const kind = mark.verdict?.solves ? "judgement good" : "judgement bad";
  return [
    element("p", { id: "verdict", class: kind, role: "status" }, verdictWords(mark, cost)),
    goal,
    other && row(button(say("useGoal", { goal: goalName(other) }), () => aimFor(other))),
    !start.unsolvable && drawnFor(checked, () => replay(start, played)),
    ...(!start.unsolvable && cost === "moves" ? counts(ties, start) : []),
  ];
}

/**
 * @param {import("../../app/router.js").App} app
 * @param {import("./tab.js").Shared} shared
 * @returns {import("./tab.js").Tab}
 */
export function checkTab({ client, store, history }, { bench: { library }, onchange }) {
  /** @type {State} */
  const first = { answer: answerOf({}), run: null };
  const view = tabView("lab stack", first, render);
  const runner = new Runner(client, view);
  /** Whether the answer was typed here, and so is more than a link can bring back. */
  let isTyped = false;

  /** @param {Answer} answer */
  function show(answer) {
    view.update({ answer });
    runner.reset(answer);
    onchange();
  }

  /** @param {Partial<Answer>} change */
  function edit(change) {
    isTyped = true;
    show({ ...view.state.answer, ...change });
    store.remember("answer", { ...view.state.answer, isChecked: false });
  }

  /** @param {string} board A goal in it goes into the goal's field, where it can then be changed. */
  const editBoard = (board) =>
    edit({ board, goal: attempt(() => library.readProblem(board)).value?.goal ?? view.state.answer.goal });

  function check() {
    const { board, moves, goal, ...rules } = view.state.answer;
    runner.reset(view.state.answer);
    return runner.start(say("searching"), async (run) => {
      const start = position(library.readProblem(board).board, library.readGoal(goal));
      const task = { board: start.board, moves, rules: { ...rules, goal: library.readGoal(goal) } };
      const ending = await run({ kind: "checking", ...task }).run();
      if (start.unsolvable && !ending.output)
        return runner.report({ result: { start, checked: null, failure: ending.failure } });
      const checked = outputOf(ending);
      if (checked?.mark.verdict || (checked && !ending.isStopped)) runner.report({ result: { start, checked } });
      onchange();
    });
  }

  /** @param {Partial<Answer>} [change] */
  async function submit(change) {
    view.update({ answer: { ...view.state.answer, ...change } });
    if (!view.state.answer.goal.trim()) return view.root.querySelector("input")?.focus();
    store.remember("answer", { ...view.state.answer, isChecked: true });
    const checking = check();
    reveal(view.root, ".activity");
    await checking;
    reveal(view.root, ".lab-result > :first-child");
  }

  /** @param {Answer} answer */
  function fields({ board, moves, goal, cost, tileMoves }) {
    /** @type {(value: string, placeholder: string, take: (text: string) => void, required?: boolean) => HTMLElement} */
    const area = (value, placeholder, take, required) =>
      element("textarea", {
        rows: 2,
        value,
        placeholder,
        required,
        oninput: (/** @type {Event} */ event) => take(typedIn(event)),
      });
    const question = twoBoardsQuestion(attempt(() => library.readProblem(board)).error, editBoard);
    return form(
      () => submit(),
      element("div", { class: "fields" }, field(say("board"), area(board, EXAMPLE.board, editBoard, true))),
      element("div", { role: "status" }, question),
      element(
        "div",
        { class: "fields" },
        field(
          say("yourMoves"),
          area(moves, EXAMPLE.moves, (moves) => edit({ moves })),
        ),
      ),
      element(
        "div",
        { class: "fields" },
        ...goalFields(goal, (goal) => edit({ goal })),
        costField(cost, (cost) => edit({ cost })),
      ),
      checkbox(say("tileMoves"), tileMoves, (tileMoves) => edit({ tileMoves })),
      row(
        submitButton(say("checkIt")),
        !board && !moves && button(say("checkExample"), () => submit(answerOf(EXAMPLE))),
      ),
    );
  }

  /** @type {import("./tab.js").Render<State>} */
  function render({ answer }) {
    const { result, doing, error, isStopped } = runner.of(answer) ?? {};
    const shown = result ? findings(result, answer.cost, (goal) => submit({ goal })) : [];
    const typed = attempt(() => library.readProblem(answer.board || EXAMPLE.board)).value;
    return [
      element("div", { class: "lab-form stack" }, element("p", { class: "quiet" }, say("checkIntro")), fields(answer)),
      result || doing || error || isStopped
        ? element("div", { class: "lab-result card" }, ...shown, ...runner.status())
        : element(
            "div",
            { class: "lab-result invitation" },
            typed && miniBoard(typed.board),
            element("p", {}, say("checkPromise")),
          ),
    ];
  }

  /** @param {Answer} answer Gives what a link holds of it. */
  function fieldsOf({ board, moves, goal, cost, tileMoves }) {
    const read = () => ({
      board: library.readProblem(board).board,
      goal: library.readGoal(goal),
      moves: moves || null,
      cost: cost === "moves" ? null : cost,
      "tile-moves": tileMoves ? 1 : null,
    });
    return (moves.length <= MOST_IN_LINK && attempt(read).value) || null;
  }

  /** @param {URLSearchParams} link Its answer takes the place of the stored one only once it is changed. */
  function open(link) {
    const given = answerOf({ ...Object.fromEntries(link), tileMoves: link.has("tile-moves") });
    const answer = { ...given, board: attempt(() => library.readBoard(given.board)).value ?? given.board };
    // Back leads to a link to the answer that is here, as it was typed.
    if (JSON.stringify(fieldsOf(answer) ?? 0) === JSON.stringify(fieldsOf(view.state.answer))) return view.update();
    isTyped = false;
    show(answer);
    store.put("answer", { ...answer, isChecked: link.has("run") }, "sessionStorage");
    if (link.has("run")) check();
  }

  return {
    root: view.root,
    fields() {
      const given = fieldsOf(view.state.answer);
      return given ? { ...given, run: view.state.run?.result ? 1 : null } : {};
    },
    enter(link) {
      const isFirst = !view.state.run;
      const last = store.recall("answer");
      // After a reload or Back, what was typed is newer than the address.
      const isOutdated = history.isRevisit && (isFirst ? last.board : isTyped);
      if (link?.has("board") && !isOutdated) return open(link);
      if (!isFirst) return view.update();
      isTyped = true;
      show(answerOf(last));
      if (last.isChecked) check();
    },
    leave: () => view.update(),
  };
}
