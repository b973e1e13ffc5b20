// Choices that are all in sight, and the other parts that Play's dialogs share.

import { button } from "../../../ui/controls.js";
import { element, setVariables } from "../../../ui/dom.js";

/**
 * @import { Words } from "../../../app/language.js"
 * @import { Child } from "../../../ui/dom.js"
 * @typedef {[value: string, name: Child, picture?: Element]} Option
 */

/**
 * A button for each option, of which the chosen one is pressed.
 * @param {Option[]} options
 * @param {string} chosen
 * @param {(value: string) => unknown} choose
 */
export const optionButtons = (options, chosen, choose) =>
  options.map(([value, name, picture]) =>
    element(
      "button",
      { value, "data-key": value, "aria-pressed": String(value === chosen), onclick: () => choose(value) },
      picture,
      name,
    ),
  );

/**
 * A labelled row of options: cards if they have pictures, or else the segments of one bar.
 * @param {Words} label
 * @param {Option[]} options
 * @param {string} chosen
 * @param {(value: string) => unknown} choose
 */
export const choices = (label, options, chosen, choose) =>
  element(
    "div",
    { class: "field", role: "group", "aria-label": label },
    element("span", { "aria-hidden": "true" }, label),
    element("div", { class: options[0][2] ? "option-cards" : "option-bar" }, ...optionButtons(options, chosen, choose)),
  );

/** @param {number} side */
export const tilesInOrder = (side) => Array.from({ length: side * side }, (_, cell) => (cell + 1) % (side * side));

/**
 * A square board as an ornament, which fills the width that it is given.
 * @param {number[]} tiles
 * @param {string | false} [face] A picture's address, or false for tiles with nothing on them.
 */
export function tray(tiles, face) {
  const cells = tiles.map((tile) => element("i", { class: tile === 0 && "hole" }, face === undefined && (tile || "")));
  const picture = face && element("img", { src: face, alt: "" });
  const root = element("span", { class: "small-tray", "aria-hidden": "true" }, picture, ...cells);
  return setVariables(root, { side: Math.sqrt(tiles.length) });
}

/**
 * A dialog's main button, and any news of the last choice. Both stay in sight while the rest scrolls.
 * @param {Words} label
 * @param {() => unknown} onclick
 * @param {{ isReady?: boolean, news?: Words | null, tone?: string }} [more]
 */
export const mainButton = (label, onclick, { isReady = true, news, tone = "warning" } = {}) =>
  element(
    "div",
    { class: "dialog-foot" },
    news !== undefined && element("p", { role: "status", class: tone, "data-key": "news" }, news),
    button(label, onclick, "primary", { "aria-disabled": !isReady && "true" }),
  );
