// The keyboard. WASD goes by a key's place, so it works on any layout. Letters that stand for
// words go by what the key types.

import { shownDialog } from "./dom.js";

/**
 * @import { Rust } from "../engine/types.js"
 * @typedef {Record<string, Rust.Direction | undefined>} Keys
 */

/** @type {Keys} */
const ARROWS = { ArrowUp: "UP", ArrowDown: "DOWN", ArrowLeft: "LEFT", ArrowRight: "RIGHT" };
/** @type {Keys} */
const WASD = { KeyW: "UP", KeyS: "DOWN", KeyA: "LEFT", KeyD: "RIGHT" };
/** @type {Keys} */
const INITIALS = { u: "UP", l: "LEFT", r: "RIGHT" };

/**
 * The Latin letter that a key types, or on a layout with none, the one printed beside it.
 * @param {KeyboardEvent} event
 */
const letterOf = ({ key, code }) => (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();

/** @param {KeyboardEvent} event */
export function isForTheBoard({ target, altKey }) {
  const isTyping = /** @type {Element} */ (target).closest("textarea, select, input:not([type=range])");
  return !shownDialog() && !isTyping && !altKey;
}

/**
 * @typedef {object} Steerable
 * @property {() => boolean} isShowing
 * @property {(direction: Rust.Direction, isTheTiles: boolean) => void} steer
 * @property {() => void} undo
 * @property {() => void} [redo]
 * @property {() => void} [pause]
 */

/**
 * @param {import("../app/settings.js").Settings} settings
 * @param {Steerable} board
 */
export function startKeys(settings, { isShowing, steer, undo, redo, pause }) {
  document.addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (!isShowing() || !isForTheBoard(event)) return;
    const letter = letterOf(event);
    if (event.ctrlKey || event.metaKey) {
      if (letter !== "z" && letter !== "y") return;
      event.preventDefault();
      return letter === "y" || event.shiftKey ? redo?.() : undo();
    }
    const takesLetters = settings.get("letterKeys") === "on" || target.closest(".board");
    if (takesLetters && letter === "p" && !event.repeat) return pause?.();
    const usesArrows = target.closest("input, .scroller, .path, .transcript, .menu");
    const direction = (!usesArrows && ARROWS[event.key]) || (takesLetters && (WASD[event.code] ?? INITIALS[letter]));
    if (!direction) return;
    event.preventDefault();
    steer(direction, settings.get("keysMove") === "tile");
  });
}
