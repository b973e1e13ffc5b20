// A key for each tile. Keys are made only when their numbers change, so the focus stays on one that is tapped.

import { say } from "../../app/language.js";
import { button, iconButton } from "../../ui/controls.js";
import { element, setVariables } from "../../ui/dom.js";

/** As many as fit a phone. More than four rows of them scroll. */
const MOST_COLUMNS = 6;

/**
 * @param {(tile: number) => void} tap
 * @param {() => void} backspace
 */
export function keypad(tap, backspace) {
  const blank = button(say("blankKey"), () => tap(0), "blank-key");
  const erase = iconButton("backspace", say("backspace"), backspace);
  erase.className = "";
  const numbers = element("div", { class: "numbers" });
  const root = element("div", { class: "keypad", role: "group", "aria-label": say("keypad") }, numbers, blank, erase);
  let keys = [blank];
  let made = "";

  return {
    root,
    /**
     * @param {number[]} labels The number on each tile.
     * @param {number[]} spent
     */
    show(labels, spent) {
      if (made !== labels.join()) {
        made = labels.join();
        keys = labels.map((label) => (label === 0 ? blank : button(label, () => tap(label))));
        numbers.replaceChildren(...keys.slice(1));
        setVariables(root, { keys: Math.min(Math.ceil(Math.sqrt(labels.length)) + 1, MOST_COLUMNS) });
      }
      keys.forEach((key, tile) => {
        key.ariaDisabled = String(spent.includes(labels[tile]));
      });
    },
  };
}
