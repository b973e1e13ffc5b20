// The entries that aren't in localStorage: photos, long class lists, and games from long ago. They are in
// IndexedDB, under the same names and as the same text. One in localStorage is newer than one here.

import { transact } from "./database.js";
import { newId } from "./store.js";

/** @import { Store } from "./store.js" */

const ARCHIVE = { database: "eight-puzzle-archive", store: "entries" };

/** The archive has entries, but the browser won't open it. */
export class ArchiveClosed extends Error {}

/** @param {unknown} error For `catch`, where doing without the archive is no harm. */
export function unlessClosed(error) {
  if (!(error instanceof ArchiveClosed)) throw error;
  return undefined;
}

/** @param {string} start */
const range = (start, after = start) => IDBKeyRange.bound(after, `${start}\uffff`, after !== start);

/**
 * @template T
 * @param {Store} store
 * @param {(entries: IDBObjectStore) => T} ask
 * @returns {Promise<T | undefined>} Nothing in a browser where there has never been an archive.
 */
async function look(store, ask) {
  const answer = await transact(ARCHIVE, "readonly", ask);
  if (!answer && store.read("archive")) throw new ArchiveClosed();
  return answer;
}

/**
 * @param {Store} store
 * @param {string[]} names Those that it changes.
 * @param {(entries: IDBObjectStore) => unknown} change
 */
async function change(store, names, change) {
  const isDone = Boolean(await transact(ARCHIVE, "readwrite", (entries) => [change(entries)]));
  if (isDone) store.write("archive", newId());
  if (isDone && names.some((name) => name.startsWith("game/"))) store.write("archive-games", newId());
  return isDone;
}

/**
 * Differs whenever the games in the archive do, even if the browser has emptied it.
 * @param {Store} store
 */
export const edition = async (store) =>
  `${store.read("archive-games")} ${(await look(store, (all) => all.count(range("game/"))))?.result}`;

/**
 * The text of each entry, wherever it is.
 * @param {Store} store
 * @param {string[]} names
 * @returns {Promise<(string | null)[]>}
 */
export async function readAll(store, names) {
  // Another tab may be moving them to the archive.
  const before = names.map((name) => store.read(name));
  const archived = before.includes(null) ? await look(store, (all) => names.map((name) => all.get(name))) : [];
  return names.map((name, place) => store.read(name) ?? before[place] ?? archived?.[place]?.result ?? null);
}

/**
 * @param {Store} store
 * @param {string} start
 */
export async function allNames(store, start) {
  const local = store.names(start);
  const archived = await look(store, (all) => all.getAllKeys(range(start)));
  return [...new Set([...local, ...(archived?.result.map(String) ?? [])])];
}

/**
 * Hands over every entry whose name starts so, a few at a time, so that they are never all in memory.
 * @param {Store} store
 * @param {string} start
 * @param {(name: string, text: string) => void} take
 * @param {number} [atOnce]
 */
export async function forEach(store, start, take, atOnce = 5000) {
  const local = new Map(store.names(start).map((name) => [name, store.read(name)]));
  for (const [name, text] of local) if (text) take(name, text);
  for (let after = start, isMore = true; isMore; ) {
    const some = await look(store, (all) => {
      const rest = range(start, after);
      return { names: all.getAllKeys(rest, atOnce), texts: all.getAll(rest, atOnce) };
    });
    const [names, texts] = [some?.names.result.map(String) ?? [], some?.texts.result ?? []];
    for (const [place, name] of names.entries()) if (!local.has(name)) take(name, texts[place]);
    [after, isMore] = [names[names.length - 1], names.length === atOnce];
  }
}

/**
 * @param {Store} store
 * @param {{ name: string, text: string }[]} entries
 * @returns {Promise<boolean>} Whether they were all stored. If not, none was.
 */
export const putInArchive = async (store, entries) =>
  entries.length === 0 ||
  change(
    store,
    entries.map(({ name }) => name),
    (all) => entries.map(({ name, text }) => all.put(text, name)),
  );

/**
 * Deletes entries, wherever they are.
 * @param {Store} store
 * @param {string[]} names
 */
export async function remove(store, names) {
  const isGone = await change(store, names, (all) => names.map((name) => all.delete(name)));
  if (!isGone && store.read("archive")) throw new ArchiveClosed();
  for (const name of names) store.write(name, null);
}

/**
 * Deletes them, and returns the way to bring them back.
 * @param {Store} store
 * @param {string[]} names
 */
export async function removeForNow(store, names) {
  const [texts, wasLocal] = [await readAll(store, names), names.map((name) => store.read(name) !== null)];
  await remove(store, names);
  const entries = names.flatMap((name, place) => (texts[place] ? { name, text: texts[place], place } : []));
  return async () => {
    const archived = entries.filter(({ place }) => !wasLocal[place]);
    const rest = (await putInArchive(store, archived)) ? entries.filter(({ place }) => wasLocal[place]) : entries;
    for (const { name, text } of rest) store.save(name, text);
    for (const { name } of entries) store.tell(name, true);
  };
}

/** @param {Store} store */
export async function clear(store) {
  if (!(await change(store, [], (all) => all.clear())) && store.read("archive")) throw new ArchiveClosed();
}
