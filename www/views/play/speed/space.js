// Space deals the next board. It still presses a button that the keyboard has gone to.

import { isForTheBoard } from "../../../ui/keys.js";
import { isSamePosition } from "../session.js";

const CONTROLS = "button:not(.tile), summary";

/**
 * @param {import("../session.js").Session} session
 * @param {import("../../../ui/board.js").BoardView} board
 */
export function startSpace(session, board) {
  /**
   * A control that has the focus only because it was clicked, or from before the latest move.
   * @type {Element | null}
   */
  let idle = document.querySelector("#settings");

  document.addEventListener("pointerdown", ({ target }) => {
    const control = /** @type {Element} */ (target).closest(CONTROLS);
    if (!control?.closest("dialog")) idle = control ?? idle;
  });
  session.watch((now, before) => {
    if (!isSamePosition(now, before)) idle = document.activeElement;
  });

  document.addEventListener("keydown", (event) => {
    const control = /** @type {Element} */ (event.target).closest(CONTROLS);
    if (event.key === "Tab" && !control?.closest("dialog")) idle = null;
    if (event.key !== " " || event.ctrlKey || event.metaKey || (control && control !== idle)) return;
    if (session.app.settings.get("spaceDeals") !== "on" || !session.isShowing || !isForTheBoard(event)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (session.view.isPaused) session.setPaused(false);
    else session.act((state) => state.shuffle());
    board.root.focus({ preventScroll: true });
  });
}
