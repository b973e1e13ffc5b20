// Steps with the keys that a presenter's clicker sends.

import { shownDialog } from "../../../ui/dom.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1 };
const USES_ARROWS = "textarea, select, input:not([type=range], [type=checkbox])";

/**
 * @param {HTMLElement} area The keys work wherever the focus is, for as long as this shows.
 * @param {(by: number) => void} step
 */
export function stepWithKeys(area, step) {
  document.addEventListener("keydown", (event) => {
    const by = STEPS[event.key];
    if (!by || event.ctrlKey || event.altKey || event.metaKey || event.shiftKey) return;
    if (area.offsetParent === null || shownDialog()) return;
    // The page keys step even in a field, since a presenter may have just chosen an algorithm there.
    if (event.key.startsWith("Arrow") && /** @type {Element} */ (event.target).closest(USES_ARROWS)) return;
    event.preventDefault();
    step(by);
  });
}
