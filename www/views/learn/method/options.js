// The rules of a search, folded away until they are asked for. The explorer and the comparison share them.

import { explain } from "../../../app/errors.js";
import { say } from "../../../app/language.js";
import { ALGORITHMS, LIMITS, TIES } from "../../../engine/catalogue.js";
import { button, field, row, select } from "../../../ui/controls.js";
import { element, setText } from "../../../ui/dom.js";
import { costMenu } from "../forms.js";

/**
 * @import { Library, Rust } from "../../../engine/types.js"
 * @typedef {Exclude<keyof Rust.Recipe, "algorithm" | "heuristic">} Name
 * @typedef {{ name: Rust.Algorithm, parameters: readonly Name[] }} Algorithm
 */

/** Every algorithm takes these. */
const FOR_ALL = ["order", "cost"];

/**
 * @param {string} letters
 * @returns {string[]}
 */
const orders = (letters) =>
  letters ? [...letters].flatMap((first) => orders(letters.replace(first, "")).map((rest) => first + rest)) : [""];

/** @param {unknown} placeholder What it is if left empty. */
const numberField = (placeholder) => element("input", { type: "text", inputmode: "decimal", size: 6, placeholder });

/** As links and the terminal's flags spell it. */
const hyphenated = (/** @type {string} */ name) => name.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`);

export class Options {
  /** @type {Record<Name, HTMLInputElement | HTMLSelectElement>} */
  #controls = {
    weight: numberField(1),
    beamWidth: numberField(LIMITS.beamWidth),
    depthLimit: numberField(say("noLimit")),
    ties: select(
      TIES.map((rule) => [rule, say(rule)]),
      TIES[0],
    ),
    order: select(
      orders("UDLR").map((order) => [order, order]),
      "UDLR",
    ),
    cost: costMenu(),
  };
  #names = /** @type {Name[]} */ (Object.keys(this.#controls));
  #fields = this.#names.map((name) => field(say(name === "cost" ? "moveCost" : name), this.#controls[name]));
  #message = element("p", { class: "warning", role: "status" });
  root = element("div", { id: "options", class: "options", hidden: true }, row(...this.#fields), this.#message);
  toggle = button(say("options"), () => this.#unfold(Boolean(this.root.hidden)), "plain");
  #library;

  /**
   * @param {Library} library
   * @param {() => void} onchange Called when the user changes one.
   */
  constructor(library, onchange) {
    this.#library = library;
    this.root.oninput = onchange;
    this.toggle.setAttribute("aria-controls", this.root.id);
    this.#unfold(false);
  }

  /**
   * Puts the button and the fields in a tab. Moving them needlessly would lose the focus.
   * @param {HTMLElement} buttonPlace
   * @param {HTMLElement} fieldsPlace
   */
  lendTo(buttonPlace, fieldsPlace) {
    if (this.toggle.parentNode !== buttonPlace) buttonPlace.append(this.toggle);
    if (this.root.parentNode !== fieldsPlace) fieldsPlace.append(this.root);
  }

  /** @param {boolean} isOpen */
  #unfold(isOpen) {
    this.root.hidden = !isOpen;
    this.toggle.ariaExpanded = String(isOpen);
  }

  /**
   * Those that are set, and that some of these algorithms take, as `solve` takes them.
   * @param {Algorithm[]} algorithms
   */
  #given(algorithms) {
    /** @type {[Name, string | number][]} */
    const given = [];
    for (const name of this.#names.filter((name) => takes(algorithms, name))) {
      const control = this.#controls[name];
      const isMenu = control instanceof HTMLSelectElement;
      if (isMenu ? control.selectedIndex > 0 : control.value.trim())
        given.push([name, isMenu ? control.value : Number(control.value)]);
    }
    return given;
  }

  /**
   * Shows the options that these algorithms take, and gives each its recipe. There are none if an option has a
   * mistake, which is then shown.
   * @param {[Algorithm, heuristic: string | null][]} methods
   * @returns {Rust.Recipe[] | null}
   */
  recipes(methods) {
    const algorithms = methods.map(([algorithm]) => algorithm);
    for (const [index, name] of this.#names.entries()) this.#fields[index].hidden = !takes(algorithms, name);
    const n = this.#given(algorithms).length;
    setText(this.toggle, say(n ? "optionsSet" : "options", { n }));
    try {
      const recipes = methods.map(([algorithm, heuristic]) =>
        this.#library.readRecipe({
          algorithm: algorithm.name,
          heuristic,
          ...Object.fromEntries(this.#given([algorithm])),
        }),
      );
      setText(this.#message, "");
      return recipes;
    } catch (error) {
      setText(this.#message, explain(error));
      this.#unfold(true);
      return null;
    }
  }

  /**
   * What a link must hold.
   * @param {Algorithm[]} algorithms By default, any.
   */
  fields(algorithms = [...ALGORITHMS]) {
    return Object.fromEntries(this.#given(algorithms).map(([name, value]) => [hyphenated(name), value]));
  }

  /**
   * Takes a link's options. Throws for one that can't be read, or that the link's algorithm has no use for.
   * @param {URLSearchParams} link
   * @param {Rust.Algorithm} [algorithm]
   */
  open(link, algorithm) {
    /** @type {unknown} */
    let refusal;
    for (const name of this.#names) {
      const [control, text] = [this.#controls[name], link.get(hyphenated(name)) || link.get(name)];
      const isMenu = control instanceof HTMLSelectElement;
      control.value = isMenu ? control.options[0].value : "";
      try {
        const user = algorithm ?? ALGORITHMS.find((entry) => takes([entry], name))?.name;
        const value = text && this.#library.readRecipe({ algorithm: user, [name]: isMenu ? text : Number(text) })[name];
        if (text) control.value = String(value);
      } catch (error) {
        refusal ??= error;
      }
    }
    if (refusal) throw refusal;
  }
}

/**
 * @param {Algorithm[]} algorithms
 * @param {Name} name
 */
const takes = (algorithms, name) =>
  FOR_ALL.includes(name) || algorithms.some(({ parameters }) => parameters.includes(name));
