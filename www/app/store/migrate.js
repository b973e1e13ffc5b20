// Fetches what earlier releases stored, has Rust turn it into entries, and removes it once they are
// all kept. Cut short anywhere, it does the same again at the next visit, which adds nothing twice.

import { loadLibrary } from "../../engine/library.js";
import { say } from "../words.js";
import { ArchiveClosed, file, readAll } from "./archive.js";
import { transact } from "./database.js";
import { oldNames } from "./earlier.js";
import { photoEntry } from "./photos.js";
import { addAll } from "./union.js";

/**
 * @import { Area, Store } from "./store.js"
 * @typedef {[name: string, text: string][]} Values
 */

const LOG = { database: "eight-puzzle-records", store: "log", keys: { keyPath: "place", autoIncrement: true } };
const PHOTOS = { database: "eight-puzzle-photos", store: "photos", keys: { keyPath: "name" } };

export const OLD_DATABASES = [LOG.database, PHOTOS.database];

/** An old tab may name a photo that the shared state doesn't, and is migrated only when it is reloaded. */
const PHOTO_GRACE_MS = 7 * 86_400_000;

/**
 * @param {Store} store
 * @param {Area} area
 * @returns {Values}
 */
const valuesIn = (store, area) =>
  oldNames(store, area)
    .filter((name) => name !== "migrating")
    .sort()
    .map((name) => [name, store.read(name, area) ?? ""]);

/**
 * @param {Store} store
 * @param {import("../notices.js").Notices} notices
 */
export async function migrate(store, notices) {
  const { Incoming } = await loadLibrary();
  // Before the log, as an old tab moves its records from here to there.
  const [shared, own] = [valuesIn(store, "localStorage"), valuesIn(store, "sessionStorage")];
  const [log, photos] = await Promise.all(
    [LOG, PHOTOS].map(async (where) => (await transact(where, "readonly", (all) => all.getAll()))?.result),
  );

  /**
   * @param {Values} values
   * @param {Area} area
   */
  async function add(values, area) {
    const incoming = Incoming.fromEarlierRelease(values, String(store.get("settings").level));
    try {
      for (const name of area === "sessionStorage" ? ["play", "open-puzzle"] : []) {
        const shown = incoming.take(name);
        if (shown) store.write(name, shown, area);
      }
      const unreadable = values.filter(([name]) => incoming.unreadable().includes(name));
      if (unreadable.length > 0) notices.warn(say("saveUnreadable"));
      // Set aside, so that it can still be recovered by hand.
      const areAside = unreadable.every(([name, text]) => store.write(`unreadable-${name}`, text));
      return (await addAll(store, incoming)) && areAside;
    } finally {
      incoming.free();
    }
  }

  /** @type {Values} */
  const records = (log ?? []).map((entry) => [`record:log-${entry.place}`, JSON.stringify(entry)]);
  try {
    const kept = [
      await addPhotos(store, photos ?? []),
      await add([...records, ...shared], "localStorage"),
      await add(own, "sessionStorage"),
    ];
    if (kept.includes(false)) return notices.notKept();
  } catch (error) {
    if (!(error instanceof ArchiveClosed)) throw error;
    return notices.warn(say("archiveClosed"));
  }
  for (const [name] of own) store.write(name, null, "sessionStorage");
  // What is stored beside a database that wouldn't open is the sign to try that again.
  if ((!log || !photos) && window.indexedDB) return;

  // The bests go before the records that explain them.
  if (!store.write("migrating", "1")) return;
  for (const [name, text] of shared) if (store.read(name) === text) store.write(name, null);
  const removals = await Promise.all([
    transact(LOG, "readwrite", (all) => (log ?? []).map(({ place }) => all.delete(place))),
    transact(PHOTOS, "readwrite", (all) => (photos ?? []).map(({ name }) => all.delete(name))),
  ]);
  if (removals.every(Boolean) || !window.indexedDB) store.write("migrating", null);
}

/**
 * @param {Store} store
 * @param {{ name: number, jpeg: ArrayBuffer }[]} photos
 */
async function addPhotos(store, photos) {
  const entries = await Promise.all(photos.map(({ name, jpeg }) => photoEntry(name, new Blob([jpeg]), PHOTO_GRACE_MS)));
  const known = await readAll(
    store,
    entries.map(({ name }) => name),
  );
  return file(
    store,
    entries.filter((_, place) => known[place] === null),
  );
}
