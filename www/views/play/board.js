// The board in play: draws the game, and tells a screen reader what changed.

import { say } from "../../app/language.js";
import { BoardView } from "../../ui/board.js";
import { byId, setAttribute, setVariables } from "../../ui/dom.js";
import { boardInWords, moveInWords } from "../../ui/game-words.js";
import { hasJustWon, isSameGame, isSamePosition } from "./session.js";

/** @import { Rust } from "../../engine/types.js" */

/** @param {Rust.View} view */
const viewInWords = ({ position, isPaused }) => (isPaused ? say("paused") : boardInWords(position.board));

/** @param {import("./session.js").Session} session */
export function startBoard(session) {
  const { notices, settings } = session.app;
  const board = new BoardView(byId("board"), "button");
  session.watch((now, before, actor) => {
    // A speed-solver wants to read the board at once.
    if (!isSamePosition(now, before))
      board.setDealing(!isSameGame(now, before) && actor === "player" && !settings.isForSpeed);
    board.show(now.position.board, now.position.goalBoard);
    setAttribute(board.root, "aria-label", viewInWords(now));
    if (now.isPaused !== before.isPaused) notices.announce(viewInWords(now));
    if (hasJustWon(now, before) || !now.win) board.root.classList.toggle("won", now.win !== null);
    if (isSamePosition(now, before)) return;
    board.mark(null);
    // The console draws its own board, and its prompt must stay in sight.
    const isTyping = document.activeElement?.matches("textarea");
    if (!isSameGame(now, before) && !isTyping) board.root.scrollIntoView({ block: "nearest" });
    const news = moveInWords(now, before) ?? (actor === "player" && viewInWords(now));
    if (news) notices.announce(news);
  });
  board.root.addEventListener("click", () => session.setPaused(false));
  settings.watch(() => {
    document.body.classList.toggle("no-numbers", settings.get("numbers") === "off");
    setVariables(board.root, { slide: `${settings.get("slide")}ms` });
    board.root.classList.toggle("steers-tiles", settings.get("keysMove") === "tile");
  });
  return board;
}
