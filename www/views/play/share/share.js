// Share this board: as a link, or as an element for another page.

import { language, say } from "../../../app/language.js";
import { layout } from "../../../engine/game.js";
import { copy } from "../../../ui/clipboard.js";
import { button } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { element } from "../../../ui/dom.js";
import { markup } from "../../../ui/embed-code.js";
import { miniBoard } from "../../../ui/mini-board.js";
import { linkToBoard } from "../days.js";

/** @param {import("../../../engine/types.js").Rust.View} view */
function embedCode({ boardToSolve, position }) {
  const src = new URL(document.documentElement.dataset.embed ?? "", location.href).href;
  const goal = position.goal === "ordered" ? null : position.goal;
  // A solved board is no puzzle, so each visitor then gets a shuffled one.
  const { width, height } = layout(boardToSolve);
  const start = boardToSolve === position.goalBoard ? { size: `${width}x${height}` } : { board: boardToSolve };
  const controls = `${"size" in start ? "shuffle" : "restart"} hint undo`;
  const puzzle = markup("sliding-puzzle", { ...start, goal, controls, lang: language() });
  return `${markup("script", { type: "module", src })}\n${puzzle}`;
}

/** @param {import("../session.js").Session} session */
export function openShare(session) {
  const { view } = session;
  // A link to the daily puzzle is for a friend to play it too.
  const board = view.day === null ? view.boardToSolve : view.start;
  const copying = (/** @type {string} */ text) => async () => {
    dialog.close();
    session.notify(await copy(text));
  };
  const dialog = openDialog(
    say("shareBoard"),
    element("div", { class: "shared" }, miniBoard(board)),
    button(say("copyLink"), copying(linkToBoard(view, board)), "primary"),
    button(say("copyEmbed"), copying(embedCode(view))),
    element("p", { class: "quiet" }, say("aboutEmbed")),
  );
}
