// The board and method under study, which Learn's tabs share. subject.js draws them.

import { attempt, explain } from "../../app/errors.js";
import { excerpt, loadWords, say } from "../../app/language.js";
import { ALGORITHMS, LIMITS } from "../../engine/catalogue.js";
import { position } from "../../engine/game.js";
import { loadStyles } from "../../ui/dom.js";
import { EXAMPLE_FORMULAS, isNamed } from "./method/formula.js";
import { optionFields, optionsInLink, recipeOf } from "./method/options.js";

/**
 * @import { Words } from "../../app/language.js"
 * @import { Library, Rust } from "../../engine/types.js"
 * @import { Algorithm, Options } from "./method/options.js"
 * @typedef {ReturnType<typeof import("./method/own-formulas.js").ownFormulas>} OwnFormulas
 */

/**
 * @typedef {object} Setup Each text is as it was typed, right or wrong.
 * @property {string} board
 * @property {string} goal
 * @property {Rust.Position} lastRead The last board and goal that could be read.
 * @property {Algorithm} algorithm
 * @property {string} heuristic A name, or "own" for the formula.
 * @property {string} formula
 * @property {string} settledFormula What `formula` was at the last pause in typing.
 * @property {Options} options
 * @property {boolean} showsFields On a small screen, where they are folded away.
 * @property {boolean} showsOptions
 * @property {Words | null} linkFault Why some part of a link was refused.
 */

const FIRST_BOARD = "1 3 5/4 8 2/7 0 6";

/** Most formulas are wrong while they are half typed. */
const TYPING_MS = 350;

export const loadLearnStyles = () =>
  Promise.all([
    loadWords("controls", "learn", "explorer"),
    ...["learn.css", "explorer/explorer.css"].map((path) => loadStyles(new URL(path, import.meta.url))),
  ]);

export class Workbench {
  #onedit;
  #timer = 0;

  /**
   * @param {Library} library
   * @param {() => void} onedit Called when the user changes anything here.
   * @param {OwnFormulas} [own] With none, no formula is kept.
   */
  constructor(library, onedit, own) {
    const formula = own?.all()[0] ?? EXAMPLE_FORMULAS[0];
    this.library = library;
    this.own = own;
    this.#onedit = onedit;
    /** @type {Setup} */
    this.state = {
      board: FIRST_BOARD,
      goal: "ordered",
      lastRead: position(FIRST_BOARD, "ordered"),
      algorithm: ALGORITHMS[0],
      heuristic: "manhattan",
      formula,
      settledFormula: formula,
      options: {},
      showsFields: false,
      showsOptions: false,
      linkFault: null,
    };
    own?.begin(formula);
  }

  /** @param {Partial<Setup>} change For one that the caller will draw, as a link's is. */
  set(change) {
    this.state = { ...this.state, ...change };
    this.state.lastRead = this.readPosition().value ?? this.state.lastRead;
  }

  /** @param {Partial<Setup>} [change] */
  edit(change) {
    this.set({ linkFault: null, ...change });
    this.#onedit();
  }

  readPosition() {
    const { library, state } = this;
    return attempt(() => position(library.readProblem(state.board).board, library.readGoal(state.goal)));
  }

  readFormula(text = this.state.settledFormula) {
    return attempt(() => this.library.readRecipe({ heuristic: text }).heuristic);
  }

  /** @param {string} choice A name, or "own". Gives nothing while the formula has a mistake. */
  heuristicFor(choice) {
    return choice === "own" ? this.readFormula().value : choice;
  }

  /**
   * @param {Algorithm} algorithm
   * @param {string | null} [heuristic]
   */
  readRecipe(algorithm, heuristic = null) {
    return attempt(() => recipeOf(this.library, algorithm, heuristic, this.state.options));
  }

  /** What the explorer is to show. There is nothing while a field says what is wrong with it. */
  get search() {
    const { algorithm } = this.state;
    const heuristic = algorithm.takesHeuristic ? this.heuristicFor(this.state.heuristic) : null;
    const [start, recipe] = [this.readPosition().value, this.readRecipe(algorithm, heuristic).value];
    return start && !start.unsolvable && recipe && heuristic !== undefined ? { ...this.boardFields(), recipe } : null;
  }

  /** @param {string} text One key's worth more or less than before. */
  typeFormula(text) {
    this.set({ formula: text.slice(0, 2 * LIMITS.formulaLength) });
    this.own?.keep(this.state.formula);
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.settleFormula(), TYPING_MS);
  }

  /** Takes what is being typed now, without waiting for a pause. */
  settleFormula() {
    const { formula, settledFormula } = this.state;
    if (formula !== settledFormula) this.edit({ settledFormula: formula });
  }

  /**
   * Takes a heuristic as a link spells it.
   * @param {string | null} text A name or a formula, whose own field points at any mistake.
   * @returns {string} What a menu of heuristics is to show.
   */
  takeHeuristic(text) {
    if (!text || isNamed(text)) return text || "manhattan";
    const formula = text.slice(0, 2 * LIMITS.formulaLength);
    this.set({ formula, settledFormula: formula });
    this.own?.begin(formula);
    return "own";
  }

  /** @param {string} choice A name, or "own". Gives it as a link spells it. */
  spell(choice) {
    return choice === "own" ? this.state.formula : choice;
  }

  /** @param {URLSearchParams} link A board that can't be read leaves the last one. */
  openBoard(link) {
    const [board, goal] = [link.get("board"), link.get("goal") || "ordered"];
    this.set({ linkFault: null });
    if (board === null) return;
    const { value, error } = attempt(() => ({
      board: this.library.readBoard(board),
      goal: this.library.readGoal(goal),
    }));
    this.set(value ?? { linkFault: explain(error) });
  }

  /**
   * @param {URLSearchParams} link
   * @param {Algorithm} [algorithm] An option that it has no use for is refused.
   */
  openOptions(link, algorithm) {
    const { options, error } = optionsInLink(this.library, link, algorithm);
    this.set(error ? { options, linkFault: explain(error) } : { options });
  }

  /** @param {URLSearchParams} link What it leaves out has its default. */
  openMethod(link) {
    const name = link.get("algorithm") ?? "astar";
    const algorithm = ALGORITHMS.find((entry) => entry.name === name);
    const heuristic = this.takeHeuristic(link.get("heuristic"));
    this.set({ algorithm: algorithm ?? ALGORITHMS[0], heuristic });
    if (!algorithm) this.set({ linkFault: say("unknownName", { text: excerpt(name), option: say("algorithm") }) });
    if (!this.heuristicFor(heuristic)) this.set({ showsFields: true });
    this.openOptions(link, this.state.algorithm);
  }

  /** What a link must hold of the board. */
  boardFields() {
    const { board, goal } = this.state.lastRead;
    return { board, goal };
  }

  /** What a link must hold of the explorer's method. */
  methodFields() {
    const { algorithm, heuristic, options } = this.state;
    return {
      algorithm: algorithm.name,
      heuristic: algorithm.takesHeuristic ? this.spell(heuristic) : null,
      ...optionFields(options, [algorithm]),
    };
  }
}
