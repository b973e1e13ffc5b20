// The Real puzzle place: photograph or enter the board in your hands, and follow its solution.

import { explain, isRefusal } from "../../app/errors.js";
import { loadWords, say } from "../../app/language.js";
import { loadLibrary } from "../../engine/library.js";
import { button } from "../../ui/controls.js";
import { byId, loadStyles, shownDialog } from "../../ui/dom.js";
import { takeDrops } from "../../ui/files.js";
import { loadListStyles } from "../../ui/saved-list.js";
import { entryScreen } from "./entry.js";
import { openMyPuzzles } from "./my-puzzles.js";
import { Pictures } from "./pictures.js";
import { Session } from "./session.js";
import { stepsScreen } from "./steps.js";
import { wakeLock } from "./wake-lock.js";

/**
 * @typedef {object} Screen
 * @property {HTMLElement} root
 * @property {HTMLElement} start What has the focus at first.
 * @property {(isArriving: boolean) => void} show
 * @property {() => void} [leave]
 * @property {(event: KeyboardEvent) => void} [onkeydown]
 */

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
  const session = new Session(app, library, onchange);
  const pictures = new Pictures(app, session, draw);
  const [entry, steps] = [entryScreen(app, library, session, pictures), stepsScreen(app, session, pictures)];
  const keepAwake = wakeLock();
  let isShowing = false;
  /** @type {Screen | undefined} */
  let current;

  const root = byId("real");
  entry.root.hidden = steps.root.hidden = true;
  root.replaceChildren(button(say("myPuzzles"), openList, "to-my-puzzles"), entry.root, steps.root);
  takeDrops(root, takeFile);
  document.addEventListener("paste", onpaste);
  document.addEventListener("keydown", onkeydown);
  document.addEventListener("visibilitychange", () => session.catchUp());
  // An import in another tab may have brought a missing photo.
  app.store.watch((name) => name === "archive" && pictures.part?.lookAgain() && draw());
  draw();

  async function openList() {
    current?.leave?.();
    await app.migrate();
    openMyPuzzles(app, library, session);
  }

  /** @returns {Screen | undefined} Nothing while it is loading. */
  function wantedScreen() {
    const { isFollowing, screen } = session.view;
    if (isFollowing) return steps;
    if (screen.name === "entry") return entry;
    pictures.want();
    return pictures.part?.screens[screen.name];
  }

  /** Returns the screen that has just taken another's place, if one has. */
  function draw() {
    const [before, screen] = [current, wantedScreen()];
    if (before && before !== screen) {
      before.root.hidden = true;
      before.leave?.();
    }
    current = screen;
    if (screen) screen.root.hidden = false;
    screen?.show(screen !== before);
    // The search counts, since it may end too long after the tap for the lock to be granted.
    keepAwake(isShowing && (session.view.isFollowing || session.isSearching));
    return screen === before ? undefined : screen;
  }

  function onchange() {
    const arrived = draw();
    arrived?.start.focus({ preventScroll: true });
    const isNews = session.isRefused || (session.isReplaced && !session.isSearching);
    if (isShowing && (arrived || isNews)) scrollTo(0, 0);
  }

  /** @param {File} file */
  function takeFile(file) {
    const isForPicture = file.type.startsWith("image/") || (current !== entry && current !== steps);
    return isForPicture ? pictures.take(file) : entry.readFile(file);
  }

  /** @param {ClipboardEvent} event */
  function onpaste(event) {
    const [file, text] = [event.clipboardData?.files[0], event.clipboardData?.getData("text/plain")];
    // A spreadsheet's cells come with a picture of themselves.
    if (!isShowing || !file || shownDialog() || (text && event.target instanceof HTMLTextAreaElement)) return;
    event.preventDefault();
    takeFile(file);
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (isShowing && !event.altKey && !event.ctrlKey && !event.metaKey && !shownDialog()) current?.onkeydown?.(event);
  }

  /** @param {URLSearchParams} link */
  function openLink(link) {
    try {
      const [board, goal] = [
        library.readBoard(link.get("board") ?? ""),
        library.readGoal(link.get("goal") || "ordered"),
      ];
      // This refuses a goal of another size, before anything has changed.
      session.open(library.position(board, goal));
    } catch (error) {
      if (!isRefusal(error)) throw error;
      app.notices.warn(say("badLink", { cause: explain(error) }));
    }
    app.history.replace({ link: { view: "real" } });
  }

  return {
    enter(link, parcel) {
      isShowing = true;
      pictures.part?.lookAgain();
      if (parcel) session.open(parcel);
      else if (link.has("board") && !app.history.isRevisit) openLink(link);
      draw();
    },
    leave() {
      isShowing = false;
      session.cancel();
      current?.leave?.();
      keepAwake(false);
    },
  };
}
