// The keyboard. WASD goes by a key's place, so it works on any layout. Letters that stand for
// words go by what the key types.

import { setting } from "../settings.js";
import { byId, shownDialog } from "../ui/dom.js";
import { act, game, view } from "./session.js";

/** @type {Record<string, string>} */
const ARROWS = { ArrowUp: "UP", ArrowDown: "DOWN", ArrowLeft: "LEFT", ArrowRight: "RIGHT" };
/** @type {Record<string, string>} */
const WASD = { KeyW: "UP", KeyS: "DOWN", KeyA: "LEFT", KeyD: "RIGHT" };
/** @type {Record<string, string>} */
const INITIALS = { u: "UP", l: "LEFT", r: "RIGHT" };

/**
 * The Latin letter that a key types, or on a layout with none, the one printed beside it.
 * @param {KeyboardEvent} event
 */
const letterOf = ({ key, code }) => (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();

/** @param {KeyboardEvent} event */
function onKey(event) {
  const target = /** @type {Element} */ (event.target);
  if (byId("play").hidden || shownDialog() || target.closest("textarea, select, input:not([type=range])")) return;
  const letter = letterOf(event);
  if (event.altKey) return;
  if (event.ctrlKey || event.metaKey) {
    if (letter !== "z" && letter !== "y") return;
    event.preventDefault();
    act(() => (letter === "y" || event.shiftKey ? game.redo() : game.undo()));
    return;
  }
  const takesLetters = setting("letterKeys") === "on" || target.closest("#board");
  const usesArrows = target.closest("input, .scroller, .path, .transcript");
  const direction = (!usesArrows && ARROWS[event.key]) || (takesLetters && (WASD[event.code] ?? INITIALS[letter]));
  if (!direction) return;
  event.preventDefault();
  // A key still held from the winning move mustn't spoil the board.
  if (!(event.repeat && view.isWon)) act(() => game.steer(direction, setting("keysMove") === "tile"));
}

export function startKeys() {
  document.addEventListener("keydown", onKey);
}
