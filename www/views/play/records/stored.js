// Rust's records, kept up to date with what any tab has stored.

import { whyRefused } from "../../../app/errors.js";
import { ArchiveClosed, edition, forEach, readAll, removeForNow } from "../../../app/store/archive.js";
import { loadLibrary } from "../../../engine/library.js";

/**
 * @import { Library, Records, Rust } from "../../../engine/types.js"
 * @typedef {Rust.ListedGame & { text: string }} Game With the text that it is stored as.
 */

export class StoredRecords {
  /** Whether some stored games are damaged, or from a newer version. They are left as they are. */
  hasUnread = false;
  /** Whether the archive wouldn't open, so that games are missing. */
  isCutOff = false;
  /**
   * That of the archive when it was last read whole.
   * @type {string | null}
   */
  #edition = null;
  /** @type {Promise<unknown>} */
  #turn = Promise.resolve();
  #session;
  #store;

  /**
   * @param {Library} library
   * @param {import("../session.js").Session} session
   */
  constructor(library, session) {
    this.library = library;
    this.records = new library.Records();
    this.#session = session;
    this.#store = session.app.store;
  }

  /** The archive is read again only if it has changed. */
  catchUp() {
    const reading = this.#turn.then(() => this.#read());
    this.#turn = reading.catch(() => {});
    return reading;
  }

  /**
   * @param {string[]} ids
   * @returns {Promise<Game[]>} Those that can be read.
   */
  async describe(ids) {
    const names = ids.map((id) => `game/${id}`);
    const texts = await readAll(this.#store, names).catch(() => names.map((name) => this.#store.read(name)));
    return texts.flatMap((text) => {
      const game = text && this.library.Records.describe(text);
      return game ? { ...game, text } : [];
    });
  }

  /**
   * @param {string} id
   * @returns {Promise<() => Promise<void>>} The way to bring it back.
   */
  async delete(id) {
    const wasCurrent = this.#edition === (await edition(this.#store));
    const restore = await removeForNow(this.#store, [`game/${id}`]);
    this.records.remove(id);
    if (wasCurrent) this.#edition = await edition(this.#store);
    this.#session.act((state) => state.delete(id), "solver");
    return restore;
  }

  /** @param {string[]} categories */
  async deleteBests(categories) {
    const names = categories.map((category) => `best/${category}`);
    const restore = await removeForNow(this.#store, names);
    this.#edition = null;
    return restore;
  }

  async #read() {
    const isMigrated = await this.#session.app.migrate();
    try {
      const now = await edition(this.#store);
      if (now !== this.#edition) await this.#readArchive();
      [this.#edition, this.isCutOff] = [now, !isMigrated];
    } catch (error) {
      if (!(error instanceof ArchiveClosed)) throw error;
      [this.#edition, this.isCutOff] = [null, true];
    }
    for (const name of [...this.#store.names("game/"), ...this.#store.names("best/")])
      this.#take(this.records, name, this.#store.read(name) ?? "");
    return this.records;
  }

  async #readArchive() {
    const records = new this.library.Records();
    this.hasUnread = false;
    try {
      await forEach(this.#store, "game/", (name, text) => this.#take(records, name, text));
    } finally {
      this.records.free();
      this.records = records;
    }
  }

  /**
   * @param {Records} records
   * @param {string} name
   * @param {string} text
   */
  #take(records, name, text) {
    const add = () =>
      name.startsWith("best/") ? records.addBest(name.slice("best/".length), text) : records.addGame(text);
    if (whyRefused(add)) this.hasUnread = true;
  }
}

/** @param {import("../session.js").Session} session */
export const openStored = async (session) => new StoredRecords(await loadLibrary(), session);
