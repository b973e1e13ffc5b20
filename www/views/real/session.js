// The one way to change the place's state: each change ends the search, is saved, and is drawn.

import { Keeper } from "../../app/keeper.js";
import { Slot } from "../../engine/client.js";
import { nearerNote, solutionOf, whyNone } from "../../ui/searches.js";

/**
 * @import { Words } from "../../app/language.js"
 * @import { App, Parcel } from "../../app/router.js"
 * @import { Library, Rust } from "../../engine/types.js"
 * @typedef {InstanceType<Library["Real"]>} State
 * @typedef {(real: State) => unknown} Change
 * @typedef {{ change: Change } | { refusal: Words }} Outcome
 */

export class Session {
  /**
   * What there is to say about the latest change.
   * @type {Words | null}
   */
  news = null;
  /** Whether that is why it couldn't be made. */
  isRefused = false;
  isSearching = false;
  /**
   * The work whose outcome is awaited.
   * @type {Promise<Outcome> | null}
   */
  #awaited = null;
  /** Whether the latest change put another puzzle in, so that half-typed fields are out of date. */
  isReplaced = true;
  /**
   * What that took the place of, as it was saved.
   * @type {string | null}
   */
  #displaced = null;
  /**
   * What another tab saved since then, which going back to it mustn't lose.
   * @type {string | null}
   */
  #heard = null;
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
    const takeIn = (/** @type {string} */ text) => {
      real.takeIn(text);
      this.#heard = text;
    };
    this.#keeper = new Keeper(
      "real",
      { save: () => real.save(), load: (text) => real.load(text), takeIn },
      app.notices,
    );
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

  get isWaiting() {
    return this.#awaited !== null;
  }

  steps = () => this.#real.steps();

  pictures = () => [...this.#real.pictures()];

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
   * @param {boolean} [isAnother] Whether it puts another puzzle in.
   */
  replace(change, isAnother = true) {
    const { hasWork } = this.view;
    const before = this.#real.save();
    change(this.#real);
    if (this.#real.save() !== before) [this.#displaced, this.#heard] = [hasWork ? before : null, null];
    this.isReplaced = isAnother;
    this.#settle();
  }

  /** @param {Words} news More about the change that was just made. */
  tell(news) {
    this.#settle(news);
  }

  /** @param {Change} change A small one, that `undo` takes back. */
  amend(change) {
    this.replace(change, false);
  }

  /** @param {Change} change More of the same, as in a drag, that `undo` takes back with it. */
  goOn(change) {
    change(this.#real);
    this.#settle();
  }

  /** @param {Promise<Outcome>} work Its outcome is dropped if anything else changes first. */
  async waitFor(work) {
    this.cancel();
    [this.#awaited, this.isReplaced] = [work, false];
    this.#onchange();
    const outcome = await work;
    if (this.#awaited !== work) return;
    if ("change" in outcome) this.amend(outcome.change);
    else this.#settle(outcome.refusal, true);
  }

  /** Back to the puzzle whose place this one took. */
  goBack() {
    if (this.canUndo) this.undo();
    else this.replace((real) => real.goToEarlier());
  }

  undo() {
    if (this.#displaced === null) return;
    this.#real.load(this.#displaced);
    if (this.#heard !== null) this.#real.takeIn(this.#heard);
    [this.#displaced, this.isReplaced] = [null, true];
    this.#settle();
  }

  /** @param {Parcel} parcel */
  open({ board, goal, moves }) {
    this.replace((real) => {
      real.clear();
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
   * @param {Words | null} news To be said at the first step.
   */
  async search(position, onprogress, news) {
    const job = this.#slot.start({ kind: "search", board: position.board, goal: position.goal, patience: "watching" });
    this.isSearching = true;
    this.#onchange();
    const ending = await job.run(onprogress);
    const solution = solutionOf(ending.output);
    if (!solution) return this.#settle(whyNone(ending));
    this.edit((real) => real.follow(solution.moves), news);
    this.#app.solutionShown(position);
    // The named goals mean nothing to a puzzle that ends as its owner said.
    if (position.goal !== this.view.goal) return;
    const note = nearerNote(solution);
    if (note) this.#app.notices.warn(note);
  }

  /** Ends the search with the best so far. */
  stop() {
    this.#slot.stop();
  }

  /** Ends the search, or the wait, with nothing. */
  cancel() {
    this.#slot.close();
    [this.isSearching, this.#awaited] = [false, null];
  }

  /** @param {Words | null} [news] */
  #settle(news = null, isRefused = false) {
    this.cancel();
    this.#keeper.save();
    [this.view, this.news, this.isRefused] = [this.#real.view(), news, isRefused];
    this.#onchange();
  }
}
