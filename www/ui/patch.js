// Brings the page into line with a fresh drawing of it. Elements that are still wanted stay where they are, and so
// keep their focus, caret, scrolling and animation.

import { element, setChildren, takeOver } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** The drawing that each of `drawnFor`'s stand-ins puts off. @type {WeakMap<Node, () => Element>} */
const putOff = new WeakMap();
/** The value that a stand-in, or the element made from one, was drawn for. @type {WeakMap<Node, unknown>} */
const drawnValue = new WeakMap();

/**
 * A part that is drawn when it first shows, and then left alone for as long as it is for the very same value.
 * @param {unknown} value Such as the result that a long table shows.
 * @param {() => Element} draw
 */
export function drawnFor(value, draw) {
  const standIn = element("template");
  putOff.set(standIn, draw);
  drawnValue.set(standIn, value);
  return standIn;
}

/**
 * An element that looks after itself, such as a board.
 * @param {Element} node
 */
export const kept = (node) => drawnFor(node, () => node);

/**
 * Two nodes with the same identity are two drawings of one thing. A button with no id or `data-key` is known by its
 * words, so that the focus never stays on one that has come to do something else.
 * @param {Node} node
 */
function identity(node) {
  if (drawnValue.has(node)) return drawnValue.get(node);
  if (!(node instanceof Element)) return node.nodeName;
  const words = node.localName === "button" ? (node.ariaLabel ?? node.textContent) : node.classList[0];
  return `${node.localName} ${node.id || (node.getAttribute("data-key") ?? words)}`;
}

/**
 * A fresh node, with all that was put off in it drawn.
 * @param {Node} node
 * @returns {Node}
 */
function finished(node) {
  const made = putOff.get(node)?.() ?? node;
  if (made !== node) drawnValue.set(made, drawnValue.get(node));
  if (made instanceof Element)
    for (const inner of made.querySelectorAll("template")) inner.replaceWith(finished(inner));
  return made;
}

/**
 * @param {Element} node
 * @param {Element} model
 */
function patchAttributes(node, model) {
  // The user opens and shuts a <details>.
  for (const name of node.getAttributeNames())
    if (name !== "open" && !model.hasAttribute(name)) node.removeAttribute(name);
  for (const { name, value } of model.attributes) {
    if (node.getAttribute(name) === value) continue;
    // The security policy refuses the attribute.
    if (name === "style") /** @type {HTMLElement} */ (node).style.cssText = value;
    else node.setAttribute(name, value);
  }
}

/**
 * @param {Node} node
 * @param {Node} model
 */
function patchNode(node, model) {
  if (drawnValue.has(node)) return;
  if (node instanceof Element && model instanceof Element) {
    patchAttributes(node, model);
    patchChildren(node, model);
    takeOver(node, model);
  } else if (node.nodeValue !== model.nodeValue) node.nodeValue = model.nodeValue;
}

/**
 * @param {Element} parent
 * @param {Element} model
 */
function patchChildren(parent, model) {
  /** @type {Map<unknown, ChildNode[]>} */
  const spare = new Map();
  for (const node of [...parent.childNodes].reverse()) {
    const key = identity(node);
    if (!spare.get(key)?.push(node)) spare.set(key, [node]);
  }
  const pairs = [...model.childNodes].map((fresh) => ({ fresh, old: spare.get(identity(fresh))?.pop() }));
  for (const node of [...spare.values()].flat()) node.remove();
  /** @type {Node | null} */
  let last = null;
  for (const { fresh, old } of pairs) {
    const node = old ?? finished(fresh);
    /** @type {Node | null} */
    const next = last ? last.nextSibling : parent.firstChild;
    if (node !== next) parent.insertBefore(node, next);
    if (old) patchNode(old, fresh);
    last = node;
  }
}

/**
 * Makes `root` hold these children, which must be freshly made.
 * @param {Element} root
 * @param {Child[]} children
 */
export function patch(root, ...children) {
  const model = element("div");
  // A lone text would become the model's own, and be lost with it. Beside another child it gets an element.
  setChildren(model, ...children, new Comment());
  model.lastChild?.remove();
  patchChildren(root, model);
}

/**
 * A view's one state, and the one way to change it.
 * @template {object} State
 * @param {Element} root
 * @param {State} state
 * @param {(state: State) => Child[]} render
 */
export function createView(root, state, render) {
  return {
    get state() {
      return state;
    },
    /** Changes the state and draws it. With no change, it draws what Rust now says. @param {Partial<State>} [change] */
    update(change) {
      state = { ...state, ...change };
      patch(root, ...render(state));
    },
  };
}
