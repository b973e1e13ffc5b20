// The keys that enter or correct a board's numbers.

import { say } from "../../app/language.js";
import { rowAndColumn } from "../../ui/board.js";
import { button, icon } from "../../ui/controls.js";
import { element, setVariables } from "../../ui/dom.js";
import { tileName } from "./cells.js";
import { idleIf } from "./screen.js";

/**
 * @import { Rust } from "../../engine/types.js"
 * @import { Kit } from "./kit.js"
 */

/** As many as fit a phone. More than four rows of them scroll. */
const MOST_KEYS_ACROSS = 5;

/** A reading may have skipped a number by mistake, so then that has a key too. @param {Rust.RealView} view */
const keysOf = ({ labels, doubts }) => (doubts ? [...Array(Math.max(...labels) + 1).keys()] : labels);

/**
 * @param {Kit} kit
 * @param {number} tile
 */
export function tap({ app, session }, tile) {
  const { view } = session.state;
  const { cells } = view;
  if (cells.cursor === null || cells.spent.includes(tile) || !keysOf(view).includes(tile)) return;
  session.change((real) => real.tap(tile));
  app.notices.announce(say("cell", { ...rowAndColumn(cells.cursor, cells.width), tile: tileName(tile) }));
}

/** @param {Kit} kit */
export const backspace = ({ session }) => session.change((real) => real.backspace());

/** @type {(view: Rust.RealView, kit: Kit) => HTMLElement} */
export function keypad(view, kit) {
  const [{ cells, doubts }, labels] = [view, keysOf(view)];
  const key = (/** @type {number} */ tile) =>
    button(
      tile || say("blankKey"),
      () => tap(kit, tile),
      tile ? "key" : "blank-key",
      idleIf(cells.spent.includes(tile)),
    );
  const root = element(
    "div",
    { class: "keypad", role: "group", "aria-label": say("keypad") },
    element("div", { class: "numbers" }, ...labels.slice(1).map(key)),
    key(0),
    // A board that was read has all its numbers, so there is none to erase.
    doubts
      ? button(icon("close"), () => kit.session.extendChange((real) => real.choose(cells.cursor ?? 0)), undefined, {
          "aria-label": say("cancel"),
        })
      : button(icon("backspace"), () => backspace(kit), undefined, { "aria-label": say("backspace") }),
  );
  return setVariables(root, { keys: Math.min(Math.ceil(labels.length / 2 - 0.5), MOST_KEYS_ACROSS) });
}
