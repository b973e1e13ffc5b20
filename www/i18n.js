// Words in the reader's language. Text is handed round as a function, so that whatever is on the
// page can be worded again when the language changes.

/**
 * @typedef {"en" | "th"} Language
 * @typedef {keyof typeof import("./text/en.js").default | keyof typeof import("./text/learn-en.js").default} Key
 * @typedef {() => string} Words
 * @typedef {Record<string, unknown>} Values
 */

/** @type {Language} */
export let language = "en";

/** @type {Record<string, string>} */
let texts = {};

/** The beginnings of the names of the text files in use. */
const bundles = new Set([""]);

let latestLoad = 0;

/**
 * @param {Language} next
 * @param {string} [bundle] Another file of texts to load from now on.
 */
export async function loadTexts(next, bundle = "") {
  const load = ++latestLoad;
  const names = [...bundles.add(bundle)];
  const modules = await Promise.all(names.map((name) => import(`./text/${name}${next}.js`)));
  const loaded = Object.assign({}, ...modules.map((module) => module.default));
  // A load that was overtaken still lends the texts that its caller is waiting for.
  texts = load === latestLoad ? loaded : { ...loaded, ...texts };
  if (load === latestLoad) language = next;
}

const grouped = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

/** @param {unknown} value */
export const format = (value) =>
  typeof value === "number" ? grouped.format(value) : String(typeof value === "function" ? value() : value);

/**
 * Fills in `{name}`, and `{name|one|many}` by whether the value is 1.
 * @param {string} template
 * @param {Values} values
 */
const fill = (template, values) =>
  template.replace(/\{(\w+)(?:\|(.*?)\|(.*?))?\}/g, (_, name, one, many) =>
    many === undefined ? format(values[name]) : values[name] === 1 ? one : many,
  );

/**
 * @param {Key} key
 * @param {Values} [values]
 * @returns {Words}
 */
export const say =
  (key, values = {}) =>
  () =>
    fill(texts[key], values);

/**
 * @param {(Words | string)[]} parts
 * @returns {Words}
 */
export const join =
  (parts, separator = " ") =>
  () =>
    parts.map(format).join(separator);

/**
 * @param {import("./types.js").Cause} cause
 * @returns {string | undefined}
 */
function wordCause(cause) {
  const values = { ...cause, cause: cause.cause && wordCause(cause.cause), direction: texts[String(cause.direction)] };
  const template = texts[`error${cause.reason}`];
  return template && fill(template, values);
}

/**
 * An error from Rust is English as it comes. Other languages word it from its values.
 * @param {unknown} error
 * @returns {Words}
 */
export function explain(error) {
  const { message, internal } = /** @type {Partial<import("./types.js").Failure>} */ (error);
  return () =>
    ((internal && wordCause(internal)) || String(message ?? error)).replace(/^[a-z]/, (first) => first.toUpperCase());
}

/** @param {number} milliseconds */
export function clock(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds >= 1) return say("seconds", { n: seconds });
  return say("milliseconds", { n: String(Number((seconds * 1000).toPrecision(seconds < 0.1 ? 2 : 3))) });
}
