// A keyboard in place of the keypad.

/** How long a digit waits for a second, on a board that has such a tile. */
const PATIENCE_MS = 700;

/**
 * @param {HTMLElement} screen
 * @param {() => number} limit One more than the highest number.
 * @param {(tile: number) => void} tap
 * @param {() => void} backspace
 */
export function typing(screen, limit, tap, backspace) {
  let digits = "";
  let timer = 0;

  function forget() {
    clearTimeout(timer);
    digits = "";
  }

  function finish() {
    if (digits) tap(Number(digits));
    forget();
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const { key } = event;
    if (/** @type {Element} */ (event.target).matches("input, select, textarea")) return;
    if (/^\d$/.test(key)) {
      if (Number(digits + key) >= limit()) finish();
      digits += key;
      clearTimeout(timer);
      if (digits === "0" || Number(digits) * 10 >= limit()) finish();
      else timer = window.setTimeout(finish, PATIENCE_MS);
    } else if (key === "Backspace") {
      finish();
      backspace();
    } else if (key === " " && digits) {
      event.preventDefault();
      finish();
    }
  }

  // A digit that is still waiting mustn't land in the cell that is tapped next, or on a screen that is out of sight.
  screen.addEventListener("click", finish, { capture: true });
  return { onkeydown, leave: forget };
}
