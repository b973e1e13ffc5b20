// The one way to change the place's state: each change ends the search, is saved, and is drawn.

import { Keeper } from "../../app/keeper.js";
import { Slot } from "../../engine/client.js";
import { nearerNote, solutionOf, whyNone } from "../../ui/searches.js";

/**
 * @import { Words } from "../../app/language.js"
 * @import { App, Parcel } from "../../app/router.js"
 * @import { Library, Rust } from "../../engine/types.js"
 * @typedef {(real: InstanceType<Library["Real"]>) => unknown} Change
 */

export class Session {
  /**
   * What there is to say about the latest change.
   * @type {Words | null}
   */
  news = null;
  isSearching = false;
  /** Whether the latest change put another puzzle in, so that half-typed fields are out of date. */
  isReplaced = true;
  /**
   * What that took the place of, as it was saved.
   * @type {string | null}
   */
  #displaced = null;
  #real;
  #app;
  #keeper;
  #slot;
  #onchange;

  /**
   * @param {App} app
   * @param {Library} library
   * @param {() => void} onchange
   */
  constructor(app, library, onchange) {
    const real = new library.Real();
    this.#keeper = new Keeper("real", real, app.notices);
    this.#keeper.restore();
    this.#real = real;
    this.#app = app;
    this.#slot = new Slot(app.client);
    this.#onchange = onchange;
    this.view = real.view();
  }

  get canUndo() {
    return this.#displaced !== null;
  }

  steps = () => this.#real.steps();

  /**
   * @param {Change} change
   * @param {Words | null} [news]
   */
  edit(change, news = null) {
    [this.#displaced, this.isReplaced] = [null, false];
    change(this.#real);
    this.#settle(news);
  }

  /**
   * For a change that would lose what was here, which `undo` brings back.
   * @param {Change} change
   */
  replace(change) {
    const hasWork = this.view.stage !== null || this.view.cells.tiles.some((tile) => tile !== null);
    const before = this.#real.save();
    change(this.#real);
    if (this.#real.save() !== before) this.#displaced = hasWork ? before : null;
    this.isReplaced = true;
    this.#settle();
  }

  /** Back to the puzzle whose place this one took. */
  goBack() {
    if (this.canUndo) this.undo();
    else this.replace((real) => real.goToEarlier());
  }

  undo() {
    if (this.#displaced === null) return;
    this.#real.load(this.#displaced);
    [this.#displaced, this.isReplaced] = [null, true];
    this.#settle();
  }

  /** @param {Parcel} parcel */
  open({ board, goal, moves }) {
    this.replace((real) => {
      real.enter(board);
      real.aimFor(goal);
      if (moves?.length) real.follow(moves);
    });
    if (this.view.isFollowing && this.view.position) this.#app.solutionShown(this.view.position);
  }

  /**
   * Searches from the entry, and follows what it finds.
   * @param {Rust.Position} position
   * @param {(headway: Rust.Headway) => void} onprogress
   */
  async search(position, onprogress) {
    const job = this.#slot.start({ kind: "search", board: position.board, goal: position.goal, patience: "watching" });
    this.isSearching = true;
    this.#onchange();
    const ending = await job.run(onprogress);
    const solution = solutionOf(ending.output);
    if (!solution) return this.#settle(whyNone(ending));
    this.edit((real) => real.follow(solution.moves));
    this.#app.solutionShown(position);
    const note = nearerNote(solution);
    if (note) this.#app.notices.warn(note);
  }

  /** Ends the search with the best so far. */
  stop() {
    this.#slot.stop();
  }

  /** Ends the search with nothing. */
  cancel() {
    this.#slot.close();
    this.isSearching = false;
  }

  /** @param {Words | null} [news] */
  #settle(news = null) {
    this.cancel();
    this.#keeper.save();
    [this.view, this.news] = [this.#real.view(), news];
    this.#onchange();
  }
}
