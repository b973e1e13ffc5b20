// Rust's records, kept up to date with what any tab has stored.

import { isRefusal } from "../../../app/refusals.js";
import { loadLibrary } from "../../../engine/library.js";
import { allBests } from "../bests.js";
import { append, fileAway, readAfter } from "./log.js";

/** @import { Entry, Inbox } from "../inbox.js" */

export class Archive {
  /** Whether some stored games are damaged, or from a newer version. They are left as they are. */
  hasUnread = false;
  /** Whether the log is there but couldn't be read, so that games are missing. */
  isCutOff = false;
  #library;
  #inbox;
  #place = 0;

  /**
   * @param {import("../../../engine/types.js").Library} library
   * @param {Inbox} inbox
   */
  constructor(library, inbox) {
    this.records = new library.Records();
    this.#library = library;
    this.#inbox = inbox;
  }

  /** Reads only what has been added since the last time. */
  async catchUp() {
    // First, as another tab may be moving them to the log.
    const { entries: waiting } = this.#inbox.look();
    const read = await readAfter(this.#place);
    // What was taken without the log belongs after it.
    if (read && this.isCutOff && this.#place === 0) this.records = new this.#library.Records();
    this.isCutOff = !read && Boolean(window.indexedDB);
    const filed = read ?? [];
    this.#place = filed.at(-1)?.place ?? this.#place;
    for (const entry of [...filed, ...waiting]) this.#take(entry);
    for (const { category, moves, milliseconds } of allBests()) this.records.setBest(category, moves, milliseconds);
    if (read) await fileAway(this.#inbox);
    return this.records;
  }

  /**
   * @param {string} records
   * @returns {Promise<boolean>} Whether they were stored.
   */
  async addImported(records) {
    const entry = { records, isImported: true };
    return (await append([entry])) || this.#inbox.post(entry);
  }

  /** @param {Entry} entry */
  #take({ records, isImported }) {
    try {
      if (isImported) this.records.merge(String(records));
      else this.records.add(String(records));
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.hasUnread = true;
    }
  }
}

/** @param {Inbox} inbox */
export const openArchive = async (inbox) => new Archive(await loadLibrary(), inbox);
