// Taps, drags and swipes. The tiles follow the finger, and the board is changed when it lets go.

/** Tiles stay put until a finger has gone this far. */
const SLACK_PIXELS = 8;
/** A touch that slips no more than this, in any direction, is still a tap. */
const TAP_PIXELS = 16;
/** A swipe that drags no tile must go this far. */
const SWIPE_PIXELS = 28;
/** How much of a cell a slow drag must cover. A flick needn't. */
const COMMIT_SHARE = 0.35;
const FLICK_MS = 200;
/** The browser's click comes this soon after the finger is lifted, if it comes at all. */
const CLICK_MS = 500;

/** @param {Event} event */
const tileOf = (event) =>
  Number(/** @type {Element} */ (event.target).closest("[data-tile]")?.getAttribute("data-tile") ?? 0);

/**
 * The way that a swipe went, across and down, if it went far enough.
 * @param {PointerEvent} start
 * @param {PointerEvent} end
 */
function swipeWay(start, end) {
  const [across, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
  if (end.pointerId !== start.pointerId || Math.hypot(across, down) < SWIPE_PIXELS) return null;
  return Math.abs(across) > Math.abs(down) ? [Math.sign(across), 0] : [0, Math.sign(down)];
}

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
  function lift({ tile, way, share, travelled, start }, event) {
    const isFlick =
      event.timeStamp - start.timeStamp < FLICK_MS && share * board.pieces[tile].offsetWidth > SLACK_PIXELS;
    letGo();
    const swipe = swipeWay(start, event);
    // A swipe that isn't along its tile's line to the blank slides whichever tile can go that way.
    const isOutOfLine = swipe && swipe[0] * way[0] + swipe[1] * way[1] === 0 && share <= COMMIT_SHARE;
    const isPushed = travelled <= TAP_PIXELS || share > COMMIT_SHARE || isFlick;
    const pushed = isOutOfLine ? board.tileSliding(swipe) : isPushed ? tile : 0;
    if (pushed !== 0) push(pushed);
  }

  board.root.onpointerdown = (start) => {
    if (start.button !== 0) return;
    // With two thumbs, the next tap comes down before the last is lifted.
    if (touch && !start.isPrimary) lift(touch, start);
    letGo();
    const tile = board.tileAt(board.placeOf(start));
    if (isLocked()) return;
    const pieces = tile === 0 ? [] : [...tilesPushedBy(tile)].map((pushed) => board.pieces[pushed]);
    const [blank, first = blank] = [board.pieces[0], pieces[0]];
    const way = ["--x", "--y"].map(
      (axis) => Number(blank.style.getPropertyValue(axis)) - Number(first.style.getPropertyValue(axis)),
    );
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
