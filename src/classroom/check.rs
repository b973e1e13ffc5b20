//! Marks a list of moves: do they solve the board, and how do they compare with the shortest?

use serde::Serialize;

use crate::board::{Board, Direction, Goal, Puzzle};
use crate::error::{Result, plural};
use crate::notation::moves::{self, Replay};
use crate::solver::Solution;

/// What became of some moves.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Verdict {
    /// Where they start.
    pub board: Board,
    /// Whether all are legal and end on the goal.
    pub solves: bool,
    /// How many there are.
    pub length: usize,
    /// The fewest that would do, if that is proven.
    pub shortest_length: Option<u32>,
    /// The length of the best solution that we found.
    pub best_length: u32,
    /// No solution is shorter than this.
    pub lower_bound: u32,
    /// The first that can't be made.
    pub illegal_move: Option<IllegalMove>,
    /// Whether they fail, but would solve it if each direction were read the opposite way.
    pub solves_flipped: bool,
    /// Where the legal ones end.
    pub final_board: Board,
    /// The legal ones, as the blank's directions.
    #[serde(skip)]
    pub played: Vec<Direction>,
    #[serde(skip)]
    tile_moves: bool,
}

/// A move that can't be made.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct IllegalMove {
    /// Its place in the list, counted from 1.
    pub index: usize,
    /// Why not.
    pub message: String,
    /// The same, for a host to word.
    #[serde(skip)]
    pub error: crate::error::Error,
}

/// A verdict in one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
#[allow(missing_docs, reason = "`Verdict::sentence` words each")]
pub enum Grade {
    Shortest,
    Longer,
    Solves,
    Flipped,
    Illegal,
    Unsolved,
}

impl Verdict {
    /// Replays `moves`. With `tile_moves`, their directions are the tiles' and not the blank's.
    pub fn new(board: &Board, goal: &Goal, moves: &str, tile_moves: bool) -> Result<Self> {
        let goal = Puzzle::new(*board, goal)?.goal;
        let moves = moves::read(moves, board.size())?;
        let read = |flip: bool| {
            Replay::new(*board, moves.iter().map(|&step| if flip { step.flipped() } else { step }))
        };
        let reaches_goal = |replay: &Replay| replay.board == goal && replay.refusal.is_none();
        let replay = read(tile_moves);
        let solves = reaches_goal(&replay);
        let solves_flipped = !solves && reaches_goal(&read(!tile_moves));
        let Replay { board: final_board, played, refusal } = replay;
        let illegal_move = refusal.map(|error| IllegalMove {
            index: played.len() + 1,
            message: error.to_string(),
            error,
        });
        Ok(Self {
            board: *board,
            solves,
            length: moves.len(),
            shortest_length: None,
            best_length: u32::MAX,
            lower_bound: 0,
            illegal_move,
            solves_flipped,
            final_board,
            played,
            tile_moves,
        })
    }

    /// Adds what a search found. Moves that meet its lower bound are themselves the proof.
    pub fn against(self, best: &Solution) -> Self {
        let is_proven = best.optimal || (self.solves && self.length == best.lower_bound as usize);
        Self {
            shortest_length: is_proven.then_some(best.lower_bound),
            best_length: best.length,
            lower_bound: best.lower_bound,
            ..self
        }
    }

    /// One word for the verdict.
    pub fn grade(&self) -> Grade {
        match self.shortest_length {
            Some(shortest) if self.solves && shortest as usize == self.length => Grade::Shortest,
            _ if self.solves && self.length > self.best_length as usize => Grade::Longer,
            _ if self.solves => Grade::Solves,
            _ if self.solves_flipped => Grade::Flipped,
            _ if self.illegal_move.is_some() => Grade::Illegal,
            _ => Grade::Unsolved,
        }
    }

    /// The verdict in English.
    pub fn sentence(&self) -> String {
        let length = plural(self.length, "move");
        let shortest = match self.shortest_length {
            Some(shortest) => format!("the shortest takes {shortest}"),
            None => format!("the shortest takes at least {}", self.lower_bound),
        };
        let failure = match &self.illegal_move {
            Some(IllegalMove { index, message, .. }) => {
                format!("Doesn't solve it: move {index} is illegal ({message})")
            }
            None => format!("Doesn't solve it: after {length} the board is {}", self.final_board),
        };
        match self.grade() {
            Grade::Shortest => format!("Solves it in {length}, the shortest possible."),
            Grade::Longer if self.shortest_length.is_none() => {
                format!("Solves it in {length}, but {} are enough; {shortest}.", self.best_length)
            }
            Grade::Longer => format!(
                "Solves it in {length}, {} more than needed: {shortest}.",
                self.length - self.lower_bound as usize
            ),
            Grade::Solves => format!("Solves it in {length}; {shortest}."),
            Grade::Flipped if self.tile_moves => {
                format!("{failure}. These work as the blank's directions: leave out --tile-moves.")
            }
            Grade::Flipped => format!(
                "{failure}. These work as the tiles' directions, not the blank's: --tile-moves accepts them."
            ),
            _ => format!("{failure}; {shortest}."),
        }
    }
}
