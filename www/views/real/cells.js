// A board whose cells are buttons.

import { say } from "../../app/language.js";
import { rowAndColumn, setFace } from "../../ui/board.js";
import { element, setVariables } from "../../ui/dom.js";

/**
 * @typedef {object} Cell
 * @property {number | null} [tile] Null while it is still to be entered.
 * @property {import("../../app/language.js").Words} [name] For a screen reader, if its number doesn't say what it is.
 * @property {string | false} [kind] A class.
 * @property {boolean} [isCurrent]
 * @property {boolean} [isDoubtful]
 * @property {number} [face] The cell of a picture that it shows.
 */

/** @param {number | null} tile */
export const tileName = (tile) => (tile === 0 ? say("theBlank") : (tile ?? say("unfilled")));

/**
 * @param {Cell[]} cells In reading order.
 * @param {number} width
 * @param {(cell: number) => unknown} choose
 * @param {import("../../ui/dom.js").Attributes} [attributes]
 */
export function cellGrid(cells, width, choose, attributes) {
  // The cells are one stop for Tab, since there may be a hundred.
  const stop = Math.max(
    cells.findIndex(({ isCurrent }) => isCurrent),
    0,
  );
  const pieces = cells.map(({ tile, name, kind, isCurrent, isDoubtful, face }, cell) => {
    const piece = element(
      "button",
      {
        class: `piece tile ${tile === null ? "unfilled" : tile === 0 ? "hole" : kind || ""}`,
        "data-key": cell,
        "data-doubtful": isDoubtful && "",
        "aria-label": say("cell", { ...rowAndColumn(cell, width), tile: name ?? tileName(tile ?? null) }),
        "aria-current": isCurrent,
        tabindex: cell === stop ? 0 : -1,
        onclick: () => choose(cell),
        onkeydown: (/** @type {KeyboardEvent} */ event) => moveFocus(event, cell, width),
      },
      element("span", {}, element("b", {}, tile || "")),
    );
    return setFace(setVariables(piece, { x: cell % width, y: Math.floor(cell / width) }), face ?? cell, width);
  });
  const root = element(
    "div",
    { class: "board cells", role: "group", "aria-label": say("board"), ...attributes },
    ...pieces,
  );
  return setVariables(root, { columns: width, rows: cells.length / width });
}

/** @type {(event: KeyboardEvent, cell: number, width: number) => void} */
function moveFocus(event, cell, width) {
  const stride = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
  if (!stride || event.altKey || event.metaKey) return;
  event.preventDefault();
  /** @type {Element} */ (event.target).parentElement?.querySelectorAll("button")[cell + stride]?.focus();
}
