// Steps with the keys that a presenter's clicker sends.

import { shownDialog } from "../../../app/history.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1 };
const TYPED_IN = "textarea, input:not([type=range], [type=checkbox])";

/**
 * A menu keeps Up and Down only for someone who came to it by the keyboard and has yet to choose in any other way.
 * @param {HTMLElement} area The keys work wherever the focus is, for as long as this shows.
 * @param {(by: number) => void} step
 */
export function stepWithKeys(area, step) {
  let [isMenuDone, isBrowsing] = [false, false];
  document.addEventListener("pointerdown", () => (isMenuDone = true));
  document.addEventListener("change", () => (isMenuDone ||= !isBrowsing));
  document.addEventListener("keydown", (event) => {
    const [{ key }, target] = [event, /** @type {Element} */ (event.target)];
    if (key === "Tab") isMenuDone = false;
    isBrowsing = !isMenuDone && target.matches("select") && /^Arrow(Up|Down)/.test(key);
    if (!STEPS[key] || event.ctrlKey || event.altKey || event.metaKey || event.shiftKey) return;
    if (isBrowsing || event.defaultPrevented || area.offsetParent === null || shownDialog()) return;
    if (key.startsWith("Arrow") && target.matches(TYPED_IN)) return;
    event.preventDefault();
    step(STEPS[key]);
  });
}
