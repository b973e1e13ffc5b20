// The last lesson's tiles in reading order, with an arc over each pair that is out of order.

import { say } from "../../app/language.js";
import { element, svg } from "../../ui/dom.js";

/** @import { Rust } from "../../engine/types.js" */

/** From one tile to the next, in the drawing's units. */
const PITCH = 36;
const BASE = 34;

/**
 * @param {number} from
 * @param {number} to Both are places in the order.
 */
function arc(from, to) {
  const [left, right] = [from, to].map((place) => (place + 0.5) * PITCH);
  const top = BASE - 8 - 5 * (to - from);
  return svg("path", { d: `M${left} ${BASE}C${left} ${top} ${right} ${top} ${right} ${BASE}` });
}

/**
 * @param {Rust.LessonView} view
 * @param {Rust.PairCount} count
 */
export function pairCount({ isExample, isDone }, { order, pairs, isSolvable }) {
  const isTold = isExample || isDone;
  const total = say("pairs", { n: pairs.length, parity: say(isSolvable ? "even" : "odd") });
  return element(
    "div",
    { class: "pair-count" },
    svg(
      "svg",
      { viewBox: `0 0 ${8 * PITCH} ${BASE + 22}`, role: "img", "aria-label": order.join(", ") },
      ...order.map((tile, place) => svg("text", { x: (place + 0.5) * PITCH, y: BASE + 18 }, tile)),
      ...(isTold ? pairs : []).map(([larger, smaller]) => arc(order.indexOf(larger), order.indexOf(smaller))),
    ),
    element("p", { "aria-live": "polite" }, isTold && total),
  );
}
