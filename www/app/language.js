// Words in the reader's language. Text is handed round as a function, so that whatever is on the
// page can be worded again when the language changes.

/**
 * @typedef {"en" | "th"} Language
 * @typedef {() => string} Words
 * @typedef {Record<string, unknown>} Values
 */

/** @returns {Language} */
export const language = () => (document.documentElement.lang === "th" ? "th" : "en");

const GROUPED = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

/** @param {unknown} value */
export const format = (value) =>
  typeof value === "number" ? GROUPED.format(value) : String(typeof value === "function" ? value() : value);

/**
 * Fills in `{name}`, and `{name|one|many}` by whether the value is 1.
 * @param {string} template
 * @param {Values} values
 */
export const fill = (template, values) =>
  template.replace(/\{(\w+)(?:\|(.*?)\|(.*?))?\}/g, (_, name, one, many) =>
    many === undefined ? format(values[name]) : values[name] === 1 ? one : many,
  );

/**
 * Makes a feature's `say` from its table, which has each text in English and in model-translated Thai.
 * @template {string} Key
 * @param {Record<Key, string[]>} table
 * @returns {(key: Key, values?: Values) => Words}
 */
export const vocabulary =
  (table) =>
  (key, values = {}) =>
  () =>
    fill(table[key][language() === "th" ? 1 : 0], values);

/**
 * @param {(Words | string)[]} parts
 * @returns {Words}
 */
export const join =
  (parts, separator = " ") =>
  () =>
    parts.map(format).filter(Boolean).join(separator);

/**
 * What must be worded again in another language: attributes by name, and text under "".
 * @type {WeakMap<Element, Record<string, Words | undefined>>}
 */
const worded = new WeakMap();

/**
 * The same text again would be laid out again, and read aloud again.
 * @param {Element} node
 * @param {string} text
 */
function replaceText(node, text) {
  if (node.childElementCount > 0 || node.textContent !== text) node.textContent = text;
}

/**
 * @param {Element} node
 * @param {string} name
 * @param {unknown} value
 */
export function setAttribute(node, name, value) {
  const words = typeof value === "function" ? /** @type {Words} */ (value) : undefined;
  if (words || worded.has(node)) worded.set(node, { ...worded.get(node), [name]: words });
  if (name === "") replaceText(node, format(value));
  else if (value === false || value === null || value === undefined) node.removeAttribute(name);
  else node.setAttribute(name, words ? words() : String(value));
}

/**
 * @param {Element} node
 * @param {Words | string | number} text
 */
export const setText = (node, text) => setAttribute(node, "", text);

/**
 * Words the whole page in the first of these wishes that we speak.
 * @param {(string | null)[]} wishes
 */
export function useLanguage(...wishes) {
  const wish = wishes.find((wish) => /^(en|th)\b/i.test(wish ?? "")) ?? "en";
  document.documentElement.lang = wish.slice(0, 2).toLowerCase();
  for (const node of document.querySelectorAll("*")) {
    for (const [name, words] of Object.entries(worded.get(node) ?? {})) if (words) setAttribute(node, name, words);
  }
}
