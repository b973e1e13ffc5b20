// The Real puzzle place: enter the board in your hands, and follow its solution.

import { explain, isRefusal } from "../../app/errors.js";
import { isRevisit, showLink } from "../../app/link.js";
import { loadLibrary } from "../../engine/library.js";
import { byId, loadStyles, shownDialog } from "../../ui/dom.js";
import { takeDrops } from "../../ui/files.js";
import { entryScreen } from "./entry.js";
import { Session } from "./session.js";
import { stepsScreen } from "./steps.js";
import { wakeLock } from "./wake-lock.js";
import { say } from "./words.js";

/**
 * @param {import("../../app/router.js").App} app
 * @returns {Promise<import("../../app/router.js").Place>}
 */
export async function createReal(app) {
  const [library] = await Promise.all([loadLibrary(), loadStyles(new URL("real.css", import.meta.url))]);
  const session = new Session(app, library, onchange);
  const [entry, steps] = [entryScreen(app, library, session), stepsScreen(session)];
  const keepAwake = wakeLock();
  let isShowing = false;

  const root = byId("real");
  root.tabIndex = -1;
  root.replaceChildren(entry.root, steps.root);
  takeDrops(root, entry.readFile);
  document.addEventListener("keydown", onkeydown);
  draw();

  /** Returns the screen that has just taken the other's place, if one has. */
  function draw() {
    const { isFollowing } = session.view;
    const screen = isFollowing ? steps : entry;
    const isArriving = Boolean(screen.root.hidden);
    [entry.root.hidden, steps.root.hidden] = [isFollowing, !isFollowing];
    screen.show(isArriving);
    // The search counts, since it may end too long after the tap for the lock to be granted.
    keepAwake(isShowing && (isFollowing || session.isSearching));
    return isArriving ? screen : null;
  }

  function onchange() {
    const arrived = draw();
    arrived?.start.focus({ preventScroll: true });
    if (isShowing && (arrived || (session.isReplaced && !session.isSearching))) scrollTo(0, 0);
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const { key, altKey, ctrlKey, metaKey } = event;
    if (!isShowing || altKey || ctrlKey || metaKey || shownDialog()) return;
    if (!session.view.isFollowing) return entry.onkeydown(event);
    if (key === "ArrowRight") steps.go(1);
    if (key === "ArrowLeft") steps.go(-1);
  }

  /** @param {URLSearchParams} link */
  function openLink(link) {
    try {
      const [board, goal] = [
        library.readBoard(link.get("board") ?? ""),
        library.readGoal(link.get("goal") ?? "ordered"),
      ];
      // This refuses a goal of another size, before anything has changed.
      session.open(library.position(board, goal));
    } catch (error) {
      if (!isRefusal(error)) throw error;
      app.notices.warn(say("badLink", { cause: explain(error) }));
    }
    showLink({ view: "real", lang: link.get("lang") });
  }

  return {
    enter(link, parcel) {
      isShowing = true;
      if (parcel) session.open(parcel);
      else if (link.has("board") && !isRevisit()) openLink(link);
      draw();
    },
    leave() {
      isShowing = false;
      session.cancel();
      keepAwake(false);
    },
  };
}
