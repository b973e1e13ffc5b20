// Makes and updates elements. Text only ever goes in as text.

import { format } from "../i18n.js";

/**
 * @typedef {import("../i18n.js").Words} Words
 * @typedef {Node | Words | string | number | null | undefined | false} Child
 * @typedef {Record<string, unknown>} Attributes
 */

/**
 * What must be worded again in another language: attributes by name, and text under "".
 * @type {WeakMap<Element, Record<string, Words | undefined>>}
 */
const worded = new WeakMap();

/**
 * @param {Element} node
 * @param {string} name
 * @param {unknown} value
 */
export function setAttribute(node, name, value) {
  const words = typeof value === "function" ? /** @type {Words} */ (value) : undefined;
  if (words || worded.has(node)) worded.set(node, { ...worded.get(node), [name]: words });
  if (name === "") node.textContent = format(value);
  else if (value === false || value === null || value === undefined) node.removeAttribute(name);
  else node.setAttribute(name, words ? words() : String(value));
}

/**
 * @param {Element} node
 * @param {Words | string | number} text
 */
export const setText = (node, text) => setAttribute(node, "", text);

/** Words everything on the page again. */
export function reword() {
  for (const node of document.querySelectorAll("*")) {
    for (const [name, words] of Object.entries(worded.get(node) ?? {})) if (words) setAttribute(node, name, words);
  }
}

/**
 * @param {Element} node
 * @param {Child[]} children
 */
export function setChildren(node, ...children) {
  const present = children.filter((child) => child || child === 0);
  if (present.length === 1 && typeof present[0] === "function") return setText(node, present[0]);
  setText(node, "");
  for (const child of present)
    node.append(
      child instanceof Node ? child : typeof child === "function" ? element("span", {}, child) : format(child),
    );
}

/**
 * @template {Element} T
 * @param {T} node
 * @param {Attributes} attributes Names that begin with "on" are listeners.
 * @param {Child[]} children
 */
function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else setAttribute(node, name, value);
  }
  setChildren(node, ...children);
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes = {}, ...children) {
  return filled(
    document.createElement(tag),
    tag === "button" ? { type: "button", ...attributes } : attributes,
    children,
  );
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * Sets custom properties, which a strict content security policy allows where `style=` is refused.
 * @template {HTMLElement} T
 * @param {T} node
 * @param {Record<string, string | number>} values
 */
export function setVariables(node, values) {
  for (const [name, value] of Object.entries(values)) node.style.setProperty(`--${name}`, String(value));
  return node;
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const shownDialog = () => /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"));

/**
 * Moves the focus on when the control that had it goes away.
 * @param {() => HTMLElement} fallback
 */
export function guardFocus(fallback) {
  /** @type {Element | null} */
  let focused = null;
  document.addEventListener("focusin", () => {
    focused = document.activeElement;
  });
  new MutationObserver(() => {
    if (!focused || (focused.isConnected && !focused.closest("[hidden]"))) return;
    focused = null;
    (shownDialog() ?? fallback()).focus({ preventScroll: true });
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden"] });
}
