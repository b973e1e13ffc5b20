// The lessons in solving by hand. Rust deals the boards and keeps the score, and this turns events into its changes.

import { isRefusal } from "../../app/errors.js";
import { loadWords, say } from "../../app/language.js";
import { layout } from "../../engine/game.js";
import { loadLibrary } from "../../engine/library.js";
import { BoardView } from "../../ui/board.js";
import { pace } from "../../ui/coach/asking.js";
import { placeInWords } from "../../ui/coach/speech.js";
import { byId, element, loadStyles } from "../../ui/dom.js";
import { startKeys } from "../../ui/keys.js";
import { createView } from "../../ui/patch.js";
import { startPointer } from "../../ui/pointer.js";
import { lessonScreen } from "./lesson.js";
import { pathScreen } from "./path.js";
import { keepProgress } from "./saving.js";
import { stageOf } from "./state.js";

/**
 * @import { Words } from "../../app/language.js"
 * @import { App } from "../../app/router.js"
 * @import { Lessons, Rust } from "../../engine/types.js"
 * @import { State } from "./state.js"
 */

class LessonsPlace {
  #board = new BoardView(
    element("div", { role: "application", tabindex: 0, "aria-describedby": "lesson-keys" }),
    "button",
  );
  #keepPace = pace(() => this.act((lessons) => lessons.showNext()));
  #app;
  #lessons;
  #progress;
  #page;
  #letGo;

  /**
   * @param {App} app
   * @param {Lessons} lessons
   */
  constructor(app, lessons) {
    this.#app = app;
    this.#lessons = lessons;
    this.#progress = keepProgress(app, lessons);
    /** @type {State} */
    const first = { view: lessons.view(), screen: "path", warning: null, keysMoveTiles: false, hasNewButtons: false };
    this.#page = createView(byId("lessons"), first, (state) => [
      state.screen === "path" ? pathScreen(state.view, this) : lessonScreen(state, this.#board, this),
    ]);
    this.#letGo = startPointer(this.#board, {
      isLocked: () => this.#page.state.view.isLocked,
      tilesPushedBy: (tile) => lessons.tilesPushedBy(tile),
      push: (tile) => this.#move(() => lessons.push(tile), say("notInLine", { tile })),
    });
    startKeys(app.settings, {
      isShowing: () => app.router.showing === "lessons" && this.#page.state.screen !== "path",
      steer: (way, isTileDirection) => this.#move(() => lessons.steer(way, isTileDirection), say("atEdge")),
      undo: () => this.act(() => lessons.undo()),
    });
    app.settings.watch(() => this.#page.update({ keysMoveTiles: app.settings.get("keysMove") === "tile" }));
    // So that a tap is never made on a board that another tab has replaced.
    app.store.watch((name) => {
      if (name !== "progress" || app.router.showing !== "lessons") return;
      this.#progress.catchUp();
      this.#show(this.#page.state.screen);
    });
  }

  /** @param {URLSearchParams} link */
  enter(link) {
    this.#progress.catchUp();
    this.#lessons.stopShowing();
    const view = this.#lessons.view();
    const [linked] = view.lessons.find(([lesson]) => lesson === link.get("lesson")) ?? [];
    if (!linked) this.#show("path");
    else if (linked === view.lesson) this.#show("idea");
    else this.act((lessons) => lessons.open(linked), "idea");
  }

  leave() {
    this.#lessons.stopShowing();
    this.#show(this.#page.state.screen);
  }

  /**
   * One lesson takes another's place in the history, so that Back leads from any of them to the path.
   * @param {Rust.Lesson} lesson
   */
  open(lesson) {
    const link = { view: "lessons", lesson };
    if (this.#page.state.screen === "path") this.#app.history.push({ link, screen: "after the path" });
    else this.#app.history.replace({ link });
    this.act((lessons) => lessons.open(lesson), "idea");
    scrollTo(0, 0);
  }

  back() {
    if (this.#app.history.screen === "after the path") history.back();
    else this.toPath();
  }

  toPath() {
    this.#app.router.carry("lessons");
  }

  play() {
    this.#app.router.carry("play", undefined, { after: "lessons" });
  }

  /**
   * @param {(lessons: Lessons) => void} change
   * @param {State["screen"]} screen
   */
  act(change, screen = "board") {
    this.#progress.catchUp();
    change(this.#lessons);
    this.#progress.save();
    this.#show(screen);
  }

  /**
   * @param {() => void} move
   * @param {Words} warning For if Rust refuses it.
   */
  #move(move, warning) {
    try {
      if (!this.#page.state.view.isLocked) this.act(move);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.#page.update({ warning });
    }
  }

  /** @param {State["screen"]} wanted */
  #show(wanted) {
    const [before, view] = [this.#page.state, this.#lessons.view()];
    const screen = wanted === "idea" && (!view.isExample || view.canUndo || view.isDone) ? "board" : wanted;
    const hasNewButtons = stageOf({ view, screen }) !== stageOf(before);
    const wasOnButton = document.activeElement?.matches("#lessons button:not(.tile)");
    this.#page.update({ view, screen, warning: null, hasNewButtons });
    if (hasNewButtons && wasOnButton) document.getElementById("likeliest")?.focus({ preventScroll: true });
    this.#keepPace(view.coaching?.isShowing ?? false);
    if (view.passed > before.view.passed && view.lesson === before.view.lesson) this.#app.protect();
    if (view.board === before.view.board || screen === "path") return;
    this.#letGo();
    const place = placeInWords(view.board, layout(view.board).tiles.indexOf(0));
    this.#app.notices.announce(say("blankIsAt", { place }));
  }
}

/** @param {App} app */
export async function createLessons(app) {
  const [library] = await Promise.all([
    loadLibrary(),
    loadWords("controls", "coach", "lessons"),
    loadStyles(new URL("../../ui/coach/coach.css", import.meta.url)),
    loadStyles(new URL("lessons.css", import.meta.url)),
  ]);
  return new LessonsPlace(app, new library.Lessons());
}
