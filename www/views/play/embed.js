// "Copy embed code": the board in play, as an element for another page. It comes with the first
// screen, as Safari gives the clipboard only to code that a tap runs at once.

import { language } from "../../app/language.js";
import { layout } from "../../engine/game.js";
import { copy } from "../../ui/clipboard.js";
import { markup } from "../../ui/embed-code.js";

/** @param {import("./session.js").Session} session */
export async function copyEmbedCode(session) {
  const { boardToSolve, position } = session.view;
  const src = new URL(document.documentElement.dataset.embed ?? "", location.href).href;
  const goal = position.goal === "ordered" ? null : position.goal;
  // A solved board is no puzzle, so each visitor then gets a shuffled one.
  const { width, height } = layout(boardToSolve);
  const start = boardToSolve === position.goalBoard ? { size: `${width}x${height}` } : { board: boardToSolve };
  const controls = `${"size" in start ? "shuffle" : "restart"} hint undo`;
  const puzzle = markup("sliding-puzzle", { ...start, goal, controls, lang: language() });
  session.notify(await copy(`${markup("script", { type: "module", src })}\n${puzzle}`));
}
