// This place's photos. One that no puzzle names is deleted at once, and stays in this tab's memory for Undo.

import { putInArchive, readAll, remove, unlessClosed } from "../../app/store/archive.js";
import { jpegOf, namedPhotos, photoEntry, sweepPhotos } from "../../app/store/photos.js";
import { parse } from "../../app/store/store.js";

/** A new photo is stored before its puzzle names it. */
const GRACE_MS = 3_600_000;

export class PhotoStore {
  /**
   * The entries that aren't stored: the browser refused them, or they were deleted.
   * @type {Map<string, string>}
   */
  #held = new Map();
  /** @type {Set<number>} Those that are known to decode. */
  #sound = new Set();
  /** @type {Promise<unknown>} */
  #turn;
  #store;

  /** @param {import("../../app/store/store.js").Store} store */
  constructor(store) {
    this.#store = store;
    this.#turn = sweepPhotos(store).catch(unlessClosed);
  }

  /**
   * @param {Blob} jpeg
   * @returns {Promise<{ name: number, isKept: boolean }>}
   */
  async add(jpeg) {
    const name = Date.now() * 1000 + Math.floor(Math.random() * 1000);
    const entry = await photoEntry(name, jpeg, GRACE_MS);
    const isKept = await putInArchive(this.#store, [entry]);
    this.#sound.add(name);
    if (!isKept) this.#held.set(entry.name, entry.text);
    return { name, isKept };
  }

  /** @param {number} photo */
  async read(photo) {
    await this.#turn;
    const name = `photo/${photo}`;
    const text = this.#held.get(name) ?? (await readAll(this.#store, [name]).catch(unlessClosed))?.[0] ?? null;
    try {
      const jpeg = jpegOf(String(parse(text).jpeg));
      if (!this.#sound.has(photo)) (await createImageBitmap(jpeg)).close();
      this.#sound.add(photo);
      return jpeg;
    } catch {
      // One that is damaged is as good as gone, and would fail all the image work that it came with.
      return null;
    }
  }

  /** @param {Iterable<string>} names The entries of photos that a puzzle may have begun or ceased to name. */
  tidy(names) {
    const touched = [...names];
    if (touched.length > 0) this.#turn = this.#turn.then(() => this.#tidy(touched)).catch(unlessClosed);
    return this.#turn;
  }

  /** @param {string[]} touched */
  async #tidy(touched) {
    const named = namedPhotos(this.#store);
    const idle = touched.filter((name) => !named.has(name));
    for (const [place, text] of (await readAll(this.#store, idle)).entries())
      if (text) this.#held.set(idle[place], text);
    if (idle.length > 0) await remove(this.#store, idle);
    const wanted = [...this.#held].filter(([name]) => named.has(name)).map(([name, text]) => ({ name, text }));
    if (await putInArchive(this.#store, wanted)) for (const { name } of wanted) this.#held.delete(name);
  }
}
