// Generated from Rust by `cargo test typescript`. Don't edit it.

export const ALGORITHMS = /** @type {const} */ ([
  {
    "addsUpCost": true,
    "name": "astar",
    "parameters": [
      "weight",
      "ties"
    ],
    "takesHeuristic": true
  },
  {
    "addsUpCost": true,
    "name": "idastar",
    "parameters": [
      "weight"
    ],
    "takesHeuristic": true
  },
  {
    "addsUpCost": true,
    "name": "greedy",
    "parameters": [
      "ties"
    ],
    "takesHeuristic": true
  },
  {
    "addsUpCost": false,
    "name": "bfs",
    "parameters": [],
    "takesHeuristic": false
  },
  {
    "addsUpCost": true,
    "name": "ucs",
    "parameters": [
      "ties"
    ],
    "takesHeuristic": false
  },
  {
    "addsUpCost": false,
    "name": "dfs",
    "parameters": [
      "depthLimit"
    ],
    "takesHeuristic": false
  },
  {
    "addsUpCost": true,
    "name": "iddfs",
    "parameters": [],
    "takesHeuristic": false
  },
  {
    "addsUpCost": false,
    "name": "beam",
    "parameters": [
      "beamWidth",
      "ties"
    ],
    "takesHeuristic": true
  }
]);

export const HEURISTICS = /** @type {const} */ ([
  {
    "isAdmissible": true,
    "mostCells": 100,
    "name": "manhattan"
  },
  {
    "isAdmissible": true,
    "mostCells": 100,
    "name": "misplaced"
  },
  {
    "isAdmissible": true,
    "mostCells": 100,
    "name": "linear-conflict"
  },
  {
    "isAdmissible": true,
    "mostCells": 100,
    "name": "pattern-db"
  },
  {
    "isAdmissible": true,
    "mostCells": 9,
    "name": "exact"
  },
  {
    "isAdmissible": true,
    "mostCells": 100,
    "name": "euclidean"
  },
  {
    "isAdmissible": true,
    "mostCells": 100,
    "name": "row-column"
  },
  {
    "isAdmissible": true,
    "mostCells": 100,
    "name": "gaschnig"
  },
  {
    "isAdmissible": false,
    "mostCells": 9,
    "name": "nilsson"
  }
]);

export const TIES = /** @type {const} */ ([
  "low-h",
  "fifo",
  "lifo",
  "board"
]);

export const COSTS = /** @type {const} */ ([
  "moves",
  "tile",
  "pushes"
]);

export const GOALS = /** @type {const} */ ([
  "ordered",
  "blank-first",
  "spiral"
]);

export const EXPOSED = /** @type {const} */ ([
  "common",
  "no-update",
  "counts-blank",
  "greedy",
  "edge-wrap",
  "blank-inversions"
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
  "backupBytes": 268435456,
  "beamWidth": 100,
  "boardBytes": 1048576,
  "classListBytes": 16777216,
  "filesBytes": 67108864,
  "formulaLength": 4096,
  "perDepth": 25000,
  "problems": 1000,
  "programBytes": 16777216,
  "programMegabytes": 512,
  "programSeconds": 9,
  "provableCells": 16,
  "recordBytes": 8388608,
  "sides": [
    2,
    3,
    4,
    5,
    6,
    7,
    8,
    9,
    10
  ],
  "smallCells": 9,
  "traceBytes": 33554432,
  "valuesBytes": 33554432,
  "workbookBytes": 67108864
});
