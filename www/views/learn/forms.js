// The parts of Learn's forms.

import { isRefusal } from "../../app/errors.js";
import { say } from "../../app/language.js";
import { COSTS } from "../../engine/catalogue.js";
import { checkbox, field, icon, select } from "../../ui/controls.js";
import { element, setChildren } from "../../ui/dom.js";
import { goalField } from "../../ui/goal-field.js";
import { twoBoardsQuestion } from "../../ui/two-boards.js";

/**
 * @import { Library, Rust } from "../../engine/types.js"
 * @import { Key } from "../../words/keys.js"
 */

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
 * A menu of things whose names are keys of their words.
 * @param {Key} label
 * @param {readonly Key[]} names
 * @param {string} chosen
 * @param {(name: string) => unknown} onchange
 */
export const namesField = (label, names, chosen, onchange) =>
  field(
    say(label),
    select(
      names.map((name) => [name, say(name)]),
      chosen,
      onchange,
    ),
  );

/**
 * @param {string} chosen
 * @param {(cost: Rust.Cost) => unknown} onchange
 */
export const costField = (chosen, onchange) =>
  field(
    say("moveCost"),
    select(
      COSTS.map((cost) => [cost, say(`${cost}Cost`)]),
      chosen,
      (cost) => onchange(costNamed(cost)),
    ),
  );

/** @param {unknown} text From a link or from storage. */
export const costNamed = (text) => COSTS.find((cost) => cost === text) ?? COSTS[0];

/**
 * Shows or hides some more fields.
 * @param {string} key
 * @param {import("../../app/language.js").Words} label
 * @param {boolean} isOpen
 * @param {(isOpen: boolean) => unknown} onchange
 */
export const foldButton = (key, label, isOpen, onchange) =>
  element(
    "button",
    { class: "plain fold", "data-key": key, "aria-expanded": String(isOpen), onclick: () => onchange(!isOpen) },
    label,
    icon("down"),
  );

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
    /** As it was typed, right or wrong. */
    text: () => goal.value,
    /** @param {string} name */
    choose(name) {
      goal.value = name;
      requireBoard();
    },
  };
}

/**
 * What answers are marked against: the goal, what a move costs, and whose directions their moves name.
 * @param {Library} library
 */
export function markingRules(library) {
  const goal = formGoal(library);
  const tileBox = checkbox(say("tileMoves"), false, () => {});
  const tileMoves = /** @type {HTMLInputElement} */ (tileBox.control);
  const cost = costMenu();
  return {
    root: element("div", { class: "row marking-rules" }, ...goal.fields, field(say("moveCost"), cost), tileBox),
    goal,
    read: () => ({ goal: goal.read(), tileMoves: tileMoves.checked, cost: COSTS[cost.selectedIndex] }),
    /** What is stored of them. */
    fields: () => ({ goal: goal.text(), tileMoves: tileMoves.checked, cost: cost.value }),
    /** @param {import("../../app/store/store.js").Entry} fields */
    show(fields) {
      goal.choose(String(fields.goal ?? "ordered"));
      tileMoves.checked = fields.tileMoves === true;
      cost.value = COSTS.find((name) => name === fields.cost) ?? COSTS[0];
    },
  };
}

/** @param {() => unknown} [onchange] */
export const costMenu = (onchange) =>
  select(
    COSTS.map((cost) => [cost, say(`${cost}Cost`)]),
    COSTS[0],
    onchange,
  );

/**
 * A field for a board. A goal in its text goes into the goal's field, where it can then be changed.
 * @param {Library} library
 * @param {ReturnType<typeof formGoal>} goal
 * @param {import("../../ui/dom.js").Attributes} attributes
 * @param {() => void} onchange
 */
export function problemField(library, goal, attributes, onchange) {
  const area = element("textarea", { ...attributes, oninput });
  const question = element("div", { role: "status", class: "question" });

  function oninput() {
    setChildren(question);
    try {
      const own = library.readProblem(area.value).goal;
      if (own) goal.choose(own);
    } catch (error) {
      // The form says what else is wrong, once it is submitted.
      if (!isRefusal(error)) throw error;
      setChildren(question, twoBoardsQuestion(error, rewrite));
    }
    onchange();
  }

  /** @param {string} text */
  function rewrite(text) {
    area.value = text;
    area.focus();
    oninput();
  }

  return { area, question, read: () => library.readProblem(area.value).board };
}
