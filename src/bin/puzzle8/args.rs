//! The command line.

use std::path::PathBuf;
use std::sync::Once;
use std::time::Duration;

use board::message::excerpt;
use board::reading::boards::Listing;
use board::reading::text::MAX_TEXT;
use clap::error::{ContextKind, ContextValue};
use clap::{Parser, Subcommand, value_parser};
use diagnosis::exposing::Expose;
use eight_puzzle::{Algorithm, Board, Cost, Goal, Size};
use solver::Heuristic;

use crate::method::{self, RuleFlags};
use crate::{input, output};

/// Exits at a mistake. Only the start of a bad value is quoted, so that the reason stays in sight.
pub fn read() -> Args {
    Args::try_parse().unwrap_or_else(|mut error| {
        if let Some(ContextValue::String(value)) = error.get(ContextKind::InvalidValue) {
            error.insert(ContextKind::InvalidValue, ContextValue::String(excerpt(value)));
        }
        error.exit()
    })
}

/// The 8-puzzle and its larger kin. With no command, play the game.
#[derive(Parser)]
#[command(
    name = "puzzle8",
    version,
    after_help = "\
Examples:
  puzzle8                                    Play
  puzzle8 solve \"8 6 7/2 5 4/3 0 1\"          Find a shortest solution
  puzzle8 check \"1 2 3/4 0 6/7 5 8\" DR       Mark an answer
  puzzle8 grade puzzle.py --trust            Say what is wrong with your own A*
  puzzle8 heuristic \"sum(dx + dy)\"           Judge a heuristic of your own
  puzzle8 shuffle --distance 12 --count 30 | puzzle8 solve - --csv
                                             Make problems and their answer key

Moves name the way that the blank goes.
Exit status: 0 solved; 1 unsolvable, a limit, or moves that don't solve; 2 unreadable input."
)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    Solve(Solve),
    Compare(Compare),
    Check(Check),
    Grade(crate::grade::Args),
    Diagnose(crate::diagnose::Args),
    Shuffle(Shuffle),
    Study(Study),
    Heuristic(Judge),
}

/// Solve a board, or every board in some files
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  puzzle8 solve 867254301
  puzzle8 solve \"2 8 3/1 6 4/7 0 5\" --goal spiral
  puzzle8 solve start-and-goal.txt --pairs
  puzzle8 solve boards.txt --algorithm idastar --heuristic linear-conflict --json
  puzzle8 solve 724506831 --heuristic \"sum(sqrt(dx^2 + dy^2))\" --steps
  puzzle8 solve 724506831 --ties board --trace --max-nodes 20
  puzzle8 solve easy.txt hard.txt --summary
  puzzle8 solve 236107485 --algorithm ucs --cost tile
  puzzle8 solve 724506831 --cost pushes
  puzzle8 shuffle --size 6x6 | puzzle8 solve - --time-limit 5

Ctrl-C gives the best solution so far.")]
pub struct Solve {
    #[command(flatten)]
    pub boards: Boards,
    #[arg(long, help = format!("{} [default: A* up to nine cells or with a heuristic or rule, else automatic]", method::algorithms()))]
    pub algorithm: Option<Algorithm>,
    #[arg(long, allow_hyphen_values = true, value_parser = method::heuristic, help = method::heuristics())]
    pub heuristic: Option<Heuristic>,
    /// Count all the shortest solutions and list the first 100, up to 16 cells
    #[arg(long)]
    pub all: bool,
    /// Print each board of the solution, with its g, h and f
    #[arg(long)]
    pub steps: bool,
    /// Print each node in the order taken, with its g, h and f. With no algorithm, it means A*
    #[arg(long)]
    pub trace: bool,
    /// End with the count of boards, and the means of those solved. CSV gets only these
    #[arg(long)]
    pub summary: bool,
    /// Name the way that each tile goes, and not the blank
    #[arg(long)]
    pub tile_moves: bool,
    #[command(flatten)]
    pub limits: Limits,
    /// How many cores to use, for many boards or one hard one [default: all]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    #[command(flatten)]
    pub format: FormatFlags,
    #[command(flatten)]
    pub rules: RuleFlags,
}

/// Compare Manhattan distance and misplaced tiles under A*, or any other methods
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  puzzle8 compare \"7 2 4/5 0 6/8 3 1\"
  puzzle8 compare boards.txt --csv
  puzzle8 compare 724506831 --heuristic \"manhattan + misplaced\"
  puzzle8 compare 724506831 --algorithm bfs,dfs,iddfs,greedy,astar --heuristic manhattan

Each algorithm runs with each heuristic. One method by itself is set beside the usual two.")]
#[command(mut_arg("cost", |cost| cost.value_name("moves|tile").help("What a move costs: 1, or its tile's number [default: moves]")))]
pub struct Compare {
    #[command(flatten)]
    pub boards: Boards,
    #[arg(long, value_delimiter = ',', help = format!("Any of {}, parted by commas [default: astar]", method::algorithms()))]
    pub algorithm: Vec<Algorithm>,
    #[arg(long, allow_hyphen_values = true, value_parser = method::heuristic, help = format!("{}. Repeat the flag for more", method::heuristics()))]
    pub heuristic: Vec<Heuristic>,
    #[command(flatten)]
    pub limits: Limits,
    #[command(flatten)]
    pub format: FormatFlags,
    #[command(flatten)]
    pub rules: RuleFlags,
}

/// Judge a heuristic on all 181,440 boards: is it admissible, and is it consistent?
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  puzzle8 heuristic row-column
  puzzle8 heuristic \"sum(sqrt(dx^2 + dy^2))\"
  puzzle8 heuristic \"max(linear_conflict, gaschnig)\" --goal spiral --json
  puzzle8 heuristic --values mine.txt
  puzzle8 heuristic manhattan --values mine.txt

A formula has numbers, + - * / % ^, comparisons (1 or 0), sqrt, abs, floor, ceil, round, min, max
and the heuristics' names. sum(…) runs over the tiles: dx and dy are a tile's columns and rows from
home, and tile is its number.")]
pub struct Judge {
    #[arg(value_name = "NAME|FORMULA", required_unless_present = "values", value_parser = method::heuristic, help = method::heuristics())]
    pub heuristic: Option<Heuristic>,
    #[command(flatten)]
    pub goal: GoalFlag,
    /// Judge what your own program printed: boards, each followed by its h (- for standard input)
    #[arg(long, value_name = "FILE")]
    pub values: Option<String>,
    /// What a move costs: 1, or its tile's number
    #[arg(long, value_name = "moves|tile", default_value_t)]
    pub cost: Cost,
    /// Print the verdict as JSON
    #[arg(long)]
    pub json: bool,
}

/// Mark a list of moves, or a whole class
#[derive(clap::Args)]
#[command(
    override_usage = "puzzle8 check [OPTIONS] <BOARD> <MOVES>\n       puzzle8 check [OPTIONS] <BOARD> <FILE|FOLDER>...\n       puzzle8 check [OPTIONS] <FILE>"
)]
#[command(after_help = "\
Examples:
  puzzle8 check \"1 0 3/4 2 6/7 5 8\" DDR
  puzzle8 check \"1 0 3/4 2 6/7 5 8\" \"2 5 8\"
  puzzle8 check \"1 0 3/4 2 6/7 5 8\" \"up, up, left\" --tile-moves
  puzzle8 check \"1 0 3/4 2 6/7 5 8\" what-my-program-printed.txt
  puzzle8 check \"1 0 3/4 2 6/7 5 8\" submissions/ --output marks.csv
  puzzle8 check \"1 0 3/4 2 6/7 5 8\" names-and-answers.xlsx
  puzzle8 check class.csv --moves-column Answer --output marks.csv")]
pub struct Check {
    /// A board; or by itself, a class list of name, board and moves as CSV, .xlsx or .ods (- for standard input)
    #[arg(value_name = "BOARD|FILE")]
    pub source: String,
    /// Directions, as in UULDR or "up, left", the tiles moved, a path of boards, or a file of these. For a class: a list, several files or a folder
    pub moves: Vec<String>,
    #[command(flatten)]
    pub goal: GoalFlag,
    /// Seconds to search each board, so that a verdict may depend on the machine [default: a proof up to 16 cells, a fixed amount of work above]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// What a move costs: 1, or its tile's number. With pushes, a line of tiles slid at once costs 1
    #[arg(long, value_name = "moves|tile|pushes", default_value_t)]
    pub cost: Cost,
    /// Read directions as the tile's, not the blank's
    #[arg(long)]
    pub tile_moves: bool,
    /// Print only a total for each student
    #[arg(long)]
    pub totals: bool,
    #[command(flatten)]
    pub format: FormatFlags,
    #[command(flatten)]
    pub columns: ListFlags,
}

#[derive(clap::Args)]
#[command(
    next_help_heading = "In a class list, where a column is named by its title or its number from 1"
)]
pub struct ListFlags {
    /// The column of answers
    #[arg(long, value_name = "COLUMN")]
    pub moves_column: Option<String>,
    /// The column of boards
    #[arg(long, value_name = "COLUMN")]
    pub board_column: Option<String>,
    /// The column of goals
    #[arg(long, value_name = "COLUMN")]
    pub goal_column: Option<String>,
    /// The column of names
    #[arg(long, value_name = "COLUMN")]
    pub name_column: Option<String>,
    /// The column of nodes expanded, or none [default: any that is titled so]
    #[arg(long, value_name = "COLUMN")]
    pub count_column: Option<String>,
    /// The workbook's sheet [default: the first with a class in it]
    #[arg(long, value_name = "NAME")]
    pub sheet: Option<String>,
}

impl ListFlags {
    pub fn are_chosen(&self) -> bool {
        let Self { moves_column, board_column, goal_column, name_column, count_column, sheet } =
            self;
        [moves_column, board_column, goal_column, name_column, count_column, sheet]
            .iter()
            .any(|it| it.is_some())
    }
}

/// Print random solvable boards, all different
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  puzzle8 shuffle --size 4x4
  puzzle8 shuffle --size 5x5 --moves 40
  puzzle8 shuffle --distance 12 --count 30 --seed 1
  puzzle8 shuffle --distance 18 --count 30 --expose no-update")]
pub struct Shuffle {
    /// Width and height, from 2 to 10 [default: 3x3, or the goal's]
    #[arg(long, value_name = "WxH")]
    pub size: Option<Size>,
    #[command(flatten)]
    pub goal: GoalFlag,
    /// Exactly this many moves from the goal (up to nine cells)
    #[arg(long, value_name = "N")]
    pub distance: Option<u32>,
    /// A random walk of this many moves from the goal, up to 100,000, never undoing the last
    #[arg(long, value_name = "N", conflicts_with = "distance")]
    pub moves: Option<u32>,
    /// Boards on which A* with this mistake gives a wrong answer: no-update, counts-blank, greedy, edge-wrap, blank-inversions, or common for the first three in turn
    #[arg(long, value_name = "MISTAKE", num_args = 0..=1, default_missing_value = "common", conflicts_with = "moves")]
    pub expose: Option<Expose>,
    /// The same seed gives the same boards
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How many boards, up to a million
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(..=1_000_000))]
    pub count: u64,
    #[command(flatten)]
    pub format: CsvFlags,
}

/// Measure the mean nodes and branching factor at each distance on 3×3
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  puzzle8 study
  puzzle8 study --per-depth 20 --seed 7 --csv")]
pub struct Study {
    /// How many boards to sample at each distance
    #[arg(long, value_name = "N", default_value_t = 100)]
    pub per_depth: u32,
    /// The same seed gives the same sample
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// Add A* with this heuristic or formula, as the column "own"
    #[arg(long, allow_hyphen_values = true, value_parser = method::heuristic)]
    pub heuristic: Option<Heuristic>,
    #[command(flatten)]
    pub format: CsvFlags,
}

#[derive(clap::Args)]
pub struct Boards {
    /// A board such as "1 2 3/4 0 6/7 5 8", one or more files of boards, or - for standard input
    #[arg(value_name = "BOARD|FILE|-", required = true)]
    pub source: Vec<String>,
    #[command(flatten)]
    pub goal: GoalFlag,
    /// Each second board is the goal of the one before
    #[arg(long, conflicts_with = "each")]
    pairs: bool,
    /// Every board is a problem, unless it is labelled as a goal
    #[arg(long)]
    each: bool,
}

impl Boards {
    /// Once a goal is given, no board of the text is needed for one.
    pub fn listing(&self) -> Option<Listing> {
        let each = (self.each || self.goal.goal.is_some()).then_some(Listing::Each);
        self.pairs.then_some(Listing::Pairs).or(each)
    }
}

#[derive(Clone, Copy, clap::Args)]
pub struct GoalFlag {
    /// ordered, blank-first, spiral, a board, or a file with one [default: ordered]
    #[arg(long, value_parser = goal)]
    goal: Option<Goal>,
}

fn goal(text: &str) -> anyhow::Result<Goal> {
    match text.parse() {
        Ok(named @ (Goal::Ordered | Goal::BlankFirst | Goal::Spiral)) => Ok(named),
        _ if input::is_file(text) => Ok(input::text(text, MAX_TEXT)?.parse()?),
        goal => Ok(goal?),
    }
}

impl GoalFlag {
    pub fn or_usual(&self) -> Goal {
        self.goal.unwrap_or_default()
    }

    /// A board's own goal comes first. The first time that it overrules the flag, the user is told.
    pub fn or_own(&self, own: Option<Goal>, board: Board) -> Goal {
        static TELLING: Once = Once::new();
        if own
            .zip(self.goal)
            .is_some_and(|(own, flag)| own.board(board.size()) != flag.board(board.size()))
        {
            TELLING.call_once(|| {
                output::note("where the input gives a goal, that is used in place of --goal")
            });
        }
        own.unwrap_or(self.or_usual())
    }
}

#[derive(clap::Args)]
pub struct Limits {
    /// Seconds to search each board [default: 2 above 16 cells and for pushes on 2×8; otherwise 60, or no limit for the fewest moves with no method named]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// The most nodes to expand in each search
    #[arg(long, value_name = "N")]
    pub max_nodes: Option<u64>,
}

fn seconds(text: &str) -> Result<Duration, eight_puzzle::Error> {
    solver::time_limit(text.trim_end_matches('s').parse().unwrap_or(f64::NAN))
}

#[derive(clap::Args)]
pub struct FormatFlags {
    /// Print a line of JSON for each board
    #[arg(long, conflicts_with = "csv")]
    pub json: bool,
    #[command(flatten)]
    pub rest: CsvFlags,
}

#[derive(clap::Args)]
pub struct CsvFlags {
    /// Print CSV
    #[arg(long)]
    csv: bool,
    /// Write to this file, in UTF-8. A name that ends in .csv gets CSV
    #[arg(long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

impl CsvFlags {
    pub fn is_csv(&self) -> bool {
        let ending = self.output.as_ref().and_then(|file| file.extension());
        self.csv || ending.is_some_and(|ending| ending.eq_ignore_ascii_case("csv"))
    }
}
