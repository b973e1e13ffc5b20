// What the saves say: by the library, for the screens, and line by line, for what must be kept.

import { library } from "../fixtures.js";

export const { internal, solve } = await library();

/** Gives `use` a `Game`, `Real` or `Lessons` as it was saved, or a new one. */
export function opened(kind, text, use) {
  const state = new internal[kind]();
  if (text) state.load(text);
  const result = use(state);
  state.free();
  return result;
}

/** Most actions leave most of what is saved as it was. */
function remembering(read) {
  const known = new Map();
  return (text) => {
    if (known.size > 1000) known.clear();
    if (!known.has(text)) known.set(text, read(text));
    return known.get(text);
  };
}

const [playView, realView] = ["Game", "Real"].map((kind) =>
  remembering((text) => opened(kind, text, (it) => it.view())),
);

export const stateOf = (own) => ({ play: playView(own.game), real: realView(own.real) });

const rows = (text) =>
  (text ?? "")
    .split("\n")
    .slice(2, -1)
    .map((line) => line.split("|"));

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

const readRound = remembering((line) => {
  const [start, goal, origin, , , made, letters, , finish, owner, began, entry] = line.split("|");
  const [moves, { target }] = [letters.toUpperCase(), internal.position(start, goal)];
  const isSolved = String(slide(start, moves.slice(0, made)).tiles) === String(target.split(/[ /]/));
  return {
    puzzle: [start, goal, origin].join("|"),
    record: `${began}|${start}|${goal}|${origin}|`,
    moves,
    began,
    isWon: finish !== "",
    isUnfinished: moves !== "" && finish === "" && !isSolved,
    isBorrowed: owner === "borrowed",
    isWritten: entry === "written" && began !== "",
  };
});

export const roundsOf = (game = "") => game.split("\n").slice(7, -1).map(readRound);

export const roundInPlay = (game) => game && roundsOf(game)[game.split("\n")[1]];

export const wonDaysOf = (game) => game?.match(/^won (.*)$/m)?.[1].split(" ") ?? [];

export const guidesOf = (real) =>
  rows(real).map(([start, , role, position, moves]) => ({
    route: `${start}|${moves}`,
    position: Number(position),
    isUnderWay: position > 0 && position < moves.length,
    isEarlier: role === "earlier",
  }));

/** The boards passed in each lesson that has been practised. */
export const passesOf = (lessons) => Object.fromEntries(rows(lessons).map(([name, n]) => [name, Number(n)]));
