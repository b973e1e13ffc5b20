// Draws a board. It knows no rules: tiles are made once, and slide to where they are told.

import { say } from "../app/language.js";
import { layout } from "../engine/game.js";
import { element, setVariables, svg } from "./dom.js";

const CHEVRONS = "M43 27l7-7 7 7|M43 73l7 7 7-7|M27 43l-7 7 7 7|M73 43l7 7-7 7".split("|");

/**
 * A board as a screen reader should say it.
 * @param {string} board
 * @param {number[]} [labels] What is written on each tile, if that isn't its number.
 * @returns {import("../app/language.js").Words}
 */
export const readAloud = (board, labels) => (spoken) => {
  const { tiles, width } = layout(board);
  const word = (/** @type {number} */ tile, /** @type {number} */ cell) =>
    (cell === 0 ? "" : cell % width === 0 ? "; " : ", ") + ((labels?.[tile] ?? tile) || say("blank")(spoken));
  return tiles.map(word).join("");
};

/**
 * @param {number} cell
 * @param {number} width
 */
export const rowAndColumn = (cell, width) => ({ row: Math.floor(cell / width) + 1, column: (cell % width) + 1 });

/**
 * Says which part of the picture something shows.
 * @template {HTMLElement} T
 * @param {T} node
 * @param {number} cell
 * @param {number} width
 */
export const setFace = (node, cell, width) =>
  setVariables(node, { "home-x": cell % width, "home-y": Math.floor(cell / width) });

export class BoardView {
  /**
   * By number. The first is the blank.
   * @type {HTMLElement[]}
   */
  pieces = [];
  /** @type {number[]} */
  #cells = [];
  #goalBoard = "";
  #width = 0;

  /**
   * @param {HTMLElement} root
   * @param {"button" | "div"} [tileTag]
   */
  constructor(root, tileTag = "div") {
    this.root = root;
    this.tileTag = tileTag;
    root.classList.add("board");
  }

  /**
   * @param {string} board
   * @param {string} goalBoard The goal, for marking the tiles that are home.
   */
  show(board, goalBoard) {
    const { tiles, width, height } = layout(board);
    const homes = layout(goalBoard).tiles;
    if (goalBoard !== this.#goalBoard) this.#build(goalBoard);
    tiles.forEach((tile, cell) => {
      if (this.#cells[tile] === cell) return;
      this.#cells[tile] = cell;
      const [x, y] = [cell % width, Math.floor(cell / width)];
      setVariables(this.pieces[tile], { x, y }).classList.toggle("home", tile !== 0 && homes[cell] === tile);
      if (tile !== 0) return;
      const ways = [y > 0, y < height - 1, x > 0, x < width - 1];
      this.pieces[0].querySelectorAll("path").forEach((chevron, way) => {
        chevron.classList.toggle("shut", !ways[way]);
      });
    });
    this.root.dataset.board = board;
  }

  /**
   * Whether the next change is shown as a shuffle, in slow motion. A move ends that, so play never waits for it.
   * @param {boolean} isDealing
   */
  setDealing(isDealing) {
    this.root.classList.remove("dealt");
    if (!isDealing) return;
    // Styles are worked out in between, or else a second shuffle wouldn't start the animation again.
    this.root.getAnimations();
    this.root.classList.add("dealt");
  }

  /** @param {string} goalBoard */
  #build(goalBoard) {
    const { tiles, width, height } = layout(goalBoard);
    const steering = svg(
      "svg",
      { viewBox: "0 0 100 100", "aria-hidden": "true" },
      svg("circle", { cx: 50, cy: 50, r: 5 }),
      ...CHEVRONS.map((d) => svg("path", { d })),
    );
    tiles.forEach((tile, cell) => {
      const attributes = { class: "piece tile", "data-tile": tile, tabindex: this.tileTag === "button" && -1 };
      const piece =
        tile === 0
          ? element("div", { class: "piece blank" }, steering)
          : element(this.tileTag, attributes, element("span", {}, element("b", {}, tile)));
      this.pieces[tile] = setFace(piece, cell, width);
    });
    this.pieces.length = tiles.length;
    setVariables(this.root, { columns: width, rows: height }).replaceChildren(...this.pieces);
    [this.#goalBoard, this.#width, this.#cells] = [goalBoard, width, []];
  }

  /**
   * Where a pointer is, in cells from the top left.
   * @param {{ clientX: number, clientY: number }} pointer
   */
  placeOf({ clientX, clientY }) {
    const { left, top } = this.root.getBoundingClientRect();
    const [rim, cell] = [this.root.clientLeft, this.pieces[0].getBoundingClientRect().width];
    return [(clientX - left - rim) / cell, (clientY - top - rim) / cell];
  }

  /**
   * The tile that belongs at a place, even if it is still on its way there. Off the board it is 0.
   * @param {number[]} place
   */
  tileAt([x, y]) {
    const cell = x >= 0 && x < this.#width ? Math.floor(y) * this.#width + Math.floor(x) : -1;
    return Math.max(this.#cells.indexOf(cell), 0);
  }

  /**
   * The tile beside the blank that would slide this way, or 0 if there is none.
   * @param {number[]} way Across and down.
   */
  tileSliding([across, down]) {
    const blank = this.#cells[0];
    return this.tileAt([(blank % this.#width) - across, Math.floor(blank / this.#width) - down]);
  }

  /** @param {number | null} marked The tile to point out, if any. */
  mark(marked) {
    this.root.querySelector(".marked")?.classList.remove("marked");
    if (marked) this.pieces[marked].classList.add("marked");
  }
}
