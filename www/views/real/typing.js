// A keyboard in place of the keypad.

import { backspace, tap } from "./keypad.js";

/** How long a digit waits for a second, on a board that has such a tile. */
const PATIENCE_MS = 700;

/** @param {import("./kit.js").Kit} kit */
export function typing(kit) {
  let digits = "";
  let timer = 0;

  function forget() {
    clearTimeout(timer);
    digits = "";
  }

  function finish() {
    if (digits) tap(kit, Number(digits));
    forget();
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const { key } = event;
    const highest = Math.max(...kit.session.state.view.labels);
    if (/^\d$/.test(key)) {
      if (Number(digits + key) > highest) finish();
      digits += key;
      clearTimeout(timer);
      if (digits === "0" || Number(digits) * 10 > highest) finish();
      else timer = window.setTimeout(finish, PATIENCE_MS);
    } else if (key === "Backspace") {
      finish();
      backspace(kit);
    } else if (key === " " && digits) {
      event.preventDefault();
      finish();
    }
  }

  return { onkeydown, finish, forget };
}
