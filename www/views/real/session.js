// The place's one state, and the ways to change it. Each change of the puzzle ends the search, is saved, and is drawn.

import { say } from "../../app/language.js";
import { Slot } from "../../engine/client.js";
import { nearerNote, solutionOf, whyNone } from "../../ui/searches.js";
import { Saving } from "./saving.js";
import { catchLateStop } from "./single-tap.js";

/**
 * @import { Words } from "../../app/language.js"
 * @import { App, Parcel } from "../../app/router.js"
 * @import { Library, Rust } from "../../engine/types.js"
 * @typedef {(real: InstanceType<Library["Real"]>) => unknown} Change
 * @typedef {{ change: Change } | { refusal: Words }} Outcome
 */

/**
 * How a change came about, which decides what it does to the browser's history:
 * - `on` adds an entry if it shows another screen, and `anew` always does.
 * - `back` returns to the entry before if that is of the screen now showing, and `cancel` whatever it is of.
 * - `replace` rewrites this entry, and `drag` does so after a rest.
 * @typedef {"on" | "anew" | "back" | "cancel" | "replace" | "drag"} HistoryEffect
 */

/**
 * @typedef {object} State
 * @property {Rust.RealView} view The open puzzle.
 * @property {boolean} canUndo
 * @property {boolean} isAtStart Whether the first screen is showing, and not the puzzle's own.
 * @property {string} typed A text that was typed, and not yet taken as a board.
 * @property {Words | null} news What there is to say about the latest change.
 * @property {boolean} isRefused Whether that is why it couldn't be made.
 * @property {Words | null} search How the search is going, while there is one.
 * @property {Promise<Outcome> | null} awaited The work on a picture that is under way.
 * @property {boolean} isAuto Whether the steps go on by themselves.
 * @property {Rust.Stage | null} stageLeft Where Start over was tapped.
 * @property {boolean} isTried Whether a picture was found to be out of reach. Every swap changes that, so it isn't told unasked.
 * @property {Words | null} copied What came of copying the moves.
 */

/** All that is going on by itself, stopped. */
const STILL = { search: null, awaited: null, isAuto: false };
/** All that was true of the puzzle only until it changed. */
const QUIET = { ...STILL, news: null, isRefused: false, stageLeft: null, isTried: false, copied: null };

/** @param {Pick<State, "view" | "isAtStart">} state */
export function screenName({ isAtStart, view: { isFollowing, screen } }) {
  if (isAtStart) return "start";
  if (isFollowing) return "steps";
  return screen.name === "frame" ? `frame-${screen.subject}` : screen.name;
}

/**
 * Once pushes have been made, the screen before the steps has the puzzle as it now stands, so that Follow along
 * goes on from there.
 * @param {Rust.RealView} view
 */
const isUnderWay = ({ isFollowing, stage }) => isFollowing && Boolean(stage?.position);

export class Session {
  #real;
  #app;
  #saving;
  #slot;
  #draw;
  /** Whether the screen is one that Back has led to, and not the stored one. */
  #isLookingBack = false;

  /**
   * @param {App} app
   * @param {Library} library
   * @param {(way: HistoryEffect) => void} draw
   */
  constructor(app, library, draw) {
    this.#real = new library.Real();
    this.#saving = new Saving(app, this.#real);
    this.#saving.restore();
    this.#app = app;
    this.#slot = new Slot(app.client);
    this.#draw = draw;
    this.photos = this.#saving.photos;
    /** @type {State} */
    this.state = { ...QUIET, view: this.#real.view(), canUndo: false, isAtStart: false, typed: "" };
    app.store.watch((name, isImported) => {
      if (name !== "open-puzzle" || !isImported || this.state.view.hasWork) return this.catchUp();
      this.#saving.restore();
      this.#showStored(false);
    });
  }

  get id() {
    return this.#saving.id;
  }

  steps = () => this.#real.steps();

  /**
   * Changes what is showing, and not the puzzle.
   * @param {Partial<State>} [change]
   * @param {HistoryEffect} [way]
   */
  update(change, way = "replace") {
    this.state = { ...this.state, ...change };
    this.#draw(way);
  }

  /**
   * The same, ending the search or the wait with nothing.
   * @param {Partial<State>} [change]
   * @param {HistoryEffect} [way]
   */
  stopAndShow(change, way) {
    this.#slot.close();
    this.update({ ...STILL, ...change }, way);
  }

  /**
   * A change that Undo can't go back past.
   * @param {Change} change
   * @param {Partial<State>} [shown]
   * @param {HistoryEffect} [way]
   */
  changeForGood(change, shown, way) {
    this.#real.forgetUndo();
    this.extendChange(change, shown, way);
  }

  /**
   * A change that Undo takes back.
   * @param {Change} change
   * @param {Partial<State>} [shown]
   * @param {HistoryEffect} [way]
   */
  change(change, shown, way) {
    this.#real.beginUndoable(this.id);
    change(this.#real);
    this.#real.endUndoable();
    this.#settle(shown, way);
  }

  /**
   * More of the change before, as in a drag, which Undo takes back with it.
   * @param {Change} change
   * @param {Partial<State>} [shown]
   * @param {HistoryEffect} [way]
   */
  extendChange(change, shown, way) {
    change(this.#real);
    this.#settle(shown, way);
  }

  undo() {
    const id = this.#real.undo();
    if (id === undefined) return;
    // Another puzzle is opened as it now is, which the changes before may not lead to.
    if (id !== this.id) this.#real.forgetUndo();
    this.#saving.goBackTo(id);
    this.#settle({}, "back");
  }

  /** @param {Promise<Outcome>} awaited Its outcome is dropped if anything else changes first. */
  async waitFor(awaited) {
    this.stopAndShow({ awaited });
    const outcome = await awaited;
    if (this.state.awaited !== awaited) return;
    if ("change" in outcome) this.change(outcome.change);
    else this.stopAndShow({ news: outcome.refusal, isRefused: true });
  }

  /** @param {boolean} isForward */
  step(isForward) {
    const { isAuto, view } = this.state;
    this.changeForGood((real) => real.step(isForward), {
      isAuto: isAuto && isForward && Boolean(view.stage?.coming[1]),
    });
  }

  /** Shows the steps that were left. */
  resume() {
    this.changeForGood((real) => real.seek(this.state.view.stage?.position ?? 0));
  }

  startAnother() {
    this.change((real) => real.startAnother(), { isAtStart: true });
  }

  /** The next change goes to a new entry, and this one stays in My puzzles as it is. */
  keepApart = () => this.#saving.keepApart();

  /** @param {string} id */
  delete = (id) => this.#saving.delete(id);

  /** @param {string} id */
  switchTo(id) {
    const isShowing = id === this.id && !this.state.isAtStart;
    if (!isShowing) this.changeForGood(() => this.#saving.open(id), {}, "anew");
  }

  /** One screen back. Behind a puzzle's first screen is the place's own. */
  goBack() {
    if (this.state.view.isFirstScreen) this.stopAndShow({ isAtStart: true, news: null }, "back");
    else this.change((real) => (isUnderWay(this.state.view) ? real.loseTheWay() : real.goBack()), {}, "back");
  }

  /** Drops the picture that is being framed. */
  cancelPicture() {
    this.change((real) => real.goBack(), {}, "drag");
    this.update({ isAtStart: !this.state.view.hasWork }, "cancel");
  }

  /**
   * Shows a screen that Back or Forward has led to. Looking back is no change, so nothing of it is stored.
   * @param {{ name: string, id: string, screen: Rust.Screen }} visit
   */
  revisit({ name, id, screen }) {
    if (!id) return this.changeForGood((real) => real.view().hasWork && real.startAnother());
    if (id !== this.id) {
      if (!this.#saving.open(id)) return this.showStart(true);
      this.changeForGood(() => {});
    }
    const view = this.#real.view();
    if (name !== screenName({ view, isAtStart: false })) {
      if (name === "steps") this.#real.seek(view.stage?.position ?? 0);
      else if (isUnderWay(view)) this.#real.loseTheWay();
      else this.#real.revisit(screen);
      this.#isLookingBack = true;
    }
    this.stopAndShow({ ...QUIET, view: this.#real.view(), isAtStart: false });
  }

  /** @param {boolean} isAtStart If not, the puzzle shows. Either way it is as it was stored, and not as Back showed it. */
  showStart(isAtStart) {
    if (this.#isLookingBack) this.#saving.open(this.id);
    this.#isLookingBack = false;
    this.stopAndShow({ view: this.#real.view(), isAtStart });
  }

  /** Takes in what another tab has stored. */
  catchUp() {
    if (this.#saving.catchUp()) this.#showStored(this.state.isAtStart);
  }

  /** @param {Parcel} parcel */
  open({ board, goal, moves }) {
    this.change((real) => {
      real.startAnother();
      real.enter(board);
      real.aimFor(goal);
      if (moves?.length) real.follow(moves);
    });
    const { isFollowing, position } = this.state.view;
    if (isFollowing && position) this.#app.solutionShown(position);
  }

  /**
   * Searches from the entered board for few pushes, and follows what it finds.
   * @param {Words | null} [news] To be said at the first step.
   * @param {HistoryEffect} [way]
   */
  async search(news = null, way = "on") {
    const { position } = this.state.view;
    if (this.state.awaited || !position || position.isSolved) return;
    const { board, goal } = position;
    const job = this.#slot.start({
      kind: "search",
      board,
      goal,
      recipe: { cost: "pushes" },
      timeBudget: "interactive",
    });
    this.update({ search: say("searching") });
    const ending = await job.run(({ cost: n }) =>
      this.update({ search: say(n === null ? "searching" : "pushesSoFar", { n }) }),
    );
    catchLateStop();
    const solution = solutionOf(ending.output);
    if (!solution) return this.stopAndShow({ news: whyNone(ending) });
    this.changeForGood((real) => real.follow(solution.moves), { news }, way);
    this.#app.solutionShown(position);
    // The named goals mean nothing to a puzzle that ends as its owner said.
    const note = goal === this.state.view.goal && nearerNote(solution);
    if (note) this.#app.notices.warn(note);
  }

  /** Ends the search with the best so far. */
  stop = () => this.#slot.stop();

  /**
   * @param {Partial<State>} [shown]
   * @param {HistoryEffect} [way]
   */
  #settle(shown, way = "on") {
    const view = this.#real.view();
    this.#saving.save(view.hasWork);
    this.#isLookingBack = false;
    if (view.isFollowing) this.#app.protect();
    this.stopAndShow({ ...QUIET, view, canUndo: this.#real.canUndo(), isAtStart: false, ...shown }, way);
  }

  /** @param {boolean} isAtStart */
  #showStored(isAtStart) {
    const view = this.#real.view();
    this.#real.forgetUndo();
    this.stopAndShow({ ...QUIET, view, canUndo: false, isAtStart: isAtStart || !view.hasWork });
  }
}
