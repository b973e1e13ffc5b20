/** The way that the blank moves. */
export type Direction = "UP" | "DOWN" | "LEFT" | "RIGHT";

/** Rows of tiles with 0 for the blank, or text such as `1 2 3/4 5 6/7 8 0`. */
export type Board = ReadonlyArray<ReadonlyArray<number | null>> | string;

/** `ordered` (the default), `blank-first`, `spiral`, or a board. */
export type Goal = Board;

export type Algorithm = "astar" | "idastar" | "greedy" | "bfs";

export type Heuristic = "manhattan" | "misplaced" | "linear-conflict" | "pattern-db" | "exact";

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

export interface Solution {
  moves: Direction[];
  length: number;
  /** Whether it is proven that no solution is shorter. */
  optimal: boolean;
  /** No solution is shorter than this. */
  lowerBound: number;
  nodesExpanded: number;
  nodesGenerated: number;
  seconds: number;
  /** What found these moves. */
  algorithm: Algorithm | "beam" | "reduction";
  heuristic: Heuristic | null;
}

/** What every function here throws when it fails. */
export interface PuzzleError extends Error {
  code: "invalid_board" | "invalid_move" | "invalid_option" | "blocked_move" | "unsolvable" | "limit";
}
