// Words in the reader's language. Text is handed round as a function, so that whatever is on the
// page can be worded again when the language changes.

import { LANGUAGES } from "../words/languages.js";
import { readWordFile } from "./word-file.js";

/**
 * @import { Files, Key } from "../words/keys.js"
 * @typedef {string} Language A folder of www/words/.
 * @typedef {(spoken?: Language) => string} Words In the page's language, unless another is given.
 * @typedef {Record<string, unknown>} Values
 */

/** The texts that have come, by language and key. @type {Record<Language, Record<string, string> | undefined>} */
const texts = {};
/** The files that are here or on their way, by path. @type {Map<string, Promise<unknown>>} */
const requests = new Map();
/** The files that the page has asked for so far. @type {Set<keyof Files>} */
const wanted = new Set(["first"]);
/** The language that the page is in, or is about to be in. */
const page = { language: "en" };

/**
 * The first of these wishes that we speak.
 * @param {(string | null | undefined)[]} wishes
 * @returns {Language}
 */
export const firstSpoken = (...wishes) =>
  wishes.map((wish) => wish?.toLowerCase().split(/[-_]/)[0] ?? "").find((code) => Object.hasOwn(LANGUAGES, code)) ??
  "en";

/** @returns {Language} */
export const language = () => firstSpoken(document.documentElement.lang);

/**
 * A file that failed is tried again the next time.
 * @param {Language} spoken
 * @param {(keyof Files)[]} names
 */
export function loadWordsIn(spoken, ...names) {
  // Rust words its errors and its findings in English.
  const files = spoken === "en" ? names : [...names, "errors", ...(names.includes("testing") ? ["findings"] : [])];
  return Promise.all(
    files.map((name) => {
      const path = `${spoken}/${name}`;
      if (!requests.has(path)) {
        const request = readWordFile(spoken, name).then((file) => {
          texts[spoken] = { ...texts[spoken], ...file };
        });
        request.catch(() => requests.delete(path));
        requests.set(path, request);
      }
      return requests.get(path);
    }),
  );
}

/**
 * For a part of the page to wait for, before it says anything.
 * @param {(keyof Files)[]} names
 */
export function loadWords(...names) {
  for (const name of names) wanted.add(name);
  return Promise.all([language(), page.language].map((spoken) => loadWordsIn(spoken, ...names)));
}

/**
 * Puts the page in a language, once its words have come.
 * @param {Language} spoken
 */
export async function switchLanguage(spoken) {
  page.language = spoken;
  try {
    await loadWordsIn(spoken, ...wanted);
    if (page.language === spoken) document.documentElement.lang = spoken;
  } finally {
    if (page.language === spoken) page.language = language();
  }
}

/**
 * @param {string} key
 * @param {Language} spoken
 */
export const lookUp = (key, spoken) => texts[spoken]?.[key];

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
 * @param {Key} key
 * @param {Values} [values]
 * @returns {Words}
 */
export const say =
  (key, values = {}) =>
  (spoken = language()) => {
    const text = lookUp(key, spoken);
    if (text === undefined) throw new Error(`the words for "${key}" were not loaded`);
    return fill(text, values, spoken);
  };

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
    new Date(moment).toLocaleString(LANGUAGES[language()].dates, parts);

/**
 * The start of a user's text, to quote in a message or a label.
 * @param {string} text
 */
export const excerpt = (text, most = 40) => (text.length > most ? `${text.slice(0, most)}…` : text);
