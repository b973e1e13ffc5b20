// A board whose cells are buttons.

import { say } from "../../app/language.js";
import { rowAndColumn, setFace } from "../../ui/board.js";
import { element, setAttribute, setText, setVariables } from "../../ui/dom.js";

/**
 * @import { Words } from "../../app/language.js"
 * @typedef {object} Dress How a cell looks.
 * @property {Words | number} name What is in it, for a screen reader.
 * @property {string | number} [text]
 * @property {(string | false)[]} [kinds] Its classes.
 * @property {boolean} [isCurrent]
 * @property {number} [face] The cell of a picture that it shows.
 */

/** @param {(cell: number) => void} choose */
export function cellGrid(choose) {
  const root = element("div", { class: "board cells", role: "group", "aria-label": say("board") });
  /** @type {{ piece: HTMLElement, number: HTMLElement }[]} */
  let parts = [];
  let columns = 0;

  /**
   * @param {number} width
   * @param {number} height
   */
  function build(width, height) {
    columns = width;
    parts = Array.from({ length: width * height }, (_, cell) => {
      const number = element("b");
      const piece = element(
        "button",
        {
          tabindex: cell === 0 ? 0 : -1,
          onclick: () => choose(cell),
          onkeydown: (/** @type {KeyboardEvent} */ event) => moveFocus(event, cell),
        },
        element("span", {}, number),
      );
      return { piece: setVariables(piece, { x: cell % width, y: Math.floor(cell / width) }), number };
    });
    setVariables(root, { columns, rows: height }).replaceChildren(...parts.map(({ piece }) => piece));
  }

  /**
   * The cells are one stop for Tab, since there may be a hundred.
   * @param {KeyboardEvent} event
   * @param {number} cell
   */
  function moveFocus(event, cell) {
    const stride = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!stride || event.altKey || event.metaKey) return;
    event.preventDefault();
    parts[cell + stride]?.piece.focus();
  }

  root.addEventListener("focusin", ({ target }) => {
    for (const { piece } of parts) piece.tabIndex = piece === target ? 0 : -1;
  });

  return {
    root,
    /**
     * @param {{ width: number, height: number }} size
     * @param {(cell: number) => Dress} dress
     */
    show({ width, height }, dress) {
      if (width !== columns || width * height !== parts.length) build(width, height);
      parts.forEach(({ piece, number }, cell) => {
        const { name, text = "", kinds = [], isCurrent = false, face = cell } = dress(cell);
        setText(number, text);
        setAttribute(piece, "aria-label", say("cell", { ...rowAndColumn(cell, width), tile: name }));
        setAttribute(piece, "aria-current", isCurrent);
        setFace(piece, face, width).className = ["piece", "tile", ...kinds].filter(Boolean).join(" ");
      });
    },
  };
}
