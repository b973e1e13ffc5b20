// The parts of Learn's forms.

import { say } from "../../app/language.js";
import { COSTS } from "../../engine/catalogue.js";
import { field, icon, select } from "../../ui/controls.js";
import { element } from "../../ui/dom.js";

/**
 * @import { Rust } from "../../engine/types.js"
 * @import { Key } from "../../words/keys.js"
 */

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

/** The costs that a named algorithm or heuristic can count. */
export const METHOD_COSTS = COSTS.filter((cost) => cost !== "pushes");

/**
 * @param {string} chosen
 * @param {(cost: Rust.Cost) => unknown} onchange
 * @param {readonly Rust.Cost[]} [costs]
 */
export const costField = (chosen, onchange, costs = COSTS) =>
  field(
    say("moveCost"),
    select(
      costs.map((cost) => [cost, say(`${cost}Cost`)]),
      chosen,
      (cost) => onchange(costNamed(cost)),
    ),
  );

/**
 * @param {unknown} text From a link or from storage.
 * @param {readonly Rust.Cost[]} [costs]
 */
export const costNamed = (text, costs = COSTS) => costs.find((cost) => cost === text) ?? COSTS[0];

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

/** @param {() => unknown} submit Called in place of leaving the page, once the browser has checked the fields. */
export const submitting = (submit) => (/** @type {Event} */ event) => {
  event.preventDefault();
  submit();
};

/** @type {(submit: () => unknown, ...children: import("../../ui/dom.js").Child[]) => HTMLElement} */
export const form = (submit, ...children) =>
  element("form", { class: "stack", onsubmit: submitting(submit) }, ...children);

/** @param {import("../../app/language.js").Words} label */
export const submitButton = (label) => element("button", { type: "submit", class: "primary" }, label);
