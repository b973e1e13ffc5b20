// Words in the reader's language. Text is handed round as a function, so that whatever is on the
// page can be worded again when the language changes.

/**
 * @typedef {"en" | "th"} Language
 * @typedef {(spoken?: Language) => string} Words In the page's language, unless another is given.
 * @typedef {Record<string, unknown>} Values
 */

/** @returns {Language} */
export const language = () => (document.documentElement.lang === "th" ? "th" : "en");

const GROUPED = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

/**
 * @param {unknown} value
 * @param {Language} [spoken]
 */
export const format = (value, spoken) =>
  typeof value === "number" ? GROUPED.format(value) : String(typeof value === "function" ? value(spoken) : value);

/**
 * Fills in `{name}`, and `{name|one|many}` by whether the value is 1.
 * @param {string} template
 * @param {Values} values
 * @param {Language} [spoken]
 */
export const fill = (template, values, spoken) =>
  template.replace(/\{(\w+)(?:\|(.*?)\|(.*?))?\}/g, (_, name, one, many) =>
    many === undefined ? format(values[name], spoken) : values[name] === 1 ? one : many,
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
  (spoken = language()) =>
    fill(table[key][spoken === "th" ? 1 : 0], values, spoken);

/**
 * @param {(Words | string)[]} parts
 * @returns {Words}
 */
export const join =
  (parts, separator = " ") =>
  (spoken) =>
    parts
      .map((part) => format(part, spoken))
      .filter(Boolean)
      .join(separator);

/**
 * A date or a time.
 * @param {number} moment Milliseconds from 1970.
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export const inWords =
  (moment, parts = { dateStyle: "medium", timeStyle: "short" }) =>
  () =>
    new Date(moment).toLocaleString(language() === "th" ? "th" : "en-GB", parts);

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
 * The first of these wishes that we speak.
 * @param {(string | null | undefined)[]} wishes
 * @returns {Language}
 */
export const firstSpoken = (...wishes) =>
  /^th/i.test(wishes.find((wish) => /^(en|th)\b/i.test(wish ?? "")) ?? "") ? "th" : "en";

/**
 * Words the whole page anew.
 * @param {(string | null)[]} wishes
 */
export function useLanguage(...wishes) {
  document.documentElement.lang = firstSpoken(...wishes);
  for (const node of document.querySelectorAll("*")) {
    for (const [name, words] of Object.entries(worded.get(node) ?? {})) if (words) setAttribute(node, name, words);
  }
}

/**
 * The start of a user's text, to quote in a message or a label.
 * @param {string} text
 */
export const excerpt = (text, most = 40) => (text.length > most ? `${text.slice(0, most)}…` : text);
