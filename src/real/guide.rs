//! A solution, followed one step at a time.

use serde::Serialize;

use crate::board::layout::Step;
use crate::board::{Board, Direction, Goal};

/// A solution and the step that its user is at.
#[derive(Clone, Debug, PartialEq)]
pub struct Guide {
    pub(super) start: Board,
    pub(super) goal: Goal,
    pub(super) moves: Vec<Direction>,
    /// How many moves are made.
    pub(super) position: usize,
}

/// A guide, for drawing.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stage {
    /// How many moves are made.
    pub position: usize,
    /// How many there are.
    pub length: usize,
    /// The move to make now, unless all are made.
    pub step: Option<Step>,
    /// The board after that move.
    pub after: Board,
    /// The goal as it was named.
    pub goal: Goal,
    /// The goal as a board.
    pub target: Board,
}

impl Guide {
    /// At the first step, unless `moves` don't lead to the goal.
    pub(super) fn new(start: Board, goal: Goal, moves: Vec<Direction>) -> Option<Self> {
        start.after(&moves).ok()?.is_goal(&goal).then_some(Self { start, goal, moves, position: 0 })
    }

    pub(super) fn is_under_way(&self) -> bool {
        (1..self.moves.len()).contains(&self.position)
    }

    pub(super) fn is_as_far_as(&self, other: &Self) -> bool {
        (self.start, &self.moves) == (other.start, &other.moves) && self.position >= other.position
    }

    /// The board after so many moves.
    pub(super) fn board_at(&self, position: usize) -> Board {
        let made = &self.moves[..position.min(self.moves.len())];
        self.start.after(made).expect("a guide's moves were checked")
    }

    /// Every move, with its tile.
    pub fn steps(&self) -> Vec<Step> {
        Step::along(self.start, &self.moves).expect("a guide's moves were checked")
    }

    /// The step that its user is at.
    pub fn stage(&self) -> Stage {
        let (position, length) = (self.position, self.moves.len());
        let step = self.moves.get(position).map(|&way| Step::on(&self.board_at(position), way));
        let (after, target) = (self.board_at(position + 1), self.board_at(length));
        Stage { position, length, step, after, goal: self.goal, target }
    }
}
