// The names that the Learn view offers, in the order it shows them.

export const ALGORITHMS = /** @type {const} */ (["astar", "greedy", "bfs", "idastar"]);

export const HEURISTICS = /** @type {const} */ (["manhattan", "misplaced", "linear-conflict", "pattern-db", "exact"]);
