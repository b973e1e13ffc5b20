// Loads the code for photos when the first is wanted, and passes calls on to it.

/** @import { Rust } from "../../engine/types.js" */

export class Pictures {
  /** @type {Awaited<ReturnType<typeof import("./photo/photo.js").createPhoto>> | undefined} */
  #part;
  /** @type {Promise<void> | undefined} */
  #loading;
  #hasFailed = false;
  #app;
  #session;

  /**
   * @param {import("../../app/router.js").App} app
   * @param {import("./session.js").Session} session
   */
  constructor(app, session) {
    this.#app = app;
    this.#session = session;
  }

  /** @param {File} file */
  take = async (file) => {
    await this.#load();
    await this.#part?.look.atFile(file);
  };

  /** Nothing while it is loading. @type {(state: import("./session.js").State, kit: import("./kit.js").Kit) => HTMLElement | undefined} */
  screen = (state, kit) => this.#wanted()?.screen(state, kit);

  /**
   * Gives the tiles within `root` their faces from a photo, if there is one.
   * @param {HTMLElement} root
   * @param {Rust.FramedPhoto | undefined} shot
   */
  dress(root, shot) {
    root.classList.toggle("pictured", Boolean(shot));
    if (shot) this.#wanted()?.album.dress(root, shot);
    return root;
  }

  /** @param {Rust.FramedPhoto | undefined} shot */
  lack = (shot) => (shot && this.#part?.album.lack(shot)) ?? null;

  lookAgain = () => this.#part?.album.lookAgain();

  /** Loading for a drawing is tried only once, or each drawing would try again. */
  #wanted() {
    if (!this.#hasFailed) this.#load();
    return this.#part;
  }

  #load() {
    this.#loading ??= (async () => {
      const making = import("./photo/photo.js").then((it) => it.createPhoto(this.#app, this.#session));
      this.#part = await this.#app.notices.later(making);
      if (this.#part) this.#session.update();
      else [this.#loading, this.#hasFailed] = [undefined, true];
    })();
    return this.#loading;
  }
}
