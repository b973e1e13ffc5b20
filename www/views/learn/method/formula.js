// The field for a formula. Learn has one, and whichever tab is showing borrows it.

import { explain, isRefusal } from "../../../app/errors.js";
import { say } from "../../../app/language.js";
import { HEURISTICS, LIMITS } from "../../../engine/catalogue.js";
import { field, select } from "../../../ui/controls.js";
import { element, setAttribute, setChildren } from "../../../ui/dom.js";

/** @typedef {ReturnType<typeof import("./own-formulas.js").ownFormulas>} OwnFormulas */

export const EXAMPLES = [
  "sum(dx + dy)",
  "sum(sqrt(dx^2 + dy^2))",
  "manhattan + misplaced",
  "max(linear_conflict, gaschnig)",
];

/** Most formulas are wrong while they are half typed. */
const TYPING_MS = 350;

/** How many characters are shown on each side of a mistake. */
const CONTEXT = 40;

/** All else that a formula may hold. */
export const formulaHelp = () =>
  say("formulaParts", { names: HEURISTICS.map(({ name }) => name.replace("-", "_")).join(", ") });

/**
 * The text around the character that an error is about, which is marked.
 * @param {string} text
 * @param {unknown} error
 */
function pointer(text, error) {
  if (!isRefusal(error) || error.internal.reason !== "BadFormula") return null;
  const [characters, index] = [[...text], error.internal.at - 1];
  const [start, end] = [Math.max(index - CONTEXT, 0), index + 1 + CONTEXT];
  const marked = element("mark", {}, characters[index]?.trim() || "\u00a0");
  return element(
    "code",
    { "aria-hidden": "true" },
    start > 0 && "…",
    characters.slice(start, index).join(""),
    marked,
    characters.slice(index + 1, end).join(""),
    end < characters.length && "…",
  );
}

export class Formula {
  /**
   * As Rust read it, or null while the field holds a mistake.
   * @type {string | null}
   */
  chosen = EXAMPLES[0];
  #input = element("input", {
    type: "text",
    "aria-describedby": "formula-message",
  });
  #message = element("div", { id: "formula-message", role: "status" });
  #menu = select([], "", (text) => {
    this.show(text);
    this.#onchange();
  });
  root = element(
    "div",
    { class: "formula" },
    element("div", { class: "row" }, field(say("formula"), this.#input), this.#menu),
    this.#message,
  );
  /** @type {((text: string) => void) | undefined} */
  #keep;
  #own;
  #timer = 0;
  #library;
  #onchange;

  /**
   * @param {import("../../../engine/types.js").Library} library
   * @param {() => void} onchange Called when the user changes it.
   * @param {OwnFormulas} [own] With none, nothing is kept.
   */
  constructor(library, onchange, own) {
    this.#own = own;
    setAttribute(this.#menu, "aria-label", say("ownFormulas"));
    this.#library = library;
    this.#onchange = onchange;
    this.#input.oninput = () => {
      this.#keep?.(this.text);
      clearTimeout(this.#timer);
      this.#timer = window.setTimeout(() => this.settle(), TYPING_MS);
    };
    // What is typed over the whole text is another formula.
    this.#input.onbeforeinput = ({ inputType }) => {
      const { selectionStart, selectionEnd, value } = this.#input;
      if (selectionStart === 0 && selectionEnd === value.length && inputType.startsWith("insert"))
        this.#keep = own?.edit("");
    };
    this.#input.onchange = () => this.settle();
    this.show(own?.all()[0] ?? EXAMPLES[0]);
  }

  /** As it was typed, right or wrong, so that a reload loses nothing. Far past the limit, it is cut. */
  get text() {
    return this.#input.value.slice(0, 2 * LIMITS.formulaLength);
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
    this.#keep = this.#own?.edit(this.text);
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
      this.chosen = this.#library.readRecipe({ heuristic: text }).heuristic ?? null;
      setChildren(this.#message, element("p", { class: "quiet" }, say("formulaHint")));
    } catch (error) {
      this.chosen = null;
      setChildren(this.#message, pointer(text, error), element("p", { class: "warning" }, explain(error)));
    }
    const others = (this.#own?.all() ?? []).filter((other) => other !== this.text);
    const choices = others.map((value) => element("option", { value }, value));
    setChildren(this.#menu, element("option", { value: "", disabled: true }, say("ownFormulas")), ...choices);
    [this.#menu.value, this.#menu.hidden] = ["", others.length === 0];
    this.#input.ariaInvalid = String(this.chosen === null);
  }
}
