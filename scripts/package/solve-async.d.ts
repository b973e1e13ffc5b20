/** How a search stands. */
export interface Progress extends internal.SolveProgress {}

export interface SolveAsyncOptions extends SolveOptions {
  /** A name or a formula. A function can't be sent to a worker. */
  heuristic?: Heuristic;
  /** Ends the search, which then gives its best solution so far. */
  signal?: AbortSignal;
  /** Called about ten times a second. */
  onProgress?: (progress: Progress) => void;
}

/** `solve`, in a worker. It calls `init` itself if that is needed. */
export function solveAsync(board: Board, options?: SolveAsyncOptions): Promise<Solution>;
