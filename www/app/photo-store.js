// Keeps the pictures of real puzzles, as JPEGs named by when they came.

import { transact } from "./database.js";

/** @typedef {{ name: number, jpeg: ArrayBuffer }} Kept Bytes, as Safari's private windows store no blobs. */

const PHOTOS = { database: "eight-puzzle-photos", store: "photos", keys: { keyPath: "name" } };

/** Undo and other tabs may want pictures that this tab no longer names. */
const SPARE = 8;

export const newName = () => Date.now() * 1000 + Math.floor(Math.random() * 1000);

/**
 * Stores a picture, and deletes the oldest of those that aren't needed.
 * @param {Kept} photo
 * @param {number[]} needed
 * @returns {Promise<boolean>} Whether it was stored.
 */
export async function keepPhoto(photo, needed) {
  const stored = await transact(PHOTOS, "readwrite", (store) => {
    const names = store.getAllKeys();
    names.onsuccess = () => {
      const idle = names.result.filter((name) => !needed.includes(Number(name)));
      for (const name of idle.slice(0, -SPARE)) store.delete(name);
    };
    return store.put(photo);
  });
  return stored !== undefined;
}

/**
 * @param {number} name
 * @returns {Promise<Kept | undefined>}
 */
export const readPhoto = async (name) => (await transact(PHOTOS, "readonly", (store) => store.get(name)))?.result;

/** Every picture in base64, by its name, as a backup has them. */
export async function exportPhotos() {
  /** @type {Kept[]} */
  const all = (await transact(PHOTOS, "readonly", (store) => store.getAll()))?.result ?? [];
  const binary = (/** @type {ArrayBuffer} */ jpeg) =>
    Array.from(new Uint8Array(jpeg), (byte) => String.fromCharCode(byte));
  return Object.fromEntries(all.map(({ name, jpeg }) => [name, btoa(binary(jpeg).join(""))]));
}

/**
 * @param {Record<string, string | undefined>} photos
 * @returns {Promise<boolean>} Whether they were stored.
 */
export async function importPhotos(photos) {
  const all = Object.entries(photos).map(([name, text = ""]) => ({
    name: Number(name),
    jpeg: Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)).buffer,
  }));
  return all.length === 0 || Boolean(await transact(PHOTOS, "readwrite", (store) => all.map((it) => store.put(it))));
}
