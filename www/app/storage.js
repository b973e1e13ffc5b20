// Storage that never throws. Without it the game still plays, and forgets on reload.

/** Every project on one host shares the storage. */
const PREFIX = "eight-puzzle:";

/** @typedef {"localStorage" | "sessionStorage"} Area For every tab, or for this one. */

/**
 * @param {string} name
 * @param {Area} [area]
 */
export function read(name, area = "localStorage") {
  try {
    return window[area].getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string | null} text Null removes it.
 * @param {Area} [area]
 * @returns {boolean} Whether it was kept.
 */
export function write(name, text, area = "localStorage") {
  try {
    if (text === null) window[area].removeItem(PREFIX + name);
    else window[area].setItem(PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
}

const VERSION = 1;

/**
 * @param {string} name
 * @returns {Record<string, unknown>}
 */
function parse(name) {
  try {
    return JSON.parse(read(name) ?? "") ?? {};
  } catch {
    return {};
  }
}

/**
 * The fields of a stored record, or none if it is missing, damaged or of another version.
 * @param {string} name
 */
export function readRecord(name) {
  const record = parse(name);
  return record.version === VERSION ? record : {};
}

/**
 * A tab left open across a release mustn't write over what the newer one stored.
 * @param {string} name
 * @param {Record<string, unknown>} fields
 * @returns {boolean} Whether it was kept.
 */
export const writeRecord = (name, fields) =>
  !(Number(parse(name).version) > VERSION) && write(name, JSON.stringify({ ...fields, version: VERSION }));

/** @param {string} start */
export function namesStartingWith(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length)).sort();
  } catch {
    return [];
  }
}
