// The small controls that every view uses.

import { element, setAttribute, svg, typedIn } from "./dom.js";

/**
 * @typedef {import("./dom.js").Child} Child
 * @typedef {import("../app/language.js").Words} Words
 */

const ICONS = {
  close: "M6 6l12 12M18 6L6 18",
  first: "M6 6v12M18 6l-7 6 7 6",
  back: "M15 6l-7 6 7 6",
  play: "M8 5.5v13l10-6.5z",
  pause: "M8.5 6v12M15.5 6v12",
  forward: "M9 6l7 6-7 6",
  last: "M18 6v12M6 6l7 6-7 6",
  down: "M6 9l6 6 6-6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  camera: "M4 8h3l2-3h6l2 3h3v11H4zM12 10a3 3 0 100 6 3 3 0 000-6",
  picture: "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 4",
  turn: "M19 12a7 7 0 11-2-5M18 3v5h-5",
  calendar: "M5 6h14v13H5zM5 10h14M9 4v2M15 4v2",
  shuffle: "M3 7h3c5 0 6 10 11 10h4M3 17h3c5 0 6-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  hint: "M10 21h4M9.5 17h5c0-3 3.5-4 3.5-8a6 6 0 00-12 0c0 4 3.5 5 3.5 8",
  undo: "M8 5L4 9l4 4M4 9h11a5 5 0 010 10h-4",
  redo: "M16 5l4 4-4 4M20 9H9a5 5 0 000 10h4",
  solve: "M10 5l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM19 3v4M17 5h4",
  more: "M5 12h.5M12 12h.5M19 12h.5",
  backspace: "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6",
};

/** @param {string} d A path in a square of 24, for an icon that the first screen doesn't need. */
export const iconOf = (d) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d }));

/** @param {keyof typeof ICONS} name */
export const icon = (name) => iconOf(ICONS[name]);

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {string} [kind] A class, such as "primary".
 * @param {import("./dom.js").Attributes} [attributes]
 */
export const button = (label, onclick, kind, attributes) =>
  element("button", { class: kind, onclick: () => onclick(), ...attributes }, label);

/**
 * @param {keyof typeof ICONS} name
 * @param {Words} label
 * @param {() => unknown} onclick
 */
export const iconButton = (name, label, onclick) =>
  element("button", { class: "plain square", "aria-label": label, title: label, onclick: () => onclick() }, icon(name));

/**
 * @param {[value: string, label: Child][]} options
 * @param {string} value
 * @param {(value: string) => unknown} [onchange]
 */
export const select = (options, value, onchange) =>
  element(
    "select",
    { value, onchange: (/** @type {Event} */ event) => onchange?.(typedIn(event)) },
    ...options.map(([value, label]) => element("option", { value }, label)),
  );

/**
 * @param {Words} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  // Or else a menu's name would take in its options.
  setAttribute(control, "aria-label", label);
  return element("label", { class: "field" }, element("span", {}, label), control);
}

/**
 * @param {Words} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onchange
 */
export function checkbox(label, checked, onchange) {
  const report = (/** @type {Event} */ { target }) => onchange(/** @type {HTMLInputElement} */ (target).checked);
  const box = element("input", { type: "checkbox", checked, onchange: report });
  return element("label", { class: "check" }, box, element("span", {}, label));
}

/** @param {Child[]} children */
export const row = (...children) => element("div", { class: "row" }, ...children);

/** @param {[label: Words, value: Child][]} pairs */
export const facts = (pairs) =>
  element(
    "dl",
    { class: "facts" },
    ...pairs.map(([label, value]) => element("div", {}, element("dt", {}, label), element("dd", {}, value))),
  );

/**
 * A table whose first column names its rows. It scrolls by itself where it doesn't fit.
 * @param {Words} label
 * @param {Child[]} headings
 * @param {Child[][]} rows
 */
export function table(label, headings, rows) {
  const head = element("tr", {}, ...headings.map((heading) => element("th", { scope: "col" }, heading)));
  const body = rows.map(([name, ...cells]) =>
    element("tr", {}, element("th", { scope: "row" }, name), ...cells.map((cell) => element("td", {}, cell))),
  );
  const whole = element("table", {}, element("thead", {}, head), element("tbody", {}, ...body));
  return element("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": label }, whole);
}
