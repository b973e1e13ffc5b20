// The keyboard. WASD goes by a key's place, so it works on any layout. Letters that stand for
// words go by what the key types.

import { shownDialog } from "../app/history.js";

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
export function isForTheBoard({ target, altKey, defaultPrevented }) {
  const isTyping = /** @type {Element} */ (target).closest("textarea, select, input:not([type=range])");
  return !shownDialog() && !isTyping && !altKey && !defaultPrevented;
}

/**
 * @typedef {object} Steerable
 * @property {(direction: Rust.Direction) => void} steer
 * @property {() => void} undo
 * @property {() => void} [redo]
 * @property {() => void} [pause]
 */

/**
 * Does what a key means to a board, and returns whether it meant anything.
 * @param {KeyboardEvent} event
 * @param {Steerable} board
 */
export function takeKey(event, { steer, undo, redo, pause }, { takesLetters = true, takesArrows = true } = {}) {
  const letter = letterOf(event);
  const direction = (takesArrows && ARROWS[event.key]) || (takesLetters && (WASD[event.code] ?? INITIALS[letter]));
  if (event.ctrlKey || event.metaKey) {
    if (letter !== "z" && letter !== "y") return false;
    if (letter === "y" || event.shiftKey) redo?.();
    else undo();
  } else if (pause && takesLetters && letter === "p" && !event.repeat) pause();
  else if (direction) steer(direction);
  else return false;
  event.preventDefault();
  return true;
}

/**
 * Gives a place's board the keys of the whole page.
 * @param {import("../app/settings.js").Settings} settings
 * @param {Omit<Steerable, "steer"> & { isShowing(): boolean, steer(direction: Rust.Direction, isTileDirection: boolean): void }} board
 */
export function startKeys(settings, board) {
  const steer = (/** @type {Rust.Direction} */ way) => board.steer(way, settings.get("keysMove") === "tile");
  document.addEventListener("keydown", (event) => {
    if (!board.isShowing() || !isForTheBoard(event)) return;
    const target = /** @type {Element} */ (event.target);
    const takesLetters = settings.get("letterKeys") === "on" || target.closest(".board") !== null;
    const takesArrows = !target.closest("input, .scroller, .path, .transcript, .menu");
    takeKey(event, { ...board, steer }, { takesLetters, takesArrows });
  });
}
