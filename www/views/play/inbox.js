// Where a game's record goes at the moment that it ends. This is stored at once, so that a tab may
// close, and under a name of its own, so that two tabs can't lose each other's. `records/log.js`
// files it later.

import { namesStartingWith, readRecord, write, writeRecord } from "../../app/storage.js";

/** @typedef {{ records: string, isImported: boolean }} Entry Its games, as Rust wrote them. */

export class Inbox {
  /**
   * Those that the browser wouldn't store.
   * @type {Entry[]}
   */
  #unstored = [];

  /**
   * @param {Entry} entry
   * @returns {boolean} Whether it was stored.
   */
  post(entry) {
    // Numbered, as the clock may go back.
    const last = namesStartingWith("record:").at(-1)?.match(/\d+/)?.[0] ?? 0;
    const place = String(Number(last) + 1).padStart(6, "0");
    const isStored = writeRecord(`record:${place}-${Math.random().toString(36).slice(2)}`, entry);
    if (!isStored) this.#unstored.push(entry);
    return isStored;
  }

  /** What is waiting, the oldest first, and a way to remove just that once it is filed. */
  look() {
    const stored = namesStartingWith("record:").flatMap((name) => {
      const { records, isImported } = readRecord(name);
      return typeof records === "string" ? [{ name, entry: { records, isImported: isImported === true } }] : [];
    });
    const unstored = [...this.#unstored];
    const remove = () => {
      for (const { name } of stored) write(name, null);
      this.#unstored = this.#unstored.filter((entry) => !unstored.includes(entry));
    };
    return { entries: [...stored.map(({ entry }) => entry), ...unstored], remove };
  }
}
