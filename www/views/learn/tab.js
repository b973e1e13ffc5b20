// What Learn's tabs have in common.

import { element } from "../../ui/dom.js";
import { createView } from "../../ui/patch.js";

/**
 * @typedef {object} Shared What the tabs work on together.
 * @property {import("./workbench.js").Workbench} bench
 * @property {() => void} onchange To be called when a link to the tab would differ.
 */

/**
 * @typedef {object} Tab
 * @property {HTMLElement} root
 * @property {boolean} [usesSubject] Whether it works on the board above it.
 * @property {(link?: URLSearchParams) => void} [enter] Called as it is shown, and when anything shared changes. Gets the link, if one led here.
 * @property {() => void} [leave]
 * @property {() => Record<string, string | number | null>} [fields] What a link to it must hold.
 */

/**
 * @template State
 * @typedef {(state: State) => import("../../ui/dom.js").Child[]} Render
 */

/**
 * A tab's view. It is drawn only while it shows, as the tabs share the formula's field and its ids.
 * @template {object} State
 * @param {string} kind Its classes.
 * @param {State} state
 * @param {Render<State>} render
 */
export function tabView(kind, state, render) {
  const root = element("div", { class: kind, hidden: true });
  return Object.assign(
    createView(root, state, (state) => (root.hidden ? [] : render(state))),
    { root },
  );
}

/**
 * Scrolls just enough to show what a tap has brought, which on a phone may be below the fold.
 * @param {HTMLElement} root
 * @param {string} selector
 */
export function reveal(root, selector) {
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  root.querySelector(selector)?.scrollIntoView({ block: "nearest", behavior: isCalm ? "auto" : "smooth" });
}
