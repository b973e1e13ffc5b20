// Makes elements. Text only ever goes in as text.

import { format } from "../app/language.js";

/**
 * @typedef {import("../app/language.js").Words} Words
 * @typedef {Node | Words | string | number | null | undefined | false} Child
 * @typedef {Record<string, unknown>} Attributes
 */

/**
 * @typedef {object} Given What an element was made with that its markup doesn't show.
 * @property {Record<string, Words | undefined>} words To word again in another language: attributes by name, and text under "".
 * @property {Record<string, ((event: Event) => unknown) | undefined>} listeners By the type of event.
 * @property {{ value?: string, checked?: boolean }} contents What a field is to hold.
 */

/** @type {WeakMap<Node, Given>} */
const givens = new WeakMap();

/** Every field of ours takes boards, moves or formulas, which a phone mustn't mend. */
const AS_TYPED = { spellcheck: "false", autocorrect: "off", autocapitalize: "off", autocomplete: "off" };

/** @param {Node} node */
function givenTo(node) {
  const given = givens.get(node) ?? { words: {}, listeners: {}, contents: {} };
  givens.set(node, given);
  return given;
}

/** @param {Event} event */
const dispatch = (event) => givenTo(/** @type {Node} */ (event.currentTarget)).listeners[event.type]?.(event);

/**
 * Gives `node` the listeners, words and contents that `model` was made with.
 * @param {Element} node
 * @param {Element} model
 */
export function takeOver(node, model) {
  const given = givenTo(model);
  givens.set(node, given);
  for (const type in given.listeners) node.addEventListener(type, dispatch);
  // Setting a field to what it holds would move its caret.
  for (const [name, value] of Object.entries(given.contents))
    if (Reflect.get(node, name) !== value) Reflect.set(node, name, value);
}

/**
 * @param {Element} node
 * @param {string} name
 * @param {unknown} value
 */
export function setAttribute(node, name, value) {
  const words = typeof value === "function" ? /** @type {Words} */ (value) : undefined;
  if (words || givens.has(node)) givenTo(node).words[name] = words;
  if (name === "") {
    // The same text again would be read aloud again.
    if (node.childElementCount > 0 || node.textContent !== format(value)) node.textContent = format(value);
  } else if (value === false || value === null || value === undefined) node.removeAttribute(name);
  else node.setAttribute(name, words ? words() : String(value));
}

/**
 * @param {Element} node
 * @param {Words | string | number} text
 */
export const setText = (node, text) => setAttribute(node, "", text);

/** Words the whole page anew, in the language that it now has. */
export function rewordPage() {
  for (const node of document.querySelectorAll("*"))
    for (const [name, words] of Object.entries(givens.get(node)?.words ?? {}))
      if (words) setAttribute(node, name, words);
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
 * @param {Attributes} attributes Names that begin with "on" are listeners. A field's `value` and `checked` are what it holds.
 * @param {Child[]} children
 */
function filled(node, attributes, children) {
  const isField = /^(INPUT|SELECT|TEXTAREA)$/.test(node.nodeName);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) givenTo(node).listeners[name.slice(2)] = /** @type {EventListener} */ (value);
    else if (isField && name === "value") givenTo(node).contents.value = String(value);
    else if (isField && name === "checked") givenTo(node).contents.checked = Boolean(value);
    else setAttribute(node, name, value);
  }
  setChildren(node, ...children);
  if (givens.has(node)) takeOver(node, node);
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

/**
 * What the field that an event is about now holds.
 * @param {Event} event
 */
export const typedIn = ({ target }) => /** @type {HTMLInputElement} */ (target).value;
