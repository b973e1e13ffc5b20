// Reads the element's attributes, and says what is wrong with one.

import { explain, isRefusal } from "../app/errors.js";
import { excerpt, say } from "../app/language.js";
import { GOALS } from "../engine/catalogue.js";
import { layout, PlayState } from "../engine/game.js";

/**
 * @import { Words } from "../app/language.js"
 * @import { Library } from "../engine/types.js"
 * @typedef {{ board: string | null, size: string | null, goal: string | null }} Setup
 * @typedef {(typeof CONTROLS)[number]} Control
 */

export const CONTROLS = /** @type {const} */ (["shuffle", "hint", "undo", "solve", "restart"]);

export class BadAttribute extends Error {
  /**
   * @param {string} name
   * @param {Words} cause
   */
  constructor(name, cause) {
    super(name);
    this.words = say("badAttribute", { name, cause });
  }
}

/**
 * The buttons to show. With no names, they are Play's main four.
 * @param {string | null} text
 * @returns {Control[]}
 */
export function readControls(text) {
  if (text === null) return [];
  // XHTML and some frameworks give a bare attribute one of these values.
  if (/^\s*(controls|true)?\s*$/i.test(text)) return CONTROLS.slice(0, 4);
  const names = new Set(text.toLowerCase().match(/[^\s,]+/g));
  return [...names].map((name) => {
    const control = CONTROLS.find((control) => control === name);
    if (control) return control;
    throw new BadAttribute("controls", say("notAChoice", { text: excerpt(name), choices: CONTROLS.join(", ") }));
  });
}

/** @param {string} text */
function isPlain(text) {
  try {
    return Boolean(layout(text));
  } catch {
    return false;
  }
}

/**
 * Whether it must wait for the forgiving readers, which come with the solver.
 * @param {Setup} setup
 */
export const needsReaders = ({ board, goal }) =>
  Boolean((board && !isPlain(board)) || (goal && !isPlain(goal) && !GOALS.some((name) => name === goal)));

/** @param {string} text */
function readSize(text) {
  const [, width, height = width] = /^\s*(\d{1,3})\s*(?:[x×]\s*(\d{1,3})\s*)?$/i.exec(text) ?? [];
  if (!width) throw new BadAttribute("size", say("notASize", { text: excerpt(text) }));
  return { width: Number(width), height: Number(height) };
}

/** @param {{ width: number, height: number }} size */
const inFigures = ({ width, height }) => `${width}×${height}`;

/**
 * A game on the board that is given, or else on a shuffled one.
 * @param {Setup} setup
 * @param {Pick<Library, "readBoard" | "readGoal" | "readProblem">} [readers]
 */
export function newGame(setup, readers) {
  /** @type {<T>(name: string, read: () => T) => T} */
  const blaming = (name, read) => {
    try {
      return read();
    } catch (error) {
      throw isRefusal(error) ? new BadAttribute(name, explain(error)) : error;
    }
  };
  const { board: boardText, goal: goalText } = setup;
  const problem = boardText
    ? blaming("board", () => readers?.readProblem(boardText) ?? { board: boardText, goal: null })
    : null;
  const board = problem?.board;
  if (goalText && problem?.goal) throw new BadAttribute("goal", say("goalGivenTwice"));
  const goal = goalText ? blaming("goal", () => readers?.readGoal(goalText) ?? goalText) : (problem?.goal ?? "ordered");
  const asked = setup.size ? readSize(setup.size) : null;
  const actual = board ? layout(board) : null;
  if (asked && actual && inFigures(asked) !== inFigures(actual))
    throw new BadAttribute("size", say("otherSize", { size: inFigures(asked), actual: inFigures(actual) }));

  const state = new PlayState();
  state.prefer("random");
  const size = actual ?? asked ?? (isPlain(goal) ? layout(goal) : null);
  if (size) blaming("size", () => state.chooseSize(size.width, size.height));
  blaming("goal", () => state.chooseGoal(goal));
  if (board) state.set(board, goal);
  else state.shuffle();
  return state;
}
