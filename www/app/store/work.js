// The piece of work that a tab has open: a real puzzle, a problem set or a class.

import { file } from "./archive.js";
import { newId, parse } from "./store.js";

/** A longer entry goes straight to the archive. */
const MOST_AT_HAND = 50_000;

export class Work {
  id = newId();
  /**
   * Its text, as this tab last read or wrote it.
   * @type {string | null}
   */
  #text = null;
  #isAtHand = false;
  #filing = Promise.resolve();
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

  get name() {
    return `${this.#kind}/${this.id}`;
  }

  get isStored() {
    return this.#text !== null;
  }

  /** Whether another tab has changed or deleted it since. */
  get isBehind() {
    return this.#store.read(this.name) !== (this.#isAtHand ? this.#text : null);
  }

  /**
   * Leaves what was open as it is stored, for another piece of work or a new one.
   * @param {string} [id]
   * @param {string | null} [text]
   */
  open(id = newId(), text = null) {
    [this.id, this.#text] = [id, text];
    this.#isAtHand = this.#store.read(this.name) !== null;
  }

  /**
   * What another tab has changed is never written over: this tab goes on with a copy.
   * @param {import("./store.js").Entry} fields
   */
  save(fields) {
    let { parent = null } = parse(this.#text);
    const stamp = () => this.#store.stamp({ ...fields, id: this.id, parent }, this.#text);
    if (stamp() === this.#text) return;
    if (this.isBehind) {
      parent ??= this.id;
      this.open();
    }
    const [name, text] = [this.name, stamp()];
    this.#text = text;
    if (text.length > MOST_AT_HAND && this.#kind === "class") return this.#file(name, text);
    this.#store.save(name, text);
    this.#isAtHand = true;
  }

  /** For work that has been emptied. */
  remove() {
    if (!this.isBehind) this.#store.write(this.name, null);
    this.open();
  }

  /** Waits for whatever is on its way to the archive. */
  settled = () => this.#filing;

  /**
   * @param {string} name
   * @param {string} text
   */
  #file(name, text) {
    const before = this.#store.read(name);
    this.#filing = this.#filing.then(async () => {
      if (name === this.name && text !== this.#text) return;
      if (!(await file(this.#store, [{ name, text }]))) return this.#store.onrefusal();
      if (this.#store.read(name) !== before) return;
      this.#store.write(name, null);
      if (name === this.name) this.#isAtHand = false;
    });
  }
}
