// Keeps the records in IndexedDB, as a log that is only added to. An entry that is there twice does
// no harm, so tabs need no lock. Where there is no IndexedDB, entries stay in the inbox.

/** @import { Entry, Inbox } from "../inbox.js" */

const STORE = "log";

/** Some browsers never answer. */
const PATIENCE_MS = 3000;

/**
 * One transaction, on a connection of its own, as Safari drops those that are left open.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => T} begin
 * @returns {Promise<T | undefined>} Nothing if it failed.
 */
function transact(mode, begin) {
  /** @type {Promise<IDBDatabase>} */
  const opening = new Promise((resolve, reject) => {
    const request = indexedDB.open("eight-puzzle-records", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "place", autoIncrement: true });
    [request.onsuccess, request.onerror] = [() => resolve(request.result), reject];
    setTimeout(reject, PATIENCE_MS);
  });
  /** @type {(database: IDBDatabase) => Promise<T>} */
  const work = (database) =>
    new Promise((resolve, reject) => {
      const transaction = database.transaction(STORE, mode);
      const result = begin(transaction.objectStore(STORE));
      [transaction.oncomplete, transaction.onabort] = [() => resolve(result), reject];
      database.close();
    });
  return opening.then(work).catch(() => undefined);
}

/**
 * @param {Entry[]} entries
 * @returns {Promise<boolean>} Whether they were stored.
 */
export const append = async (entries) =>
  (await transact("readwrite", (store) => entries.map((entry) => store.add(entry)))) !== undefined;

/**
 * @param {number} place
 * @returns {Promise<(Entry & { place: number })[] | undefined>}
 */
export const readAfter = async (place) =>
  (await transact("readonly", (store) => store.getAll(IDBKeyRange.lowerBound(place, true))))?.result;

/**
 * Moves what is in the inbox to the log.
 * @param {Inbox} inbox
 */
export async function fileAway(inbox) {
  const { entries, remove } = inbox.look();
  if (entries.length > 0 && (await append(entries))) remove();
}
