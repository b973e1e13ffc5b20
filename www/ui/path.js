// A solution's steps as a row of buttons: UP (6 ↓) → LEFT (5 →) → …

import { say } from "../app/language.js";
import { element } from "./dom.js";

export const ARROWS = { UP: "↑", DOWN: "↓", LEFT: "←", RIGHT: "→" };

/** A long path shows one page of this many steps. */
const PAGE = 200;

/** @param {import("../engine/types.js").Rust.Step} step */
export const stepName = ({ direction, tile, tileDirection }) =>
  say("stepName", { direction: say(direction), tile, arrow: ARROWS[tileDirection] });

export class PathView {
  root = element("ol", { class: "path", tabindex: 0, "aria-label": say("path") });
  /** @type {import("../engine/types.js").Rust.Step[]} */
  #steps = [];
  #first = -1;

  /** @param {(position: number) => void} jump */
  constructor(jump) {
    this.jump = jump;
  }

  /**
   * @param {import("../engine/types.js").Rust.Step[]} steps
   * @param {number} position How many have been made.
   */
  show(steps, position) {
    const first = Math.floor(Math.max(position - 1, 0) / PAGE) * PAGE;
    if (steps !== this.#steps || first !== this.#first) {
      [this.#steps, this.#first] = [steps, first];
      // The slider is the keyboard's way to a step, so these stay out of the tab order.
      const item = (/** @type {import("../engine/types.js").Rust.Step} */ step, /** @type {number} */ index) =>
        element(
          "li",
          {},
          element("button", { tabindex: -1, onclick: () => this.jump(first + index + 1) }, stepName(step)),
        );
      this.root.replaceChildren(...steps.slice(first, first + PAGE).map(item));
      // Inside the last item, it never wraps onto a line of its own.
      if (first + PAGE < steps.length) this.root.lastElementChild?.append("…");
    }
    this.root.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const current = this.root.querySelectorAll("button")[position - first - 1];
    current?.setAttribute("aria-current", "step");
    this.root.scrollTop = current ? current.offsetTop - this.root.clientHeight / 2 : 0;
  }
}
