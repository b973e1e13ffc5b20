// A win's stars, wherever they are shown.

import { say } from "../../../app/language.js";
import { element, svg } from "../../../ui/dom.js";

const STAR = "M12 2.5l2.9 6 6.6.9-4.8 4.6 1.2 6.5-5.9-3.1-5.9 3.1 1.2-6.5-4.8-4.6 6.6-.9z";

/** @param {number} n */
export const starsInWords = (n) => say("stars", { n });

/** @param {number} earned */
export function stars(earned) {
  const star = (/** @type {number} */ place) =>
    svg("svg", { viewBox: "0 0 24 24", class: place <= earned && "earned" }, svg("path", { d: STAR }));
  return element("span", { class: "stars", role: "img", "aria-label": starsInWords(earned) }, ...[1, 2, 3].map(star));
}
