//! A solution, followed one push at a time. Moves in a line are one push.

use board::layout::Step;
use board::{Board, Cost, Direction, Goal};
use serde::Serialize;

use crate::look::{Look, Photos};

/// How many pushes are shown: the one to make, and those after it.
const IN_SIGHT: usize = 5;

/// A solution and the step that its user is at.
#[derive(Clone, Debug, PartialEq)]
pub struct Walkthrough {
    pub(super) start: Board,
    pub(super) goal: Goal,
    pub(super) moves: Vec<Direction>,
    /// How many moves are made.
    pub(super) position: usize,
    pub(super) look: Look,
}

/// One tile, pushed towards the blank with all that is between them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Push {
    /// The tile to push.
    pub tile: u8,
    /// The others that go with it.
    pub others: Vec<u8>,
    /// The way that they go.
    pub way: Direction,
    /// Where the tile stands, counted from 1.
    pub row: usize,
    /// The same.
    pub column: usize,
}

/// A walkthrough, for drawing.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Stage {
    /// How many moves are made.
    pub position: usize,
    /// How many there are.
    pub length: usize,
    /// How many pushes are made.
    pub made: usize,
    /// How many there are.
    pub pushes: usize,
    /// The push to make now and the next few, unless all are made.
    pub coming: Vec<Push>,
    /// The board as it stands.
    pub board: Board,
    /// The goal as it was named.
    pub goal: Goal,
    /// The number on each tile.
    pub labels: Vec<u8>,
    /// Where the pieces' faces are, if they show a picture.
    pub photos: Option<Photos>,
    /// The board in that photo, or else the goal.
    pub seen: Board,
}

impl Walkthrough {
    /// At the first step, unless `moves` don't lead to the goal.
    pub(super) fn new(start: Board, goal: Goal, moves: Vec<Direction>, look: Look) -> Option<Self> {
        start.after(&moves).ok()?.is_goal(&goal).then_some(Self {
            start,
            goal,
            moves,
            position: 0,
            look,
        })
    }

    pub(super) fn is_as_far_as(&self, other: &Self) -> bool {
        (self.start, &self.moves) == (other.start, &other.moves) && self.position >= other.position
    }

    /// The board after so many moves.
    pub(super) fn board_at(&self, position: usize) -> Board {
        self.start.after(&self.moves[..position]).expect("a walkthrough's moves were checked")
    }

    /// How many moves are made as each push ends.
    fn ends(&self) -> impl Iterator<Item = usize> {
        Cost::Pushes.steps(&self.moves).scan(0, |made, push| {
            *made += push.len();
            Some(*made)
        })
    }

    /// The position one push on, or one back.
    pub(super) fn beside(&self, is_forward: bool) -> usize {
        match is_forward {
            true => self.ends().find(|&end| end > self.position).unwrap_or(self.position),
            false => self.ends().take_while(|&end| end < self.position).last().unwrap_or(0),
        }
    }

    /// Every move, with the number on its tile.
    pub fn steps(&self) -> Vec<Step> {
        let labels = self.look.labels(&self.board_at(self.moves.len()));
        let steps =
            Step::along(self.start, &self.moves).expect("a walkthrough's moves were checked");
        steps
            .into_iter()
            .map(|step| Step { tile: labels[usize::from(step.tile)], ..step })
            .collect()
    }

    /// The step that its user is at.
    pub fn stage(&self) -> Stage {
        let (position, length) = (self.position, self.moves.len());
        let (board, goal_board) = (self.board_at(position), self.board_at(length));
        let lines = Cost::Pushes.steps(&self.moves[position..]).take(IN_SIGHT);
        let photos = self.look.photos();
        Stage {
            position,
            length,
            made: self.ends().filter(|&end| end <= position).count(),
            pushes: self.ends().count(),
            coming: lines.scan(board, push).collect(),
            board,
            goal: self.goal,
            labels: self.look.labels(&goal_board),
            photos: photos.cloned(),
            seen: photos.map_or(goal_board, Photos::seen),
        }
    }
}

/// Makes moves that are all one way.
fn push(board: &mut Board, line: &[Direction]) -> Option<Push> {
    let mut others: Vec<u8> =
        Step::along(*board, line).ok()?.iter().map(|step| step.tile).collect();
    *board = board.after(line).ok()?;
    let (row, column) = board.blank_position();
    Some(Push {
        tile: others.pop()?,
        others,
        way: line[0].opposite(),
        row: row + 1,
        column: column + 1,
    })
}
