// The Real puzzle place: photograph or enter the board in your hands, and follow its solution.

import { explain, isRefusal } from "../../app/errors.js";
import { shownDialog } from "../../app/history.js";
import { loadWords, say } from "../../app/language.js";
import { loadLibrary } from "../../engine/library.js";
import { BoardView } from "../../ui/board.js";
import { byId, element, loadStyles } from "../../ui/dom.js";
import { takeDrops } from "../../ui/files.js";
import { isForTheBoard } from "../../ui/keys.js";
import { patch } from "../../ui/patch.js";
import { loadListStyles } from "../../ui/saved-list.js";
import { entryScreen } from "./entry.js";
import { Pictures } from "./pictures.js";
import { ScreenHistory } from "./screen-history.js";
import { Session, screenName } from "./session.js";
import { speaker } from "./speech.js";
import { startScreen } from "./start.js";
import { autoStepper, stepsScreen } from "./steps.js";
import { takeFile, takeText } from "./text.js";
import { typing } from "./typing.js";
import { wakeLock } from "./wake-lock.js";

/**
 * @param {import("../../app/router.js").App} app
 * @returns {Promise<import("../../app/router.js").Place>}
 */
export async function createReal(app) {
  const [library] = await Promise.all([
    loadLibrary(),
    loadStyles(new URL("real.css", import.meta.url)),
    loadListStyles(),
    loadWords("controls", "real"),
  ]);
  const root = byId("real");
  const session = new Session(app, library, draw);
  const pictures = new Pictures(app, session);
  const kit = {
    app,
    library,
    session,
    pictures,
    board: new BoardView(element("div", { id: "real-board", role: "img" })),
  };
  const history = new ScreenHistory(app.history, session);
  const [keepAwake, stepByItself, speak, digits] = [wakeLock(), autoStepper(kit), speaker(kit), typing(kit)];
  let isShowing = false;

  takeDrops(root, (file) => takeFile(kit, file));
  // A digit that is still waiting mustn't land in the cell that is tapped next.
  root.addEventListener("click", digits.finish, { capture: true });
  document.addEventListener("paste", onpaste);
  document.addEventListener("keydown", onkeydown);
  document.addEventListener("visibilitychange", () => session.catchUp());
  app.settings.watch(() => session.update());
  // An import in another tab may have brought a missing photo.
  app.store.watch((name) => name === "archive" && pictures.lookAgain() && session.update());

  /** @param {import("./session.js").State} state */
  function render(state) {
    const name = screenName(state);
    if (name === "start") return startScreen(state, kit);
    if (name === "steps") return stepsScreen(state, kit);
    return name === "entry" && !state.view.doubts ? entryScreen(state, kit) : pictures.screen(state, kit);
  }

  /** @param {import("./session.js").HistoryEffect} way */
  function draw(way) {
    const [{ state }, before] = [session, root.firstChild];
    patch(root, render(state));
    // The search counts, since it may end too long after the tap for the lock to be granted.
    keepAwake(isShowing && (screenName(state) === "steps" || state.search !== null));
    stepByItself(state);
    speak(isShowing && screenName(state) === "steps" ? state.view.stage : null);
    if (!isShowing) return;
    history.record(way);
    if (root.firstChild === before) return;
    if (screenName(state) !== "entry") digits.forget();
    /** @type {HTMLElement | null} */ (root.querySelector(".next") ?? root.querySelector("h2"))?.focus();
    scrollTo(0, 0);
  }

  /** @param {ClipboardEvent} event */
  function onpaste(event) {
    if (!isShowing || shownDialog()) return;
    const [file, text] = [event.clipboardData?.files[0], event.clipboardData?.getData("text/plain")];
    // A spreadsheet's cells come with a picture of themselves, and a copied picture with its name.
    if (file && !text?.includes("\t")) takeFile(kit, file);
    else if (text) takeText(kit, text);
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (!isShowing || !isForTheBoard(event)) return;
    const [{ key }, name] = [event, screenName(session.state)];
    if (event.ctrlKey || event.metaKey) {
      if (key === "z" && name !== "steps") session.undo();
    } else if (name === "steps" && /^Arrow(Right|Left)$/.test(key)) session.step(key === "ArrowRight");
    else if (name === "entry" || !session.state.view.hasWork) digits.onkeydown(event);
  }

  /** @param {URLSearchParams} link */
  function openLink(link) {
    try {
      const board = library.readBoard(link.get("board") ?? "");
      // This refuses a goal of another size, before anything has changed.
      session.open(library.position(board, library.readGoal(link.get("goal") || "ordered")));
    } catch (error) {
      if (!isRefusal(error)) throw error;
      app.notices.warn(say("badLink", { cause: explain(error) }));
    }
    app.history.replace({ link: { view: "real" } });
  }

  return {
    enter(link, parcel) {
      // What changes now belongs to the history's entry that has just been come to.
      isShowing = false;
      digits.forget();
      pictures.lookAgain();
      if (parcel) session.open(parcel);
      else if (link.has("board") && !app.history.isRevisit) openLink(link);
      else history.restore(!root.firstChild);
      isShowing = true;
      draw("replace");
      if (parcel && !parcel.moves) session.search(null, "replace");
    },
    leave() {
      isShowing = false;
      digits.forget();
      session.stopAndShow();
    },
  };
}
