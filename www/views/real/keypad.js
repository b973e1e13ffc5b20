// Tapping a board's numbers in reading order.

import { say } from "../i18n.js";
import { field, iconButton, row, select } from "../ui/controls.js";
import { element } from "../ui/dom.js";

/**
 * Chooses a board's width and height.
 * @param {{ width: number, height: number }} size
 * @param {(size: { width: number, height: number }) => void} onchange
 */
export function sizeFields({ width, height }, onchange) {
  const sides = Array.from(
    { length: 9 },
    (_, index) => /** @type {[string, string]} */ ([String(index + 2), String(index + 2)]),
  );
  /** @type {() => void} */
  const change = () => onchange({ width: Number(across.value), height: Number(down.value) });
  const [across, down] = [width, height].map((side) => select(sides, String(side), change));
  return { across, down, fields: [field(say("width"), across), field(say("height"), down)] };
}

export class Keypad {
  /**
   * By cell, with null in one that was cleared.
   * @type {(number | null)[]}
   */
  #tiles = [];
  #size;
  #keys = element("div", { class: "keypad", role: "group", "aria-label": say("keypad") });
  #onchange;
  #sizes;

  /**
   * @param {{ width: number, height: number }} size
   * @param {(text: string, isWhole: boolean) => void} onchange Gets the rows so far, with ? in the cells to come.
   */
  constructor(size, onchange) {
    this.#size = size;
    this.#onchange = onchange;
    this.#sizes = sizeFields(size, (size) => {
      this.load(size, []);
      this.#tell();
    });
    this.sizeFields = this.#sizes.fields;
    this.root = row(this.#keys);
    this.load(size, []);
  }

  /**
   * @param {{ width: number, height: number }} size
   * @param {number[]} tiles
   */
  load(size, tiles) {
    [this.#size, this.#tiles] = [size, tiles];
    [this.#sizes.across.value, this.#sizes.down.value] = [String(size.width), String(size.height)];
    const cells = size.width * size.height;
    const key = (/** @type {number} */ tile) =>
      element(
        "button",
        { value: tile, class: tile === 0 && "wide", onclick: () => this.#tap(tile) },
        tile || say("blankKey"),
      );
    const backspace = iconButton("backspace", say("backspace"), () => {
      while (this.#tiles.pop() === null);
      this.#tell();
    });
    this.#keys.replaceChildren(...Array.from({ length: cells }, (_, index) => key((index + 1) % cells)), backspace);
    this.#markUsed();
  }

  /** @param {number} tile */
  #tap(tile) {
    if (this.#tiles.includes(tile)) return;
    const cleared = this.#tiles.indexOf(null);
    this.#tiles[cleared < 0 ? this.#tiles.length : cleared] = tile;
    this.#tell();
  }

  /** @param {number} cell The next number tapped goes in the first that was cleared. */
  clear(cell) {
    if (cell >= this.#tiles.length) return;
    this.#tiles[cell] = null;
    this.#tell();
  }

  #markUsed() {
    for (const key of this.#keys.querySelectorAll("button[value]"))
      key.ariaDisabled = String(this.#tiles.includes(Number(key.getAttribute("value"))));
  }

  /** The rows so far, with ? in the cells to come. */
  get text() {
    const { width, height } = this.#size;
    const unused = Array.from({ length: width * height }, (_, tile) => tile).filter(
      (tile) => !this.#tiles.includes(tile),
    );
    // The last cell goes without saying.
    const tiles = unused.length === 1 && !this.#tiles.includes(null) ? [...this.#tiles, ...unused] : this.#tiles;
    return Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => tiles[y * width + x] ?? "?").join(" "),
    ).join("/");
  }

  #tell() {
    this.#markUsed();
    this.#onchange(this.text, !this.text.includes("?"));
  }
}
