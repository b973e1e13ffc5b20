// The fields for a heuristic: one of the catalogue's, or the student's own formula.

import { explain, isRefusal } from "../../../app/errors.js";
import { say } from "../../../app/language.js";
import { HEURISTICS } from "../../../engine/catalogue.js";
import { field } from "../../../ui/controls.js";
import { element, typedIn } from "../../../ui/dom.js";
import { namesField } from "../forms.js";

/**
 * @typedef {object} FormulaOwner The part of the workbench that the formula's field needs.
 * @property {{ formula: string, settledFormula: string }} state
 * @property {ReturnType<typeof import("./own-formulas.js").ownFormulas>} [own]
 * @property {() => { error?: unknown }} readFormula
 * @property {(text: string) => void} typeFormula
 * @property {() => void} settleFormula
 * @property {(text: string) => unknown} takeHeuristic
 * @property {() => void} edit
 */

export const EXAMPLE_FORMULAS = [
  "sum(dx + dy)",
  "manhattan + misplaced",
  "sum(sqrt(dx^2 + dy^2))",
  "max(linear_conflict, gaschnig)",
];

export const HEURISTIC_CHOICES = [...HEURISTICS.map(({ name }) => name), /** @type {const} */ ("own")];

/** How many characters are shown on each side of a mistake. */
const CONTEXT = 40;

/** @param {string} text */
export const isNamed = (text) => HEURISTICS.some(({ name }) => name === text);

/**
 * @param {string} choice
 * @param {(choice: string) => unknown} onchange
 */
export const heuristicField = (choice, onchange) => namesField("heuristic", HEURISTIC_CHOICES, choice, onchange);

/**
 * The text around the character that an error is about, which is marked.
 * @param {string} text
 * @param {unknown} error
 */
function pointer(text, error) {
  if (!isRefusal(error) || error.internal.reason !== "BadFormula") return null;
  const [characters, index] = [[...text], error.internal.at - 1];
  const [start, end] = [Math.max(index - CONTEXT, 0), index + 1 + CONTEXT];
  return element(
    "code",
    { "aria-hidden": "true" },
    start > 0 && "…",
    characters.slice(start, index).join(""),
    element("mark", {}, characters[index]?.trim() || "\u00a0"),
    characters.slice(index + 1, end).join(""),
    end < characters.length && "…",
  );
}

/** @param {FormulaOwner} bench */
function ownFormulasMenu(bench) {
  const others = bench.own?.all().filter((other) => other !== bench.state.formula) ?? [];
  const onchange = (/** @type {Event} */ event) => {
    bench.takeHeuristic(typedIn(event));
    bench.edit();
  };
  return (
    others.length > 0 &&
    element(
      "select",
      { "aria-label": say("ownFormulas"), value: "", onchange },
      element("option", { value: "", disabled: true }, say("ownFormulas")),
      ...others.map((value) => element("option", { value }, value)),
    )
  );
}

/** @param {FormulaOwner} bench */
export function formulaField(bench) {
  const { error } = bench.readFormula();
  const input = element("input", {
    type: "text",
    id: "formula",
    value: bench.state.formula,
    "aria-describedby": "formula-message",
    "aria-invalid": String(Boolean(error)),
    // What is typed over the whole text is another formula.
    onbeforeinput(/** @type {InputEvent} */ { target, inputType }) {
      const { selectionStart, selectionEnd, value } = /** @type {HTMLInputElement} */ (target);
      if (selectionStart === 0 && selectionEnd === value.length && inputType.startsWith("insert")) bench.own?.begin("");
    },
    oninput: (/** @type {Event} */ event) => bench.typeFormula(typedIn(event)),
    onchange: () => bench.settleFormula(),
  });
  return element(
    "div",
    { class: "formula" },
    element("div", { class: "fields" }, field(say("formula"), input), ownFormulasMenu(bench)),
    element(
      "div",
      { id: "formula-message", role: "status" },
      pointer(bench.state.settledFormula, error),
      error ? element("p", { class: "warning" }, explain(error)) : element("p", { class: "quiet" }, say("formulaHint")),
    ),
  );
}
