//! Marks a list of moves: do they solve the board, and how do they compare with the shortest?

use serde::Serialize;

use crate::board::{Board, Direction, Goal, Puzzle};
use crate::error::{Result, plural};
use crate::notation::moves::{self, Move};
use crate::solver::Solution;

/// What became of some moves.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    /// Where they start.
    pub board: Board,
    /// Whether all are legal and end on the goal.
    pub solves: bool,
    /// How many there are.
    pub length: usize,
    /// The fewest that would do, if that is proven.
    pub shortest_length: Option<u32>,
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
pub struct IllegalMove {
    /// Its place in the list, counted from 1.
    pub index: usize,
    /// Why not.
    pub message: String,
    /// The same, for a host to word.
    #[serde(skip)]
    pub error: crate::error::Error,
}

fn replay(
    start: &Board,
    moves: impl Iterator<Item = Move>,
) -> (Board, Vec<Direction>, Option<IllegalMove>) {
    let (mut board, mut played) = (*start, Vec::new());
    for step in moves {
        match step.on(&board).and_then(|direction| Ok((direction, board.moved(direction)?))) {
            Ok((direction, next)) => {
                played.push(direction);
                board = next;
            }
            Err(error) => {
                let illegal =
                    IllegalMove { index: played.len() + 1, message: error.to_string(), error };
                return (board, played, Some(illegal));
            }
        }
    }
    (board, played, None)
}

impl Verdict {
    /// Replays `moves`. With `tile_moves`, their directions are the tiles' and not the blank's.
    pub fn new(board: &Board, goal: &Goal, moves: &str, tile_moves: bool) -> Result<Self> {
        let moves = moves::read(moves, board.size())?;
        let goal = Puzzle::new(*board, goal)?.goal;
        let read = |flip: bool| {
            replay(board, moves.iter().map(|&step| if flip { step.flipped() } else { step }))
        };
        let (final_board, played, illegal_move) = read(tile_moves);
        let solves = final_board == goal && illegal_move.is_none();
        let solves_flipped = !solves && matches!(read(!tile_moves), (end, _, None) if end == goal);
        Ok(Self {
            board: *board,
            solves,
            length: moves.len(),
            shortest_length: None,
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
            lower_bound: best.lower_bound,
            ..self
        }
    }

    /// One word for the verdict.
    pub fn grade(&self) -> &'static str {
        match self.shortest_length {
            Some(shortest) if self.solves && shortest as usize == self.length => "shortest",
            Some(_) if self.solves => "longer",
            None if self.solves => "solves",
            _ if self.solves_flipped => "flipped",
            _ if self.illegal_move.is_some() => "illegal",
            _ => "unsolved",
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
            "shortest" => format!("Solves it in {length}, the shortest possible."),
            "longer" => format!(
                "Solves it in {length}, {} more than needed: {shortest}.",
                self.length - self.lower_bound as usize
            ),
            "solves" => format!("Solves it in {length}; {shortest}."),
            "flipped" if self.tile_moves => {
                format!("{failure}. These work as the blank's directions: leave out --tile-moves.")
            }
            "flipped" => format!(
                "{failure}. These work as the tiles' directions, not the blank's: --tile-moves accepts them."
            ),
            _ => format!("{failure}; {shortest}."),
        }
    }
}
