// The board and goal that the explorer and the comparison work on.

import { inspect } from "../engine.js";
import { explain, join, say } from "../i18n.js";
import { act, game, view } from "../play/session.js";
import { parityReason } from "../play/warning.js";
import { button, field, row, select } from "../ui/controls.js";
import { element, setChildren } from "../ui/dom.js";
import { goalField } from "../ui/goal-field.js";

/** @type {[board: string, moves: number][]} */
const EXAMPLES = [
  ["1 0 3/4 2 6/7 5 8", 3],
  ["1 3 5/4 8 2/7 0 6", 7],
  ["8 1 3/4 0 2/7 6 5", 14],
  ["7 2 4/5 0 6/8 3 1", 20],
  ["8 6 7/2 5 4/3 0 1", 31],
];

export class Subject {
  position = inspect(EXAMPLES[1][0], "ordered");
  #text = element("textarea", {
    rows: 1,
    spellcheck: "false",
    autocapitalize: "off",
    oninput: (/** @type {InputEvent} */ event) => this.#read(event.inputType === "insertFromPaste"),
  });
  #goal = goalField(() => this.#read());
  #message = element("div", { class: "row warning", role: "status" });
  #onchange;

  /** @param {() => void} onchange */
  constructor(onchange) {
    this.#onchange = onchange;
    const choices = EXAMPLES.map(
      ([board, n]) => /** @type {[string, import("../i18n.js").Words]} */ ([board, say("moveCount", { n })]),
    );
    const examples = select([["", say("chooseOne")], ["game", say("gamesBoard")], ...choices], "", (board) => {
      examples.value = "";
      if (board === "game") this.#choose(view.position.board, view.position.goal);
      else this.#choose(board, "ordered");
    });
    this.fields = row(field(say("board"), this.#text), field(say("examples"), examples), ...this.#goal.fields);
    this.root = element("div", { class: "subject" }, this.fields, this.#message);
    this.set(this.position.board, this.position.goal);
    // It is a textarea so as to take pasted rows, but it shows one line.
    this.#text.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  }

  /**
   * @param {string} board
   * @param {string} goal
   * @returns {unknown} The error, if either can't be read. The subject then stays as it was.
   */
  set(board, goal) {
    const error = this.#inspect(board, goal);
    this.#text.value = this.position.board;
    this.#goal.value = this.position.goal;
    return error;
  }

  /** @param {import("../i18n.js").Words} words */
  complain(words) {
    setChildren(this.#message, words);
  }

  /**
   * @param {string} board
   * @param {string} goal
   */
  #choose(board, goal) {
    this.set(board, goal);
    this.#onchange();
  }

  /**
   * @param {string} board
   * @param {string} goal
   */
  #inspect(board, goal) {
    try {
      this.position = inspect(board, goal);
    } catch (error) {
      return error;
    }
    // Studying the board in play shows its solution.
    if ([view.start, view.position.board].includes(this.position.board) && !view.isSolved)
      act(() => game.markHelped(), "solver");
    const why = this.position.unsolvable;
    const other = why?.otherGoal;
    const offer = other && button(say("useGoal", { goal: say(other) }), () => this.#choose(this.position.board, other));
    setChildren(this.#message, why && join([say("unsolvable"), parityReason(why)]), offer);
  }

  #read(isPasted = false) {
    const error = this.#inspect(this.#text.value, this.#goal.value);
    if (error) return this.complain(explain(error));
    if (isPasted) this.#text.value = this.position.board;
    this.#onchange();
  }
}
