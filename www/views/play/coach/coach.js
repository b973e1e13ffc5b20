// Hint, when it gives the method: a card that follows the player until it is closed.

import { say } from "../../../app/language.js";
import { layout } from "../../../engine/game.js";
import { loadLibrary } from "../../../engine/library.js";
import { nextAsking, pace } from "../../../ui/coach/asking.js";
import { drawMarks } from "../../../ui/coach/marks.js";
import { coachSays, speech } from "../../../ui/coach/speech.js";
import { button, iconButton, row } from "../../../ui/controls.js";
import { byId, element, setAttribute } from "../../../ui/dom.js";
import { patch } from "../../../ui/patch.js";
import { hintChoice } from "../dialogs/setting.js";
import { details, dock, resultCard } from "../results.js";
import { isSamePosition, isSameStart } from "../session.js";

/**
 * @import { Library, Rust } from "../../../engine/types.js"
 * @import { BoardView } from "../../../ui/board.js"
 * @import { Result, Results } from "../results.js"
 * @import { Session } from "../session.js"
 */

class CoachCard {
  isOpen = true;
  root = resultCard("coach");
  #session;
  #results;
  #board;
  #coach;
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
    this.#results = results;
    setAttribute(this.root, "aria-label", say("coach"));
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

  /** @param {Rust.Coaching} coaching */
  #render(coaching) {
    const session = this.#session;
    const [label, method] = nextAsking(coaching);
    const onchange = () => session.hintsMethod || byId("hint").click();
    return [
      dock(
        speech(coachSays(coaching)),
        button(label, () => this[method](), "asking", { "data-key": "asking" }),
        iconButton("close", say("close"), () => this.#results.close()),
      ),
      details(
        element("p", {}, say("key")),
        layout(session.view.position.goalBoard).tiles.at(-1) !== 0 && element("p", {}, say("coachOtherGoal")),
        row(
          element("div", { onchange }, hintChoice(session.app.settings)),
          element("a", { class: "button", href: "#view=lessons" }, say("toLessons")),
        ),
      ),
    ];
  }

  #draw() {
    const coaching = this.#coach.view();
    if (!coaching) return;
    patch(this.root, ...this.#render(coaching));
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
