// The Recent tab: every unfinished game, and the rest that Undo reaches, to take up again.

import { join, say } from "../../../app/language.js";
import { clock } from "../../../app/words.js";
import { button } from "../../../ui/controls.js";
import { element } from "../../../ui/dom.js";
import { miniBoard } from "../../../ui/mini-board.js";
import { savedRow, twoLines } from "../../../ui/saved-list.js";
import { gameName } from "../days.js";
import { invitation } from "./tabs.js";

/**
 * @import { Game } from "./stored.js"
 * @typedef {Awaited<ReturnType<typeof readRecent>>} Recent
 */

export const RECENT_PAGE = 100;

/** @param {Game} game */
function howFar({ moves: { length: n }, undone, milliseconds, isWon }) {
  if (n + undone === 0) return say("untouched");
  const played = say(isWon ? "won" : "playedSoFar", { n, time: clock(milliseconds) });
  return join([played, undone > 0 && !isWon ? say("toRedo", { n: undone }) : ""], " · ");
}

/**
 * @param {import("../session.js").Session} session
 * @param {import("./stored.js").StoredRecords} stored
 * @param {number} most
 */
export async function readRecent(session, stored, most) {
  const shown = [session.app.store.get("play").current, ...session.state.save().games].map(String);
  const ids = stored.records.recent([...new Set(shown.reverse())].reverse()).filter((id) => id !== session.view.id);
  const games = (await stored.describe(ids.slice(0, most))).filter((game) => !game.isBlank);
  return { games, most, hasMore: ids.length > most };
}

/**
 * @param {Recent} recent
 * @param {import("./tabs.js").Actions} actions
 */
export function recentTab({ games, most, hasMore }, actions) {
  if (games.length === 0 && !hasMore) return [invitation(say("noRecentYet"), say("noRecent"), actions)];
  const item = (/** @type {Game} */ game) =>
    savedRow({
      key: `game/${game.id}`,
      content: [miniBoard(game.board), twoLines(gameName(game), howFar(game))],
      open: () => actions.takeUp(game),
      remove: () => actions.remove(game),
    });
  return [
    element("ul", { class: "saved recent" }, ...games.map(item)),
    hasMore && button(say("showMore"), () => actions.ask({ mostRecent: most + RECENT_PAGE })),
    element("p", { class: "quiet" }, say("recentKept")),
  ];
}
