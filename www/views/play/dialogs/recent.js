// The boards that were left behind, to take up again.

import { join } from "../../../app/language.js";
import { clock } from "../../../app/words.js";
import { LIMITS } from "../../../engine/catalogue.js";
import { openDialog } from "../../../ui/dialog.js";
import { element, setChildren } from "../../../ui/dom.js";
import { miniBoard } from "../../../ui/mini-board.js";
import { gameName } from "../days.js";
import { say } from "./words.js";

/** @import { Rust } from "../../../engine/types.js" */

/** @param {Rust.Recent} round */
function state({ moveCount: n, undone, milliseconds, isWon }) {
  if (n + undone === 0) return say("untouched");
  const played = say(isWon ? "won" : "playedSoFar", { n, time: clock(milliseconds) });
  return join([played, undone > 0 ? say("toRedo", { n: undone }) : ""], " · ");
}

/** @param {import("../session.js").Session} session */
export function openRecent(session) {
  const list = element("ul", { class: "recent" });
  const note = element("p", { class: "quiet" });
  const dialog = openDialog(say("recent"), list, note);

  /** @param {Rust.Recent} round */
  function item(round) {
    const onclick = () => {
      session.act((game) => game.reopen(round.index));
      dialog.close();
    };
    const words = element("span", {}, element("b", {}, gameName(round)), element("small", {}, state(round)));
    return element("li", {}, element("button", { onclick }, miniBoard(round.board), words));
  }

  function draw() {
    const rounds = session.recent();
    setChildren(list, ...rounds.map(item));
    setChildren(note, rounds.length === 0 ? say("noRecent") : say("recentKept", { n: LIMITS.rounds }));
  }

  draw();
  // Another tab's game joins the list, and renumbers it.
  addEventListener("storage", draw);
  dialog.addEventListener("close", () => removeEventListener("storage", draw));
}
