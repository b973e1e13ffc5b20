// The piece of work that a tab has open: a real puzzle, a problem set or a class.
// What another tab has changed is never written over: this tab goes on with a copy.

import { ArchiveClosed, putInArchive, readAll, remove } from "./archive.js";
import { newId, parse } from "./store.js";

/**
 * @typedef {object} Opened
 * @property {string} id
 * @property {string | null} text As this tab has it.
 * @property {string | null} stored As this tab last read or wrote it, which lags while it is being archived.
 * @property {boolean} isArchived Whether it is in the archive, and not in localStorage.
 */

/** A longer class goes straight to the archive. */
const LONGEST_LOCAL = 50_000;

export class Work {
  /** @type {Opened} */
  #opened = { id: newId(), text: null, stored: null, isArchived: false };
  /** @type {Promise<unknown>} */
  #archiving = Promise.resolve();
  #store;
  #kind;

  /**
   * @param {import("./store.js").Store} store
   * @param {"puzzle" | "problems" | "class"} kind
   */
  constructor(store, kind) {
    this.#store = store;
    this.#kind = kind;
  }

  get id() {
    return this.#opened.id;
  }

  get name() {
    return `${this.#kind}/${this.id}`;
  }

  get isStored() {
    return this.#opened.text !== null;
  }

  /** Its fields, as this tab has them. */
  get entry() {
    return parse(this.#opened.text);
  }

  /** For work in localStorage: whether another tab has changed or deleted it since. */
  get isBehind() {
    return this.#store.read(this.name) !== this.#opened.stored;
  }

  /**
   * Leaves what was open as it is stored, for another piece of work or a new one.
   * @param {string} [id]
   * @param {string | null} [text]
   */
  open(id = newId(), text = null) {
    const name = `${this.#kind}/${id}`;
    if (text && text.length <= LONGEST_LOCAL && this.#store.read(name) === null) this.#store.write(name, text);
    this.#opened = { id, text, stored: text, isArchived: text !== null && this.#store.read(name) === null };
  }

  /**
   * @param {import("./store.js").Entry} fields
   * @param {boolean} [isCopy] Whether to leave the stored one as it is in any case.
   */
  save(fields, isCopy = false) {
    const { parent = null } = this.entry;
    let text = this.#store.stamp({ ...fields, id: this.id, parent }, this.#opened.text);
    if (text === this.#opened.text) return;
    if (isCopy || (!this.#opened.isArchived && this.isBehind)) {
      this.open();
      text = this.#copyOf(text, this.id);
    }
    const opened = Object.assign(this.#opened, { text });
    opened.isArchived ||= this.#kind === "class" && text.length > LONGEST_LOCAL;
    if (opened.isArchived) return this.#inTurn(() => this.#archive(opened));
    this.#store.save(this.name, text);
    opened.stored = text;
  }

  /** For work that has been emptied. */
  remove() {
    const [opened, name] = [this.#opened, this.name];
    if (!opened.isArchived && !this.isBehind) this.#store.write(name, null);
    this.open();
    if (this.#kind !== "class") return;
    this.#inTurn(async () => {
      const [archived] = await readAll(this.#store, [name]);
      const isOurs = opened.isArchived ? archived === opened.stored : this.#store.read(name) === null;
      if (archived !== null && isOurs) await remove(this.#store, [name]);
    });
  }

  /** Waits for whatever is on its way to the archive. */
  settled = () => this.#archiving;

  /**
   * @param {string} text
   * @param {string} id
   */
  #copyOf(text, id) {
    const { changed, edits, ...entry } = parse(text);
    return this.#store.stamp({ ...entry, id, parent: entry.parent ?? entry.id }, null);
  }

  /** @param {() => Promise<unknown>} step */
  #inTurn(step) {
    this.#archiving = this.#archiving.then(step).catch((error) => {
      if (!(error instanceof ArchiveClosed)) throw error;
      this.#store.onrefusal();
    });
  }

  /** @param {Opened} opened */
  async #archive(opened) {
    if (opened.text === opened.stored) return;
    const [now] = await readAll(this.#store, [`${this.#kind}/${opened.id}`]);
    if (now !== opened.stored) {
      opened.id = newId();
      [opened.text, opened.stored] = [this.#copyOf(String(opened.text), opened.id), null];
    }
    const [name, text] = [`${this.#kind}/${opened.id}`, String(opened.text)];
    if (!(await putInArchive(this.#store, [{ name, text }]))) return this.#store.onrefusal();
    this.#store.write(name, null);
    opened.stored = text;
  }
}
