// The pictures: as they are stored, and as addresses to draw them from.

import { say } from "../../../app/language.js";
import { Vision } from "../../../engine/vision.js";
import { setVariables } from "../../../ui/dom.js";
import { loadImage } from "../../../ui/picture-file.js";

/**
 * @import { Rust } from "../../../engine/types.js"
 * @typedef {{ address: string, shape: number }} Drawable Its shape is its width over its height.
 */

/** More than any screen shows at once. */
const MOST_DRAWABLE = 8;

export class PictureGone extends Error {}

export class Album {
  vision = new Vision();
  /**
   * The most recently drawn last. One that is on its way is undefined, and one that won't come is null.
   * @type {Map<string, Drawable | null | undefined>}
   */
  #drawable = new Map();
  #photos;
  #notices;
  #redraw;

  /**
   * @param {import("../photo-store.js").PhotoStore} photos
   * @param {import("../../../app/notices.js").Notices} notices
   * @param {() => void} redraw
   */
  constructor(photos, notices, redraw) {
    this.#photos = photos;
    this.#notices = notices;
    this.#redraw = redraw;
  }

  /**
   * @param {Blob} file
   * @returns {Promise<number>} Its name.
   */
  async add(file) {
    const { name, isKept } = await this.#photos.add(file);
    if (!isKept) this.#notices.warn(say("photoNotKept"));
    return name;
  }

  /** @param {number} name */
  async file(name) {
    return (await this.#photos.read(name)) ?? Promise.reject(new PictureGone());
  }

  /** A backup may have brought back what was missing. Returns whether anything was. */
  lookAgain = () => {
    const missing = [...this.#drawable].filter(([, drawable]) => drawable === null);
    for (const [key] of missing) this.#drawable.delete(key);
    return missing.length > 0;
  };

  /** @param {number} name */
  whole = (name) =>
    this.#ready(String(name), async () => {
      const address = URL.createObjectURL(await this.file(name));
      const image = await loadImage(address);
      return image && { address, shape: image.naturalWidth / image.naturalHeight };
    });

  /**
   * Gives the tiles within `root` their faces from a shot's straightened board.
   * @param {HTMLElement} root
   * @param {Rust.FramedPhoto} shot
   */
  dress(root, shot) {
    root.classList.add("pictured");
    root.classList.toggle("faceless", this.#straightened(shot) === null);
    return this.lend(root, shot);
  }

  /**
   * The same, for only those parts whose styles ask for a face.
   * @param {HTMLElement} root
   * @param {Rust.FramedPhoto} shot
   */
  lend(root, shot) {
    const [sheet, { width: columns, height: rows }] = [this.#straightened(shot), shot.grid];
    const aspect = sheet ? (sheet.shape * rows) / columns : 1;
    return setVariables(root, { sheet: sheet ? `url("${sheet.address}")` : "none", aspect, columns, rows });
  }

  /** Why tiles get no faces from a shot, if none will come. @param {Rust.FramedPhoto} shot */
  lack = (shot) => (this.#straightened(shot) === null ? say("photoGone") : null);

  /** @param {Rust.FramedPhoto} shot */
  #straightened({ picture, grid }) {
    return this.#ready(JSON.stringify([picture, grid]), async () => {
      const { file, shape } = await this.vision.ask("straighten", await this.file(picture), grid);
      return { address: URL.createObjectURL(file), shape };
    });
  }

  /**
   * Gives what is there now, and has the place drawn again when more is.
   * @param {string} key
   * @param {() => Promise<Drawable | null>} make
   */
  #ready(key, make) {
    const [isKnown, known] = [this.#drawable.has(key), this.#drawable.get(key)];
    this.#drawable.delete(key);
    this.#drawable.set(key, known);
    if (isKnown) return known;
    for (const [old, drawable] of [...this.#drawable].slice(0, -MOST_DRAWABLE)) {
      if (drawable) URL.revokeObjectURL(drawable.address);
      this.#drawable.delete(old);
    }
    make().then(
      (made) => {
        this.#drawable.set(key, made);
        this.#redraw();
      },
      (error) => {
        if (error instanceof PictureGone) {
          this.#drawable.set(key, null);
          return this.#redraw();
        }
        // The next drawing tries again.
        this.#drawable.delete(key);
        this.#notices.warn(say("lookFailed"));
      },
    );
  }
}
