//! Marks a list of moves: do they solve the board, and how do they compare with the shortest?

use board::replay::{Move, Replay};
use board::{Board, Cost, Direction, Goal, Puzzle, Result};
use diagnosis::finding::Finding;
use notation::moves::Task;
use serde::Serialize;

use crate::best::Best;
use crate::error::ClassError;
use crate::marking::Rules;
use crate::ties::Miscount;

/// What became of some moves.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Verdict {
    /// Where they start.
    pub board: Board,
    /// Whether all are legal and end on the goal, or there is rightly said to be no solution.
    pub solves: bool,
    /// How many there are.
    pub length: usize,
    /// The fewest that would do, if that is proven and moves are what counts.
    pub shortest_length: Option<u32>,
    /// The length of the best solution that we found.
    pub best_length: Option<u32>,
    /// No solution costs less than this.
    pub lower_bound: Option<u32>,
    /// The first that can't be made.
    pub illegal_move: Option<IllegalMove>,
    /// Whether they fail, but would solve it if each direction were read the opposite way.
    pub solves_flipped: bool,
    /// Where the legal ones end.
    pub final_board: Board,
    /// Where they should end.
    pub goal: Goal,
    /// As they were read, in the blank's directions. Tiles and boards have none past an illegal one.
    pub moves: Vec<Direction>,
    /// Whether they fail, but would solve it from the last to the first.
    pub solves_backwards: bool,
    /// Another named goal that they end on.
    pub reached_goal: Option<Goal>,
    /// Whether the answer is that there is no solution.
    pub says_unsolvable: bool,
    /// As in a solution, if they fail.
    pub nearer_goal: Option<Goal>,
    /// What they cost, which is their length unless tile costs or pushes are counted.
    pub cost: u32,
    /// The cost of the best solution that we found.
    pub best_cost: Option<u32>,
    /// What is wrong with a count of nodes that came with them.
    pub findings: Vec<Finding>,
    #[serde(skip)]
    pub(crate) miscount: Option<Miscount>,
    /// The legal ones, as the blank's directions.
    #[serde(skip)]
    pub played: Vec<Direction>,
    #[serde(skip)]
    pub(crate) tile_moves: bool,
    #[serde(skip)]
    pub(crate) counted: Cost,
}

/// A move that can't be made.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct IllegalMove {
    /// Its place in the list, counted from 1.
    pub index: usize,
    /// Why not.
    pub message: String,
    /// The same, for a host to word.
    #[serde(skip)]
    pub error: board::Error,
}

/// A verdict in one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Grade {
    Shortest,
    Longer,
    Solves,
    Flipped,
    Illegal,
    Unsolved,
    Unsolvable,
    Miscounted,
}

/// The single moves of a list, each with its entry's place. A tile in line with the blank is pushed,
/// with all that lie between them.
fn with_lines(mut board: Board, written: &[Move]) -> Vec<(Move, usize)> {
    let mut moves = Vec::new();
    for (entry, &step) in written.iter().enumerate() {
        let line = match step {
            Move::Tile(tile) => u8::try_from(tile).ok().and_then(|tile| board.line_to(tile)),
            _ => None,
        };
        let steps = line.map_or(vec![step], |(_, tiles)| {
            tiles.into_iter().map(|tile| Move::Tile(tile.into())).collect()
        });
        board = Replay::new(board, steps.iter().copied()).board;
        moves.extend(steps.into_iter().map(|step| (step, entry)));
    }
    moves
}

impl Verdict {
    /// Reads an answer, and replays its moves.
    pub fn new(board: &Board, text: &str, rules: &Rules) -> Result<Self> {
        let Rules { ref goal, tile_moves, cost, .. } = *rules;
        let goal_board = goal.board(board.size())?;
        let answer = Task { start: *board, goal: goal_board, tile_moves }.read(text);
        let says_unsolvable = answer == Ok(None);
        let written = answer.clone().ok().flatten().unwrap_or_default();
        let entries = if cost == Cost::Pushes { with_lines(*board, &written) } else { Vec::new() };
        let moves = if entries.is_empty() {
            written
        } else {
            entries.iter().map(|&(step, _)| step).collect()
        };
        let replay = Replay::new(*board, moves.iter().copied());
        let ends_on = |named: &Goal| {
            named.board(board.size()).is_ok_and(|end| end != goal_board && replay.ends_on(end))
        };
        let reached_goal = Goal::NAMED.into_iter().find(ends_on).filter(|_| !moves.is_empty());
        match (Puzzle::new(*board, goal), reached_goal) {
            (Err(_), Some(reached)) => {
                Err(ClassError::SolvedForAnother { reached: reached.to_string() })?
            }
            (Err(unsolvable), None) if !says_unsolvable => Err(unsolvable)?,
            _ => answer.map(drop)?,
        }
        let solves =
            if says_unsolvable { !board.reaches(&goal_board) } else { replay.ends_on(goal_board) };
        let would_solve = |moves: &mut dyn Iterator<Item = Move>| {
            !solves && Replay::new(*board, moves).ends_on(goal_board)
        };
        // A path that begins at the goal begins with a jump there.
        let backwards =
            || moves.strip_prefix(&[Move::Jump]).unwrap_or(&moves).iter().copied().rev();
        let direction =
            |step: &Move| if let Move::Blank(direction) = step { Some(*direction) } else { None };
        let Replay { board: final_board, played, refusal } = replay;
        Ok(Self {
            cost: if cost == Cost::Moves {
                moves.len() as u32
            } else {
                cost.total(*board, &played)
            },
            best_cost: None,
            counted: cost,
            board: *board,
            solves,
            length: moves.len(),
            shortest_length: None,
            best_length: None,
            lower_bound: None,
            illegal_move: refusal.map(|error| IllegalMove {
                index: entries.get(played.len()).map_or(played.len(), |&(_, entry)| entry) + 1,
                message: error.to_string(),
                error,
            }),
            solves_flipped: would_solve(&mut moves.iter().map(|step| step.flipped())),
            final_board,
            goal: *goal,
            moves: moves
                .iter()
                .map(direction)
                .collect::<Option<_>>()
                .unwrap_or_else(|| played.clone()),
            solves_backwards: would_solve(&mut backwards())
                || would_solve(&mut backwards().map(Move::flipped)),
            reached_goal,
            says_unsolvable,
            nearer_goal: None,
            findings: Vec::new(),
            miscount: None,
            played,
            tile_moves,
        })
    }

    /// Adds what a search found. Moves that meet its lower bound are themselves the proof.
    pub fn against(self, best: Best) -> Self {
        let (best_length, best_cost) = best.solution.unzip();
        let least = Some(best.lower_bound);
        let is_proven = best_cost == least || (self.solves && Some(self.cost) == least);
        Self {
            shortest_length: least.filter(|_| is_proven && self.counted == Cost::Moves),
            best_length,
            best_cost,
            lower_bound: least,
            nearer_goal: best.nearer_goal().filter(|_| !self.solves),
            ..self
        }
    }

    /// Whether the moves solve it, and any count of nodes is possible.
    pub fn is_right(&self) -> bool {
        self.solves && self.miscount.is_none()
    }

    /// One word for the verdict. It speaks of whatever cost is counted.
    pub fn grade(&self) -> Grade {
        if self.solves && !self.is_right() { Grade::Miscounted } else { self.grade_of_moves() }
    }

    pub(crate) fn grade_of_moves(&self) -> Grade {
        match self.best_cost {
            _ if self.solves && self.says_unsolvable => Grade::Unsolvable,
            _ if self.solves && Some(self.cost) == self.lower_bound => Grade::Shortest,
            Some(best) if self.solves && self.cost > best => Grade::Longer,
            _ if self.solves => Grade::Solves,
            _ if self.solves_flipped => Grade::Flipped,
            _ if self.illegal_move.is_some() => Grade::Illegal,
            _ => Grade::Unsolved,
        }
    }
}
