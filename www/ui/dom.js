// Makes and updates elements. Text only ever goes in as text.

import { format, setAttribute, setText } from "../app/language.js";

export { setAttribute, setText };

/**
 * @typedef {import("../app/language.js").Words} Words
 * @typedef {Node | Words | string | number | null | undefined | false} Child
 * @typedef {Record<string, unknown>} Attributes
 */

/** Every field of ours takes boards, moves or formulas, which a phone mustn't mend. */
const AS_TYPED = { spellcheck: "false", autocorrect: "off", autocapitalize: "off", autocomplete: "off" };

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
  const isTyped = tag === "textarea" || attributes.type === "text";
  const usual = tag === "button" ? { type: "button" } : isTyped ? AS_TYPED : {};
  return filled(document.createElement(tag), { ...usual, ...attributes }, children);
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

/**
 * Names a control that shows only an icon.
 * @param {Element} node
 * @param {Words} words
 */
export function setLabel(node, words) {
  for (const name of ["aria-label", "title"]) setAttribute(node, name, words);
}

export const shownDialog = () => /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"));

/**
 * Adds a feature's style sheet to the page, once. One that failed is tried again.
 * @param {URL} address
 */
export function loadStyles({ href }) {
  const known = [...document.querySelectorAll("link")].find((link) => link.href === href);
  const link = known ?? document.head.appendChild(element("link", { rel: "stylesheet", href }));
  return new Promise((resolve, reject) => {
    if (link.sheet) return resolve(link);
    link.addEventListener("load", resolve);
    link.addEventListener("error", (error) => {
      link.remove();
      reject(error);
    });
  });
}
