// Stores entries that come from elsewhere. Rust weighs each against what is really here, a batch at a time.

import { putInArchive, readAll } from "./archive.js";

/**
 * @param {import("./store.js").Store} store
 * @param {import("../../engine/types.js").Incoming} incoming
 * @param {(done: number) => void} [onprogress]
 * @returns {Promise<boolean>} Whether the browser kept them all.
 */
export async function addAll(store, incoming, onprogress) {
  /** @type {string[]} */
  const told = [];
  let [isKept, done] = [true, 0];
  const write = (/** @type {{ name: string, text: string }} */ { name, text }) => {
    isKept = store.write(name, text) && isKept;
    told.push(name);
  };
  try {
    for (let names = incoming.nextNames(); names.length > 0; names = incoming.nextNames()) {
      const changes = incoming.weigh(await readAll(store, names));
      const archived = changes.filter((change) => {
        if (!change.isAtHand && store.read(change.name) === null) return true;
        write(change);
        return false;
      });
      if (!(await putInArchive(store, archived))) archived.forEach(write);
      // Play has no use for the games in the archive, and there may be very many.
      told.push(...archived.map(({ name }) => name).filter((name) => !name.startsWith("game/")));
      done += names.length;
      onprogress?.(done);
    }
  } finally {
    // What came may be older than this device's own edits to it, so those to come mustn't seem to follow them.
    store.write("device", null);
    for (const name of told) store.tell(name, true);
  }
  return isKept;
}
