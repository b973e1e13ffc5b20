// The place for results. On a phone, each one's dock is in sight under the board, and its details go below the
// buttons. On a wide screen the two are one card beside the board.

import { byId, element } from "../../ui/dom.js";
import { isForTheBoard } from "../../ui/keys.js";

/**
 * @import { Rust } from "../../engine/types.js"
 * @import { Child } from "../../ui/dom.js"
 * @typedef {object} Result
 * @property {HTMLElement} root
 * @property {(now: Rust.View, before: Rust.View) => boolean} isStillValid Asked after each change. If not, it is closed.
 * @property {import("./session.js").Listener} [onchange] Hears of each change that leaves it valid.
 * @property {(event: KeyboardEvent) => void} [onkey] Hears of a key before the board does.
 * @property {() => void} close Ends its work.
 * @property {() => void} [hold] Keeps the board still.
 */

/** @type {(id: string, ...children: Child[]) => HTMLElement} */
export const resultCard = (id, ...children) => element("section", { id, class: "result" }, ...children);

/** @param {Child[]} children */
export const dock = (...children) => element("div", { class: "dock stack" }, ...children);

/** @param {Child[]} children */
export const details = (...children) => element("div", { class: "details stack" }, ...children);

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
    document.addEventListener("keydown", (event) => {
      if (!session.isShowing || !isForTheBoard(event)) return;
      if (event.key === "Escape") this.close();
      else this.#current?.onkey?.(event);
    });
  }

  /** @param {Result} result */
  show(result) {
    this.close();
    this.#current = result;
    byId("results").append(result.root);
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
