// What the screens of For teachers have in common.

import { say } from "../../../../app/language.js";
import { button } from "../../../../ui/controls.js";
import { element } from "../../../../ui/dom.js";
import { goalFields } from "../../../../ui/goal-field.js";
import { submitting } from "../../forms.js";

/**
 * @import { Child } from "../../../../ui/dom.js"
 * @import { Flow, State } from "../flow.js"
 * @typedef {(state: State, flow: Flow) => Child[]} Draw
 */

/**
 * A screen's title takes the focus as the screen opens, so that it is read aloud.
 * @param {Child} title
 * @param {Child} [lead]
 */
export const heading = (title, lead) =>
  element("header", {}, element("h2", { tabindex: -1 }, title), lead && element("p", {}, lead));

/**
 * A screen's buttons, under how the last thing that was asked for ended.
 * @param {State} state
 * @param {Child[]} buttons
 */
export const footer = ({ fault, isStopped }, ...buttons) =>
  element(
    "footer",
    {},
    element("p", { class: "warning", role: "status" }, fault ?? (isStopped && say("stopped"))),
    ...buttons,
  );

/**
 * @param {State} state
 * @param {Child[]} children
 */
export const card = ({ screen }, ...children) => element("section", { class: "card", "data-key": screen }, ...children);

/**
 * A card whose fields the browser checks before `submit` is called.
 * @param {State} state
 * @param {() => unknown} submit
 * @param {Child[]} children
 */
export const formCard = ({ screen }, submit, ...children) =>
  element("form", { class: "card", "data-key": screen, onsubmit: submitting(submit) }, ...children);

/** @type {(label: Child, onclick: () => unknown) => HTMLElement} */
export const linkButton = (label, onclick) => button(label, onclick, "plain lesser");

/**
 * While a goal board is still to be typed, the browser asks for it, and submits nothing.
 * @type {typeof goalFields}
 */
export function requiredGoal(goal, onchange) {
  const fields = goalFields(goal, onchange);
  if (fields[1]) fields[1].querySelector("input")?.setAttribute("required", "");
  return fields;
}

/** @param {Flow} flow */
export const privacyLine = (flow) =>
  element(
    "div",
    { class: "row privacy" },
    element("p", { class: "quiet" }, say("keptHere")),
    button(say("clearClasses"), () => flow.list.clearClasses()),
  );
