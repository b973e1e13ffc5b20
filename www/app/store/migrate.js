// Fetches what earlier releases stored, has Rust turn it into entries, and removes it once they are
// all kept. Cut short anywhere, it does the same again at the next visit, which adds nothing twice.

import { loadLibrary } from "../../engine/library.js";
import { say } from "../language.js";
import { ArchiveClosed, putInArchive, readAll } from "./archive.js";
import { transact } from "./database.js";
import { oldNames } from "./old-names.js";
import { photoEntry } from "./photos.js";
import { addAll } from "./union.js";

/**
 * @import { Area, Store } from "./store.js"
 * @typedef {{ place: number, name: number, jpeg: ArrayBuffer }} OldRow The log's have a place, and the photos the rest.
 * @typedef {[name: string, text: string][]} Values
 */

const LOG = { database: "eight-puzzle-records", store: "log", keys: { keyPath: "place", autoIncrement: true } };
const PHOTOS = { database: "eight-puzzle-photos", store: "photos", keys: { keyPath: "name" } };

export const OLD_DATABASES = [LOG.database, PHOTOS.database];

/** An old tab may name a photo that the shared state doesn't, and is migrated only when it is reloaded. */
const PHOTO_GRACE_MS = 7 * 86_400_000;
const LISTING_MS = 1000;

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
 * @param {typeof LOG | typeof PHOTOS} where
 * @returns {Promise<OldRow[] | undefined>} Nothing if it may be there, but won't open.
 */
async function readOld(where) {
  const rows = await transact(where, "readonly", (all) => all.getAll());
  if (rows || !window.indexedDB) return rows?.result ?? [];
  // Where the browser blocks databases, the old release had none either.
  const listing = indexedDB.databases?.().catch(() => []);
  const known = await Promise.race([listing, new Promise((resolve) => setTimeout(resolve, LISTING_MS))]);
  return Array.isArray(known) && !known.some(({ name }) => name === where.database) ? [] : undefined;
}

/**
 * @param {Store} store
 * @param {import("../notices.js").Notices} notices
 * @returns {Promise<boolean>} Whether it has finished.
 */
export async function migrate(store, notices) {
  const { Incoming } = await loadLibrary();
  // Before the log, as an old tab moves its records from here to there.
  const [found, own] = [valuesIn(store, "localStorage"), valuesIn(store, "sessionStorage")];
  const [log, photos] = await Promise.all([LOG, PHOTOS].map(readOld));
  // Only the records can tell which bests are spoiled.
  const shared = found.filter(([name]) => log || !name.startsWith("best:"));
  let brought = [store.get("migrated").marks ?? []].flat().map(String);

  /** @param {"notKept" | "archiveClosed"} why */
  function fail(why) {
    notices.warn(say(why));
    return false;
  }

  /**
   * @param {Values} values
   * @param {Area} area
   */
  async function add(values, area) {
    const incoming = Incoming.fromEarlierRelease(values, String(store.get("settings").level), brought);
    try {
      const shown = (area === "sessionStorage" ? ["play", "open-puzzle"] : []).map((name) => [
        name,
        incoming.take(name) ?? "",
      ]);
      const unreadable = values.filter(([name]) => incoming.unreadable().includes(name));
      if (unreadable.length > 0) notices.warn(say("saveUnreadable"));
      // Set aside, so that it can still be recovered by hand.
      const areAside = unreadable.every(([name, text]) => store.write(`unreadable-${name}`, text));
      const isKept = await addAll(store, incoming);
      for (const [name, text] of shown) if (text) store.write(name, incoming.withNewIds(text), area);
      brought = incoming.brought();
      return isKept && areAside;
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
    if (kept.includes(false) || !store.write("migrating", "1")) return fail("notKept");
  } catch (error) {
    if (!(error instanceof ArchiveClosed)) throw error;
    return fail("archiveClosed");
  }
  store.put("migrated", { marks: brought });

  // The bests go before the records that explain them.
  for (const [name] of own) store.write(name, null, "sessionStorage");
  for (const [name, text] of shared) if (store.read(name) === text) store.write(name, null);
  const removals = await Promise.all([
    log?.length === 0 || (log && transact(LOG, "readwrite", (all) => log.map(({ place }) => all.delete(place)))),
    photos?.length === 0 ||
      (photos && transact(PHOTOS, "readwrite", (all) => photos.map(({ name }) => all.delete(name)))),
  ]);
  return removals.every(Boolean) ? store.write("migrating", null) : fail("archiveClosed");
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
  return putInArchive(
    store,
    entries.filter((_, place) => known[place] === null),
  );
}
