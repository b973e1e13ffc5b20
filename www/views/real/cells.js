// The board being entered. Each cell is a button, which chooses it for correcting.

import { element, setAttribute, setText, setVariables } from "../../ui/dom.js";
import { say } from "./words.js";

/** @import { Rust } from "../../engine/types.js" */

/**
 * @param {Rust.Cells} cells
 * @param {number} cell
 */
export function cellName({ tiles, width }, cell) {
  const tile = tiles[cell] === 0 ? say("blank") : (tiles[cell] ?? say("unfilled"));
  return say("cell", { row: Math.floor(cell / width) + 1, column: (cell % width) + 1, tile });
}

/** @param {(cell: number) => void} choose */
export function cellGrid(choose) {
  const root = element("div", { class: "board cells", role: "group", "aria-label": say("board") });
  /** @type {{ piece: HTMLElement, number: HTMLElement }[]} */
  let parts = [];
  let columns = 0;

  /** @param {Rust.Cells} cells */
  function build({ tiles, width, height }) {
    columns = width;
    parts = tiles.map((_, cell) => {
      const number = element("b");
      const piece = element(
        "button",
        {
          class: "piece tile",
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
     * @param {Rust.Cells} cells
     * @param {number[]} marked Tiles to point out.
     */
    show(cells, marked) {
      if (cells.width !== columns || cells.tiles.length !== parts.length) build(cells);
      cells.tiles.forEach((tile, cell) => {
        const { piece, number } = parts[cell];
        setText(number, tile || "");
        setAttribute(piece, "aria-label", cellName(cells, cell));
        setAttribute(piece, "aria-current", cell === cells.cursor);
        piece.classList.toggle("unfilled", tile === null);
        piece.classList.toggle("hole", tile === 0);
        piece.classList.toggle("marked", tile !== null && marked.includes(tile));
      });
    },
  };
}
