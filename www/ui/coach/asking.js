// Asking the coach for more, up to a showing of its aim.

import { say } from "../../app/language.js";

/** Slow enough to see which tile moved, and why. */
const SHOWN_MOVE_MS = 500;
const QUESTIONS = /** @type {const} */ ({ quiet: "askAim", aim: "askHow", how: "askMove" });

/**
 * What the one button for asking says and does next.
 * @param {import("../../engine/types.js").Rust.Coaching} coaching
 * @returns {[import("../../app/language.js").Words, "ask" | "show" | "stopShowing"]}
 */
export function nextAsking({ detail, isShowing }) {
  if (isShowing) return [say("stop"), "stopShowing"];
  return detail === "move" ? [say("showMe"), "show"] : [say(QUESTIONS[detail]), "ask"];
}

/**
 * @param {() => void} move Makes a showing's next move.
 * @returns {(isShowing: boolean) => void} To call after each change.
 */
export function pace(move) {
  let timer = 0;
  return (isShowing) => {
    // A redraw that isn't the showing's own mustn't put its next move off.
    if (isShowing) timer ||= window.setInterval(move, SHOWN_MOVE_MS);
    else {
      clearInterval(timer);
      timer = 0;
    }
  };
}
