// The parts of Learn's forms.

import { checkbox, row, select } from "../../ui/controls.js";
import { element } from "../../ui/dom.js";
import { goalField } from "../../ui/goal-field.js";
import { say } from "./words.js";

/** @import { Library } from "../../engine/types.js" */

/** The largest that fits any of Rust's whole-number fields. */
const MOST_WHOLE = 2 ** 32 - 1;

/**
 * @param {number} value
 * @param {number} min
 * @param {number} [max]
 */
export const numberInput = (value, min, max = MOST_WHOLE) =>
  element("input", { type: "number", value, min, max, required: true, inputmode: "numeric" });

/**
 * A choice among the catalogue's entries.
 * @template {{ name: import("./words.js").Key }} Entry
 * @param {readonly Entry[]} entries
 * @param {() => unknown} onchange
 */
export function menu(entries, onchange) {
  const root = select(
    entries.map(({ name }) => [name, say(name)]),
    entries[0].name,
    onchange,
  );
  return {
    root,
    chosen: () => entries[root.selectedIndex],
    /**
     * Chooses an entry, or else the first.
     * @param {string | null} name
     * @returns {boolean} False for a name that no entry has.
     */
    choose(name) {
      const index = name === null ? 0 : entries.findIndex((entry) => entry.name === name);
      root.selectedIndex = Math.max(index, 0);
      return index >= 0;
    },
  };
}

/**
 * A form whose fields the browser checks before `submit` is called.
 * @param {() => unknown} submit
 * @param {import("../../ui/dom.js").Child[]} children
 */
export function form(submit, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
  return element("form", { class: "stack", onsubmit }, ...children);
}

/** @param {import("../../app/language.js").Words} label */
export const submitButton = (label) => element("button", { type: "submit", class: "primary" }, label);

/**
 * A form's goal. While its board is still to be typed, the browser asks for that, and submits nothing.
 * @param {Library} library
 */
export function formGoal(library) {
  const goal = goalField(requireBoard);
  function requireBoard() {
    goal.fields.at(-1)?.querySelector("input")?.toggleAttribute("required", goal.isWaiting);
  }
  return {
    fields: goal.fields,
    read: () => library.readGoal(goal.value),
    /** @param {string} name */
    choose(name) {
      goal.value = name;
      requireBoard();
    },
  };
}

/**
 * What answers are marked against: the goal, and whose directions their moves name.
 * @param {Library} library
 */
export function markingRules(library) {
  const goal = formGoal(library);
  let tileMoves = false;
  const tileBox = checkbox(say("tileMoves"), tileMoves, (isOn) => {
    tileMoves = isOn;
  });
  return { root: row(...goal.fields, tileBox), goal, read: () => ({ goal: goal.read(), tileMoves }) };
}
