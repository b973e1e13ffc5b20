// Waits for a part of the page that is loaded only when it is needed.

import { say } from "../i18n.js";
import { warn } from "../play/notice.js";
import { element } from "./dom.js";

/**
 * @template T
 * @param {Promise<T>} loading
 * @returns {Promise<T | undefined>} Nothing if it couldn't be loaded, which the player is told.
 */
export async function later(loading) {
  try {
    return await loading;
  } catch {
    warn(say("partFailed"));
    return undefined;
  }
}

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** @param {string} name A file in css/. */
export function loadStyles(name) {
  const href = new URL(`../css/${name}.css`, import.meta.url).href;
  const load = () =>
    new Promise((onload, onerror) =>
      document.head.append(element("link", { rel: "stylesheet", href, onload, onerror })),
    );
  // One that failed is tried again.
  const sheet = sheets.get(name)?.catch(load) ?? load();
  sheets.set(name, sheet);
  return sheet;
}
