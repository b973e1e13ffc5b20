// One game on one board, with the help that its controls ask for.

import { explain, isRefusal } from "../app/errors.js";
import { say } from "../app/language.js";
import { hintInWords, moveInWords } from "../ui/game-words.js";

/**
 * @import { Words } from "../app/language.js"
 * @import { PlayState, Rust } from "../engine/types.js"
 */

const PLAYBACK_MS = 300;
/** Enough to prove most 4×4 boards. A visitor wouldn't wait for the rest. */
const SEARCH_SECONDS = 2;

export class Puzzle {
  /** @type {Words | null} The line under the board. */
  message = null;
  /** @type {Words | null} What only a screen reader needs to hear. */
  news = null;
  /** @type {number | null} */
  hintedTile = null;
  /** @type {{ control: "hint" | "solve", stopper: AbortController } | null} The search or playback under way. */
  busy = null;
  #onchange;
  #onmove;

  /**
   * @param {PlayState} state
   * @param {() => void} onchange
   * @param {(now: Rust.View) => void} onmove
   */
  constructor(state, onchange, onmove) {
    this.state = state;
    this.view = state.view();
    this.#onchange = onchange;
    this.#onmove = onmove;
  }

  /**
   * The player's change, which takes over from the solver.
   * @param {(state: PlayState) => void} change
   */
  act(change) {
    this.stop();
    this.#change(change);
  }

  /** @param {number} tile */
  push(tile) {
    if (this.state.tilesPushedBy(tile).length > 0) this.act((state) => state.push(tile));
    else if (!this.view.win) this.#tell(say("notInLine", { tile }));
  }

  /** With no moves left, the game would go back to the board before, which the page never gave. */
  undo() {
    if (this.view.moveCount > 0) this.act((state) => state.undo());
  }

  stop() {
    if (!this.busy) return;
    this.busy.stopper.abort();
    this.busy = null;
    this.#tell(null);
  }

  async hint() {
    if (!this.view.hint && !(await this.#findRoute("hint"))) return;
    this.stop();
    const { hint } = this.view;
    this.hintedTile = hint?.step.tile ?? null;
    this.#tell(hint && hintInWords(hint));
  }

  async solve() {
    const signal = await this.#findRoute("solve");
    while (signal && !signal.aborted) {
      this.#change((state) => state.seek((this.view.routePosition ?? 0) + 1));
      if (this.view.isSolved && !signal.aborted) this.stop();
      await new Promise((resolve) => setTimeout(resolve, PLAYBACK_MS));
    }
  }

  /**
   * @param {"hint" | "solve"} control
   * @returns {Promise<AbortSignal | undefined>} If there is a route, what says when the player has taken over.
   */
  async #findRoute(control) {
    this.stop();
    const { board, goal, unsolvable } = this.view.position;
    if (unsolvable || this.view.isSolved) return undefined;
    this.busy = { control, stopper: new AbortController() };
    const { signal } = this.busy.stopper;
    this.#tell(say("searching"));
    try {
      const { solveAsync } = await import("../engine/package/eight_puzzle.js");
      const { moves, lowerBound } = await solveAsync(board, { goal, signal, timeLimit: SEARCH_SECONDS });
      if (signal.aborted) return undefined;
      this.#change((state) => state.follow(moves, lowerBound, control === "solve"));
      return signal;
    } catch (error) {
      if (signal.aborted) return undefined;
      console.error(error);
      this.stop();
      this.#tell(say("partFailed"));
      return undefined;
    }
  }

  /** @param {(state: PlayState) => void} change */
  #change(change) {
    const before = this.view;
    try {
      change(this.state);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return this.#tell(explain(error));
    }
    this.view = this.state.view();
    [this.hintedTile, this.news] = [null, moveInWords(this.view, before)];
    this.#tell(null);
    if (this.view.position.board !== before.position.board) this.#onmove(this.view);
  }

  /** @param {Words | null} message */
  #tell(message) {
    this.message = message;
    this.#onchange();
  }
}
