/** The way that the blank moves. */
export type Direction = internal.Direction;

/** Rows of tiles with 0 for the blank, or text such as `1 2 3/4 5 6/7 8 0`. */
export type Board = ReadonlyArray<ReadonlyArray<number | null>> | string;

/** `ordered` (the default), `blank-first`, `spiral`, or a board. */
export type Goal = Board;

export type Algorithm = internal.Algorithm;

/** A name, or a formula such as `sum(dx + dy)`. */
export type Heuristic = internal.HeuristicName | (string & {});

export interface SolveOptions {
  goal?: Goal;
  /** Left out: A* up to nine cells or when a heuristic or a rule is given, else the automatic method. */
  algorithm?: Algorithm;
  /** Left out with a named algorithm: `manhattan`. A function is given each board's rows. */
  heuristic?: Heuristic | ((board: number[][]) => number);
  /** The W of f = g + W·h, from 0 to 1,000, for `astar` and `idastar`. */
  weight?: number;
  /** How many nodes `beam` keeps in each layer. Left out: 100. */
  beamWidth?: number;
  /** The most moves that `dfs` goes from the start. */
  depthLimit?: number;
  /** The order of a node's neighbours. Left out: `UDLR`. */
  order?: string;
  /** For `astar`, `greedy`, `ucs` and `beam`. Left out: `low-h`. */
  ties?: internal.Ties;
  /** With `tile`, a move costs its tile's number. With `pushes`, a line slid at once costs 1: name no method. */
  cost?: internal.Cost;
  /** Count all the shortest solutions and list the first 100, up to 16 cells. */
  all?: boolean;
  /** Give each board of the solution, with its g, h and f. */
  steps?: boolean;
  /** Give each node in the order taken, up to 200,000. With no algorithm named, it means A*. */
  trace?: boolean;
  /** Name the way that each tile goes, and not the blank. */
  tileMoves?: boolean;
  /** In seconds. Left out: 2 above 16 cells, and otherwise 60, or none for the fewest moves by the default method. */
  timeLimit?: number;
  /** The most nodes to expand. The automatic method then gives its best so far, and any other throws `limit`. */
  maxNodes?: number;
}

export interface ShuffleOptions {
  /** From 2 to 10. Left out: the goal's if that is a board, else the height, else 3. */
  width?: number;
  /** From 2 to 10. Left out: the goal's if that is a board, else the width, else 3. */
  height?: number;
  goal?: Goal;
  /** Exactly this many moves from the goal. Works up to nine cells. */
  distance?: number;
  /** In place of `distance`: a random walk of this many moves from the goal, up to 100,000. */
  moves?: number;
  /** The same seed gives the same board, here and in the terminal. */
  seed?: number | bigint;
}

export interface Solution extends internal.Solution {}

/** What every function here throws when it fails. */
export interface PuzzleError extends Error {
  code: internal.ErrorCode;
  /** With `trace`: the nodes taken before a limit ended the search. */
  trace?: internal.TakenNode[];
}
