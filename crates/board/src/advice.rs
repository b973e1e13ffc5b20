//! Whether a board can reach its goal, and what to tell someone whose board can't.

use serde::Serialize;

use crate::{Board, Direction, Goal, Result};

/// A board and its goal.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Position {
    /// The tiles as they stand.
    pub board: Board,
    /// The goal as it was named.
    pub goal: Goal,
    /// The goal as a board.
    pub goal_board: Board,
    /// Whether the two are the same.
    pub is_solved: bool,
    /// Why the one can't reach the other, if it can't.
    pub unsolvable: Option<Unsolvable>,
}

impl Position {
    /// Fails if the goal is a board of another size.
    pub fn new(board: Board, goal: Goal) -> Result<Self> {
        Ok(Self::towards(board, goal, goal.board(board.size())?))
    }

    pub fn towards(board: Board, goal: Goal, goal_board: Board) -> Self {
        let unsolvable = Unsolvable::of(&board, &goal_board);
        Self { board, goal, goal_board, is_solved: board == goal_board, unsolvable }
    }
}

/// Why a board is unsolvable, and the ways out.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Unsolvable {
    /// The board's inversions.
    pub inversions: usize,
    /// The blank's row, counted from 1, on the even widths where it matters.
    pub blank_row: Option<usize>,
    /// Whether the inversions, plus that row, would have to be even.
    pub needs_even: bool,
    /// Two neighbouring tiles that make it solvable when lifted out and swapped.
    pub swap: [u8; 2],
    /// A named goal that it can reach.
    pub other_goal: Option<Goal>,
    /// Whether that is the usual goal, so that the one in force is the likeliest mistake.
    pub doubts_goal: bool,
}

impl Unsolvable {
    /// None if `board` can reach `goal`.
    pub fn of(board: &Board, goal: &Board) -> Option<Self> {
        if board.reaches(goal) {
            return None;
        }
        // Any two tiles would do. Take the pair that gains most, which mends a puzzle put together wrong.
        let (size, tiles, homes) = (board.size(), board.tiles(), goal.cells_by_tile());
        let steps = |from: usize, cell: usize| {
            size.steps(cell, homes[usize::from(tiles[from])].into()) as isize
        };
        let pairs = (0..size.cells()).rev().flat_map(|cell| {
            [Direction::Right, Direction::Down]
                .map(|way| size.beside(cell, way).map(|next| (cell, next)))
        });
        let (one, other) = pairs
            .flatten()
            .filter(|&(one, other)| tiles[one] != 0 && tiles[other] != 0)
            .min_by_key(|&(one, other)| {
                steps(one, other) + steps(other, one) - steps(one, one) - steps(other, other)
            })?;
        Some(Self {
            inversions: board.inversions(),
            blank_row: size.width().is_multiple_of(2).then(|| board.blank_position().0 + 1),
            needs_even: goal.parity_sum().is_multiple_of(2),
            swap: [tiles[one], tiles[other]],
            other_goal: Goal::reachable_from(board),
            doubts_goal: board.is_solvable(&Goal::Ordered),
        })
    }
}
