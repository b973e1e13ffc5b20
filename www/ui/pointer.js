// Taps and drags. The tiles follow the finger, and the board is changed when it lets go.

/** Tiles stay put until a finger has gone this far. */
const SLACK_PIXELS = 8;
/** A touch that slips no more than this, in any direction, is still a tap. */
const TAP_PIXELS = 16;
/** How much of a cell a slow drag must cover. A flick needn't. */
const COMMIT_SHARE = 0.35;
const FLICK_MS = 200;
/** The browser's click comes this soon after the finger is lifted, if it comes at all. */
const CLICK_MS = 500;

/** @param {Event} event */
const tileOf = (event) =>
  Number(/** @type {Element} */ (event.target).closest("[data-tile]")?.getAttribute("data-tile") ?? 0);

/**
 * @typedef {object} Touch
 * @property {PointerEvent} start
 * @property {number} tile
 * @property {HTMLElement[]} pieces Those that it would push.
 * @property {number[]} way Their way, across and down.
 * @property {number} travelled The farthest that it has been from its start.
 * @property {number} share How much of a cell it has pushed them.
 */

/**
 * @typedef {object} Pushable
 * @property {() => boolean} isLocked
 * @property {(tile: number) => Iterable<number>} tilesPushedBy
 * @property {(tile: number) => void} push Called too for a tile that can't move, so as to say why.
 */

/**
 * @param {import("./board.js").BoardView} board
 * @param {Pushable} rules
 * @returns {() => void} Drops the tiles that are held, for when the board changes under a finger.
 */
export function startPointer(board, { isLocked, tilesPushedBy, push }) {
  /** @type {Touch | null} */
  let touch = null;
  let liftedAt = -Infinity;

  function letGo() {
    for (const piece of touch?.pieces ?? []) {
      piece.classList.remove("held");
      piece.style.removeProperty("--drag-x");
      piece.style.removeProperty("--drag-y");
    }
    touch = null;
  }

  /**
   * @param {Touch} touch
   * @param {PointerEvent} event
   */
  function lift({ tile, share, travelled, start }, event) {
    const isFlick =
      event.timeStamp - start.timeStamp < FLICK_MS && share * board.pieces[tile].offsetWidth > SLACK_PIXELS;
    letGo();
    if (travelled <= TAP_PIXELS || share > COMMIT_SHARE || isFlick) push(tile);
  }

  board.root.onpointerdown = (start) => {
    if (start.button !== 0) return;
    // With two thumbs, the next tap comes down before the last is lifted.
    if (touch && !start.isPrimary) lift(touch, start);
    letGo();
    const tile = board.tileAt(board.placeOf(start));
    if (tile === 0 || isLocked()) return;
    const pieces = [...tilesPushedBy(tile)].map((pushed) => board.pieces[pushed]);
    const place = (/** @type {HTMLElement | undefined} */ piece, /** @type {string} */ axis) =>
      Number(piece?.style.getPropertyValue(axis) ?? 0);
    const way = ["--x", "--y"].map((axis) => place(board.pieces[0], axis) - place(pieces[0], axis));
    touch = { start, tile, pieces, way, travelled: 0, share: 0 };
    board.pieces[tile].setPointerCapture(start.pointerId);
  };

  board.root.onpointermove = (event) => {
    if (event.pointerId !== touch?.start.pointerId) return;
    const { start, pieces, way } = touch;
    const [across, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
    touch.travelled = Math.max(touch.travelled, Math.hypot(across, down));
    if (touch.travelled <= SLACK_PIXELS || pieces.length === 0) return;
    touch.share = Math.max(0, Math.min(1, (across * way[0] + down * way[1]) / pieces[0].offsetWidth));
    for (const piece of pieces) {
      piece.classList.add("held");
      piece.style.setProperty("--drag-x", String(touch.share * way[0]));
      piece.style.setProperty("--drag-y", String(touch.share * way[1]));
    }
  };

  board.root.onpointerup = (event) => {
    liftedAt = event.timeStamp;
    if (event.pointerId === touch?.start.pointerId) lift(touch, event);
  };

  board.root.onpointercancel = letGo;

  // A screen reader or a key may click with no pointer at all.
  board.root.onclick = (event) => {
    const endsTouch = event.detail > 0 && event.timeStamp - liftedAt < CLICK_MS;
    if (!endsTouch && tileOf(event) !== 0) push(tileOf(event));
  };

  return letGo;
}
