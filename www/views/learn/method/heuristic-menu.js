// Chooses a heuristic: one of the catalogue's, or the student's own formula.

import { say } from "../../../app/language.js";
import { HEURISTICS } from "../../../engine/catalogue.js";
import { field, select } from "../../../ui/controls.js";

/** @param {string | null} text */
export const isNamed = (text) => HEURISTICS.some(({ name }) => name === text);

/**
 * @param {import("./formula.js").Formula} formula
 * @param {() => unknown} onchange
 */
export function heuristicMenu(formula, onchange) {
  const names = [...HEURISTICS.map(({ name }) => name), /** @type {const} */ ("own")];
  const menu = select(
    names.map((name) => [name, say(name)]),
    names[0],
    onchange,
  );
  return {
    root: field(say("heuristic"), menu),
    get isOwn() {
      return menu.value === "own";
    },
    /** A name or a formula, or null while the formula has a mistake. */
    get chosen() {
      return this.isOwn ? formula.chosen : menu.value;
    },
    /** What a link holds. */
    get text() {
      return this.isOwn ? formula.text : menu.value;
    },
    /** @param {string | null} text A name or a formula, whose own field points at any mistake. With none, the first. */
    choose(text) {
      if (text && !isNamed(text)) this.chooseOwn(text);
      else menu.value = text || names[0];
    },
    /** @param {string | null} text With none, the formula stays as it is. */
    chooseOwn(text) {
      menu.value = "own";
      if (text) formula.show(text);
    },
  };
}
