// Keeps the open puzzle and the store in step. Each puzzle has an entry, and `open-puzzle` says which is showing.

import { whyRefused } from "../../app/errors.js";
import { namedPhotos } from "../../app/store/photos.js";
import { parse } from "../../app/store/store.js";
import { Work } from "../../app/store/work.js";
import { PhotoStore } from "./photo-store.js";

export class Saving {
  #app;
  #real;
  #work;

  /**
   * @param {import("../../app/router.js").App} app
   * @param {InstanceType<import("../../engine/types.js").Library["Real"]>} real
   */
  constructor(app, real) {
    this.#app = app;
    this.#real = real;
    this.#work = new Work(app.store, "puzzle");
    this.photos = new PhotoStore(app.store);
  }

  get id() {
    return this.#work.id;
  }

  /** Opens what this tab had open, or else what any tab had last. */
  restore() {
    const { store } = this.#app;
    const shown = store.recall("open-puzzle");
    if (shown.empty) this.#load(JSON.stringify(shown.empty));
    else if (this.open(String(shown.id))) store.put("open-puzzle", shown, "sessionStorage");
  }

  /**
   * @param {string} id
   * @returns {boolean} Whether it is there, and could be read.
   */
  open(id) {
    const text = this.#app.store.read(`puzzle/${id}`);
    const isRead = text !== null && this.#load(text);
    if (isRead) this.#work.open(id, text);
    return isRead;
  }

  /**
   * A real puzzle stands only one way, so every tab follows the one that moved it last.
   * @returns {boolean} Whether another tab has changed or deleted it.
   */
  catchUp() {
    if (!this.#work.isBehind) return false;
    if (this.open(this.id)) return true;
    this.#real.startAnother();
    this.#work.open();
    this.#app.store.put("open-puzzle", { empty: parse(this.#real.save()) }, "sessionStorage");
    return true;
  }

  /** @param {string} id The entry that an undo has gone back to. Another puzzle is opened as it now is, unless it is gone. */
  goBackTo(id) {
    if (id !== this.id && !this.open(id)) this.#work.open();
  }

  /** Leaves the stored puzzle as it is, and goes on in a new entry. */
  keepApart() {
    this.#work.open();
  }

  /** @param {boolean} hasWork An empty puzzle has no entry. */
  save(hasWork) {
    const { store } = this.#app;
    if (this.#real.takeIsAnother()) this.#work.open();
    const [fields, before] = [parse(this.#real.save()), namedPhotos(store, [this.#work.name])];
    if (hasWork) this.#work.save(fields);
    else if (this.#work.isStored) this.#work.remove();
    store.remember("open-puzzle", hasWork ? { id: this.id } : { empty: fields });
    const after = namedPhotos(store, [this.#work.name]);
    this.photos.tidy([...before, ...after].filter((name) => before.has(name) !== after.has(name)));
  }

  /**
   * Deletes a puzzle with its photos.
   * @param {string} id
   * @returns {Promise<() => Promise<unknown>>} The way to bring it back.
   */
  async delete(id) {
    const [{ store }, name] = [this.#app, `puzzle/${id}`];
    const [text, photos] = [store.read(name), namedPhotos(store, [name])];
    store.write(name, null);
    store.tell(name, false);
    await this.photos.tidy(photos);
    return () => {
      if (text) store.save(name, text);
      return this.photos.tidy(photos);
    };
  }

  /** @param {string} text */
  #load(text) {
    const why = whyRefused(() => this.#real.load(text));
    if (why) this.#app.notices.unreadable(why);
    return !why;
  }
}
