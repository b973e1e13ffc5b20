// Generated from Rust by `cargo test --lib`. Don't edit it.

export const ALGORITHMS = /** @type {const} */ ([
  {
    "name": "astar",
    "provesShortest": true,
    "sizes": "any",
    "takesHeuristic": true,
    "title": "A*"
  },
  {
    "name": "idastar",
    "provesShortest": true,
    "sizes": "any",
    "takesHeuristic": true,
    "title": "IDA*"
  },
  {
    "name": "greedy",
    "provesShortest": false,
    "sizes": "any",
    "takesHeuristic": true,
    "title": "Greedy Best-First"
  },
  {
    "name": "bfs",
    "provesShortest": true,
    "sizes": "any",
    "takesHeuristic": false,
    "title": "Breadth-First"
  }
]);

export const HEURISTICS = /** @type {const} */ ([
  {
    "isAdmissible": true,
    "name": "manhattan",
    "sizes": "any",
    "title": "Manhattan Distance"
  },
  {
    "isAdmissible": true,
    "name": "misplaced",
    "sizes": "any",
    "title": "Misplaced Tiles"
  },
  {
    "isAdmissible": true,
    "name": "linear-conflict",
    "sizes": "any",
    "title": "Linear Conflict"
  },
  {
    "isAdmissible": true,
    "name": "pattern-db",
    "sizes": "any",
    "title": "Pattern Database"
  },
  {
    "isAdmissible": true,
    "name": "exact",
    "sizes": "upToNineCells",
    "title": "Exact Distance"
  }
]);

export const GOALS = /** @type {const} */ ([
  "ordered",
  "blank-first",
  "spiral"
]);

export const LEVELS = /** @type {const} */ ([
  "easy",
  "medium",
  "hard",
  "hardest",
  "random"
]);

export const LIMITS = /** @type {const} */ ({
  "autoplaySeconds": 2.2,
  "boardBytes": 1048576,
  "classListBytes": 16777216,
  "perDepth": 25000,
  "problems": 1000,
  "rounds": 50
});
