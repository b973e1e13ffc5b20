// The data that src/wasm/ hands to the page. A board is its plain text.

import type { Direction, Heuristic, Solution } from "../pkg/eight_puzzle.js";

export type { Algorithm, Direction, Heuristic, Solution, SolveOptions } from "../pkg/eight_puzzle.js";

export interface Cause {
  reason: string;
  cause?: Cause;
  [value: string]: unknown;
}

export interface Failure {
  code: string;
  message: string;
  internal: Cause;
}

export interface Unsolvable {
  inversions: number;
  blankRow: number | null;
  needsEven: boolean;
  swap: [number, number];
  swapped: string;
  otherGoal: "ordered" | "blank-first" | "spiral" | null;
}

export interface Position {
  board: string;
  /** A goal's name, or a board. */
  goal: string;
  /** The goal as a board. */
  target: string;
  unsolvable: Unsolvable | null;
}

export interface View {
  position: Position;
  start: string;
  moveCount: number;
  recentMoves: Direction[];
  milliseconds: number;
  category: string | null;
  isTimed: boolean;
  isSolved: boolean;
  isWon: boolean;
  isHelped: boolean;
  canUndo: boolean;
  canRedo: boolean;
  canResume: boolean;
  routePosition: number | null;
}

export interface Step {
  direction: Direction;
  tile: number;
  tileDirection: Direction;
}

export interface Reply {
  text: string;
  request: "solve" | "compare" | "quit" | null;
}

export type Analysis =
  | { kind: "tie"; nodes: number }
  | { kind: "fewer"; winner: Heuristic; fewer: number; more: number }
  | { kind: "oneFinished"; winner: Heuristic }
  | { kind: "neitherFinished" };

export interface SearchReport {
  solution: Solution | null;
  failure: Failure | null;
  lowerBound: number;
  expanded: number;
  generated: number;
  peakOpen: number;
  branching: number | null;
  seconds: number;
}

export interface Waste {
  index: number;
  board: string;
  played: Direction;
  better: Direction;
}

export interface SearchNode {
  id: number;
  board: string;
  f: number;
  g: number;
  h: number;
}

export type Fate = "new" | "improved" | "seen" | "within" | "beyond" | "back";

export interface Moment {
  node: SearchNode;
  isGoal: boolean;
  neighbours: { direction: Direction; fate: Fate; board: string; node: SearchNode | null }[];
  list: SearchNode[];
  listLength: number;
  expanded: number;
  generated: number;
  bound: number | null;
  round: number;
}

/** One entry for each node, with -1 for no parent, or for never taken. */
export interface Tree {
  parents: Int32Array;
  taken: Int32Array;
  g: Uint16Array;
  h: Uint16Array;
  directions: Uint8Array;
  tiles: Uint8Array;
}

export interface Term {
  kind: "tile" | "conflict" | "group" | "whole";
  tiles: number[];
  moves: number;
}

export interface Mark {
  line: number;
  name: string;
  verdict: {
    board: string;
    solves: boolean;
    length: number;
    shortestLength: number | null;
    bestLength: number;
    lowerBound: number;
    illegalMove: { index: number } | null;
  } | null;
  grade: "shortest" | "longer" | "solves" | "flipped" | "illegal" | "unsolved" | null;
  played: string | null;
  failure: Failure | null;
}

export interface Marks {
  marks: Mark[];
  total: number;
  csv: string;
  ties: { heuristic: Heuristic; ours: number; firstIn: number; fewest: number; most: number }[];
}

/** What each kind of job reports. */
export interface Reports {
  search: SearchReport;
  review: { distances: number[]; wasted: Waste[] };
  explorer: { steps: number; isSolved: boolean };
  study: {
    columns: string[];
    rows: { distance: number; boards: number; means: number[] }[];
    distances: number;
    csv: string;
  };
  quality: { boards: number[][]; mean: number; trueMean: number };
  answer: Marks;
  marking: Marks;
  problems: { problems: [string, string][]; csv: string };
}

export type Request =
  | { op: "run"; job: number; call: number; kind: keyof Reports; args: unknown[]; seconds: number }
  | { op: "ask"; job: number; call: number; method: string; args: unknown[] }
  | { op: "pause" | "close"; job: number };

export type Answer =
  | { type: "ready" | "dead" }
  | { type: "progress" | "result"; call: number; value: unknown }
  | { type: "failure"; call: number; value: Failure };
