// The photos of real puzzles. Each is kept for as long as a puzzle names it.

import { allNames, readAll, remove } from "./archive.js";
import { parse } from "./store.js";

/** @import { Store } from "./store.js" */

/**
 * @param {number} name
 * @param {Blob} jpeg
 * @param {number} grace How many milliseconds it may wait for a puzzle to name it.
 * @returns {Promise<{ name: string, text: string }>}
 */
export const photoEntry = (name, jpeg, grace) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onerror = () => reject(reader.error);
    reader.onload = () => {
      const entry = { version: 1, keptUntil: Date.now() + grace, jpeg: String(reader.result).split(",")[1] };
      resolve({ name: `photo/${name}`, text: JSON.stringify(entry) });
    };
    reader.readAsDataURL(jpeg);
  });

/** @param {string} base64 */
export const jpegOf = (base64) =>
  new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], { type: "image/jpeg" });

/**
 * The entries of the photos that puzzles name. This goes by their text, so that a puzzle that can't be read keeps its own.
 * @param {Store} store
 * @param {string[]} [puzzles]
 */
export function namedPhotos(store, puzzles = store.names("puzzle/")) {
  const found = puzzles.flatMap((name) => [...(store.read(name) ?? "").matchAll(/"picture":(\d+)/g)]);
  return new Set(found.map(([, photo]) => `photo/${photo}`));
}

/**
 * Deletes those that no puzzle came to name, as when a tab was closed on one.
 * @param {Store} store
 */
export async function sweepPhotos(store) {
  const [all, named] = [await allNames(store, "photo/"), namedPhotos(store)];
  const idle = all.filter((name) => !named.has(name));
  const texts = await readAll(store, idle);
  const expired = idle.filter((_, place) => !(Number(parse(texts[place]).keptUntil) > Date.now()));
  if (expired.length > 0) await remove(store, expired);
}
