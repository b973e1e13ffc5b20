// A piece of lab work: a button that starts it, Stop while it runs, and a place for the result.

import { explain } from "../i18n.js";
import { Slot } from "../solver/client.js";
import { activity } from "../ui/activity.js";
import { element, setChildren, setText } from "../ui/dom.js";

export class Task {
  slot = new Slot();
  isStopped = false;
  activity = activity(() => {
    this.isStopped = true;
    this.slot.stop();
  });
  output = element("div", { class: "stack" });
  #message = element("p", { class: "warning", role: "status" });
  root = element("div", { class: "stack" }, this.activity.root, this.#message, this.output);

  constructor() {
    this.clear();
  }

  /** Ends the work, and forgets its result. */
  clear() {
    this.slot.close();
    this.isStopped = false;
    this.activity.root.hidden = true;
    setText(this.#message, "");
    this.show();
  }

  /** @param {import("../ui/dom.js").Child[]} children */
  show(...children) {
    setChildren(this.output, ...children);
  }

  /** @param {() => Promise<unknown>} work */
  async run(work) {
    this.clear();
    this.activity.root.hidden = false;
    try {
      await work();
    } catch (error) {
      setText(this.#message, explain(error));
    }
    this.slot.close();
    this.activity.root.hidden = true;
  }
}

/**
 * @param {number} value
 * @param {number} min
 * @param {number} max
 */
export const numberInput = (value, min, max) =>
  element("input", { type: "number", value, min, max, required: true, inputmode: "numeric" });

/**
 * A form whose fields the browser checks before `submit` is called.
 * @param {() => unknown} submit
 * @param {import("../ui/dom.js").Child[]} children
 */
export function form(submit, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
  return element("form", { class: "stack", onsubmit }, ...children);
}

/** @param {import("../i18n.js").Words} label */
export const submitButton = (label) => element("button", { type: "submit", class: "primary" }, label);

/**
 * @param {import("../i18n.js").Words} title
 * @param {import("../i18n.js").Words} introduction
 * @param {import("../ui/dom.js").Child[]} children
 */
export const section = (title, introduction, ...children) =>
  element(
    "section",
    { class: "card" },
    element("h2", {}, title),
    element("p", { class: "quiet" }, introduction),
    ...children,
  );
