// Links to a board: opening one, and making one.

import { explain, isRefusal } from "../../app/errors.js";
import { say } from "../../app/language.js";
import { readLink } from "../../app/link.js";
import { position } from "../../engine/game.js";
import { isSameStart } from "./session.js";

/** @import { Session } from "./session.js" */

/**
 * Our own links hold plain text. Only those written by hand wait for the forgiving reader.
 * @param {Session} session
 * @param {string} board
 * @param {string} goal
 */
async function readPosition(session, board, goal) {
  try {
    return position(board.replaceAll(",", " "), goal.replaceAll(",", " "));
  } catch {
    const library = await session.app.notices.later(
      import("../../engine/library.js").then((part) => part.loadLibrary()),
    );
    return library && position(library.readBoard(board), library.readGoal(goal));
  }
}

/**
 * @param {Session} session
 * @param {URLSearchParams} link
 */
export async function openLink(session, link) {
  const { history } = session.app;
  const [address, wasSeen] = [location.href, history.isRevisit];
  if (!link.has("board")) {
    if (link.get("view") === "daily") session.openDaily();
    if (link.get("after") === "lessons") session.act((state) => state.dealAfterLessons());
    if (link.has("view")) history.replace({ link: {} });
    return;
  }
  try {
    const linked = await readPosition(session, link.get("board") ?? "", link.get("goal") || "ordered");
    if (!linked || location.href !== address) return;
    const { board, goal } = linked;
    // A reload changes nothing, so it mustn't be saved over another tab's game.
    if (wasSeen && board === session.view.start && goal === session.view.position.goal) return;
    const daily = goal === "ordered" && Number(link.get("daily"));
    if (daily && session.act((state) => state.sharedDaily(board, daily))) return history.replace({ link: {} });
    session.act((state) => (wasSeen ? state.revisit(board, goal) : state.open(board, goal)));
    // `dropStaleLinks` took this one for the link of the game before.
    history.replace({ link: address });
  } catch (error) {
    if (!isRefusal(error)) throw error;
    session.warn(say("badLink", { cause: explain(error) }));
  }
}

/**
 * A link left in the address would reopen its board on reload.
 * @param {Session} session
 */
export function dropStaleLinks(session) {
  session.watch((now, before) => {
    const link = readLink();
    if (session.isShowing && link.has("board") && !isSameStart(now, before)) session.app.history.replace({ link: {} });
  });
}
