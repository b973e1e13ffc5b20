// "Copy embed code": the board in play, as an element for another page. It comes with the first
// screen, as Safari gives the clipboard only to code that a tap runs at once.

import { language } from "../../app/language.js";
import { copy } from "../../ui/clipboard.js";
import { markup } from "../../ui/embed-code.js";

/** @param {import("./session.js").Session} session */
export async function copyEmbedCode(session) {
  const { subject, position } = session.view;
  const src = new URL(document.documentElement.dataset.embed ?? "", location.href).href;
  const goal = position.goal === "ordered" ? null : position.goal;
  const puzzle = markup("sliding-puzzle", { board: subject, goal, controls: "hint undo restart", lang: language() });
  session.notify(await copy(`${markup("script", { type: "module", src })}\n${puzzle}`));
}
