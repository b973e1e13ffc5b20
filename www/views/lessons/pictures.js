// Small pictures: what each lesson teaches, and the reward for passing it.

import { iconOf } from "../../ui/controls.js";
import { element, setVariables } from "../../ui/dom.js";

/**
 * A board with only what matters on it.
 * @param {number} finished How many tiles are home, from the first on.
 * @param {Record<number, number | string>} [cells] By cell: a tile at work, or the blank as an arrow or "".
 */
export function sketch(finished, cells = {}, side = 4) {
  const drawn = Array.from({ length: side * side }, (_, cell) => {
    const shown = cells[cell];
    if (shown !== undefined) return element("i", { class: typeof shown === "number" ? "marked" : "blank" }, shown);
    return cell < finished ? element("i", { class: "finished" }, cell + 1) : element("i", { class: "other" });
  });
  return setVariables(element("span", { class: "mini", "aria-hidden": "true" }, ...drawn), { columns: side });
}

export const PICTURES = {
  slide: () => sketch(0, { 5: 6, 6: "→" }),
  walk: () => sketch(0, { 5: "↑", 9: 1 }),
  row: () => sketch(1, { 1: "←", 2: 2 }),
  pair: () => sketch(2, { 2: "←", 3: 3, 7: 4 }),
  trap: () => sketch(2, { 2: 4, 3: 3, 6: "↓" }),
  columns: () => sketch(8, { 8: "↑", 12: 9, 13: 13 }),
  whole: () => sketch(15, { 15: "" }),
  parity: () => sketch(6, { 6: 8, 7: 7, 8: "" }, 3),
};

export const tick = () => iconOf("M6 12.5l4 4 8-9");

/** A medal, which throws sparks as it comes. */
export function medal() {
  const sparks = Array.from({ length: 18 }, (_, n) => setVariables(element("i"), { n, reach: 1 + (n % 3) / 2 }));
  return element("span", { class: "medal" }, ...sparks, tick());
}
