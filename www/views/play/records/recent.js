// The boards that were left behind, to take up again: every unfinished game, and the rest that Undo reaches.

import { join, say } from "../../../app/language.js";
import { clock } from "../../../app/words.js";
import { button } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { element, setChildren, setText } from "../../../ui/dom.js";
import { miniBoard } from "../../../ui/mini-board.js";
import { followTabs, savedRow, twoLines, undoLine } from "../../../ui/saved-list.js";
import { gameName } from "../days.js";

/** @import { Rust } from "../../../engine/types.js" */

const PAGE = 100;

/** @param {Rust.ListedGame} game */
function state({ moves: { length: n }, undone, milliseconds, isWon }) {
  if (n + undone === 0) return say("untouched");
  const played = say(isWon ? "won" : "playedSoFar", { n, time: clock(milliseconds) });
  return join([played, undone > 0 && !isWon ? say("toRedo", { n: undone }) : ""], " · ");
}

/**
 * @param {import("../session.js").Session} session
 * @param {import("./stored.js").StoredRecords} stored
 */
export async function openRecent(session, stored) {
  const { store } = session.app;
  const [list, note] = [element("ul", { class: "saved recent" }), element("p", { class: "quiet" })];
  const deleted = undoLine(draw);
  let count = PAGE;
  const more = button(say("showMore"), () => {
    count += PAGE;
    draw();
  });

  /** @param {Rust.ListedGame & { text: string }} game */
  function item(game) {
    function open() {
      const name = `game/${game.id}`;
      // One from the archive comes back to hand.
      if (store.read(name) === null) store.save(name, game.text);
      session.catchUp();
      session.act((current) => current.reopen(game.id));
      dialog.close();
    }
    return savedRow({
      content: [miniBoard(game.board), twoLines(gameName(game), state(game))],
      open,
      remove: () => deleted.offer(say("gameDeleted"), () => stored.delete(game.id)),
    });
  }

  async function draw() {
    const records = await stored.catchUp();
    const shown = [store.get("play").current, ...session.state.save().games].map(String);
    const ids = records.recent([...new Set(shown.reverse())].reverse()).filter((id) => id !== session.view.id);
    const games = (await stored.describe(ids.slice(0, count))).filter((game) => !game.isBlank);
    setChildren(list, ...games.map(item));
    more.hidden = ids.length <= count;
    setText(note, say(stored.isCutOff ? "archiveClosed" : games.length === 0 ? "noRecent" : "recentKept"));
  }

  await draw();
  if (!session.isShowing) return;
  const dialog = openDialog(say("recent"), list, more, note, deleted.root);
  followTabs(dialog, draw);
}
