// The student's own formula. Learn has one, and whichever tab is showing borrows its field.

import { explain } from "../../../app/errors.js";
import { isRefusal } from "../../../app/refusals.js";
import { COURSE, HEURISTICS } from "../../../engine/catalogue.js";
import { field } from "../../../ui/controls.js";
import { element, setChildren } from "../../../ui/dom.js";
import { say } from "./words.js";

export const EXAMPLES = [
  "sum(dx + dy)",
  "sum(sqrt(dx^2 + dy^2))",
  "manhattan + misplaced",
  "max(linear_conflict, gaschnig)",
];

/** Most formulas are wrong while they are half typed. */
const TYPING_MS = 350;

/** All else that a formula may hold. */
export const formulaHelp = () =>
  say("formulaParts", { names: HEURISTICS.map(({ name }) => name.replace("-", "_")).join(", ") });

/**
 * The text, with the character that an error is about marked.
 * @param {string} text
 * @param {unknown} error
 */
function pointer(text, error) {
  if (!isRefusal(error) || error.internal.reason !== "BadFormula") return null;
  const [characters, index] = [[...text], error.internal.at - 1];
  const marked = element("mark", {}, characters[index]?.trim() || "\u00a0");
  return element(
    "code",
    { "aria-hidden": "true" },
    characters.slice(0, index).join(""),
    marked,
    characters.slice(index + 1).join(""),
  );
}

export class Formula {
  /**
   * As Rust read it, or null while the field holds a mistake.
   * @type {string | null}
   */
  guide = EXAMPLES[0];
  #input = element("input", {
    type: "text",
    value: EXAMPLES[0],
    "aria-describedby": "formula-message",
  });
  #message = element("div", { id: "formula-message", role: "status" });
  root = element("div", { class: "formula" }, field(say("formula"), this.#input), this.#message);
  #timer = 0;
  #library;
  #onchange;

  /**
   * @param {import("../../../engine/types.js").Library} library
   * @param {() => void} onchange Called when the user changes it.
   */
  constructor(library, onchange) {
    this.#library = library;
    this.#onchange = onchange;
    this.#input.oninput = () => {
      clearTimeout(this.#timer);
      this.#timer = window.setTimeout(() => this.settle(), TYPING_MS);
    };
    this.#input.onchange = () => this.settle();
    this.#read();
  }

  /** As it was typed, right or wrong, so that a reload loses nothing. Far past the limit, it is cut. */
  get text() {
    return this.#input.value.slice(0, 2 * COURSE.formulaLength);
  }

  /** @param {string} text */
  canRead(text) {
    try {
      return Boolean(this.#library.readRecipe({ heuristic: text }));
    } catch {
      return false;
    }
  }

  /** @param {string} text */
  show(text) {
    this.#input.value = text;
    this.#read();
  }

  /** Takes what is being typed now, without waiting for a pause. */
  settle() {
    if (!this.#timer) return;
    this.#read();
    this.#onchange();
  }

  focus() {
    this.#input.focus();
  }

  /**
   * Puts the field in a tab, or with `isWanted` false, out of its sight.
   * @param {HTMLElement} place
   */
  lendTo(place, isWanted = true) {
    place.hidden = !isWanted;
    // Moving it would lose the caret.
    if (this.root.parentNode !== place) place.append(this.root);
  }

  #read() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const text = this.#input.value;
    try {
      this.guide = this.#library.readRecipe({ heuristic: text }).heuristic ?? null;
      setChildren(this.#message, element("p", { class: "quiet" }, say("formulaHint")));
    } catch (error) {
      this.guide = null;
      setChildren(this.#message, pointer(text, error), element("p", { class: "warning" }, explain(error)));
    }
    this.#input.ariaInvalid = String(this.guide === null);
  }
}
