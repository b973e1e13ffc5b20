// The one way to change the place's state: each change ends the search, is saved, and is drawn.

import { Slot } from "../../engine/client.js";
import { nearerNote, solutionOf, whyNone } from "../../ui/searches.js";
import { Saving } from "./saving.js";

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
   * The id of the puzzle that was open before this one.
   * @type {string}
   */
  #previous = "";
  #real;
  #app;
  #saving;
  #slot;
  #onchange;

  /**
   * @param {App} app
   * @param {Library} library
   * @param {() => void} onchange
   */
  constructor(app, library, onchange) {
    const real = new library.Real();
    this.#saving = new Saving(app, real);
    this.#saving.restore();
    this.#real = real;
    this.#app = app;
    this.#slot = new Slot(app.client);
    this.#onchange = onchange;
    this.view = real.view();
    app.store.watch((name, isImported) => {
      if (name === "open-puzzle" && isImported && !this.view.hasWork) this.#saving.restore();
      else if (!this.#saving.catchUp()) return;
      this.#show();
    });
  }

  get id() {
    return this.#saving.id;
  }

  get photos() {
    return this.#saving.photos;
  }

  get canUndo() {
    return this.#real.canUndo();
  }

  get isWaiting() {
    return this.#awaited !== null;
  }

  steps = () => this.#real.steps();

  /**
   * @param {Change} change
   * @param {Words | null} [news]
   */
  edit(change, news = null) {
    this.#real.forgetUndo();
    this.isReplaced = false;
    change(this.#real);
    this.#settle(news);
  }

  /**
   * For a change that would lose what was here, which `undo` brings back.
   * @param {Change} change
   * @param {boolean} [isAnother] Whether it puts another puzzle in.
   */
  replace(change, isAnother = true) {
    this.#real.beginUndoable(this.id);
    change(this.#real);
    this.#real.endUndoable();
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

  startAnother() {
    this.replace((real) => real.startAnother());
  }

  /** The next change goes to a new entry, and this one stays in My puzzles as it is. */
  keepApart() {
    this.#saving.keepApart();
  }

  /** @param {string} id */
  switchTo(id) {
    if (!this.#saving.open(id)) return;
    this.#real.forgetUndo();
    this.isReplaced = true;
    this.#settle();
  }

  /** Drops the picture that is being framed. A puzzle that was only that gives way to the one before. */
  cancelPicture() {
    this.replace((real) => real.goBack());
    if (!this.view.hasWork && this.#saving.open(this.#previous)) this.#settle();
  }

  /** @param {string} id */
  delete = (id) => this.#saving.delete(id);

  /** Takes in what is stored, as a tab that was asleep has not heard of it. */
  catchUp() {
    if (this.#saving.catchUp()) this.#show();
  }

  undo() {
    const id = this.#real.undo();
    if (id === undefined) return;
    this.#saving.goBackTo(id);
    this.isReplaced = true;
    this.#settle();
  }

  /** @param {Parcel} parcel */
  open({ board, goal, moves }) {
    this.replace((real) => {
      real.startAnother();
      real.enter(board);
      real.aimFor(goal);
      if (moves?.length) real.follow(moves);
    });
    if (this.view.isFollowing && this.view.position) this.#app.solutionShown(this.view.position);
  }

  /**
   * Searches from the entry, and follows what it finds.
   * @param {Rust.Position} position
   * @param {(progress: Rust.SearchProgress) => void} onprogress
   * @param {Words | null} news To be said at the first step.
   */
  async search(position, onprogress, news) {
    const job = this.#slot.start({
      kind: "search",
      board: position.board,
      goal: position.goal,
      timeBudget: "interactive",
    });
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
    const before = this.id;
    [this.view, this.news, this.isRefused] = [this.#real.view(), news, isRefused];
    this.#saving.save(this.view.hasWork);
    if (this.id !== before && this.view.hasWork) this.#previous = before;
    if (this.view.isFollowing) this.#app.protect();
    this.#onchange();
  }

  /** Draws a puzzle that has come from the store. */
  #show() {
    this.cancel();
    [this.view, this.news, this.isRefused] = [this.#real.view(), null, false];
    this.#real.forgetUndo();
    this.isReplaced = true;
    this.#onchange();
  }
}
