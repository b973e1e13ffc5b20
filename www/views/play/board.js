// The board in play: draws the game, and tells a screen reader what changed.

import { layout } from "../engine.js";
import { join, say } from "../i18n.js";
import { setting, watchSettings } from "../settings.js";
import { read } from "../storage.js";
import { BoardView } from "../ui/board.js";
import { byId, setAttribute } from "../ui/dom.js";
import { later } from "../ui/later.js";
import { announce } from "./notice.js";
import { startPointer } from "./pointer.js";
import { isSamePosition, isSameStart, watch } from "./session.js";

export const boardView = new BoardView(byId("board"), "button");

/** @param {string} board */
export const readAloud = (board) => () =>
  board.replace(/\b0\b/, say("blank")()).replaceAll(" ", ", ").replaceAll("/", "; ");

/** @type {import("./session.js").Listener} */
function describeChange(now, before, actor) {
  const { tiles, width } = layout(now.position.board);
  const blank = tiles.indexOf(0);
  const last = now.recentMoves.at(-1);
  if (isSameStart(now, before) && now.moveCount === before.moveCount + 1 && last) {
    const tile = layout(before.position.board).tiles[blank];
    announce(
      say("moved", { direction: say(last), tile, row: Math.floor(blank / width) + 1, column: (blank % width) + 1 }),
    );
  } else if (actor === "player") {
    announce(join([say("board"), readAloud(now.position.board)], ": "));
  }
}

export function startBoard() {
  watch((now, before, actor) => {
    boardView.show(now.position.board, now.position.target);
    setAttribute(boardView.root, "aria-label", join([say("board"), readAloud(now.position.board)], ": "));
    if (isSamePosition(now, before)) return;
    boardView.mark(null);
    describeChange(now, before, actor);
  });
  startPointer(boardView);
  watchSettings(() => document.body.classList.toggle("no-numbers", setting("numbers") === "off"));
  if (read("picture")) later(import("./picture.js")).then((picture) => picture?.restorePicture());
}
