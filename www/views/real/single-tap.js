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

/** A tap that was on its way to Stop lands this soon after. */
const LATE_TAP_MS = 500;

/** Covers Stop's place for a moment as the search ends, since another button is about to take it. */
export function catchLateStop() {
  const place = document.querySelector("#real .activity button")?.getBoundingClientRect();
  if (!place) return;
  const cover = document.body.appendChild(document.createElement("div"));
  cover.style.position = "fixed";
  for (const side of /** @type {const} */ (["left", "top", "width", "height"])) cover.style[side] = `${place[side]}px`;
  setTimeout(() => cover.remove(), LATE_TAP_MS);
}
