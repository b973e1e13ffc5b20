// The board and goal that the explorer and the comparison work on.

import { explain } from "../../app/errors.js";
import { say } from "../../app/language.js";
import { position } from "../../engine/game.js";
import { button, field, row, select } from "../../ui/controls.js";
import { element, setChildren } from "../../ui/dom.js";
import { goalField } from "../../ui/goal-field.js";
import { twoBoardsQuestion } from "../../ui/two-boards.js";
import { unsolvableAdvice } from "../../ui/unsolvable.js";

/**
 * @import { Words } from "../../app/language.js"
 * @import { Library, Rust } from "../../engine/types.js"
 * @import { Parcel } from "../../app/router.js"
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

export class Subject {
  position = position(EXAMPLES[1][0], "ordered");
  /** If not, `position` is only the last that could be read. */
  isReadable = true;
  #text = element("textarea", {
    rows: 1,
    oninput: (/** @type {InputEvent} */ event) => this.#read(event.inputType ?? ""),
    // It is a textarea so as to take pasted rows, but it shows one line.
    onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && event.preventDefault(),
  });
  #goal = goalField(() => this.#read());
  #message = element("div", { class: "message", role: "status" });
  #examples;
  #library;
  #onchange;

  /**
   * @param {Library} library
   * @param {() => void} onchange Called when the user changes it here.
   * @param {PlayDoor} [play] With none, it has no menu of examples either.
   */
  constructor(library, onchange, play) {
    this.#library = library;
    this.#onchange = onchange;
    const choices = EXAMPLES.map(([board, n]) => /** @type {[string, Words]} */ ([board, say("moveCount", { n })]));
    this.#examples = select([...choices, ["game", say("gamesBoard")]], "", (choice) => {
      const { board, goal } = play && choice === "game" ? play.board() : { board: choice, goal: "ordered" };
      this.#choose(board, goal);
    });
    // It stands for any other board, so it is shown but can't be chosen.
    this.#examples.prepend(element("option", { value: "", disabled: true }, say("chooseOne")));
    const carry = () =>
      this.isReadable ? play?.carry({ board: this.position.board, goal: this.position.goal }) : this.focus();
    this.fields = row(
      field(say("board"), this.#text),
      play && field(say("examples"), this.#examples),
      ...this.#goal.fields,
    );
    this.root = element(
      "div",
      { class: "subject" },
      this.fields,
      play && button(say("playThis"), carry, "plain"),
      this.#message,
    );
    this.show(this.position.board, this.position.goal);
  }

  /** Differs when the board or the goal does. */
  get key() {
    return this.isReadable ? `${this.position.board} to ${this.position.goal}.` : "unreadable";
  }

  focus() {
    this.#text.focus();
  }

  /**
   * @param {Rust.Board} board
   * @param {Rust.Goal} goal
   */
  show(board, goal) {
    this.#take(board, goal);
    [this.#text.value, this.#goal.value] = [board, goal];
  }

  /**
   * Shows a link's board, if it has one. One that can't be read leaves the subject as it was.
   * @param {URLSearchParams} link
   */
  openLink(link) {
    const [board, goal] = [link.get("board"), link.get("goal") || "ordered"];
    if (board !== null) this.tryLink(() => this.show(this.#library.readBoard(board), this.#library.readGoal(goal)));
  }

  /** @param {() => void} open Takes some part of a link, and throws if it can't. */
  tryLink(open) {
    try {
      open();
    } catch (error) {
      this.refuseLink(explain(error));
    }
  }

  /** @param {Words} cause */
  refuseLink(cause) {
    this.#tell(say("badLink", { cause }), "warning");
  }

  /**
   * @param {Words} words
   * @param {"warning" | "quiet"} kind
   */
  #tell(words, kind) {
    setChildren(this.#message, element("p", { class: kind }, words));
  }

  /**
   * @param {Rust.Board} board
   * @param {Rust.Goal} goal
   */
  #choose(board, goal) {
    this.show(board, goal);
    this.#onchange();
  }

  /**
   * @param {Rust.Board} board
   * @param {Rust.Goal} goal
   */
  #take(board, goal) {
    this.position = position(board, goal);
    this.isReadable = true;
    this.#examples.value = goal === "ordered" && EXAMPLES.some(([example]) => example === board) ? board : "";
    setChildren(
      this.#message,
      unsolvableAdvice(this.position, (other) => this.#choose(board, other)),
      this.position.unsolvable &&
        button(say("otherBoard"), () => this.#choose(this.#library.exampleFor(goal, board), goal)),
    );
  }

  /** @param {string} [edit] How the board's text was changed, if it was. */
  #read(edit) {
    // So that, if this can't be read, the last example can be chosen again.
    this.#examples.value = "";
    this.isReadable = false;
    try {
      const { board, goal } = this.#library.readProblem(this.#text.value);
      if (goal && edit !== undefined) this.#goal.value = goal;
      if (edit === "insertFromPaste") this.#text.value = board;
      if (this.#goal.isWaiting) this.#tell(say("typeGoal"), "quiet");
      else this.#take(board, this.#library.readGoal(this.#goal.value));
    } catch (error) {
      const question = twoBoardsQuestion(error, (text) => this.#paste(text));
      if (question) setChildren(this.#message, question);
      else this.#tell(explain(error), "warning");
    }
    this.#onchange();
  }

  /** @param {string} text */
  #paste(text) {
    this.#text.value = text;
    this.focus();
    this.#read("insertFromPaste");
  }
}
