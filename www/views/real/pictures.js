// The door to all that has to do with photos, which is loaded when the first is wanted.

/**
 * @import { Words } from "../../app/language.js"
 * @import { Rust } from "../../engine/types.js"
 */

export class Pictures {
  /** @type {Awaited<ReturnType<typeof import("./photo/photo.js").createPhoto>> | undefined} */
  part;
  /** @type {Promise<void> | undefined} */
  #loading;
  #hasFailed = false;
  #app;
  #session;
  #redraw;

  /**
   * @param {import("../../app/router.js").App} app
   * @param {import("./session.js").Session} session
   * @param {() => void} redraw
   */
  constructor(app, session, redraw) {
    this.#app = app;
    this.#session = session;
    this.#redraw = redraw;
  }

  /** Loads it for drawing. That is tried only once, or each failure would be drawn, and try again. */
  want() {
    if (!this.#hasFailed) this.#load();
  }

  /** @param {File} file */
  take = async (file) => {
    await this.#load();
    await this.part?.take(file);
  };

  /**
   * Gives the tiles within `root` their faces from a shot, or else their numbers.
   * @param {HTMLElement} root
   * @param {Rust.FramedPhoto | null | undefined} shot
   * @returns {Words | null} Why they have no faces, if they should.
   */
  dress(root, shot) {
    root.classList.toggle("pictured", Boolean(shot));
    if (shot) this.want();
    return (shot && this.part?.dress(root, shot)) ?? null;
  }

  #load() {
    this.#loading ??= (async () => {
      const making = import("./photo/photo.js").then((it) => it.createPhoto(this.#app, this.#session, this.#redraw));
      this.part = await this.#app.notices.later(making);
      if (this.part) this.#redraw();
      else [this.#loading, this.#hasFailed] = [undefined, true];
    })();
    return this.#loading;
  }
}
