/** The way that the blank moves. */
export type Direction = internal.Direction;

/** Rows of tiles with 0 for the blank, or text such as `1 2 3/4 5 6/7 8 0`. */
export type Board = ReadonlyArray<ReadonlyArray<number | null>> | string;

/** `ordered` (the default), `blank-first`, `spiral`, or a board. */
export type Goal = Board;

export type Algorithm = internal.Algorithm;

export type Heuristic = internal.Heuristic;

export interface SolveOptions {
  goal?: Goal;
  /** Left out: A* up to nine cells or when a heuristic is named, else the automatic method. */
  algorithm?: Algorithm;
  /** Left out with a named algorithm: `manhattan`. */
  heuristic?: Heuristic;
  /** In seconds. Left out: no limit up to 16 cells, and 2 above. */
  timeLimit?: number;
}

export interface ShuffleOptions {
  /** From 2 to 10. Left out: the goal's if that is a board, else the height, else 3. */
  width?: number;
  /** From 2 to 10. Left out: the goal's if that is a board, else the width, else 3. */
  height?: number;
  goal?: Goal;
  /** Exactly this many moves from the goal. Works up to nine cells. */
  distance?: number;
  /** The same seed gives the same board, here and in the terminal. */
  seed?: number | bigint;
}

export interface Solution extends internal.Solution {}

/** What every function here throws when it fails. */
export interface PuzzleError extends Error {
  code: internal.ErrorCode;
}
