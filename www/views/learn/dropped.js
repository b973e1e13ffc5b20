// The files that were dropped or chosen, with their paths.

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
