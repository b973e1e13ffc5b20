// The keyboard. WASD goes by a key's place, so it works on any layout. Letters that stand for
// words go by what the key types.

import { shownDialog } from "../../ui/dom.js";

/** @typedef {Record<string, import("../../engine/types.js").Rust.Direction | undefined>} Keys */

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

/**
 * @param {import("./session.js").Session} session
 * @param {KeyboardEvent} event
 */
export function isForTheGame(session, { target, altKey }) {
  const isTyping = /** @type {Element} */ (target).closest("textarea, select, input:not([type=range])");
  return session.isShowing && !shownDialog() && !isTyping && !altKey;
}

/** @param {import("./session.js").Session} session */
export function startKeys(session) {
  const { settings } = session.app;
  document.addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (!isForTheGame(session, event)) return;
    const letter = letterOf(event);
    if (event.ctrlKey || event.metaKey) {
      if (letter !== "z" && letter !== "y") return;
      event.preventDefault();
      if (letter === "y" || event.shiftKey) session.act((game) => game.redo());
      else session.undo();
      return;
    }
    const takesLetters = settings.get("letterKeys") === "on" || target.closest("#board");
    if (takesLetters && letter === "p" && !event.repeat) return session.setPaused(!session.view.isPaused);
    const usesArrows = target.closest("input, .scroller, .path, .transcript, .menu");
    const direction = (!usesArrows && ARROWS[event.key]) || (takesLetters && (WASD[event.code] ?? INITIALS[letter]));
    if (!direction) return;
    event.preventDefault();
    session.act((game) => game.steer(direction, settings.get("keysMove") === "tile"));
  });
}
