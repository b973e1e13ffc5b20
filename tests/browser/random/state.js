// What the entries say: by the library, for the screens, and field by field, for what must be kept.

import { library } from "../fixtures.js";

export const { internal, solve } = await library();

/** Gives `use` a `Real` or `Lessons` as it was stored, or a new one. */
export function opened(kind, entry, use) {
  const state = new internal[kind]();
  if (entry) state.load(JSON.stringify(entry));
  const result = use(state);
  state.free();
  return result;
}

/** Play's view of a game, in a tab that shows it. */
export function playView(tab, entry) {
  const game = new internal.PlayState();
  if (entry) game.loadGame(entry);
  if (tab) game.restore(tab, true);
  const view = game.view();
  game.free();
  return view;
}

export const realView = (entry) => opened("Real", entry, (real) => real.view());

/** What the hands see of a puzzle. */
export function realScreen(entry) {
  const { isFollowing, stage, screen, cells } = realView(entry);
  return {
    steps: isFollowing ? { board: stage.board, made: stage.made, pushes: stage.pushes || 1 } : null,
    cells: !isFollowing && screen.name === "entry" ? cells.tiles.map((tile) => String(tile || "")) : null,
  };
}

export const entriesOf = (stored, kind) => Object.entries(stored).filter(([name]) => name.startsWith(`${kind}/`));

/** The tiles that the blank's moves, such as `UL`, slide one by one, and the tiles as they end. */
export function slide(board, moves) {
  const [tiles, width] = [board.split(/[ /]/), board.split("/")[0].split(" ").length];
  const slid = [...moves].map((way) => {
    const blank = tiles.indexOf("0");
    const cell = blank + { U: -width, D: width, L: -1, R: 1 }[way];
    [tiles[blank], tiles[cell]] = [tiles[cell], "0"];
    return tiles[blank];
  });
  return { slid, tiles };
}

export const movesOf = (game) => game.moves.replace(/[()]/g, "").toUpperCase();

export const hasPlayersMoves = (game) => game.moves.replace(/\(.*?\)/g, "") !== "";

export function boardAfter(game, count) {
  const { tiles } = slide(game.start, movesOf(game).slice(0, count));
  return game.start.replace(/\d+/g, () => tiles.shift());
}

/** The game that a tab has on its screen, with the name of its entry. */
export function shownGame({ own, screens: { play } }) {
  const name = own.play && `game/${own.play.current}`;
  return { name, board: play.board, moveCount: play.moveCount, isWon: Boolean(play.showsWin) };
}

/** The same for its real puzzle, once that place has been opened. */
export function shownPuzzle({ own, puzzle, screens: { real } }) {
  if (!real) return real;
  const id = own["open-puzzle"]?.id;
  // The place's first screen stands in front of the puzzle, and shows nothing of it.
  const screen = real.isAtStart ? realScreen(puzzle) : { steps: real.steps, cells: real.cells };
  return { name: id && `puzzle/${id}`, screen };
}

/** The boards passed in each lesson that has been practised. */
export const passesOf = (progress) => (progress?.lessons ?? []).map(({ passed }) => passed);
