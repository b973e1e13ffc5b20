// Generated from Rust by `cargo test typescript`. Don't edit it.
export declare namespace internal {
/**
 * An aim, and the next few moves towards it.
 */
export type Advice = {
/**
 * The board that it is for.
 */
board: Board,
/**
 * The aim.
 */
aim: Aim,
/**
 * The tiles that are home for good, in the order that they were placed.
 */
finished: Array<number>,
/**
 * The tile to bring somewhere.
 */
tile: number,
/**
 * The cell to bring it to.
 */
target: number,
/**
 * The blank's moves, up to the cell in front of that tile.
 */
way: Array<Direction>,
/**
 * The way that the tile then slides, if one is being walked.
 */
slide: Direction | null,
};
/**
 * What one sentence asks for. It stays the same over the moves that achieve it.
 */
export type Aim = {
/**
 * What to do.
 */
pattern: Pattern,
/**
 * The tiles that it is about.
 */
tiles: Array<number>,
/**
 * For a pair, the side of it where there is room to work.
 */
side: Direction | null,
};
/**
 * A search that can be asked for by name. It parses from, and displays as, that name.
 */
export type Algorithm = "astar" | "idastar" | "greedy" | "bfs" | "ucs" | "dfs" | "iddfs" | "beam";
/**
 * What the counts show.
 */
export type Analysis = {
"kind": "tie", nodes: number,
} | {
"kind": "fewer", winner: HeuristicName, fewer: number, more: number,
} | {
"kind": "oneFinished", winner: HeuristicName,
} | {
"kind": "neitherFinished"
} | {
"kind": "stopped"
};
/**
 * Why a student's answer can't be read as moves.
 */
export type AnswerError = {
"reason": "InAnswer", line: number, cause: AnswerError,
} | {
"reason": "NotAMove", text: string,
} | {
"reason": "NoMoves", text: string,
} | {
"reason": "MoveInSentence", text: string,
} | {
"reason": "MovesInDoubt", text: string,
} | {
"reason": "UnclearNumbers"
} | {
"reason": "TwoAnswers", other: number,
} | {
"reason": "OwnAnswerDiffers"
} | {
"reason": "MovesAndNoSolution"
} | {
"reason": "ListAgainstPath"
} | {
"reason": "HoleInPath"
} | {
"reason": "OtherStart"
} | {
"reason": "SeveralRuns"
} | {
"reason": "GoalMayBeStep"
};
/**
 * The pieces of a picture.
 */
export type Arrangement = {
photos: Photos,
/**
 * The board in the first photo.
 */
seen: Board,
/**
 * The one whose pieces can be swapped.
 */
board: Board,
/**
 * The cell whose piece is taken up.
 */
held: number | null, doubtful: Array<number>,
/**
 * Whether so many are that the two pictures may not be of one puzzle.
 */
isMisfit: boolean,
/**
 * The pairs of tiles that are most easily mixed up.
 */
alike: Array<[number, number]>,
/**
 * Two that look the same, if swapping them would bring the picture within reach.
 */
twins: [number, number] | null,
/**
 * Whether the board is only guessed from the pieces' edges.
 */
isGuess: boolean,
/**
 * The guess, and what it would be if it is wrapped round.
 */
shifts: Array<Board>,
/**
 * The other cells that the blank's home has been in.
 */
homesTried: Array<number>,
};
/**
 * One answer, with its moves as they were written.
 */
export type Attempt = {
board: Board, moves: string, rules: Rules,
};
/**
 * The mean time of some games in a row, without the best and the worst.
 */
export type Average = {
/**
 * None if more than one game has no time, as only one is dropped.
 */
milliseconds: number | null,
};
/**
 * The averages of so many games.
 */
export type Averages = {
/**
 * How many games each is of.
 */
of: number,
/**
 * That of the latest, if there have been enough.
 */
latest: Average | null,
/**
 * The least that it has been.
 */
best: number | null,
};
/**
 * Why a backup can't be imported.
 */
export type BackupError = {
"reason": "NotABackup"
} | {
"reason": "DamagedBackup", part: string,
} | {
"reason": "BrokenBackup"
} | {
"reason": "NewerBackup"
};
/**
 * The fewest moves and the least time. They may come from two wins.
 */
export type Best = {
/**
 * The fewest moves.
 */
moves: number | null,
/**
 * The least time.
 */
milliseconds: number | null,
};
/**
 * An arrangement of numbered tiles and one blank, which is tile 0. Every `Board` is valid.
 *
 * It parses from most ways of writing a board, and displays as plain text.
 *
 * ```
 * use eight_puzzle::{Board, Direction};
 *
 * let board: Board = "[[1, 2, 3], [4, 5, 6], [7, 8, None]]".parse()?;
 * assert_eq!(board.moved(Direction::Up)?.to_string(), "1 2 3/4 5 0/7 8 6");
 * # Ok::<(), eight_puzzle::Error>(())
 * ```
 */
export type Board = string;
/**
 * Each message documents its variant.
 */
export type BoardError = {
"reason": "NotABoard", text: string,
} | {
"reason": "BadSize", width: number, height: number,
} | {
"reason": "SizeMismatch", size: string, count: number,
} | {
"reason": "ManyBlanks", missing: number,
} | {
"reason": "RepeatedTile", tile: number, missing: number,
} | {
"reason": "RepeatedTileNoBlank", tile: number,
} | {
"reason": "TileTooHigh", tile: number, row: number, size: string, highest: number,
} | {
"reason": "NotADirection", text: string,
} | {
"reason": "TooManyMoves", limit: number,
} | {
"reason": "GoalSize", goal: string, size: string,
} | {
"reason": "Blocked", direction: string, edge: string,
} | {
"reason": "NoTileToSlide", direction: string, edge: string,
} | {
"reason": "IllegalMove", index: number, cause: Error,
} | {
"reason": "TileNotBeside", tile: number,
} | {
"reason": "NotOneMove"
} | {
"reason": "Unsolvable", inversions: number,
};
/**
 * What can be wrong with a JavaScript program's call.
 */
export type CallError = {
"reason": "BoardThrew", text: string,
} | {
"reason": "OptionsThrew", text: string,
} | {
"reason": "NotOptions", text: string,
} | {
"reason": "FunctionInWorker"
} | {
"reason": "CallsItself"
};
/**
 * The heuristic to judge.
 */
export type Candidate = {
/**
 * A name or a formula. With `values`, it is what they are compared with.
 */
heuristic?: Heuristic | null,
/**
 * What someone's own program printed: boards, each with its h.
 */
values?: string | null,
/**
 * A board of up to nine cells, or a name for a 3×3 goal.
 */
goal: Goal,
/**
 * What a distance counts.
 */
cost: Cost,
};
/**
 * An entry, for drawing.
 */
export type Cells = {
width: number, height: number,
/**
 * In reading order, with none where a number is still to come.
 */
tiles: Array<number | null>,
/**
 * Where the next number goes.
 */
cursor: number | null,
/**
 * The numbers that would do nothing.
 */
spent: Array<number>,
};
/**
 * An entry to store.
 */
export type Change = {
/**
 * Its name.
 */
name: string,
/**
 * Its JSON.
 */
text: string,
/**
 * Whether the page must be able to read it without waiting.
 */
isAtHand: boolean,
};
/**
 * What a student is told.
 */
export type CheckResult = {
mark: Mark,
/**
 * The legal moves, as the blank's directions.
 */
played: Array<Direction>, ties: Array<TieCounts>,
};
/**
 * A class's work, as the page has it.
 */
export type Class = {
/**
 * The answers.
 */
work: ClassWork,
/**
 * For answers with no board of their own.
 */
board: Board | null,
/**
 * What they are marked against.
 */
rules: Rules,
};
/**
 * Why some work, or a whole class, can't be marked.
 */
export type ClassError = {
"reason": "SolvedForAnother", reached: string,
} | {
"reason": "OnLine", line: number, cause: Error,
} | {
"reason": "TwoValues", board: string,
} | {
"reason": "NoneSolvable"
} | {
"reason": "Program"
} | {
"reason": "Handout"
} | {
"reason": "EmptyFolder"
} | {
"reason": "WhichMoves", columns: string,
} | {
"reason": "WhichBoard", columns: string,
} | {
"reason": "OnlyKey", columns: string,
} | {
"reason": "NoBoards"
} | {
"reason": "OtherBoard", line: number,
} | {
"reason": "MissingColumns", count: number,
} | {
"reason": "ExtraColumns"
};
/**
 * Where a class's answers are.
 */
export type ClassWork = {
"list": {
/**
 * All of it.
 */
text: string,
/**
 * Which column is which.
 */
columns: Columns,
/**
 * Cells copied from a spreadsheet have tabs that the teacher never chose.
 */
isPasted: boolean,
}
} | {
"files": Array<Submission>
};
/**
 * All that the coach has to say and to mark.
 */
export type Coaching = {
/**
 * What to do.
 */
advice: Advice,
/**
 * Its first move.
 */
step: Step,
/**
 * How much of it was asked for.
 */
detail: Detail,
/**
 * A finished tile that the player has moved.
 */
broken: number | null,
/**
 * Whether the host should make that move for the player.
 */
isShowing: boolean,
};
/**
 * The column of each role, counted from 0.
 */
export type Columns = {
name: number | null, board: number | null, goal: number | null, moves: number | null,
/**
 * Of nodes expanded.
 */
count: number | null,
};
/**
 * A comparison's result.
 */
export type ComparisonResult = {
/**
 * The heuristic of each search.
 */
heuristics: [HeuristicName, HeuristicName],
/**
 * What each came to.
 */
searches: [SearchResult, SearchResult],
/**
 * What that shows.
 */
analysis: Analysis,
};
/**
 * What a move costs. It parses from, and displays as, its name.
 */
export type Cost = "moves" | "tile" | "pushes";
/**
 * The progress of a job that has so many things to do.
 */
export type Count = {
/**
 * How many are done.
 */
done: number,
/**
 * How many there are.
 */
total: number,
};
/**
 * Nodes expanded by A* on one board with one heuristic.
 */
export type CountRange = {
/**
 * By our rule: the lowest h, then the node added last.
 */
ours: number,
/**
 * Taking the node added first.
 */
firstIn: number,
/**
 * With the best of luck.
 */
fewest: number,
/**
 * With the worst.
 */
most: number,
/**
 * The same, if the goal and the outdated entries of the open list are counted too.
 */
mostCounted: number,
};
/**
 * What is made of a count.
 */
export type CountReport = {
/**
 * Whether a correct A* can give it.
 */
passed: boolean, findings: Array<Finding>, expanded: number, range: CountRange,
/**
 * The plainest that give just this count.
 */
ways: Array<CountWay>,
/**
 * Whether there was time to try every way.
 */
triedAll: boolean, board: Board, goal: Goal, heuristic: Heuristic,
};
/**
 * A correct A* that gives the count.
 */
export type CountWay = {
/**
 * Any of these.
 */
orders: Array<Order>, ties: TieBreak, counting: Counting, duplicates: Duplicates,
/**
 * Those three, in English.
 */
words: [string, string, string],
};
/**
 * A count, and the search that it is of.
 */
export type Counted = {
board: Board, goal: Goal, heuristic: Heuristic, expanded: number,
};
/**
 * A board from which A* finds a solution that is not the best.
 */
export type Counterexample = {
/**
 * The board.
 */
board: Board,
/**
 * What A*'s solution costs.
 */
found: number,
/**
 * What the best costs.
 */
best: number,
};
/**
 * What a correct program may call its count.
 */
export type Counting = "expanded" | "with-goal" | "on-generation" | "with-outdated" | "taken";
/**
 * Some lines of the CSV that `puzzle8 check` prints.
 */
export type CsvChunk = {
/**
 * Whether it begins with the heading.
 */
isFirst: boolean,
/**
 * Whole lines.
 */
text: string,
};
/**
 * A kind of board to deal.
 */
export type DealView = {
width: number, height: number, goal: Goal,
/**
 * A level's name, or a distance.
 */
level: string,
/**
 * The exact distances that this size offers run from 1 to this.
 */
distances: number,
};
/**
 * A number from 0, to six places. Sums of these are exact, so 1 + (1 + √2) ties with 2 + √2,
 * where floating point would leave that to chance.
 */
export type Decimal = number;
/**
 * How much the coach says.
 */
export type Detail = "quiet" | "aim" | "how" | "move";
/**
 * Why a trace or a count can't be judged, or no boards can be chosen.
 */
export type DiagnosisError = {
"reason": "InTrace", line: number, cause: Error,
} | {
"reason": "TraceElsewhere", first: string, start: string,
} | {
"reason": "LongTrace", limit: number,
} | {
"reason": "LargeSearch", limit: number,
} | {
"reason": "Inconsistent", heuristic: string,
} | {
"reason": "FewExpose", found: number,
};
/**
 * One search by A*.
 */
export type DiagnosisTask = {
board: Board, goal: Goal, heuristic: Heuristic,
};
/**
 * Where someone's values differ from the heuristic that they meant.
 */
export type Difference = {
/**
 * On how many boards.
 */
boards: number,
/**
 * The nearest of them.
 */
board: Board,
/**
 * Their value there.
 */
h: Decimal,
/**
 * The heuristic's.
 */
expected: Decimal,
};
/**
 * The way that **the blank** moves. The tile goes the opposite way.
 *
 * It displays as `UP`, `DOWN`, `LEFT` or `RIGHT`, and parses from those or their first letters.
 */
export type Direction = "UP" | "DOWN" | "LEFT" | "RIGHT";
/**
 * A cell whose number may have been misread.
 */
export type Doubt = {
/**
 * Which.
 */
cell: number,
/**
 * The number that it is likeliest to have instead.
 */
rival: number,
};
/**
 * When a board that is open is added again, and what becomes of the entry that comes out second.
 */
export type Duplicates = "better" | "always" | "better-expanded" | "always-expanded";
/**
 * Why something was refused. It displays as one English sentence that names the cause.
 *
 * ```
 * use eight_puzzle::{Board, ErrorCode};
 *
 * let error = "1 2 3/4 5 5/6 8 0".parse::<Board>().unwrap_err();
 * assert_eq!(error.code(), ErrorCode::InvalidBoard);
 * assert_eq!(error.to_string(), "tile 5 appears twice and 7 is missing");
 * ```
 */
export type Error = Cause;
/**
 * The kind of an [`Error`]. It displays as the `code` that JSON and JavaScript give.
 */
export type ErrorCode = "invalid_board" | "invalid_move" | "invalid_option" | "blocked_move" | "unsolvable" | "limit" | "invalid_data";
export type Evidence = {
"seen": "NotLowest", step: number, took: Scored, best: Scored,
} | {
"seen": "Overlooked", step: number, took: Scored, best: Scored, firstG: number,
} | {
"seen": "ExpandedAgain", step: number, board: Board, first: number, best: Scored,
} | {
"seen": "Unreached", step: number, board: Board, best: Scored,
} | {
"seen": "AlsoFits"
} | {
"seen": "WhereToLook"
} | {
"seen": "OnePath"
} | {
"seen": "Unfinished"
} | {
"seen": "RepeatsOutdated"
} | {
"seen": "TreeSearch"
} | {
"seen": "ImpossibleCount", count: number, least: number, most: number, heuristic: string,
} | {
"seen": "CountOfMistake", count: number, least: number, most: number, heuristic: string,
} | {
"seen": "Miscounted", expanded: number, count: string,
} | {
"seen": "CountsOutdated"
} | {
"seen": "WithHeuristic", heuristic: string,
} | {
"seen": "Longer", board: Board, length: number, shortest: number,
} | {
"seen": "RightOrder"
} | {
"seen": "WrongPath", path: string,
} | {
"seen": "NotMoves", path: string,
} | {
"seen": "NoSolution", shortest: number,
} | {
"seen": "NotAPair", value: string,
} | {
"seen": "StillSearching", count: number, most: number,
} | {
"seen": "Differs"
} | {
"seen": "Unwatched"
} | {
"seen": "FalseNeighbour", neighbour: string,
} | {
"seen": "LacksNeighbour", direction: string,
} | {
"seen": "ParentChanged", after: string,
} | {
"seen": "Unequal"
} | {
"seen": "OtherHash"
} | {
"seen": "Unhashable"
} | {
"seen": "FalselyEqual", other: Board,
} | {
"seen": "WrongAnswer", call: string, value: string, right: string,
} | {
"seen": "NoOrdering"
} | {
"seen": "Missing", name: string,
} | {
"seen": "Unwritten", name: string,
} | {
"seen": "Excused"
} | {
"seen": "NoModule", place: string, module: string,
} | {
"seen": "Raised", place: string, error: string,
} | {
"seen": "Code", code: string,
} | {
"seen": "During", call: string,
} | {
"seen": "Loading"
} | {
"seen": "Looping", place: string,
} | {
"seen": "Ended", seconds: number,
} | {
"seen": "TooMuchMemory", megabytes: number,
} | {
"seen": "Died"
} | {
"seen": "Interrupts", place: string,
} | {
"seen": "Unreadable", cause: string,
};
/**
 * Something that was seen, whether or not it is a mistake.
 */
export type EvidenceNote = {
/**
 * In English.
 */
message: string, values: Evidence,
};
/**
 * A node that a search expanded.
 */
export type ExpandedNode = {
/**
 * Its board.
 */
board: Board,
/**
 * The moves from the start.
 */
g: number,
/**
 * The estimate of the moves left.
 */
h: number,
};
/**
 * The search to record.
 */
export type Exploration = {
board: Board, goal: Goal, recipe: Recipe,
/**
 * Nodes that the usual A* is to take first where they tie, as someone's program did.
 */
follow?: Array<number>,
};
/**
 * How the explorer can show a step.
 */
export type ExplorerRoute = {
task: DiagnosisTask,
/**
 * The nodes that the program took, and last the one that it should have.
 */
follow: Array<number>,
};
/**
 * The search just after one step. Step 0 is before the first node is taken.
 */
export type ExplorerStep = {
/**
 * The node taken, or the start.
 */
node: Node,
/**
 * Whether it is the goal.
 */
isGoal: boolean,
/**
 * Whether it is at the depth limit.
 */
isCutOff: boolean,
/**
 * How many nodes a beam dropped to begin this step's layer.
 */
dropped: number,
/**
 * Its neighbours, unless it is the goal or is cut off.
 */
neighbours: Array<Neighbour>,
/**
 * The first open nodes in the order they would be taken, or IDA*'s path back from `node`.
 */
list: Array<Node>,
/**
 * How long that list is in all.
 */
listLength: number,
/**
 * Nodes expanded so far, which is the size of the closed set where there is one.
 */
expanded: number,
/**
 * Nodes generated so far.
 */
generated: number,
/**
 * IDA*'s bound.
 */
bound: Decimal | null,
/**
 * IDA*'s round, counted from 0.
 */
round: number,
};
/**
 * What a set of boards is to expose. Any other mistake shows on nearly every board, or only in a count.
 */
export type Expose = string;
/**
 * An error as JavaScript gets it.
 */
export type Failure = {
code: ErrorCode, message: string,
/**
 * Its cause, with the values that the page needs to word it.
 */
internal: Error,
};
/**
 * What became of a neighbour.
 */
export type Fate = "new" | "improved" | "seen" | "within" | "beyond" | "back";
/**
 * One thing that is wrong.
 */
export type Finding = {
/**
 * None if no mistake that we know explains it.
 */
cause: Mistake | null,
/**
 * All of it, in English.
 */
message: string,
/**
 * The smallest start that shows it.
 */
board: Board | null,
/**
 * Which board expanded, counted from 1.
 */
step: number | null,
/**
 * Where in the program.
 */
line: number | null, title: string | null, evidence: Array<EvidenceNote>, advice: string | null, route: ExplorerRoute | null,
};
/**
 * Which cell of another board each cell's piece is.
 */
export type Fit = {
/**
 * For each cell, the blank's too.
 */
homes: Array<number>,
/**
 * The cells whose pieces might well be others.
 */
doubtful: Array<number>,
/**
 * For a guess, the homes in the likeliest few pictures that it could be a wrapped form of.
 */
shifts: Array<Array<number>>,
};
/**
 * What can be wrong with the text of a formula.
 */
export type FormulaError = {
"reason": "BadFormula", at: number, cause: FormulaError,
} | {
"reason": "LongFormula", limit: number,
} | {
"reason": "DeepFormula", limit: number,
} | {
"reason": "ShortFormula"
} | {
"reason": "Unclosed"
} | {
"reason": "OutOfPlace", text: string,
} | {
"reason": "NoOperator", text: string,
} | {
"reason": "UnknownName", text: string, choices: string,
} | {
"reason": "OnlyInSum", text: string,
} | {
"reason": "NotInSum", text: string,
} | {
"reason": "NeedsBrackets", text: string,
} | {
"reason": "NeedsTwo", text: string,
};
/**
 * The puzzle in a picture.
 */
export type FoundPuzzle = {
/**
 * Where it probably is.
 */
grid: Grid,
/**
 * Why its owner should look at the corners, if they should.
 */
doubt: GridDoubt | null,
/**
 * None if its pieces show no numbers.
 */
reading: Reading | null,
/**
 * The cell that is likeliest to be empty.
 */
blank: number,
};
/**
 * A stored picture, and the board in it.
 */
export type FramedPhoto = {
/**
 * The name that the host keeps the picture under.
 */
picture: number,
/**
 * Where the board is.
 */
grid: Grid,
};
/**
 * What the game refuses, besides a move that its board blocks.
 */
export type GameError = {
"reason": "TooHardToProve"
};
/**
 * The arrangement to reach. It parses from, and displays as, its name or its board.
 */
export type Goal = string;
/**
 * A verdict in one word.
 */
export type Grade = "shortest" | "longer" | "solves" | "flipped" | "illegal" | "unsolved" | "unsolvable" | "miscounted";
/**
 * A report, and its line of the CSV.
 */
export type Graded = {
report: ProgramReport, row: string,
};
/**
 * Why there is nothing to grade.
 */
export type GradingError = {
"reason": "NoPrograms"
} | {
"reason": "BadNotebook", line: number,
};
/**
 * Where a board lies in a picture.
 */
export type Grid = {
/**
 * Clockwise from the board's top left, as fractions of the picture's width and height.
 */
corners: [[number, number], [number, number], [number, number], [number, number]],
/**
 * Its columns.
 */
width: number,
/**
 * Its rows.
 */
height: number,
};
/**
 * Why a grid may not be the puzzle's.
 */
export type GridDoubt = "Unclear" | "TwoBoards" | "CutOff" | "OtherSize";
/**
 * A group, for a menu.
 */
export type GroupName = {
/**
 * What [`Group::from_key`] reads.
 */
key: string, width: number, height: number, level: string | null, goal: Goal, isDaily: boolean,
};
/**
 * What was opened or dropped.
 */
export type HandedIn = {
files: Array<ProgramFile>,
};
/**
 * A way to estimate the moves left. It parses from, and displays as, its name or its formula.
 *
 * ```
 * use eight_puzzle::Heuristic::{Exact, LinearConflict, Manhattan, Misplaced};
 * use eight_puzzle::{SolveOptions, solve};
 *
 * // The nearer h is to the truth, the fewer nodes A* expands.
 * let board = "8 6 7/2 5 4/3 0 1".parse()?;
 * let expanded = [Misplaced, Manhattan, LinearConflict, Exact].map(|heuristic| {
 *     solve(&board, &SolveOptions::default().heuristic(heuristic)).unwrap().nodes_expanded
 *
});
 * assert!(expanded.is_sorted_by(|weaker, stronger| weaker > stronger));
 * # Ok::<(), eight_puzzle::Error>(())
 * ```
 */
export type Heuristic = string;
/**
 * The next move of the route.
 */
export type Hint = {
/**
 * The move.
 */
step: Step,
/**
 * How many are left, this one included.
 */
movesLeft: number,
/**
 * Whether no way is shorter.
 */
isShortest: boolean,
};
/**
 * The cell that the blank is to go to.
 */
export type Home = {
/**
 * Which.
 */
cell: number,
/**
 * If not, it only settles what the pictures leave open.
 */
isSure: boolean,
};
/**
 * Tells one piece of work from all others, in any tab and on any device.
 */
export type Id = string;
/**
 * A move that can't be made.
 */
export type IllegalMove = {
/**
 * Its place in the list, counted from 1.
 */
index: number,
/**
 * Why not.
 */
message: string,
};
/**
 * A move, and the h that it leads to.
 */
export type Inconsistency = {
board: Board, h: Decimal, direction: Direction, cost: number,
};
/**
 * Whether a row's solution is a best one.
 */
export type IsBest = "yes" | "no" | "unproven";
/**
 * The problems that are solved.
 */
export type Key = {
/**
 * Each board, and a shortest solution.
 */
answers: Array<[Board, string]>,
/**
 * The boards and their goal, as CSV.
 */
problemsCsv: string,
/**
 * As `puzzle8 solve` prints it.
 */
keyCsv: string,
};
/**
 * A board's shape, and its tiles in reading order.
 */
export type Layout = {
width: number, height: number, tiles: Array<number>,
};
/**
 * In the order that they are taken.
 */
export type Lesson = "slide" | "walk" | "row" | "pair" | "trap" | "columns" | "whole" | "parity";
/**
 * All that the lessons show.
 */
export type LessonView = {
/**
 * Every lesson, and whether it is passed.
 */
lessons: Array<[Lesson, boolean]>,
/**
 * The one that is showing.
 */
lesson: Lesson,
/**
 * The next that is still to be passed, going round to the first after the last.
 */
next: Lesson | null,
/**
 * How many of its practice boards are passed.
 */
passed: number,
/**
 * How many must be.
 */
needed: number,
/**
 * Whether the board is its example.
 */
isExample: boolean,
/**
 * The tiles as they stand.
 */
board: Board,
/**
 * The goal.
 */
goalBoard: Board,
/**
 * What to do next.
 */
coaching: Coaching | null,
/**
 * How much of that the coach says unasked.
 */
unasked: Detail,
/**
 * The tiles that this board is about, in the goal's order.
 */
taught: Array<number>,
/**
 * The tiles that are home for good.
 */
finished: Array<number>,
/**
 * The tiles that don't matter.
 */
dimmed: Array<number>,
/**
 * The last lesson's count.
 */
count: PairCount | null,
/**
 * Whether what was asked of this board is done.
 */
isDone: boolean,
/**
 * Whether its tiles no longer move.
 */
isLocked: boolean,
/**
 * Whether there is a push to take back.
 */
canUndo: boolean,
};
/**
 * The pieces that are most easily taken for each other.
 */
export type Likeness = {
/**
 * A few pairs of cells, the most alike first.
 */
pairs: Array<[number, number]>,
/**
 * Whether the first two look the same.
 */
hasTwins: boolean,
};
/**
 * Why a list of a class's answers, or of a heuristic's values, can't be read.
 */
export type ListError = {
"reason": "NoH"
} | {
"reason": "WhichH"
} | {
"reason": "NoClass"
};
/**
 * One game, for a list.
 */
export type ListedGame = {
id: Id, began: number | null, start: Board,
/**
 * The board as it was left, or its start if that was the goal, which all wins share.
 */
board: Board, goal: Goal,
/**
 * The level that it was shuffled at.
 */
level: string | null, day: number | null, isWon: boolean, isHelped: boolean, isRetry: boolean,
/**
 * Whether it is only a goal, with no move made.
 */
isBlank: boolean, milliseconds: number, par: Par | null, stars: number | null, tilesPerSecond: number | null, moves: Array<Direction>,
/**
 * How many of those the solver or the coach made.
 */
bySolver: number,
/**
 * How many more moves Redo has.
 */
undone: number,
};
/**
 * A verdict as plain data.
 */
export type Mark = {
verdict: Verdict | null, grade: Grade | null,
/**
 * What to say about it. With no verdict, there is nothing but the failure.
 */
remarks: Array<Remark>,
/**
 * Why there is no verdict, or why its illegal move is illegal.
 */
failure: Failure | null,
};
/**
 * What a teacher is told.
 */
export type Marks = {
/**
 * The first rows: each one's line, name and mark.
 */
listed: Array<[number, string, Mark]>,
/**
 * How many rows are marked.
 */
count: Count,
/**
 * How many of those are right.
 */
solved: number,
/**
 * How many of those have an error in place of a verdict.
 */
unread: number,
/**
 * The first things that are not marked.
 */
notes: Array<Note>,
/**
 * The first students' totals, if any student has several answers.
 */
totals: Array<Total>,
/**
 * All of those, as CSV.
 */
totalsCsv: string,
/**
 * What parts the cells of the CSV.
 */
delimiter: string,
};
/**
 * One method's means at one distance.
 */
export type Means = {
/**
 * Nodes expanded.
 */
expanded: number,
/**
 * Nodes generated.
 */
generated: number,
/**
 * The effective branching factor.
 */
branching: number,
};
/**
 * What found a solution. It displays as its name.
 */
export type Method = "beam" | "reduction" | Algorithm;
/**
 * A cause. Its message is its title, and its detailed message says where to look, with no code.
 */
export type Mistake = "no-update" | "greedy" | "no-heuristic" | "counts-blank" | "ignored-heuristic" | "wrong-goal" | "edge-wrap" | "missing-move" | "shared-rows" | "bad-hash" | "tile-directions" | "swapped-directions" | "reversed-path" | "short-path" | "blank-inversions" | "inverted-parity" | "wrong-count" | "leftover-state" | "crash" | "timeout" | "out-of-memory" | "missing-part" | "missing-package";
/**
 * One move from the node taken.
 */
export type Neighbour = {
direction: Direction, fate: Fate, board: Board,
/**
 * The node that was made for it, if one was.
 */
node: Node | null,
};
/**
 * A node of the tree.
 */
export type Node = {
id: number, board: Board, f: Decimal, g: Decimal, h: Decimal,
};
/**
 * Something that is not marked.
 */
export type Note = {
"kind": "Title", line: number, text: string,
} | {
"kind": "KeyRow", line: number, text: string,
} | {
"kind": "Summary", line: number, text: string,
} | {
"kind": "OtherTable", line: number, text: string, rows: number,
} | {
"kind": "KeyFile", text: string,
} | {
"kind": "OtherFiles", count: number, text: string,
};
/**
 * What can be wrong with any option.
 */
export type OptionError = {
"reason": "UnknownChoice", option: string, text: string, choices: string,
} | {
"reason": "OutOfRange", option: string, least: number, most: number,
};
/**
 * The order in which a node's neighbours are made, by the blank's directions. It parses from, and
 * displays as, their letters.
 */
export type Order = string;
/**
 * Whether a 3×3 can be solved, and why.
 */
export type PairCount = {
/**
 * The tiles, read row by row.
 */
order: Array<number>,
/**
 * Those that stand in the wrong order.
 */
pairs: Array<[number, number]>,
/**
 * Whether there is an even number of them.
 */
isSolvable: boolean,
/**
 * Whether the last push was up or down.
 */
wasVertical: boolean | null,
/**
 * Whether the learner's answer was right.
 */
isRight: boolean | null,
};
/**
 * Bounds on the shortest length. Par is proven when they meet.
 */
export type Par = {
/**
 * No solution is shorter.
 */
least: number,
/**
 * There is a solution this long.
 */
most: number,
};
/**
 * A part of the assignment.
 */
export type Part = "state" | "solvable" | "heuristics" | "search" | "path" | "count";
/**
 * How a part did. The worst that is found of it stands.
 */
export type PartResult = "passed" | "untested" | "failed";
export type PartScore = {
part: Part, result: PartResult, score: number,
/**
 * What it is worth.
 */
points: number,
};
/**
 * The few things that a person does, again and again.
 */
export type Pattern = "blank" | "home" | "corner" | "behind" | "turn" | "trap" | "square";
/**
 * A puzzle that is known from a photo. Its tiles are numbered in order as they stand there.
 */
export type Photos = {
puzzle: FramedPhoto, blank: number, likeness: Likeness, finished: FramedPhoto | null,
/**
 * Taken after losing the way.
 */
latest: FramedPhoto | null,
};
/**
 * A program's plan, or its report if it can't be run.
 */
export type Planned = {
file: string, plan: string,
} | Graded;
/**
 * What there is to run.
 */
export type Plans = {
probe: string, programs: Array<Planned>, passedOver: Array<string>,
/**
 * Of the CSV.
 */
heading: string,
};
/**
 * A game to review.
 */
export type PlayedGame = {
/**
 * Where it began.
 */
start: Board,
/**
 * Where it ended.
 */
goal: Goal,
/**
 * How it got there.
 */
moves: Array<Direction>,
};
/**
 * The mean of some wins in a row.
 */
export type Point = {
/**
 * How many wins there were by the last of them.
 */
wins: number,
/**
 * When that one began.
 */
began: number,
/**
 * Their time.
 */
seconds: number,
/**
 * Their moves.
 */
moves: number,
/**
 * Their speed.
 */
tilesPerSecond: number | null,
};
/**
 * A board and its goal.
 */
export type Position = {
/**
 * The tiles as they stand.
 */
board: Board,
/**
 * The goal as it was named.
 */
goal: Goal,
/**
 * The goal as a board.
 */
goalBoard: Board,
/**
 * Whether the two are the same.
 */
isSolved: boolean,
/**
 * Why the one can't reach the other, if it can't.
 */
unsolvable: Unsolvable | null,
};
/**
 * The top of a list, and how it would be read.
 */
export type Preview = {
/**
 * Empty where a column has none.
 */
titles: Array<string>, rows: Array<Array<string>>, columns: Columns,
/**
 * For rows with none of their own.
 */
board: Board | null,
/**
 * Why the board or the moves have no column yet.
 */
doubt: Failure | null,
};
/**
 * How the probe's run ended.
 */
export type ProbeEnding = "finished" | "outOfTime";
/**
 * What Python recorded of one program.
 */
export type Probed = {
file: string, recorded: string, ending: ProbeEnding,
};
/**
 * One board as someone wrote it down, with its goal if they wrote that too.
 */
export type Problem = {
/**
 * The start.
 */
board: Board,
/**
 * A board that was labelled as the goal, or a goal's name.
 */
goal: Goal | null,
};
/**
 * Which boards to set.
 */
export type Problems = {
/**
 * What they can reach.
 */
goal: Goal,
/**
 * How far from it they all are.
 */
distance: number | null,
/**
 * A mistake in A* that each is to show.
 */
expose?: Expose | null,
/**
 * How many.
 */
count: number,
/**
 * The same seed gives the same boards.
 */
seed: number,
};
/**
 * One file, as its host read it.
 */
export type ProgramFile = {
/**
 * With `/` between its folders.
 */
path: string,
/**
 * Its first bytes, which tell a picture or the like.
 */
start: Array<number>,
/**
 * How many bytes it has.
 */
length: number,
/**
 * Empty if those show that it is no text that we take.
 */
text: string,
/**
 * A host reads only what was named by itself, or is called as Python is.
 */
isRead: boolean,
};
/**
 * All that is made of one program.
 */
export type ProgramReport = {
/**
 * Its file or its folder.
 */
file: string,
/**
 * Whether there are no findings.
 */
passed: boolean,
/**
 * Out of 100.
 */
score: number, findings: Array<Finding>, parts: Array<PartScore>,
/**
 * What is worth knowing, and is no mistake.
 */
notes: Array<EvidenceNote>,
};
/**
 * One tile, pushed towards the blank with all that is between them.
 */
export type Push = {
/**
 * The tile to push.
 */
tile: number,
/**
 * The others that go with it.
 */
others: Array<number>,
/**
 * The way that they go.
 */
way: Direction,
/**
 * Where the tile stands, counted from 1.
 */
row: number,
/**
 * The same.
 */
column: number,
};
/**
 * The verdict on the boards measured so far, which are the nearest.
 */
export type QualityReport = {
/**
 * How many were measured.
 */
boards: number,
/**
 * How many can reach the goal.
 */
solvable: number,
/**
 * How many of the values given were for boards that can't.
 */
unsolvable: number,
/**
 * The mean h.
 */
mean: number,
/**
 * The mean true distance.
 */
trueMean: number,
/**
 * On how many h is above the true distance.
 */
overestimates: number,
/**
 * The nearest of those.
 */
overestimate: Witness | null,
/**
 * The nearest board from which h falls by more than a move costs.
 */
inconsistency: Witness | null,
/**
 * How many moves joined two boards that were measured.
 */
pairs: number,
/**
 * Between the values and the heuristic, if both were given.
 */
difference: Difference | null,
/**
 * By distance.
 */
rows: Array<QualityRow>,
};
/**
 * The boards at one true distance.
 */
export type QualityRow = {
distance: number, boards: number, least: Decimal, mean: number, most: Decimal,
/**
 * Each h, rounded up, and how many boards have it.
 */
dots: Array<[number, number]>,
};
/**
 * How a win stands among its rivals.
 */
export type Ranking = {
/**
 * The best of them all.
 */
best: Best,
/**
 * Whether it beats all the others in moves or in time. A first win has none to beat.
 */
isNewBest: boolean,
};
/**
 * The numbers on a puzzle, each once.
 */
export type Reading = {
/**
 * Where they are, with the side that they stand under for the top.
 */
grid: Grid,
/**
 * Each cell's number, with 0 for the blank. They may skip one, and so go one higher.
 */
tiles: Array<number>,
/**
 * Each cell's next likeliest number.
 */
rivals: Array<number>,
/**
 * The cells that might well have other numbers.
 */
doubtful: Array<number>,
/**
 * The two cells that are likeliest to have each other's.
 */
likeliestSwap: [number, number],
};
/**
 * All that the Real puzzle place shows.
 */
export type RealView = {
screen: Screen,
/**
 * Whether the puzzle has none before it.
 */
isFirstScreen: boolean,
/**
 * What a new picture would be of.
 */
subject: Subject, cells: Cells,
/**
 * The number on each tile.
 */
labels: Array<number>,
/**
 * The entry with those numbers, once it is whole.
 */
text: string | null,
/**
 * The goal as it is chosen. Where the blank belongs is asked apart.
 */
goal: Goal,
/**
 * The numbers as they end, in reading order.
 */
ending: Array<number>, blankHome: number, isByHome: boolean,
/**
 * Once every cell is filled, and the goal fits.
 */
position: Position | null,
/**
 * Why the goal doesn't fit.
 */
misfit: Failure | null,
/**
 * The photo that the numbers are from.
 */
beside: FramedPhoto | null,
/**
 * What is left to check, if they were read from it.
 */
doubts: Array<Doubt> | null,
/**
 * Where the blank probably is in the next picture of the pieces.
 */
expectedBlank: number,
/**
 * The inner lines of the grid being fitted, unless its corners are such as no board has.
 */
lines: Array<[[number, number], [number, number]]> | null,
/**
 * Why that grid is showing, if nobody asked for it.
 */
gridDoubt: GridDoubt | null, arrangement: Arrangement | null,
/**
 * Its steps, once it has some.
 */
stage: Stage | null,
/**
 * Whether they are showing, rather than the screen.
 */
isFollowing: boolean,
/**
 * Whether there is anything in it to keep.
 */
hasWork: boolean,
};
/**
 * Whatever is left out has its default.
 */
export type Recipe = {
algorithm?: Algorithm | null, heuristic?: Heuristic | null, weight?: number | null, beamWidth?: number | null, depthLimit?: number | null, order?: Order | null, ties?: Ties | null, cost?: Cost | null,
};
/**
 * How much is recorded. The record itself stays, to answer questions.
 */
export type Recorded = {
steps: number, isSolved: boolean,
/**
 * Why it ended with no open node left, if it did.
 */
deadEnd: Failure | null,
};
/**
 * One sentence about an answer. A cost is a number of moves, unless tiles have costs.
 */
export type Remark = {
"kind": "rightlyUnsolvable"
} | {
"kind": "best", cost: number,
} | {
"kind": "worse", cost: number, best: number | null, least: number | null,
} | {
"kind": "unproven", cost: number, best: number | null, least: number | null,
} | {
"kind": "illegal", index: number,
} | {
"kind": "hasSolution"
} | {
"kind": "noMoves"
} | {
"kind": "endsElsewhere", length: number,
} | {
"kind": "bestIs", least: number | null,
} | {
"kind": "bestIsAtLeast", least: number | null,
} | {
"kind": "flipped"
} | {
"kind": "backwards"
} | {
"kind": "reachedGoal", goal: Goal,
} | {
"kind": "nearerGoal", goal: Goal,
};
/**
 * The answer to a line.
 */
export type Reply = {
/**
 * Whole lines to print.
 */
text: string,
/**
 * A search to run before the next prompt, whose report goes to [`Console::take`].
 */
request: SearchRequest | null,
/**
 * Whether to leave.
 */
quits: boolean,
};
/**
 * As much of a game as has been reviewed.
 */
export type ReviewResult = {
/**
 * The distance left at the start, and after each move.
 */
distances: Array<number>,
/**
 * The moves that lost ground.
 */
wasted: Array<Waste>,
};
/**
 * What one row of a comparison found.
 */
export type RowCost = {
cost: number,
/**
 * Whether its own search proved that nothing costs less.
 */
optimal: boolean,
};
/**
 * What answers are marked against.
 */
export type Rules = {
/**
 * Where the moves must end, unless an answer has a goal of its own.
 */
goal: Goal,
/**
 * Whether directions are the tile's, not the blank's.
 */
tileMoves: boolean,
/**
 * What a move costs.
 */
cost: Cost,
};
/**
 * Which boards to study.
 */
export type Sample = {
/**
 * How many at each distance.
 */
perDepth: number,
/**
 * The same seed gives the same boards.
 */
seed: number,
/**
 * One more for A* to take.
 */
heuristic?: Heuristic | null,
};
/**
 * Why stored work can't be opened.
 */
export type SavedError = {
"reason": "DamagedSave"
} | {
"reason": "NewerSave"
};
/**
 * One game's entry. The host leaves out what is false or null.
 */
export type SavedGame = {
version: number, id: Id, parent: Id | null, start: Board, goal: Goal, origin: string, began: number | null, milliseconds: number, moves: string, undone?: number, isHelped: boolean, isRetry: boolean, isAbandoned: boolean, wonWith: string | null, isHelpedWin: boolean, zone: number | null, parLeast: number | null, parMost: number | null,
};
/**
 * What a tab is showing.
 */
export type SavedTab = {
version: number, width: number, height: number, goal: Goal, level: string, games: Array<Id>, current: Id, interrupted: Id | null, isPaused: boolean, isTriedHere: boolean, route: string | null, routeFrom: number | null, isRouteShortest: boolean, isRouteForHints: boolean, isPlayback: boolean,
};
/**
 * A board, with the numbers that a correct A* gives it.
 */
export type Scored = {
board: Board, g: number, h: Decimal, f: Decimal,
};
/**
 * What shows while no walkthrough does.
 */
export type Screen = {
"name": "entry"
} | {
"name": "frame", subject: Subject, shot: FramedPhoto,
} | {
"name": "blank", shot: FramedPhoto, blank: number,
} | {
"name": "home"
} | {
"name": "picture"
} | {
"name": "standing"
};
/**
 * What a search is for.
 */
export type SearchCommand = "Solve" | "Compare" | "Hint";
/**
 * Why a search can't start, or why its heuristic failed.
 */
export type SearchError = {
"reason": "OnlyNineCells", option: string, size: string,
} | {
"reason": "NotAnOrder", text: string,
} | {
"reason": "NegativeValue", value: string, board: string,
} | {
"reason": "NoValue", board: string,
} | {
"reason": "VastValue", most: number, board: string,
} | {
"reason": "FunctionFailed", board: string, text: string,
};
/**
 * How a search stands.
 */
export type SearchProgress = {
/**
 * The length of the best solution so far.
 */
length: number | null,
/**
 * What that costs.
 */
cost: number | null,
/**
 * No solution costs less than this.
 */
lowerBound: number,
/**
 * Nodes whose neighbours were made.
 */
expanded: number,
/**
 * Entries added.
 */
generated: number,
/**
 * Nodes taken from the open list.
 */
taken: number,
/**
 * The most nodes that waited at once.
 */
peakOpen: number,
/**
 * The greatest g of any node added.
 */
maxDepth: number,
/**
 * The time spent working.
 */
seconds: number,
};
/**
 * What to hand back to the console.
 */
export type SearchReport = {
"Screen": string
} | {
"Solution": {
screen: string, moves: Array<Direction>,
}
} | {
"Route": {
moves: Array<Direction>, least: number,
}
};
/**
 * Which search to run.
 */
export type SearchRequest = {
board: Board, goal: Goal, command: SearchCommand,
};
/**
 * What a search has come to.
 */
export type SearchResult = {
/**
 * The work done.
 */
progress: SearchProgress,
/**
 * The effective branching factor.
 */
branching: number | null,
/**
 * Whether it was stopped with no solution, rather than reaching a limit.
 */
isStopped: boolean,
/**
 * Whether more time could find more.
 */
canGoOn: boolean,
/**
 * How the search began, if it is the lab sheet's A* on a small board.
 */
firstExpanded: Array<ExpandedNode>,
} & ({
solution: Solution,
} | {
failure: Failure,
});
/**
 * What to search for, and how.
 */
export type SearchTask = {
/**
 * The start.
 */
board: Board,
/**
 * The end.
 */
goal: Goal,
/**
 * The method.
 */
recipe?: Recipe,
/**
 * How long it may take.
 */
timeBudget: TimeBudget,
};
/**
 * Why the boards that were asked for can't be drawn.
 */
export type ShuffleError = {
"reason": "TooFar", size: string, distance: number, farthest: number,
} | {
"reason": "TooFewBoards", count: number, available: number,
} | {
"reason": "TooFewWalks", count: number, moves: number, available: number,
} | {
"reason": "DistanceAndMoves"
};
/**
 * Moves that reach the goal, and what is known about them.
 */
export type Solution = {
/**
 * The blank's moves, unless the tiles' were asked for.
 */
moves: Array<Direction>,
/**
 * How many moves there are.
 */
length: number,
/**
 * Whether it is proven that no solution costs less.
 */
optimal: boolean,
/**
 * No solution costs less than this. It equals `cost` just when `optimal` is true.
 */
lowerBound: number,
/**
 * Nodes whose neighbours were made.
 */
nodesExpanded: number,
/**
 * Entries added, the start included.
 */
nodesGenerated: number,
/**
 * The time taken, building pattern tables included.
 */
seconds: number,
/**
 * What found these moves.
 */
algorithm: Method,
/**
 * The heuristic that guided it, if one did.
 */
heuristic: Heuristic | null,
/**
 * Where they end.
 */
goal: Goal,
/**
 * A named goal that is far nearer, and so may be the one that the board was made for.
 */
nearerGoal: Goal | null,
/**
 * The fewest moves to that goal, if a short search could tell.
 */
nearerLength: number | null,
/**
 * What the moves cost, which is their number unless tile costs or pushes are counted.
 */
cost: number,
/**
 * The most nodes that were open at once. For `idastar` and `iddfs`, the longest path held.
 */
peakOpen: number,
/**
 * The greatest g of any node added.
 */
maxDepth: number,
/**
 * With `all`: how many shortest solutions there are.
 */
solutionCount?: number,
/**
 * With `all`: the first 100 of them.
 */
solutions?: Array<Array<Direction>>,
/**
 * With `steps`: each board from the start to the goal.
 */
steps?: Array<SolutionStep>,
/**
 * Nodes taken from the open list, the goal included and outdated entries left out. For
 * `idastar` and `iddfs`, those visited within the bound. For the automatic method, those
 * expanded and the goal.
 */
nodesTaken: number,
/**
 * With `trace`: each node, in the order taken.
 */
trace?: Array<TakenNode>,
};
/**
 * One board of a solution.
 */
export type SolutionStep = {
/**
 * The board.
 */
board: Board,
/**
 * The move that led to it. The start has none.
 */
direction: Direction | null,
/**
 * The cost so far.
 */
g: number,
/**
 * The heuristic's estimate, or 0 with none.
 */
h: number,
/**
 * g + W·h.
 */
f: number,
};
/**
 * What a call came to.
 */
export type SolveAnswer = {
solution: Solution,
} | {
failure: SolveFailure,
};
/**
 * The arguments of `solve`, as plain values.
 */
export type SolveCall = {
board: Board, goal: Goal, recipe: Recipe, timeLimit: number | null, maxNodes: number | null, all: boolean, steps: boolean, trace: boolean, tileMoves: boolean,
};
/**
 * The fields of the error that a call throws.
 */
export type SolveFailure = {
/**
 * With `trace`: the nodes taken before a limit.
 */
trace?: Array<TakenNode>, code: ErrorCode, message: string,
/**
 * Its cause, with the values that the page needs to word it.
 */
internal: Error,
};
/**
 * How far a call has got, in the words of its solution.
 */
export type SolveProgress = {
/**
 * The moves of the best solution so far, if there is one.
 */
length: number | null,
/**
 * What that costs.
 */
cost: number | null,
/**
 * No solution costs less than this.
 */
lowerBound: number,
/**
 * The nodes whose neighbours were made.
 */
nodesExpanded: number,
/**
 * The time spent working.
 */
seconds: number,
};
/**
 * Why the solver refuses its options, or ends with no solution.
 */
export type SolverError = {
"reason": "LearnedAsked"
} | {
"reason": "PushesByMethod", option: string,
} | {
"reason": "BadTimeLimit"
} | {
"reason": "OutOfMemory", expanded: number,
} | {
"reason": "OutOfTime", expanded: number,
} | {
"reason": "OutOfDefaultTime", expanded: number, seconds: number,
} | {
"reason": "OutOfNodes", expanded: number,
} | {
"reason": "TraceFull", most: number,
} | {
"reason": "Stopped", expanded: number,
} | {
"reason": "OnlyThreeByThree", option: string, size: string,
} | {
"reason": "TooLargeToCount", size: string,
} | {
"reason": "NoUse", option: string, algorithm: string, users: string,
} | {
"reason": "AllNeedsProof"
} | {
"reason": "BeamLost", width: number, expanded: number,
} | {
"reason": "TooDeep", limit: number, expanded: number,
} | {
"reason": "Uncounted"
};
/**
 * A walkthrough, for drawing.
 */
export type Stage = {
/**
 * How many moves are made.
 */
position: number,
/**
 * How many there are.
 */
length: number,
/**
 * How many pushes are made.
 */
made: number,
/**
 * How many there are.
 */
pushes: number,
/**
 * The push to make now and the next few, unless all are made.
 */
coming: Array<Push>,
/**
 * The board as it stands.
 */
board: Board,
/**
 * The goal as it was named.
 */
goal: Goal,
/**
 * The number on each tile.
 */
labels: Array<number>,
/**
 * Where the pieces' faces are, if they show a picture.
 */
photos: Photos | null,
/**
 * The board in that photo, or else the goal.
 */
seen: Board,
};
/**
 * What a win counts for.
 */
export type Standing = "unaided" | "helped" | "replayed";
/**
 * A move, as the blank makes it and as the tile does.
 */
export type Step = {
/**
 * The blank's.
 */
direction: Direction,
/**
 * The tile that slides.
 */
tile: number,
/**
 * The way that it slides.
 */
tileDirection: Direction,
};
/**
 * The distances that are finished.
 */
export type StudyResult = {
/**
 * What each mean is of: A* with that heuristic, or breadth-first search for none.
 */
methods: Array<Heuristic | null>, rows: Array<StudyRow>,
/**
 * How many rows there will be.
 */
distances: number, csv: string,
};
/**
 * The means at one distance.
 */
export type StudyRow = {
/**
 * The distance of these boards.
 */
distance: number,
/**
 * How many were solved: all there are, where that is fewer than was asked for.
 */
boards: number,
/**
 * In the order of [`Study::names`].
 */
means: Array<Means>,
};
/**
 * What a picture is of.
 */
export type Subject = "puzzle" | "finished" | "latest";
/**
 * One file, as its host read it.
 */
export type Submission = {
/**
 * With `/` between its folders. An empty folder's ends with that.
 */
path: string,
/**
 * Its first bytes, which tell a picture or the like.
 */
start: Array<number>,
/**
 * How many bytes it has.
 */
length: number,
/**
 * Empty if those show that it is no text that we take.
 */
text: string,
};
/**
 * The figures of one group.
 */
export type Summary = {
/**
 * Whether its games can be compared, and so have the figures below.
 */
isRanked: boolean,
/**
 * How many games it has.
 */
games: number,
/**
 * How many of them were won.
 */
wins: number,
/**
 * The least moves and time of any unaided win.
 */
best: Best,
/**
 * The names of the bests in that which no game is kept for.
 */
carried: Array<string>,
/**
 * The most in one unaided win.
 */
bestTilesPerSecond: number | null,
/**
 * Over all the unaided wins.
 */
tilesPerSecond: number | null,
/**
 * Of first tries at shuffled boards. A helped win has no time, like an abandoned game.
 */
averages: Array<Averages>,
/**
 * How many wins each point is the mean of. The first may have fewer.
 */
winsPerPoint: number,
/**
 * The unaided wins, the oldest first.
 */
points: Array<Point>,
};
/**
 * The heuristic to catch out.
 */
export type Suspect = {
/**
 * A name or a formula.
 */
heuristic: Heuristic,
/**
 * A board of up to nine cells, or a name for a 3×3 goal.
 */
goal: Goal,
/**
 * What a solution's cost counts.
 */
cost: Cost,
};
/**
 * One node of a trace.
 */
export type TakenNode = {
/**
 * Its board.
 */
board: Board,
/**
 * The cost so far.
 */
g: number,
/**
 * The heuristic's estimate, or 0 with none.
 */
h: number,
/**
 * g + W·h.
 */
f: number,
};
/**
 * One part of h: the moves that some tiles add.
 */
export type Term = {
/**
 * What kind of part. Those of a formula need not add up to it.
 */
kind: "tile" | "conflict" | "group" | "cycle" | "sequence" | "whole" | "part",
/**
 * The tiles concerned.
 */
tiles: Array<number>,
/**
 * What they add.
 */
moves: number,
/**
 * A part of a formula, as it was written.
 */
text: string,
};
/**
 * Why a text or a file gives no board.
 */
export type TextError = {
"reason": "NoBoard"
} | {
"reason": "ManyBoards", line: number,
} | {
"reason": "BoardAndGoal"
} | {
"reason": "LateGoal"
} | {
"reason": "MayBeGoal", line: number, boards: Array<string>,
} | {
"reason": "PairsOrEach", line: number, boards: Array<string>,
} | {
"reason": "NoPair"
} | {
"reason": "TwoGoals", own: string, asked: string,
} | {
"reason": "LoneNumber", number: number,
} | {
"reason": "NotATile", text: string, row: number,
} | {
"reason": "RaggedRow", row: number, count: number, expected: number,
} | {
"reason": "NotASize", text: string,
} | {
"reason": "BadCount", count: number,
} | {
"reason": "AmbiguousShape", count: number, one: string, other: string,
} | {
"reason": "AmbiguousIndex", first: number,
} | {
"reason": "NoBlank", count: number,
} | {
"reason": "TooLong", limit: number,
} | {
"reason": "ReadFailed", text: string,
} | {
"reason": "Picture"
} | {
"reason": "Workbook"
} | {
"reason": "Pdf"
} | {
"reason": "NotText"
} | {
"reason": "BadGoal", cause: Error,
};
/**
 * Which node is taken among those with the lowest f.
 */
export type TieBreak = "low-h" | "fifo" | "heapq" | "lifo" | "board" | "low-h-fifo" | "low-h-heapq" | "low-h-board" | "low-g-fifo" | "low-g-board";
/**
 * Nodes expanded by A* with one heuristic, under different rules for ties.
 */
export type TieCounts = {
/**
 * The heuristic.
 */
heuristic: HeuristicName,
/**
 * Its counts.
 */
range: CountRange,
};
/**
 * Which of the open nodes with the lowest f is taken. It parses from, and displays as, its name.
 */
export type Ties = "low-h" | "fifo" | "lifo" | "board";
/**
 * How long a search gets, by what it is for.
 */
export type TimeBudget = "interactive" | "hint" | "background" | "proof";
/**
 * Where the player stands with the daily puzzle.
 */
export type Today = {
/**
 * The player's date.
 */
day: number,
/**
 * Whether its puzzle has been won.
 */
isWon: boolean,
/**
 * The days won in a row. It holds until a whole day has been missed.
 */
streak: number,
/**
 * The longest that it has been.
 */
longest: number,
};
/**
 * One student's marks.
 */
export type Total = {
/**
 * With any ID. A row that has neither is called by its line.
 */
name: string,
/**
 * How many rows or files are theirs.
 */
answers: number,
/**
 * How many of those are right.
 */
right: number,
/**
 * How many of those are proven to be the best there is.
 */
shortest: number,
/**
 * How many have an error in place of a verdict.
 */
unread: number,
};
/**
 * What is made of a trace.
 */
export type TraceReport = {
/**
 * Whether a correct A* could have taken every step.
 */
passed: boolean, findings: Array<Finding>, notes: Array<EvidenceNote>,
/**
 * How many steps were right.
 */
steps: number, board: Board, goal: Goal, heuristic: Heuristic,
};
/**
 * A trace, and the search that it is of.
 */
export type Traced = {
/**
 * By default the trace's first.
 */
board: Board | null,
/**
 * A goal that the trace labels comes first.
 */
goal: Goal, heuristic: Heuristic,
/**
 * The boards, in any form.
 */
text: string,
};
/**
 * Why a board is unsolvable, and the ways out.
 */
export type Unsolvable = {
/**
 * The board's inversions.
 */
inversions: number,
/**
 * The blank's row, counted from 1, on the even widths where it matters.
 */
blankRow: number | null,
/**
 * Whether the inversions, plus that row, would have to be even.
 */
needsEven: boolean,
/**
 * Two neighbouring tiles that make it solvable when lifted out and swapped.
 */
swap: [number, number],
/**
 * A named goal that it can reach.
 */
otherGoal: Goal | null,
/**
 * Whether that is the usual goal, so that the one in force is the likeliest mistake.
 */
doubtsGoal: boolean,
};
/**
 * What became of some moves.
 */
export type Verdict = {
/**
 * Where they start.
 */
board: Board,
/**
 * Whether all are legal and end on the goal, or there is rightly said to be no solution.
 */
solves: boolean,
/**
 * How many there are.
 */
length: number,
/**
 * The fewest that would do, if that is proven and moves are what counts.
 */
shortestLength: number | null,
/**
 * The length of the best solution that we found.
 */
bestLength: number | null,
/**
 * No solution costs less than this.
 */
lowerBound: number | null,
/**
 * The first that can't be made.
 */
illegalMove: IllegalMove | null,
/**
 * Whether they fail, but would solve it if each direction were read the opposite way.
 */
solvesFlipped: boolean,
/**
 * Where the legal ones end.
 */
finalBoard: Board,
/**
 * Where they should end.
 */
goal: Goal,
/**
 * As they were read, in the blank's directions. Tiles and boards have none past an illegal one.
 */
moves: Array<Direction>,
/**
 * Whether they fail, but would solve it from the last to the first.
 */
solvesBackwards: boolean,
/**
 * Another named goal that they end on.
 */
reachedGoal: Goal | null,
/**
 * Whether the answer is that there is no solution.
 */
saysUnsolvable: boolean,
/**
 * As in a solution, if they fail.
 */
nearerGoal: Goal | null,
/**
 * What they cost, which is their length unless tile costs or pushes are counted.
 */
cost: number,
/**
 * The cost of the best solution that we found.
 */
bestCost: number | null,
/**
 * What is wrong with a count of nodes that came with them.
 */
findings: Array<Finding>,
};
/**
 * All that the Play place shows.
 */
export type View = {
id: Id,
/**
 * Changes when another game is put on the board, and never by a move. The id can't tell
 * that, as a move may be made in a copy. Nor can the start, as two games may share one.
 */
gamesShown: number, position: Position, start: Board,
/**
 * What Solve, Compare and a link are about.
 */
boardToSolve: Board, deal: DealView,
/**
 * Whether the board came from elsewhere, so that `deal` says nothing of it.
 */
isApartFromDeal: boolean,
/**
 * The level that it was shuffled at.
 */
level: string | null,
/**
 * The day whose puzzle this is.
 */
day: number | null, moveCount: number, recentMoves: Array<Direction>, lastStep: Step | null, milliseconds: number, par: Par | null, needsPar: boolean, win: Win | null,
/**
 * A harder game to offer.
 */
stepUp: DealView | null, hint: Hint | null, routePosition: number | null,
/**
 * Whether Hint gives the method, unless the player has chosen.
 */
suitsMethod: boolean, isStuck: boolean, isTimed: boolean, isPaused: boolean, isInPlayback: boolean, isSolved: boolean, canUndo: boolean, canRedo: boolean, canRestart: boolean, canResume: boolean,
};
/**
 * A move that led away from the goal.
 */
export type Waste = {
/**
 * Its place in the game, counted from 1.
 */
index: number,
/**
 * The board that it was made on.
 */
board: Board,
/**
 * The move itself.
 */
played: Step,
/**
 * A move that leads towards the goal.
 */
better: Step,
};
/**
 * The result that is showing.
 */
export type Win = {
/**
 * What it counts for.
 */
standing: Standing,
/**
 * How many moves were wasted, if par is proven. Only then can it be reviewed.
 */
overPar: number | null,
/**
 * From one to three, once something is known of par.
 */
stars: number | null,
};
/**
 * A board, and what is known of it.
 */
export type Witness = {
/**
 * The board.
 */
board: Board,
/**
 * Its h.
 */
h: Decimal,
/**
 * Its true distance.
 */
distance: number,
/**
 * A shortest solution.
 */
moves: Array<Direction>,
/**
 * The neighbour to which h falls by more than the move costs, if that is its fault.
 */
next: Inconsistency | null,
/**
 * What its h is made of.
 */
terms: Array<Term>,
};
/**
 * Why a workbook can't be read.
 */
export type WorkbookError = {
"reason": "BadWorkbook"
} | {
"reason": "LargeWorkbook", limit: number,
};
export type Cause = BoardError | OptionError | TextError | CallError | ClassError | DiagnosisError | GradingError | WorkbookError | GameError | AnswerError | ListError | SavedError | SearchError | FormulaError | SolverError | ShuffleError | BackupError;
export type HeuristicName = "manhattan" | "misplaced" | "linear-conflict" | "pattern-db" | "exact" | "euclidean" | "row-column" | "gaschnig" | "nilsson";
export type Jobs = {
  search: { task: { kind: "search" } & SearchTask, progress: SearchProgress, output: SearchResult },
  solving: { task: { kind: "solving" } & SolveCall, progress: SolveProgress, output: SolveAnswer },
  comparison: { task: { kind: "comparison" } & SearchTask, progress: SearchProgress, output: ComparisonResult },
  console: { task: { kind: "console" } & SearchRequest, progress: null, output: SearchReport },
  review: { task: { kind: "review" } & PlayedGame, progress: Count, output: ReviewResult },
  explorer: { task: { kind: "explorer" } & Exploration, progress: Recorded, output: Recorded },
  study: { task: { kind: "study" } & Sample, progress: Count, output: StudyResult },
  quality: { task: { kind: "quality" } & Candidate, progress: Count, output: QualityReport },
  counterexample: { task: { kind: "counterexample" } & Suspect, progress: Count, output: Counterexample | null },
  checking: { task: { kind: "checking" } & Attempt, progress: null, output: CheckResult },
  marking: { task: { kind: "marking" } & Class, progress: Count, output: Marks },
  problems: { task: { kind: "problems" } & Problems, progress: Count, output: Key },
  tracing: { task: { kind: "tracing" } & Traced, progress: null, output: TraceReport },
  counting: { task: { kind: "counting" } & Counted, progress: Count, output: CountReport },
  planning: { task: { kind: "planning" } & HandedIn, progress: null, output: Plans },
  judging: { task: { kind: "judging" } & Probed, progress: null, output: Graded },
};
export type Task = Jobs[keyof Jobs]["task"];
}
