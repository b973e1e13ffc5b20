// Play's state, which is Rust's, and the ways to change it. Everything else in this folder draws it or acts on it.

import { explain, isRefusal } from "../../app/errors.js";
import { say } from "../../app/language.js";
import { PlayState } from "../../engine/game.js";
import { Saving } from "./saving.js";

/**
 * @import { PlayState as AnyPlayState, Library, Rust } from "../../engine/types.js"
 * @import { Words } from "../../app/language.js"
 * @typedef {"player" | "solver"} Actor
 * @typedef {(now: Rust.View, before: Rust.View, actor: Actor) => void} Listener
 */

/** @type {(one: Rust.View, other: Rust.View) => boolean} */
export const isSamePosition = (one, other) =>
  one.position.board === other.position.board && one.position.goalBoard === other.position.goalBoard;

/** @type {(now: Rust.View, before: Rust.View) => boolean} */
export const isSameGame = (now, before) => now.gamesShown === before.gamesShown;

/** @type {(one: Rust.View, other: Rust.View) => boolean} */
export const isSameStart = (one, other) =>
  one.start === other.start && one.position.goalBoard === other.position.goalBoard;

/** @type {(one: Rust.View, other: Rust.View) => boolean} */
export const isSameBoardToSolve = (one, other) =>
  one.boardToSolve === other.boardToSolve && one.position.goalBoard === other.position.goalBoard;

/** @type {(now: Rust.View, before: Rust.View) => boolean} */
export const hasJustWon = (now, before) => now.win !== null && !before.win && isSameGame(now, before);

const minutesToMidnight = () => Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 60_000);

export class Session {
  /** For questions. Every move goes through `act`. */
  state = new PlayState();
  view = this.state.view();
  today = this.#today();
  /** Whether Play is the place that is showing. */
  isShowing = false;
  /** @type {{ board: string, goal: string, solution: Rust.Solution } | null} What the last search for par ended with. */
  unprovenPar = null;
  /** @type {{ words: Words | string, tone: string }} The line under the board. */
  notice = { words: "", tone: "" };
  onnotice = () => {};
  /** @type {Set<Listener>} */
  #listeners = new Set();
  #saving;
  #tickedAt = performance.now();
  #wasInSight = false;

  /** @param {import("../../app/router.js").App} app */
  constructor(app) {
    this.app = app;
    this.#saving = new Saving(app, this.state);
  }

  /** Opens the saved game, and tells everyone who is watching by now. */
  restore() {
    this.state.prefer(this.app.settings.get("level"));
    this.#saving.restore();
    this.#refresh();
    this.app.store.watch((name, isImported) => {
      // An import has this only for a browser where nothing was played.
      if (name === "play" && isImported) this.updateDerived(() => this.#adoptImported());
      else if (this.#saving.loadEntry(name)) this.#refresh();
    });
    setInterval(() => this.#followTheClock(), 1000);
    document.addEventListener("visibilitychange", () => {
      this.#saveOnLeaving();
      if (!document.hidden) this.catchUp();
    });
    addEventListener("pagehide", () => this.#saveOnLeaving());
  }

  /** Loads all that is stored, as a tab that was asleep has not heard of it. */
  catchUp() {
    this.updateDerived(() => this.#saving.catchUp());
  }

  /**
   * @param {Listener} listener Called after each change, and as the minutes to the next daily puzzle go by.
   * @returns {() => void} Ends that.
   */
  watch(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /**
   * Changes the game, and tells everyone. If Rust refuses, the game stays as it was and the player is told why.
   * @template Result
   * @param {(state: AnyPlayState) => Result} change
   * @param {Actor} [actor]
   * @param {(why: Words) => void} [refuse] Where to say why, if not under the board.
   */
  act(change, actor = "player", refuse = (why) => this.warn(why)) {
    this.#tick();
    this.#saving.loadEntry(`game/${this.view.id}`);
    try {
      const result = change(this.state);
      if (actor === "player") this.notify("");
      // At once, so that tabs save in the order that they were played in.
      this.#saving.saveAll();
      this.#callListeners(actor);
      return result;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      refuse(explain(error));
      return undefined;
    }
  }

  /**
   * Makes a change that could be worked out again, such as par. Unlike `act`, it doesn't make this tab's game the one
   * that the next visit opens.
   * @param {(state: AnyPlayState) => void} change
   */
  updateDerived(change) {
    this.#tick();
    change(this.state);
    // The search for par may outlast a quick win.
    if (this.view.win) this.#saving.saveGames();
    this.#callListeners("solver");
  }

  /** @param {Rust.Position} position One whose solution another place has shown. */
  sawSolution({ board, goalBoard }) {
    this.state.sawSolution(board, goalBoard);
    this.#saving.saveGames();
  }

  /** What Solve, Compare and the other places are given. */
  boardToSolve() {
    return { board: this.view.boardToSolve, goal: this.view.position.goal };
  }

  undo() {
    const changesBoard = this.view.canUndo && this.view.moveCount === 0;
    this.act((state) => state.undo());
    if (changesBoard) this.notify(say("wentBack"));
  }

  openDaily() {
    this.act((state) => state.daily(state.today().day));
  }

  /** @param {boolean} isPaused */
  setPaused(isPaused) {
    if (isPaused !== this.view.isPaused) this.act((state) => state.setPaused(isPaused));
  }

  /** Whether Hint gives the human method, and not the shortest move. */
  get hintsMethod() {
    const chosen = this.app.settings.get("hint");
    return chosen === "auto" ? this.view.suitsMethod : chosen === "method";
  }

  /** The game's timer, as of now. */
  timePlayed() {
    this.#tick();
    return this.state.milliseconds();
  }

  /** @param {boolean} isShowing */
  setShowing(isShowing) {
    this.isShowing = isShowing;
    this.#tick();
  }

  /**
   * Moves the game into the whole library's module, whose console can only act on a game of its own.
   * @param {Library} library
   */
  moveInto(library) {
    const moved = new library.PlayState();
    this.#saving.saveAll();
    this.#saving = new Saving(this.app, moved);
    moved.restore(this.state.save(), true);
    this.state.free();
    this.state = moved;
    this.#refresh();
  }

  /**
   * Sets the line under the board.
   * @param {Words | string} words
   */
  notify(words, tone = "") {
    if (words === this.notice.words) return;
    this.notice = { words, tone };
    this.onnotice();
  }

  /** @param {Words} message */
  warn(message) {
    this.notify(message, "warning");
  }

  #refresh() {
    this.updateDerived(() => {});
  }

  #adoptImported() {
    this.#saving.catchUp();
    this.#saving.restore(false);
  }

  /** @param {Actor} actor */
  #callListeners(actor) {
    const before = this.view;
    [this.view, this.today] = [this.state.view(), this.#today()];
    for (const listener of this.#listeners) listener(this.view, before, actor);
  }

  #today() {
    return { ...this.state.today(), minutesLeft: minutesToMidnight() };
  }

  #followTheClock() {
    this.#tick();
    const { day, minutesLeft } = this.#today();
    if (day !== this.today.day || minutesLeft !== this.today.minutesLeft) this.#refresh();
  }

  /** Gives the game the time, and how much of it has passed in sight of the player. */
  #tick() {
    this.state.setClock(Date.now(), -new Date().getTimezoneOffset());
    const elapsed = Math.floor(performance.now() - this.#tickedAt);
    this.#tickedAt += elapsed;
    if (this.#wasInSight) this.state.tick(elapsed);
    this.#wasInSight = this.isShowing && !document.hidden;
  }

  #saveOnLeaving() {
    this.#tick();
    if (this.view.isTimed) this.#saving.saveGames();
  }
}
