//! Gives boards their goals, which may come before or after them.

use std::collections::VecDeque;

use crate::board::{Board, Goal};
use crate::error::{Cause, Result};

/// How many boards wait to see whether a goal follows them.
const MAX_HELD: usize = 256;

/// A board, or why some lines aren't one.
pub struct Entry {
    /// Where it starts, counted from 1.
    pub line: usize,
    /// The board or the error.
    pub board: Result<Board>,
    /// The goal that the text gives it.
    pub goal: Option<Goal>,
}

#[derive(Default)]
pub struct Entries {
    queue: VecDeque<Entry>,
    /// How many at the queue's front are final.
    ready: usize,
    /// A goal that came before its boards, its line, and whether any has come since.
    leading: Option<(Result<Goal>, usize, bool)>,
    /// Whether boards have gone out with no goal, so that one would now be too late.
    is_hurried: bool,
    /// Whether anything so far had a board's shape.
    has_board: bool,
    has_any: bool,
}

impl Entries {
    pub fn add(&mut self, line: usize, board: Result<Board>) {
        use Cause::{ManyBlanks, RepeatedTile, RepeatedTileNoBlank, TileTooHigh};
        self.has_any = true;
        self.has_board |= matches!(
            board.as_ref().map_err(|error| error.cause()),
            Ok(_)
                | Err(ManyBlanks { .. }
                    | RepeatedTile { .. }
                    | RepeatedTileNoBlank { .. }
                    | TileTooHigh { .. })
        );
        if !self.has_board && self.queue.len() - self.ready >= MAX_HELD {
            return;
        }
        self.queue.push_back(Entry { line, board, goal: None });
        if let Some((goal, _, is_used)) = &mut self.leading {
            *is_used = true;
            let goal = goal.clone();
            self.aim(self.queue.len() - 1, &goal);
        } else if self.is_hurried || (self.has_board && self.queue.len() - self.ready > MAX_HELD) {
            self.hurry();
        }
    }

    pub fn add_goal(&mut self, line: usize, goal: Result<Goal>) {
        if self.queue.back().is_some_and(|last| last.line == line && last.goal.is_none()) {
            self.aim(self.queue.len() - 1, &goal);
        } else if self.ready < self.queue.len() {
            self.aim(self.ready, &goal);
        } else if self.is_hurried {
            self.add(line, Err(Cause::LateGoal.into()));
        } else {
            self.give_up_goal();
            self.leading = Some((goal, line, false));
        }
    }

    fn aim(&mut self, first: usize, goal: &Result<Goal>) {
        for entry in self.queue.range_mut(first..) {
            entry.goal = goal.clone().ok();
            entry.board = entry.board.clone().and_then(|board| goal.clone().map(|_| board));
        }
        self.ready = self.queue.len();
    }

    /// A goal that no board has is a board itself, as in a lone `goal = […]`.
    fn give_up_goal(&mut self) {
        match self.leading.take() {
            Some((Ok(Goal::Board(board)), line, false)) => self.add(line, Ok(board)),
            Some((Err(error), line, false)) => self.add(line, Err(error)),
            _ => {}
        }
        self.ready = self.queue.len();
    }

    /// Someone is waiting for answers, so no more are held back.
    pub fn hurry(&mut self) {
        self.is_hurried |= self.ready < self.queue.len();
        self.ready = self.queue.len();
    }

    /// Text with nothing like a board in it gets only its first error, or else this one.
    pub fn end(&mut self, (line, cause): (usize, Cause)) {
        self.give_up_goal();
        if !self.has_any {
            self.add(line, Err(cause.into()));
        }
        if !self.has_board {
            self.queue.truncate(1);
        }
        self.hurry();
    }

    pub fn has_next(&self) -> bool {
        self.ready > 0
    }

    pub fn next(&mut self) -> Option<Entry> {
        self.ready -= 1;
        self.queue.pop_front()
    }
}
