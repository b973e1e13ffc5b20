//! Random boards. Only `u32`s are drawn, so a seed gives the same boards on every platform.

pub mod error;
mod walk;

use std::collections::BTreeSet;

use board::platform::fresh_seed;
use board::{Board, Error, Goal, Result, Size};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use search::heuristics::exact::Exact;

use crate::shuffle::error::ShuffleError;

/// What kind of board to draw. The default is any solvable 3×3 but the goal, all equally likely.
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
#[warn(missing_docs)]
pub struct ShuffleOptions {
    pub(crate) size: Option<Size>,
    pub(crate) goal: Goal,
    pub(crate) distance: Option<u32>,
    pub(crate) moves: Option<u32>,
    pub(crate) seed: Option<u64>,
}

impl ShuffleOptions {
    /// The default is the goal's size if the goal is a board, else 3×3.
    pub fn size(self, size: impl Into<Option<Size>>) -> Self {
        Self { size: size.into(), ..self }
    }

    /// The goal that the board can reach. The default is [`Goal::Ordered`].
    pub fn goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    /// Draws a board exactly this many moves from the goal. Works up to nine cells.
    pub fn distance(self, distance: impl Into<Option<u32>>) -> Self {
        Self { distance: distance.into(), ..self }
    }

    /// Draws the end of a random walk of this many moves from the goal, up to 100,000, none of
    /// which undoes the last. The way back may be shorter. It can't be given with a distance.
    pub fn moves(self, moves: impl Into<Option<u32>>) -> Self {
        Self { moves: moves.into(), ..self }
    }

    /// The same seed and options give the same board, everywhere.
    pub fn seed(self, seed: impl Into<Option<u64>>) -> Self {
        Self { seed: seed.into(), ..self }
    }

    #[doc(hidden)]
    pub fn goal_board(&self) -> Result<Board> {
        let own_size =
            if let Goal::Board(board) = self.goal { board.size() } else { Size::default() };
        self.goal.board(self.size.unwrap_or(own_size))
    }
}

/// How hard a game is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Hardest,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Hardest];
}

/// A seeded source of boards.
pub struct Shuffler(Pcg32);

impl Shuffler {
    /// Starts the sequence for `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// Seeds are promised to last, and libraries reserve the right to change how they pick from a range.
    pub fn below(&mut self, end: u32) -> u32 {
        loop {
            let number = self.0.next_u32() / (u32::MAX / end);
            if number < end {
                return number;
            }
        }
    }

    /// Any board that can reach `goal`, but for `goal` itself.
    pub fn uniform(&mut self, goal: &Board) -> Board {
        loop {
            let cells = 1..goal.size().cells();
            let board = cells.fold(*goal, |board, cell| {
                board.swapped(cell, self.below(cell as u32 + 1) as usize)
            });
            if board.reaches(goal) && board != *goal {
                return board;
            }
        }
    }

    /// `count` different boards.
    pub fn boards(
        mut self,
        options: &ShuffleOptions,
        count: u64,
    ) -> Result<Box<dyn Iterator<Item = Board>>> {
        let goal = options.goal_board()?;
        if let Some(moves) = options.moves {
            return match options.distance {
                Some(_) => Err(ShuffleError::DistanceAndMoves.into()),
                None => Ok(Box::new(self.walks(goal, moves, count)?.into_iter())),
            };
        }
        let enough = |available: u64| {
            if count > available {
                Err(ShuffleError::TooFewBoards { count, available })
            } else {
                Ok(())
            }
        };
        if let Some(distance) = options.distance {
            let table = table_reaching(&goal, distance)?;
            enough(table.count(distance).into())?;
            let indices = self.sample(table.count(distance), count as u32);
            return Ok(Box::new(
                indices.into_iter().map(move |index| table.board(distance, index)),
            ));
        }
        enough(solvable_count(goal.size()) - 1)?;
        let mut drawn = BTreeSet::new();
        let fresh = std::iter::repeat_with(move || self.uniform(&goal))
            .filter(move |board| drawn.insert(Box::<[u8]>::from(board.tiles())));
        Ok(Box::new(fresh.take(count as usize)))
    }

    /// `count` different numbers below `end`.
    pub fn sample(&mut self, end: u32, count: u32) -> Vec<u32> {
        let mut numbers: Vec<u32> = (0..end).collect();
        for drawn in 0..count {
            numbers.swap(drawn as usize, (drawn + self.below(end - drawn)) as usize);
        }
        numbers.truncate(count as usize);
        numbers
    }

    pub fn at_distance(&mut self, goal: &Board, distance: u32) -> Result<Board> {
        let table = table_reaching(goal, distance)?;
        Ok(table.board(distance, self.below(table.count(distance))))
    }

    /// Small boards get a band of true distances. Large ones get a known distance while they are
    /// easy, and then a random board, or the most scattered of many.
    pub fn at_level(&mut self, goal: &Board, level: Level) -> Result<Board> {
        let size = goal.size();
        if size.is_small() {
            // The bands of 3×3, whose farthest board is 31 moves away, scaled to this board's farthest.
            let (least, most) = [(6, 10), (13, 17), (21, 25), (30, 31)][level as usize];
            let farthest = Exact::shared(goal, "distance")?.farthest();
            let distance = ((least + self.below(most - least + 1)) * farthest).div_ceil(31);
            return self.at_distance(goal, distance);
        }
        let homes = goal.cells_by_tile();
        let steps_home = |tile: u8, cell: usize| {
            if tile == 0 { 0 } else { size.steps(cell, homes[usize::from(tile)].into()) }
        };
        let scatter = |board: &Board| {
            board
                .tiles()
                .iter()
                .enumerate()
                .map(|(cell, &tile)| steps_home(tile, cell))
                .sum::<usize>()
        };
        let easy = 2 * (size.width() + size.height()) - 4;
        let (draws, walk) =
            [(50, Some(easy)), (50, Some(2 * easy)), (1, None), (1000, None)][level as usize];
        let mut best = *goal;
        for _ in 0..draws {
            let board = match walk {
                Some(moves) => self.walk_away(goal, moves, steps_home),
                None => self.uniform(goal),
            };
            best = std::cmp::max_by_key(best, board, scatter);
        }
        Ok(best)
    }

    /// Makes up to `moves` moves, each taking a tile farther from home, so no way back is shorter.
    fn walk_away(
        &mut self,
        goal: &Board,
        moves: usize,
        steps_home: impl Fn(u8, usize) -> usize,
    ) -> Board {
        let mut board = *goal;
        for _ in 0..moves {
            let is_farther = |next: &Board| {
                let tile = board.tiles()[next.blank()];
                steps_home(tile, board.blank()) > steps_home(tile, next.blank())
            };
            let farther: Vec<Board> =
                board.neighbours().map(|(_, next)| next).filter(is_farther).collect();
            if farther.is_empty() {
                break;
            }
            board = farther[self.below(farther.len() as u32) as usize];
        }
        board
    }
}

/// Half of all arrangements are solvable.
fn solvable_count(size: Size) -> u64 {
    (3..=size.cells() as u64).fold(1, u64::saturating_mul)
}

fn table_reaching(goal: &Board, distance: u32) -> Result<std::sync::Arc<Exact>> {
    let table = Exact::shared(goal, "distance")?;
    if distance > table.farthest() {
        return Err(ShuffleError::TooFar {
            size: goal.size().to_string(),
            distance,
            farthest: table.farthest(),
        }
        .into());
    }
    Ok(table)
}

/// Draws a solvable board.
///
/// ```
/// use eight_puzzle::{ShuffleOptions, SolveOptions, shuffle, solve};
///
/// let board = shuffle(&ShuffleOptions::default().distance(12).seed(7))?;
/// assert_eq!(solve(&board, &SolveOptions::default())?.length, 12);
/// # Ok::<(), eight_puzzle::Error>(())
/// ```
///
/// # Errors
///
/// [`ErrorCode::InvalidOption`] if the goal doesn't fit the size, no board is at that distance, or
/// the moves are too many or come with a distance.
pub fn shuffle(options: &ShuffleOptions) -> Result<Board, Error> {
    let shuffler = Shuffler::new(options.seed.unwrap_or_else(fresh_seed));
    Ok(shuffler.boards(options, 1)?.next().expect("one board was asked for"))
}
