// What the element shows: the board, a line under it, and the buttons.

import { say } from "../app/language.js";
import boardStyles from "../ui/board.css" with { type: "css" };
import { BoardView } from "../ui/board.js";
import { element, setText, setVariables } from "../ui/dom.js";
import { boardInWords } from "../ui/game-words.js";
import { takeKey } from "../ui/keys.js";
import { miniBoard } from "../ui/mini-board.js";
import { startPointer } from "../ui/pointer.js";
import styles from "./embed.css" with { type: "css" };

/**
 * @import { Language, Words } from "../app/language.js"
 * @import { Control } from "./attributes.js"
 * @import { Puzzle } from "./puzzle.js"
 * @typedef {{ language: Language, controls: Control[], picture: string | null, mistake: Words | null }} Look
 */

/** @type {Record<Control, { press(puzzle: Puzzle): unknown, isOpen(view: Puzzle["view"]): boolean }>} */
const BUTTONS = {
  shuffle: { press: (puzzle) => puzzle.act((state) => state.shuffle()), isOpen: () => true },
  hint: { press: (puzzle) => puzzle.hint(), isOpen: (view) => !view.isSolved && !view.position.unsolvable },
  undo: { press: (puzzle) => puzzle.undo(), isOpen: (view) => view.moveCount > 0 },
  solve: { press: (puzzle) => puzzle.solve(), isOpen: (view) => !view.isSolved && !view.position.unsolvable },
  restart: { press: (puzzle) => puzzle.act((state) => state.restart()), isOpen: (view) => view.canRestart },
};

export class Face {
  /** @type {Puzzle | null} */
  #puzzle = null;
  #board = new BoardView(element("div", { id: "board", role: "application", tabindex: 0 }), "button");
  #mistake = element("p", { class: "mistake", role: "alert" });
  #status = element("b");
  #count = element("span");
  #message = element("p", { class: "message", role: "status" });
  #news = element("p", { class: "unseen", "aria-live": "polite" });
  #goal = element("div", { class: "goal" });
  #buttons = element("div", { class: "buttons" });
  #game = element(
    "div",
    {},
    this.#board.root,
    element("p", { class: "score" }, this.#status, this.#count),
    this.#buttons,
    this.#goal,
    this.#message,
    this.#news,
  );
  #root = element("div", { class: "puzzle" }, this.#mistake, this.#game);
  #letGo = startPointer(this.#board, {
    isLocked: () => Boolean(this.#puzzle?.view.win),
    tilesPushedBy: (tile) => this.#puzzle?.state.tilesPushedBy(tile) ?? [],
    push: (tile) => this.#puzzle?.push(tile),
  });

  /** @param {ShadowRoot} shadow */
  constructor(shadow) {
    shadow.adoptedStyleSheets = [boardStyles, styles];
    shadow.append(this.#root);
    // Safari gives a clicked button no focus, and then the keys would stay with the page.
    this.#board.root.addEventListener("pointerup", () => this.#board.root.focus({ preventScroll: true }));
    this.#game.addEventListener("keydown", (event) => this.#onkey(event));
  }

  /**
   * @param {Puzzle | null} puzzle
   * @param {Look} look
   */
  draw(puzzle, { language, controls, picture, mistake }) {
    this.#puzzle = puzzle;
    this.#root.lang = language;
    this.#game.hidden = !puzzle;
    setText(this.#mistake, mistake?.(language) ?? "");
    if (!puzzle) return;

    const { position, isSolved, moveCount, win } = puzzle.view;
    if (position.board !== this.#board.root.dataset.board) this.#letGo();
    this.#board.show(position.board, position.goalBoard);
    this.#board.pieces.forEach((piece, tile) => {
      piece.classList.toggle("loose", !win && puzzle.state.tilesPushedBy(tile).length > 0);
    });
    this.#board.mark(puzzle.hintedTile);
    this.#board.root.setAttribute("aria-label", boardInWords(position.board)(language));
    this.#board.root.classList.toggle("won", win !== null);
    this.#root.classList.toggle("has-picture", picture !== null);
    setVariables(this.#root, { picture: picture ? `url(${JSON.stringify(picture)})` : "none" });

    const message = puzzle.message ?? (position.unsolvable ? say("unsolvable") : null);
    setText(this.#status, say(isSolved ? "statusSolved" : "statusUnsolved")(language));
    setText(this.#count, say("moveCount", { n: moveCount })(language));
    setText(this.#message, message?.(language) ?? "");
    setText(this.#news, [puzzle.news?.(language), isSolved && this.#status.textContent].filter(Boolean).join(" "));
    this.#drawGoal(position, language, picture === null);
    this.#drawButtons(puzzle, controls, language);
  }

  /**
   * A goal other than the usual one can't be guessed.
   * @param {Puzzle["view"]["position"]} position
   * @param {Language} language
   * @param {boolean} hasNumbers
   */
  #drawGoal({ goal, goalBoard }, language, hasNumbers) {
    this.#goal.hidden = goal === "ordered" || !hasNumbers;
    const drawn = `${goalBoard} ${language}`;
    if (this.#goal.hidden || this.#goal.dataset.drawn === drawn) return;
    this.#goal.dataset.drawn = drawn;
    const small = miniBoard(goalBoard);
    small.setAttribute("aria-label", boardInWords(goalBoard)(language));
    this.#goal.replaceChildren(say("goal")(language), small);
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Control[]} controls
   * @param {Language} language
   */
  #drawButtons(puzzle, controls, language) {
    const shown = () => [...this.#buttons.querySelectorAll("button")];
    if (String(shown().map(({ value }) => value)) !== String(controls))
      this.#buttons.replaceChildren(
        ...controls.map((value) => element("button", { value, onclick: () => this.#press(value) })),
      );
    shown().forEach((button, index) => {
      const control = controls[index];
      setText(button, say(puzzle.busy?.control === control ? "stop" : control)(language));
      button.setAttribute("aria-disabled", String(!BUTTONS[control].isOpen(puzzle.view)));
    });
  }

  /** @param {Control} control */
  #press(control) {
    const puzzle = this.#puzzle;
    if (puzzle?.busy?.control === control) puzzle.stop();
    else if (puzzle && BUTTONS[control].isOpen(puzzle.view)) BUTTONS[control].press(puzzle);
  }

  /** @param {KeyboardEvent} event */
  #onkey(event) {
    const puzzle = this.#puzzle;
    if (!puzzle || event.altKey) return;
    const isTaken = takeKey(event, {
      steer: (direction) => puzzle.act((state) => state.steer(direction, false)),
      undo: () => puzzle.undo(),
      redo: () => puzzle.act((state) => state.redo()),
    });
    // The page may be a slide show, which turns on the same keys.
    if (isTaken) event.stopPropagation();
  }
}
