// What keeps the whole page steady when controls come and go.

import { shownDialog } from "../app/history.js";

const ECHO_MS = 500;
const ECHO_PIXELS = 24;

/**
 * Moves the focus on when the control that had it goes away.
 * @param {() => HTMLElement} fallback
 */
export function guardFocus(fallback) {
  /** @type {Element | null} */
  let focused = null;
  document.addEventListener("focusin", () => {
    focused = document.activeElement;
  });
  new MutationObserver(() => {
    if (!focused || (focused.isConnected && !focused.closest("[hidden]"))) return;
    focused = null;
    (shownDialog() ?? fallback()).focus({ preventScroll: true });
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden"] });
}

/** The second half of a double click is dropped if the first put something else under the pointer. */
export function guardDoubleClicks() {
  /** @type {{ click: MouseEvent, control: Element, dialog: Element | null } | null} */
  let first = null;

  /** @param {MouseEvent} event */
  function isEcho(event) {
    const isByKey = event.type === "click" && event.detail === 0;
    if (!first || isByKey || first.control.contains(/** @type {Node} */ (event.target))) return false;
    const { click, control, dialog } = first;
    // Neither a pointer's events nor every phone's clicks are counted.
    const isSoonAfter =
      event.timeStamp - click.timeStamp < ECHO_MS &&
      Math.hypot(event.clientX - click.clientX, event.clientY - click.clientY) < ECHO_PIXELS;
    if (dialog !== shownDialog()) return event.detail > 1 || (dialog !== null && isSoonAfter);
    return event.detail > 1 && control.isConnected && !control.closest(".board");
  }

  /** @param {MouseEvent} event */
  function check(event) {
    if (isEcho(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") {
      const control = /** @type {Element} */ (event.target).closest("button");
      first = control && { click: event, control, dialog: shownDialog() };
    }
  }

  addEventListener("pointerdown", check, { capture: true });
  addEventListener("click", check, { capture: true });
}
