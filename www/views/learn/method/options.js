// The rules of a search, which the explorer and the comparison share.

import { say } from "../../../app/language.js";
import { ALGORITHMS, LIMITS, TIES } from "../../../engine/catalogue.js";
import { field, select } from "../../../ui/controls.js";
import { element, typedIn } from "../../../ui/dom.js";
import { costField, METHOD_COSTS } from "../forms.js";

/**
 * @import { Library, Rust } from "../../../engine/types.js"
 * @typedef {Exclude<keyof Rust.Recipe, "algorithm" | "heuristic">} Name
 * @typedef {Partial<Record<Name, string>>} Options As they were typed or chosen.
 * @typedef {{ name: Rust.Algorithm, parameters: readonly Name[], takesHeuristic: boolean }} Algorithm
 */

/** What each field holds at first. The empty ones take numbers. */
const USUAL = { weight: "", beamWidth: "", depthLimit: "", ties: "low-h", order: "UDLR", cost: "moves" };
const NAMES = /** @type {Name[]} */ (Object.keys(USUAL));

/** @type {(algorithm: Algorithm, name: Name) => boolean} */
const takes = ({ parameters }, name) => name === "order" || name === "cost" || parameters.includes(name);

/** @param {readonly Algorithm[]} algorithms */
const takenBy = (algorithms) => NAMES.filter((name) => algorithms.some((algorithm) => takes(algorithm, name)));

/** @type {(name: Name, text: string) => string | number} */
const asValue = (name, text) => (USUAL[name] ? text : Number(text));

/** As links and the terminal's flags spell it. */
const hyphenated = (/** @type {string} */ name) => name.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`);

/** @type {(rule: Rust.Ties) => [string, import("../../../app/language.js").Words]} */
const tiesChoice = (rule) => [rule, say(rule === "board" ? "boardTies" : rule)];

/** @type {(letters: string) => string[]} */
const orders = (letters) =>
  letters ? [...letters].flatMap((first) => orders(letters.replace(first, "")).map((rest) => first + rest)) : [""];

/**
 * Those that are set, and that some of these algorithms take.
 * @param {Options} options
 * @param {readonly Algorithm[]} algorithms
 * @returns {[Name, string | number][]}
 */
const given = (options, algorithms) =>
  takenBy(algorithms).flatMap((name) => {
    const text = options[name]?.trim();
    return text && text !== USUAL[name] ? [[name, asValue(name, text)]] : [];
  });

/**
 * Throws if an option has a mistake.
 * @param {Library} library
 * @param {Algorithm} algorithm
 * @param {string | null} heuristic
 * @param {Options} options
 */
export const recipeOf = (library, algorithm, heuristic, options) =>
  library.readRecipe({ algorithm: algorithm.name, heuristic, ...Object.fromEntries(given(options, [algorithm])) });

/**
 * What a link must hold.
 * @param {Options} options
 * @param {readonly Algorithm[]} algorithms
 */
export const optionFields = (options, algorithms = ALGORITHMS) =>
  Object.fromEntries(given(options, algorithms).map(([name, value]) => [hyphenated(name), value]));

/**
 * A link's options, and why any was refused: it can't be read, or the link's algorithm has no use for it.
 * @param {Library} library
 * @param {URLSearchParams} link
 * @param {Algorithm} [algorithm]
 */
export function optionsInLink(library, link, algorithm) {
  /** @type {{ options: Options, error?: unknown }} */
  const read = { options: {} };
  for (const name of NAMES) {
    const text = link.get(hyphenated(name)) || link.get(name);
    const user = algorithm ?? ALGORITHMS.find((entry) => takes(entry, name));
    try {
      if (text)
        read.options[name] = String(library.readRecipe({ algorithm: user?.name, [name]: asValue(name, text) })[name]);
    } catch (error) {
      read.error ??= error;
    }
  }
  return read;
}

/**
 * The fields of the options that these algorithms take.
 * @param {Options} options
 * @param {readonly Algorithm[]} algorithms
 * @param {(options: Options) => unknown} onchange
 */
export const optionControls = (options, algorithms, onchange) =>
  takenBy(algorithms).map((name) => {
    const value = options[name] ?? USUAL[name];
    const choose = (/** @type {string} */ text) => onchange({ ...options, [name]: text });
    if (name === "cost") return costField(value, choose, METHOD_COSTS);
    if (name === "ties") return field(say(name), select(TIES.map(tiesChoice), value, choose));
    if (name === "order")
      return field(
        say(name),
        select(
          orders(USUAL.order).map((order) => [order, order]),
          value,
          choose,
        ),
      );
    const placeholder = { weight: 1, beamWidth: LIMITS.beamWidth, depthLimit: say("noLimit") }[name];
    const oninput = (/** @type {Event} */ event) => choose(typedIn(event));
    return field(say(name), element("input", { type: "text", inputmode: "decimal", placeholder, value, oninput }));
  });
