// What is on the tiles: numbers, one of our drawings, or the player's photo.

import { addressOf } from "./photo.js";

export const DRAWINGS = /** @type {const} */ (["lighthouse", "balloon", "cat", "koi"]);

/** @param {string} name */
export const drawing = (name) => new URL(`${name}.svg`, import.meta.url).href;

export class Pictures {
  /** The photo's address, if there is one. The browser may have refused to store it. */
  photo = "";
  #settings;
  #store;

  /** @param {import("../../../app/router.js").App} app */
  constructor({ settings, store }) {
    this.#store = store;
    this.#settings = settings;
    this.ready = Promise.resolve();
    settings.watch(() => {
      this.ready = this.ready.then(() => this.#draw());
    });
  }

  /** The name of what is showing, as the setting has it. */
  get showing() {
    const chosen = this.#settings.get("picture");
    return chosen === "photo" && !this.photo ? "none" : chosen;
  }

  /**
   * @param {string | null} jpeg In base64. Null removes it.
   * @returns {Promise<boolean>} Whether it was kept.
   */
  async setPhoto(jpeg) {
    const isKept = jpeg ? this.#store.put("picture", { jpeg }) : this.#store.write("picture", null);
    URL.revokeObjectURL(this.photo);
    this.photo = jpeg ? await addressOf(jpeg) : "";
    if (jpeg) this.#settings.choose("picture", "photo");
    await this.#draw();
    return isKept;
  }

  async #draw() {
    const { jpeg } = this.photo ? {} : this.#store.get("picture");
    if (typeof jpeg === "string") this.photo = await addressOf(jpeg);
    const { showing } = this;
    const address = showing === "none" ? "" : showing === "photo" ? this.photo : drawing(showing);
    document.body.style.setProperty("--picture", address && `url("${address}")`);
    document.body.classList.toggle("has-picture", address !== "");
  }
}
