// A program written against the types of release 1.0. It must go on compiling under `tsc --strict`.

import type {
  Algorithm,
  Board,
  Direction,
  Goal,
  Heuristic,
  InitInput,
  InitOutput,
  PuzzleError,
  ShuffleOptions,
  Solution,
  SolveOptions,
  SyncInitInput,
} from "../../pkg/eight_puzzle.js";
import init, { initSync, isSolvable, move, shuffle, solve } from "../../pkg/eight_puzzle.js";

declare const bytes: Uint8Array<ArrayBuffer>;
const inputs: InitInput[] = ["a.wasm", new URL("a.wasm"), new Request("a.wasm"), new Response(), bytes];
const compiled: SyncInitInput[] = [bytes, new WebAssembly.Module(bytes)];
const outputs: InitOutput[] = [
  await init(),
  await init(inputs[0]),
  await init({ module_or_path: inputs[0] }),
  await init({ module_or_path: Promise.resolve(inputs[0]) }),
  initSync(compiled[0]),
  initSync({ module: compiled[0] }),
];
export const memory: WebAssembly.Memory = outputs[0].memory;

const frozen = [[1, 2], [3, null]] as const;
const boards: Board[] = ["1 2/3 0", [[1, 2], [3, 0]], frozen];
const goals: Goal[] = ["ordered", "blank-first", "spiral", ...boards];
const directions: Direction[] = ["UP", "DOWN", "LEFT", "RIGHT"];
const algorithms: Algorithm[] = ["astar", "idastar", "greedy", "bfs"];
const heuristics: Heuristic[] = ["manhattan", "misplaced", "linear-conflict", "pattern-db", "exact"];
export const opposite: Record<Direction, Direction> = { UP: "DOWN", DOWN: "UP", LEFT: "RIGHT", RIGHT: "LEFT" };

const solving: SolveOptions = { goal: goals[0], algorithm: algorithms[0], heuristic: heuristics[0], timeLimit: 0.5 };
const shuffling: ShuffleOptions[] = [{}, { width: 3, height: 2, goal: goals[0], distance: 4, seed: 7 }, { seed: 7n }];

export const rows: number[][][] = [shuffle(), shuffle(null), shuffle(shuffling[0]), move(boards[0], directions[0])];
export const answers: boolean[] = [isSolvable(frozen), isSolvable(frozen, null), isSolvable(boards[0], { goal: goals[0] })];
const solutions: Solution[] = [solve(rows[0]), solve(frozen, null), solve(frozen, {}), solve(boards[0], solving)];

export const read: {
  moves: Direction[];
  length: number;
  optimal: boolean;
  lowerBound: number;
  nodesExpanded: number;
  nodesGenerated: number;
  seconds: number;
  algorithm: Algorithm | "beam" | "reduction";
  heuristic: Heuristic | null;
} = solutions[0];
export const methods: Solution["algorithm"][] = [...algorithms, "beam", "reduction"];

declare const failure: PuzzleError;
export const error: Error & { code: string } = failure;
export const codes: PuzzleError["code"][] = [
  "invalid_board",
  "invalid_move",
  "invalid_option",
  "blocked_move",
  "unsolvable",
  "limit",
];

// Types that had decayed to `any` would pass all of the above.
// @ts-expect-error
move(frozen, "SIDEWAYS");
// @ts-expect-error
solve(frozen, { algorithm: "nonsense" });
// @ts-expect-error
solve(frozen).nonsense;
