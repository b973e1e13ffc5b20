// Hint, when it gives the method: a card that follows the player until it is closed.

import { say } from "../../../app/language.js";
import { layout } from "../../../engine/game.js";
import { loadLibrary } from "../../../engine/library.js";
import { nextAsking, pace } from "../../../ui/coach/asking.js";
import { drawMarks } from "../../../ui/coach/marks.js";
import { Speech } from "../../../ui/coach/speech.js";
import { iconButton, row } from "../../../ui/controls.js";
import { byId, element, setAttribute, setText } from "../../../ui/dom.js";
import { hintChoice } from "../dialogs/setting.js";
import { resultCard } from "../results.js";
import { isSamePosition, isSameStart } from "../session.js";

/**
 * @import { Library } from "../../../engine/types.js"
 * @import { BoardView } from "../../../ui/board.js"
 * @import { Result, Results } from "../results.js"
 * @import { Session } from "../session.js"
 */

class CoachCard {
  isOpen = true;
  #session;
  #board;
  #coach;
  #speech = new Speech();
  #asking = element("button", { class: "asking" });
  #pace = pace(() => this.#showMove());

  /**
   * @param {Session} session
   * @param {Results} results
   * @param {BoardView} board
   * @param {Library} library
   */
  constructor(session, results, board, library) {
    this.#session = session;
    this.#board = board;
    this.#coach = new library.Coach();
    const { root, dock, details } = resultCard("coach");
    setAttribute(root, "aria-label", say("coach"));
    dock.append(
      this.#speech.root,
      this.#asking,
      iconButton("close", say("close"), () => results.close()),
    );
    const choice = hintChoice(session.app.settings);
    choice.addEventListener("change", () => session.hintsMethod || byId("hint").click());
    details.append(
      element("p", {}, say("key")),
      element("p", { hidden: layout(session.view.position.goalBoard).tiles.at(-1) === 0 }, say("coachOtherGoal")),
      row(choice, element("a", { class: "button", href: "#view=lessons" }, say("toLessons"))),
    );
    this.root = root;
  }

  /** @param {boolean} isMove */
  follow(isMove) {
    const { board, goalBoard } = this.#session.view.position;
    this.#coach.follow(board, goalBoard, isMove);
    this.#draw();
  }

  ask() {
    this.#session.setPaused(false);
    this.#coach.ask();
    this.stopShowing();
  }

  show() {
    this.#session.setPaused(false);
    this.#coach.setShowing(true);
    this.#draw();
  }

  stopShowing() {
    this.#coach.setShowing(false);
    this.#draw();
  }

  hold = this.stopShowing;

  #showMove() {
    const coaching = this.#coach.view();
    if (coaching) this.#session.act((state) => state.pushForPlayer(coaching.step.tile), "solver");
  }

  #draw() {
    const coaching = this.#coach.view();
    if (!coaching) return;
    const [label, method] = nextAsking(coaching);
    setText(this.#asking, label);
    this.#asking.onclick = () => this[method]();
    this.#speech.coach(coaching);
    drawMarks(this.#board, coaching);
    this.#pace(coaching.isShowing);
  }

  /** @type {Result["isStillValid"]} */
  isStillValid(now, before) {
    return !now.isSolved && isSameStart(now, before);
  }

  /** @type {import("../session.js").Listener} */
  onchange(now, before, actor) {
    if (actor === "player") this.#coach.setShowing(false);
    if (actor === "player" || !isSamePosition(now, before)) this.follow(now.moveCount > before.moveCount);
  }

  close() {
    this.isOpen = false;
    this.#pace(false);
    this.#coach.free();
    drawMarks(this.#board, null);
  }
}

/**
 * @param {Session} session
 * @param {Results} results
 * @param {BoardView} board
 * @returns {Promise<() => void>} What Hint does: opens the card, or asks it for more.
 */
export async function createCoach(session, results, board) {
  const library = await loadLibrary();
  /** @type {CoachCard | undefined} */
  let card;
  session.app.settings.watch(() => card?.isOpen && !session.hintsMethod && results.close());
  return () => {
    if (card?.isOpen) return card.ask();
    results.close();
    session.act((state) => state.markHelped());
    card = new CoachCard(session, results, board, library);
    results.show(card);
    card.follow(false);
  };
}
