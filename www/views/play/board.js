// The board in play: draws the game, and tells a screen reader what changed.

import { join } from "../../app/language.js";
import { layout } from "../../engine/game.js";
import { BoardView, readAloud } from "../../ui/board.js";
import { byId, setAttribute, setVariables } from "../../ui/dom.js";
import { hasJustWon, isSamePosition, isSameStart } from "./session.js";
import { say } from "./words.js";

/** @import { Rust } from "../../engine/types.js" */

/** @param {Rust.View} view */
const boardInWords = ({ position, isPaused }) =>
  isPaused ? say("paused") : join([say("board"), readAloud(position.board)], ": ");

/**
 * @param {Rust.View} now
 * @param {Rust.View} before
 */
function moveInWords(now, before) {
  const step = now.lastStep;
  if (!step || !isSameStart(now, before) || now.moveCount !== before.moveCount + 1) return null;
  const { tiles, width } = layout(now.position.board);
  const blank = tiles.indexOf(0);
  const [row, column] = [Math.floor(blank / width) + 1, (blank % width) + 1];
  return say("moved", { tile: step.tile, way: say(`way${step.tileDirection}`), row, column });
}

/** @param {import("./session.js").Session} session */
export function startBoard(session) {
  const { notices, settings } = session.app;
  const board = new BoardView(byId("board"), "button");
  session.watch((now, before, actor) => {
    board.show(now.position.board, now.position.target);
    setAttribute(board.root, "aria-label", boardInWords(now));
    if (now.isPaused !== before.isPaused) notices.announce(boardInWords(now));
    if (hasJustWon(now, before) || !now.win) board.root.classList.toggle("won", now.win !== null);
    if (isSamePosition(now, before)) return;
    board.mark(null);
    // The console draws its own board, and its prompt must stay in sight.
    const isTyping = document.activeElement?.matches("textarea");
    if (!isSameStart(now, before) && !isTyping) board.root.scrollIntoView({ block: "nearest" });
    const news = moveInWords(now, before) ?? (actor === "player" && boardInWords(now));
    if (news) notices.announce(news);
  });
  settings.watch(() => {
    document.body.classList.toggle("no-numbers", settings.get("numbers") === "off");
    setVariables(board.root, { slide: `${settings.get("slide")}ms` });
    board.root.classList.toggle("steers-tiles", settings.get("keysMove") === "tile");
  });
  return board;
}
