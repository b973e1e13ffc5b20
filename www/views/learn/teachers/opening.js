// Reads what a teacher opens or drops: a list, a workbook, or the students' own files.

import { isRefusal } from "../../../app/errors.js";
import { LIMITS } from "../../../engine/catalogue.js";
import { sheetsOf } from "../../../engine/no-workbooks.js";
import { readText, startOf } from "../../../ui/files.js";

/**
 * @import { Library, Rust } from "../../../engine/types.js"
 * @typedef {{ path: string, file: File | null }} Found An empty folder has no file.
 * @typedef {{ name: string, text: string }} Sheet
 */

/**
 * A list is one sheet, named after its file.
 * @param {Library} library
 * @param {File} file
 * @returns {Promise<Sheet[]>}
 */
export async function readSheets(library, file) {
  try {
    return [{ name: file.name, text: await readText(file, LIMITS.classListBytes) }];
  } catch (error) {
    if (!isRefusal(error) || error.internal.reason !== "Workbook") throw error;
    library.admitFile(new Uint8Array(), file.size, LIMITS.workbookBytes);
    return (await sheetsOf(file)) ?? Promise.reject(error);
  }
}

/**
 * Which of them is the class. A lone one isn't read to find that out.
 * @param {Library} library
 * @param {Sheet[]} sheets
 */
export function likeliestSheet(library, sheets) {
  const [names, texts] = [sheets.map(({ name }) => name), sheets.map(({ text }) => text)];
  return sheets.length > 1 ? library.likeliestSheet(names, texts) : 0;
}

/**
 * A file that is no text stays unread. Its row of the marks says why.
 * @param {Library} library
 * @param {Found[]} found
 * @returns {Promise<Rust.Submission[]>}
 */
export async function readSubmissions(library, found) {
  const submissions = [];
  let characters = 0;
  for (const { path, file } of found) {
    const blob = file ?? new Blob();
    const text = await readText(blob, LIMITS.boardBytes).catch((error) =>
      isRefusal(error) ? "" : Promise.reject(error),
    );
    characters += text.length;
    library.admitFile(new Uint8Array(), characters, LIMITS.filesBytes);
    submissions.push({ path, start: [...(await startOf(blob))], length: Math.min(blob.size, 2 ** 31), text });
  }
  return submissions;
}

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
