// For buttons whose second tap would do harm unseen, such as skipping a push.

/** Taps this close are one double tap. */
const DOUBLE_TAP_MS = 350;

/** The buttons share this, since each drawing makes their listeners anew. */
const last = { takenAt: -Infinity, isTouch: false };

/**
 * A button's listeners. Keys always count, and tapping on and on still gets on.
 * @param {() => unknown} act
 */
export const singleTap = (act) => ({
  onpointerdown: (/** @type {PointerEvent} */ { pointerType }) => {
    last.isTouch = pointerType === "touch";
  },
  onclick: (/** @type {MouseEvent} */ { detail, timeStamp }) => {
    // Some browsers count a mouse's clicks, but not a finger's.
    const mayBeSecond = detail > 1 || (detail === 1 && last.isTouch);
    if (mayBeSecond && timeStamp - last.takenAt < DOUBLE_TAP_MS) return;
    last.takenAt = timeStamp;
    act();
  },
});
