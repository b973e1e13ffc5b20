// The lessons in solving by hand. Rust deals the boards and keeps the score, and this draws them.

import { isRefusal } from "../../app/errors.js";
import { join, loadWords, say } from "../../app/language.js";
import { layout } from "../../engine/game.js";
import { loadLibrary } from "../../engine/library.js";
import { BoardView, readAloud } from "../../ui/board.js";
import { pace } from "../../ui/coach/asking.js";
import { drawMarks } from "../../ui/coach/marks.js";
import { placeInWords, Speech } from "../../ui/coach/speech.js";
import { byId, element, loadStyles, setAttribute, setText } from "../../ui/dom.js";
import { startKeys } from "../../ui/keys.js";
import { startPointer } from "../../ui/pointer.js";
import { lessonButtons } from "./buttons.js";
import { pairCount } from "./count.js";
import { lessonList } from "./list.js";
import { remarks } from "./remarks.js";
import { keepProgress } from "./saving.js";

/** @import { Lessons, Rust } from "../../engine/types.js" */

/** @param {Rust.LessonView} view */
function ideaOf({ lesson, coaching }) {
  const aim = coaching?.advice.aim;
  if (lesson !== "columns" || aim?.pattern !== "trap") return say(`${lesson}Idea`);
  return say("columnsTrap", { first: aim.tiles[0], second: aim.tiles[1] });
}

/** @param {Rust.LessonView} view */
function stageName({ isExample, isDone, passed, needed }) {
  if (isExample) return say("example");
  return needed > 1 && passed < needed && !isDone ? say("practiceOf", { n: passed + 1, needed }) : say("practice");
}

/**
 * @param {import("../../app/router.js").App} app
 * @returns {Promise<import("../../app/router.js").Place>}
 */
export async function createLessons(app) {
  const { settings, notices, router, store } = app;
  const [library] = await Promise.all([
    loadLibrary(),
    loadWords("controls", "coach", "lessons"),
    loadStyles(new URL("../../ui/coach/coach.css", import.meta.url)),
    loadStyles(new URL("lessons.css", import.meta.url)),
  ]);
  const lessons = new library.Lessons();
  const progress = keepProgress(app, lessons);
  let view = lessons.view();

  const board = new BoardView(element("div", { role: "application", tabindex: 0 }), "button");
  const [title, stage, idea] = [element("h2"), element("p", { class: "quiet" }), element("p", { class: "idea" })];
  const keyHelp = element("p", { id: "lesson-keys", class: "quiet" });
  const [speech, count] = [new Speech(), pairCount()];
  const list = lessonList(view, (lesson) => act(() => lessons.open(lesson)));
  const buttons = lessonButtons(act, () => router.carry("play", { board: lessons.boardToPlay(), goal: "ordered" }));
  const keepPace = pace(() => act(() => lessons.showNext()));
  board.root.setAttribute("aria-describedby", keyHelp.id);
  byId("lessons").append(
    list.root,
    element("div", { class: "brief", "aria-live": "polite" }, element("header", {}, title, stage), idea),
    element("div", { class: "stage" }, board.root),
    element("div", { class: "coaching" }, count.root, speech.root, buttons.root, keyHelp),
  );

  const letGo = startPointer(board, {
    isLocked: () => view.isLocked,
    tilesPushedBy: (tile) => lessons.tilesPushedBy(tile),
    push(tile) {
      if (lessons.tilesPushedBy(tile).length > 0) act(() => lessons.push(tile));
      else if (!view.isLocked) speech.warn(say("notInLine", { tile }));
    },
  });
  startKeys(settings, {
    isShowing: () => router.showing === "lessons",
    steer(direction, isTileDirection) {
      try {
        if (!view.isLocked) act(() => lessons.steer(direction, isTileDirection));
      } catch (error) {
        if (!isRefusal(error)) throw error;
        speech.warn(say("atEdge"));
      }
    },
    undo: () => act(() => lessons.undo()),
  });
  settings.watch(() => {
    const movesTiles = settings.get("keysMove") === "tile";
    board.root.classList.toggle("steers-tiles", movesTiles);
    setText(keyHelp, say(movesTiles ? "keysPush" : "keysSteer"));
  });

  // So that a tap is never made on a board that another tab has replaced.
  store.watch((name) => name === "progress" && router.showing === "lessons" && catchUp());

  function catchUp() {
    progress.catchUp();
    draw();
  }

  /** @param {(lessons: Lessons) => void} change */
  function act(change) {
    progress.catchUp();
    change(lessons);
    progress.save();
    draw();
  }

  function draw() {
    const before = view;
    view = lessons.view();
    const { lesson, coaching, finished, dimmed } = view;
    if (view.passed > before.passed && lesson === before.lesson) app.protect();
    for (const part of [list, buttons, count]) part.show(view);
    setText(title, say(`${lesson}Name`));
    setText(stage, stageName(view));
    setText(idea, ideaOf(view));
    board.show(view.board, view.goalBoard);
    board.root.classList.toggle("won", view.isLocked && !view.count);
    setAttribute(board.root, "aria-label", join([say("board"), readAloud(view.board)], ": "));
    drawMarks(board, coaching, { finished, dimmed });
    if (coaching) speech.coach(coaching);
    else speech.say(...remarks(view));
    keepPace(coaching?.isShowing ?? false);
    if (view.board === before.board) return;
    letGo();
    notices.announce(say("blankIsAt", { place: placeInWords(view.board, layout(view.board).tiles.indexOf(0)) }));
  }

  return {
    enter() {
      catchUp();
      scrollTo(0, 0);
    },
    leave() {
      lessons.stopShowing();
      draw();
    },
  };
}
