// Generated from Rust by `cargo test --lib`. Don't edit it.

export const ALGORITHMS = /** @type {const} */ ([
  {
    "mostCells": 100,
    "name": "astar",
    "takesHeuristic": true
  },
  {
    "mostCells": 100,
    "name": "idastar",
    "takesHeuristic": true
  },
  {
    "mostCells": 100,
    "name": "greedy",
    "takesHeuristic": true
  },
  {
    "mostCells": 100,
    "name": "bfs",
    "takesHeuristic": false
  }
]);

export const HEURISTICS = /** @type {const} */ ([
  {
    "mostCells": 100,
    "name": "manhattan"
  },
  {
    "mostCells": 100,
    "name": "misplaced"
  },
  {
    "mostCells": 100,
    "name": "linear-conflict"
  },
  {
    "mostCells": 100,
    "name": "pattern-db"
  },
  {
    "mostCells": 9,
    "name": "exact"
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
  "backupBytes": 67108864,
  "boardBytes": 1048576,
  "classListBytes": 16777216,
  "perDepth": 25000,
  "problems": 1000,
  "rounds": 50
});
