// Taps and drags. The tiles follow the finger, and the game moves when it lets go.

import { say } from "../i18n.js";
import { notify } from "./notice.js";
import { act, game, isSamePosition, watch } from "./session.js";

/** A touch that travels less than this is a tap. */
const TAP_PIXELS = 8;
/** How much of a cell a slow drag must cover. A flick needn't. */
const COMMIT_SHARE = 0.35;
const FLICK_MS = 200;

/** @param {Event} event */
const tileOf = (event) =>
  Number(/** @type {Element} */ (event.target).closest("[data-tile]")?.getAttribute("data-tile") ?? 0);

/** @param {import("../ui/board.js").BoardView} board */
export function startPointer(board) {
  /** @type {{ start: PointerEvent, tile: number, pieces: HTMLElement[], way: number[], cell: number, share: number } | null} */
  let drag = null;
  let hasDragged = false;

  function letGo() {
    for (const piece of drag?.pieces ?? []) {
      piece.classList.remove("held");
      piece.style.removeProperty("--drag-x");
      piece.style.removeProperty("--drag-y");
    }
    drag = null;
  }

  board.root.onpointerdown = (start) => {
    if (!start.isPrimary || start.button !== 0) return;
    letGo();
    hasDragged = false;
    const tile = tileOf(start);
    const pieces = [...game.tilesPushedBy(tile)].map((pushed) => board.pieces[pushed]);
    if (pieces.length === 0) return;
    const way = ["--x", "--y"].map(
      (axis) => Number(board.pieces[0].style.getPropertyValue(axis)) - Number(pieces[0].style.getPropertyValue(axis)),
    );
    drag = { start, tile, pieces, way, cell: pieces[0].offsetWidth, share: 0 };
    board.pieces[tile].setPointerCapture(start.pointerId);
  };

  board.root.onpointermove = (event) => {
    if (event.pointerId !== drag?.start.pointerId) return;
    const [across, down] = [event.clientX - drag.start.clientX, event.clientY - drag.start.clientY];
    hasDragged ||= Math.hypot(across, down) > TAP_PIXELS;
    if (!hasDragged) return;
    drag.share = Math.max(0, Math.min(1, (across * drag.way[0] + down * drag.way[1]) / drag.cell));
    for (const piece of drag.pieces) {
      piece.classList.add("held");
      piece.style.setProperty("--drag-x", String(drag.share * drag.way[0]));
      piece.style.setProperty("--drag-y", String(drag.share * drag.way[1]));
    }
  };

  board.root.onpointerup = (event) => {
    if (event.pointerId !== drag?.start.pointerId) return;
    const { tile, share, cell, start } = drag;
    const isFlick = event.timeStamp - start.timeStamp < FLICK_MS && share * cell > TAP_PIXELS;
    letGo();
    if (share > COMMIT_SHARE || isFlick) act(() => game.push(tile));
  };

  board.root.onpointercancel = letGo;

  // Taps come as clicks, so that a screen reader's count too.
  board.root.onclick = (event) => {
    const tile = tileOf(event);
    const endsDrag = hasDragged && event.detail > 0;
    hasDragged = false;
    if (tile === 0 || endsDrag) return;
    if (game.tilesPushedBy(tile).length > 0) act(() => game.push(tile));
    else notify(say("notInLine", { tile }));
  };

  watch((now, before) => isSamePosition(now, before) || letGo());
}
