// The place for results. On a phone, each one's dock takes the buttons' place under the board, and
// its details go below them. On a wide screen the two are one card beside the board.

import { byId, element } from "../../ui/dom.js";

/**
 * @import { Rust } from "../../engine/types.js"
 * @typedef {object} Result
 * @property {HTMLElement} root
 * @property {(now: Rust.View, before: Rust.View) => boolean} isStillValid Asked after each change. If not, it is closed.
 * @property {import("./session.js").Listener} [onchange] Hears of each change that leaves it valid.
 * @property {() => void} close Ends its work.
 * @property {() => void} [hold] Keeps the board still.
 */

/** @param {string} id */
export function resultCard(id) {
  const [dock, details] = ["dock", "details"].map((part) => element("div", { class: `${part} stack` }));
  return { root: element("section", { id, class: "result" }, dock, details), dock, details };
}

/** Holds the result of Solve, Compare, Review or the coach, one at a time. */
export class Results {
  /** @type {Result | null} */
  #current = null;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    session.watch((now, before, actor) => {
      if (this.#current?.isStillValid(now, before)) this.#current.onchange?.(now, before, actor);
      else this.close();
    });
  }

  /** @param {Result} result */
  show(result) {
    this.close();
    this.#current = result;
    byId("results").prepend(result.root);
    byId("board").scrollIntoView({ block: "nearest" });
  }

  close() {
    this.#current?.close();
    this.#current?.root.remove();
    this.#current = null;
  }

  hold() {
    this.#current?.hold?.();
  }
}
