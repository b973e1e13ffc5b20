// Keeps the records in IndexedDB, as a log that is only added to. An entry that is there twice does
// no harm, so tabs need no lock. Where there is no IndexedDB, entries stay in the inbox.

import { transact } from "../../../app/database.js";

/** @import { Entry, Inbox } from "../inbox.js" */

const LOG = { database: "eight-puzzle-records", store: "log", keys: { keyPath: "place", autoIncrement: true } };

/**
 * @param {Entry[]} entries
 * @returns {Promise<boolean>} Whether they were stored.
 */
export const append = async (entries) =>
  (await transact(LOG, "readwrite", (store) => entries.map((entry) => store.add(entry)))) !== undefined;

/**
 * @param {number} place
 * @returns {Promise<(Entry & { place: number })[] | undefined>}
 */
export const readAfter = async (place) =>
  (await transact(LOG, "readonly", (store) => store.getAll(IDBKeyRange.lowerBound(place, true))))?.result;

/**
 * Moves what is in the inbox to the log.
 * @param {Inbox} inbox
 */
export async function fileAway(inbox) {
  const { entries, remove } = inbox.look();
  if (entries.length > 0 && (await append(entries))) remove();
}
