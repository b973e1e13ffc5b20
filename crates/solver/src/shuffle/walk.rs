//! Random walks from the goal, which never undo the last move.

use std::collections::BTreeSet;

use board::option::OptionError;
use board::{Board, Direction, MAX_MOVES, Result};

use super::error::ShuffleError;
use super::{Shuffler, solvable_count};

/// The ends of a walk this long may be too many to list quickly.
const LONG_WALK: u32 = 30;

/// Where a walk has got to.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Walk {
    board: Board,
    /// The cell that the blank has just left.
    left: Option<u8>,
}

impl Walk {
    /// The cells that the blank may go to.
    fn exits(&self) -> impl Iterator<Item = usize> {
        let beside = |direction| self.board.size().beside(self.board.blank(), direction);
        Direction::ALL.into_iter().filter_map(beside).filter(|&cell| Some(cell as u8) != self.left)
    }

    fn to(&self, cell: usize) -> Self {
        let blank = self.board.blank();
        Self { board: self.board.swapped(blank, cell), left: Some(blank as u8) }
    }
}

impl Shuffler {
    /// The ends of `count` walks, all different.
    pub(super) fn walks(&mut self, goal: Board, moves: u32, count: u64) -> Result<Vec<Board>> {
        if moves as usize > MAX_MOVES {
            let most = MAX_MOVES as u64;
            return Err(OptionError::OutOfRange { option: "moves", least: 0, most }.into());
        }
        let too_few = |available| Err(ShuffleError::TooFewWalks { count, moves, available }.into());
        let most = most_ends(&goal, moves);
        if moves > LONG_WALK && count > most {
            return too_few(most);
        }

        let (start, count) = (Walk { board: goal, left: None }, count as usize);
        let (mut boards, mut drawn, mut repeats) = (Vec::new(), BTreeSet::new(), 0);
        while boards.len() < count && repeats < 100 + boards.len() / 2 {
            let board = self.walk(start, moves);
            match drawn.insert(Box::<[u8]>::from(board.tiles())) {
                true => boards.push(board),
                false => repeats += 1,
            }
        }
        if boards.len() < count {
            // So many repeats show that the ends are few enough to list, and to draw the rest from.
            let mut others = ends(start, moves);
            if others.len() < count {
                return too_few(others.len() as u64);
            }
            others.retain(|board| !drawn.contains(board.tiles()));
            let picks = self.sample(others.len() as u32, (count - boards.len()) as u32);
            boards.extend(picks.into_iter().map(|index| others[index as usize]));
        }
        Ok(boards)
    }

    fn walk(&mut self, start: Walk, moves: u32) -> Board {
        let step = |walk: Walk, _| {
            let pick = self.below(walk.exits().count() as u32);
            walk.to(walk.exits().nth(pick as usize).expect("the pick is below the count"))
        };
        (0..moves).fold(start, step).board
    }
}

/// Every move takes the blank to the other colour of a chessboard, so it ends on a known one.
fn most_ends(goal: &Board, moves: u32) -> u64 {
    let size = goal.size();
    let is_end = |&cell: &usize| size.steps(cell, goal.blank()) % 2 == moves as usize % 2;
    solvable_count(size) / size.cells() as u64 * (0..size.cells()).filter(is_end).count() as u64
}

/// Every board on which a walk of so many moves can end.
fn ends(start: Walk, moves: u32) -> Vec<Board> {
    let step = |walks: &[Walk]| {
        let mut next: Vec<_> =
            walks.iter().flat_map(|walk| walk.exits().map(|cell| walk.to(cell))).collect();
        next.sort_unstable();
        next.dedup();
        next
    };
    let mut walks = if moves.is_multiple_of(2) { vec![start] } else { step(&[start]) };
    for _ in 0..moves / 2 {
        let next = step(&step(&walks));
        // Once two more moves change nothing, no more will.
        if next == walks {
            break;
        }
        walks = next;
    }
    walks.dedup_by_key(|walk| walk.board);
    walks.into_iter().map(|walk| walk.board).collect()
}
