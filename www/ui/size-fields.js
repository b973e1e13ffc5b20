import { say } from "../app/language.js";
import { LIMITS } from "../engine/catalogue.js";
import { field, select } from "./controls.js";

/** @typedef {{ width: number, height: number }} Size */

/**
 * Chooses a board's width and height.
 * @param {Size} size
 * @param {(size: Size) => unknown} onchange
 */
export const sizeMenus = (size, onchange) =>
  /** @type {const} */ (["width", "height"]).map((side) =>
    field(
      say(side),
      select(
        LIMITS.sides.map((length) => [String(length), length]),
        String(size[side]),
        (length) => onchange({ width: size.width, height: size.height, [side]: Number(length) }),
      ),
    ),
  );
