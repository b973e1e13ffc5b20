// Everything that is stored, as files.

import { isRefusal } from "../../app/errors.js";
import { allNames, forEach, readAll } from "../../app/store/archive.js";
import { namedPhotos } from "../../app/store/photos.js";
import { LIMITS } from "../../engine/catalogue.js";

/** How many lines are joined before they are handed to a blob, which can leave memory. */
const LINES_AT_ONCE = 2000;

/**
 * The entries that hold pictures.
 * @param {import("../../app/store/store.js").Store} store
 */
export async function photoNames(store) {
  const [all, named] = [await allNames(store, "photo/"), namedPhotos(store)];
  return [...all.filter((name) => named.has(name)), ...store.names("picture")];
}

/**
 * Throws if the archive won't open, as a backup without it would seem whole.
 * @param {import("../../app/store/store.js").Store} store
 * @param {import("../../engine/types.js").Library} library
 * @param {{ photos: boolean, classes: boolean }} wanted
 * @returns {Promise<{ files: Blob[], leftOut: number }>} Each file is within what Import takes. Those left out are damaged.
 */
export async function backupFiles(store, library, wanted) {
  const [opening, between, closing] = library.backupFrame();
  const encoder = new TextEncoder();
  /** @type {BlobPart[][]} */
  const files = [[]];
  let [bytes, leftOut] = [0, 0];

  /** @type {(name: string, text: string | null) => void} */
  function add(name, text) {
    let line;
    try {
      line = library.backupLine(name, text ?? "");
    } catch (error) {
      if (!isRefusal(error)) throw error;
      leftOut++;
    }
    if (!line) return;
    const [size, room] = [encoder.encode(between + line).length, LIMITS.backupBytes - (opening + closing).length];
    if (size > room) return void leftOut++;
    if (bytes + size > room) [bytes, files[files.length]] = [0, []];
    const parts = files[files.length - 1];
    parts.push(bytes > 0 ? between + line : line);
    if (parts.length > LINES_AT_ONCE || size > 100_000) parts.splice(0, parts.length, new Blob(parts));
    bytes += size;
  }

  const isLarge = (/** @type {string} */ name) => /^(photo\/|class\/|picture$)/.test(name);
  await forEach(store, "game/", add);
  for (const name of store.names("")) if (!name.startsWith("game/") && !isLarge(name)) add(name, store.read(name));
  const large = [
    ...(wanted.photos ? await photoNames(store) : []),
    ...(wanted.classes ? await allNames(store, "class/") : []),
  ];
  for (const name of large) add(name, (await readAll(store, [name]))[0]);
  return { files: files.map((parts) => new Blob([opening, ...parts, closing])), leftOut };
}
