// The files that were dropped or chosen, with their paths and their text.

import { isRefusal } from "../../app/errors.js";
import { LIMITS } from "../../engine/catalogue.js";
import { readText, startOf } from "../../ui/files.js";

/** @typedef {{ path: string, file: File | null }} Found An empty folder has no file. */

/** @type {(files: File[]) => Found[]} */
export const chosenFiles = (files) => files.map((file) => ({ path: file.webkitRelativePath || file.name, file }));

/**
 * All the files in what was dropped.
 * @param {DataTransfer} dropped
 * @returns {Promise<Found[]>}
 */
export async function droppedFiles({ items, files }) {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return [...files].map((file) => ({ path: file.name, file }));
  return (await Promise.all(entries.map(walk))).flat();
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Found[]>}
 */
async function walk(entry) {
  const path = entry.fullPath;
  if (entry.isFile) {
    const own = /** @type {FileSystemFileEntry} */ (entry);
    return [{ path, file: await new Promise((resolve, reject) => own.file(resolve, reject)) }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {() => Promise<FileSystemEntry[]>} */
  const next = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  const found = [];
  // Chromium gives a hundred at a time.
  for (let some = await next(); some.length > 0; some = await next())
    found.push(...(await Promise.all(some.map(walk))).flat());
  return found.length > 0 ? found : [{ path: `${path}/`, file: null }];
}

/**
 * A file that is no text, or is past the limit, stays unread. Rust says why, from its start and its length.
 * @param {import("../../engine/types.js").Library} library
 * @param {Found[]} found
 * @param {number} limit In bytes, for each.
 * @returns {Promise<import("../../engine/types.js").Rust.Submission[]>}
 */
export async function readFound(library, found, limit) {
  const submissions = [];
  let characters = 0;
  for (const { path, file } of found) {
    const blob = file ?? new Blob();
    const text = await readText(blob, limit).catch((error) => (isRefusal(error) ? "" : Promise.reject(error)));
    characters += text.length;
    library.admitFile(new Uint8Array(), characters, LIMITS.filesBytes);
    submissions.push({ path, start: [...(await startOf(blob))], length: Math.min(blob.size, 2 ** 31), text });
  }
  return submissions;
}
