// The only importer of pkg/. The page loads the game's module, and the worker the solver's.

import { GAME_PACKAGE } from "./build.js";

/** @typedef {typeof import("../pkg/eight_puzzle.js")} Package */

/**
 * The loaded module's internal exports.
 * @type {Package["internal"]}
 */
export let core;

/** @param {string} folder */
async function load(folder) {
  const address = (/** @type {string} */ name) => new URL(folder + name, import.meta.url).href;
  /** @type {[Package, Response]} */
  const [module, response] = await Promise.all([
    import(address("eight_puzzle.js")),
    fetch(address("eight_puzzle_bg.wasm")),
  ]);
  if (!response.ok) throw new Error(`${response.status} for ${response.url}`);
  // From bytes, as some hosts serve .wasm with a type that streaming refuses.
  await module.default({ module_or_path: await response.arrayBuffer() });
  core = module.internal;
}

export const loadGame = () => load(GAME_PACKAGE);

export const loadSolver = () => load("../pkg/");

/**
 * Reads a board and a goal, however they are written. Throws if either can't be read.
 * @param {string} board
 * @param {string} goal
 */
export const inspect = (board, goal) => /** @type {import("./types.js").Position} */ (core.inspect(board, goal));

/**
 * Names the tile of each move.
 * @param {string} board
 * @param {string} moves
 */
export const stepsOf = (board, moves) => /** @type {import("./types.js").Step[]} */ (core.steps(board, moves));

/**
 * Unpacks a board's plain text.
 * @param {string} board
 */
export function layout(board) {
  const tiles = board.split(/[ /]/).map(Number);
  const height = board.split("/").length;
  return { tiles, height, width: tiles.length / height };
}
