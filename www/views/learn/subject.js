// The form for the board and method under study. A small screen folds it behind a one-line summary.

import { attempt, explain } from "../../app/errors.js";
import { join, say } from "../../app/language.js";
import { goalName } from "../../app/words.js";
import { ALGORITHMS } from "../../engine/catalogue.js";
import { layout } from "../../engine/game.js";
import { button, field, icon, select } from "../../ui/controls.js";
import { element, setVariables, typedIn } from "../../ui/dom.js";
import { goalFields } from "../../ui/goal-field.js";
import { miniBoard } from "../../ui/mini-board.js";
import { methodName } from "../../ui/searches.js";
import { twoBoardsQuestion } from "../../ui/two-boards.js";
import { unsolvableAdvice } from "../../ui/unsolvable.js";
import { foldButton, namesField } from "./forms.js";
import { formulaField, heuristicField } from "./method/formula.js";
import { optionControls, optionFields } from "./method/options.js";

/**
 * @import { Words } from "../../app/language.js"
 * @import { Parcel } from "../../app/router.js"
 * @import { Workbench } from "./workbench.js"
 * @typedef {{ board(): Parcel, carry(parcel: Parcel): unknown }} PlayDoor The ways from and to Play.
 */

/** @type {[board: string, moves: number][]} */
const EXAMPLES = [
  ["1 0 3/4 2 6/7 5 8", 3],
  ["1 3 5/4 8 2/7 0 6", 7],
  ["8 1 3/4 0 2/7 6 5", 14],
  ["7 2 4/5 0 6/8 3 1", 20],
  ["8 6 7/2 5 4/3 0 1", 31],
];

/** @param {string} board Of any size, in the room of one field. */
function thumbnail(board) {
  const { tiles, width } = layout(board);
  const picture = element("span", { class: "subject-board", "aria-hidden": "true" }, miniBoard(board));
  return setVariables(picture, { side: Math.max(width, tiles.length / width) });
}

/**
 * A goal in the text goes into the goal's field, where it can then be changed.
 * @param {Workbench} bench
 * @param {string} text
 * @param {boolean} isPasted If so, it is put on one line.
 */
function takeBoard(bench, text, isPasted) {
  const read = attempt(() => bench.library.readProblem(text)).value;
  bench.edit({ board: read && isPasted ? read.board : text, goal: read?.goal ?? bench.state.goal });
}

/** @param {Workbench} bench */
const boardField = (bench) =>
  field(
    say("board"),
    // It is a textarea so as to take pasted rows, but it shows one line.
    element("textarea", {
      id: "subject-text",
      rows: 1,
      value: bench.state.board,
      oninput: (/** @type {InputEvent} */ event) =>
        takeBoard(bench, typedIn(event), event.inputType === "insertFromPaste"),
      onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && event.preventDefault(),
    }),
  );

/**
 * @param {Workbench} bench
 * @param {PlayDoor} play
 */
function examplesField(bench, play) {
  const start = bench.readPosition().value;
  const shown = EXAMPLES.find(([board]) => start?.goal === "ordered" && board === start.board)?.[0] ?? "";
  // Their distances are to the usual goal, which comes with them.
  const note = bench.state.goal === "ordered" ? "" : goalName("ordered");
  /** @type {[string, Words][]} */
  const choices = EXAMPLES.map(([board, n]) => [board, join([say("moveCount", { n }), note], " · ")]);
  const menu = select([["", say("chooseOne")], ...choices, ["game", say("gamesBoard")]], shown, (choice) => {
    const { board, goal } = choice === "game" ? play.board() : { board: choice, goal: "ordered" };
    bench.edit({ board, goal });
  });
  // It stands for any other board, so it is shown but can't be chosen.
  menu.options[0].disabled = true;
  return field(say("examples"), menu);
}

/** @param {Workbench} bench */
function methodFields(bench) {
  const { algorithm, heuristic } = bench.state;
  const choose = (/** @type {string} */ chosen) =>
    bench.edit({ algorithm: ALGORITHMS.find(({ name }) => name === chosen) });
  const names = ALGORITHMS.map(({ name }) => name);
  return [
    namesField("algorithm", names, algorithm.name, choose),
    algorithm.takesHeuristic && heuristicField(heuristic, (heuristic) => bench.edit({ heuristic })),
  ];
}

/** @param {Workbench} bench What is wrong with the board or the goal, and ways to mend it. */
function boardAdvice(bench) {
  const { value: start, error } = bench.readPosition();
  if (!bench.state.goal.trim()) return [element("p", { class: "quiet" }, say("typeGoal"))];
  if (!start) {
    const question = twoBoardsQuestion(error, (text) => takeBoard(bench, text, true));
    return [question ?? element("p", { class: "warning" }, explain(error))];
  }
  const takeOther = () => bench.edit({ board: bench.library.exampleFor(start.goal, start.board) });
  return [
    unsolvableAdvice(start, (goal) => bench.edit({ goal })),
    start.unsolvable && button(say("otherBoard"), takeOther),
  ];
}

/**
 * @param {Workbench} bench
 * @param {object} form
 * @param {boolean} form.hasMethod Whether it asks for one method. If not, it has the options of them all.
 * @param {PlayDoor} [form.play] With none, it has no menu of examples either.
 * @returns {[summary: HTMLElement, fields: HTMLElement]}
 */
export function subjectForm(bench, { hasMethod, play }) {
  const { goal, lastRead, algorithm, heuristic, options, showsFields, showsOptions, linkFault } = bench.state;
  const algorithms = hasMethod ? [algorithm] : ALGORITHMS;
  const n = Object.keys(optionFields(options, algorithms)).length;
  const optionsLabel = say(n ? "optionsSet" : "options", { n });
  const optionsFault = algorithms.map((each) => bench.readRecipe(each).error).find(Boolean);
  const method = { algorithm: algorithm.name, heuristic: algorithm.takesHeuristic ? bench.spell(heuristic) : null };
  const carry = () =>
    bench.readPosition().value ? play?.carry(bench.boardFields()) : document.getElementById("subject-text")?.focus();

  const summary = element(
    "button",
    {
      id: "subject-summary",
      "aria-expanded": String(showsFields),
      onclick: () => bench.edit({ showsFields: !showsFields }),
    },
    thumbnail(lastRead.board),
    element(
      "span",
      { class: "subject-words" },
      element("b", {}, hasMethod ? methodName(method) : lastRead.board),
      element("small", {}, join([say("subjectGoal", { goal: goalName(lastRead.goal) }), n ? optionsLabel : ""], " · ")),
    ),
    icon("down"),
  );
  const fields = element(
    "div",
    { class: "fields subject-fields" },
    thumbnail(lastRead.board),
    boardField(bench),
    play && examplesField(bench, play),
    ...goalFields(goal, (goal) => bench.edit({ goal })),
    ...(hasMethod ? methodFields(bench) : []),
    element(
      "div",
      { class: "subject-actions" },
      foldButton("options", optionsLabel, showsOptions, (showsOptions) => bench.edit({ showsOptions })),
      play && button(say("playThis"), carry, "plain", { id: "play-subject" }),
    ),
  );
  const form = element(
    "div",
    { class: showsFields ? "subject" : "subject folded" },
    fields,
    hasMethod && algorithm.takesHeuristic && heuristic === "own" && formulaField(bench),
    showsOptions &&
      element(
        "div",
        { class: "options fields" },
        ...optionControls(options, algorithms, (options) => bench.edit({ options })),
      ),
    element(
      "div",
      { class: "message", role: "status" },
      linkFault && element("p", { class: "warning" }, say("badLink", { cause: linkFault })),
      ...boardAdvice(bench),
      Boolean(optionsFault) && element("p", { class: "warning" }, explain(optionsFault)),
    ),
  );
  return [summary, form];
}
