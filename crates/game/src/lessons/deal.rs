//! The lessons, and a board for each on which its idea is all that is needed.

use board::{Board, Goal, Size};
use serde::Serialize;
use solver::shuffle::Shuffler;

use super::exercise::{Exercise, Task};
use crate::coach::{Detail, Pattern, all_advice};

/// In the order that they are taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Lesson {
    /// How tiles move.
    #[default]
    Slide,
    /// Walking one tile.
    Walk,
    /// A row, up to its last two.
    Row,
    /// The last two of a row.
    Pair,
    /// Those two, swapped.
    Trap,
    /// The last two rows.
    Columns,
    /// A whole 4×4.
    Whole,
    /// Why half of all boards can't be solved.
    Parity,
}

impl Lesson {
    /// Every lesson.
    pub const ALL: [Self; 8] = {
        use Lesson::*;
        [Slide, Walk, Row, Pair, Trap, Columns, Whole, Parity]
    };

    /// The one that displays as `name`.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|lesson| lesson.to_string() == name)
    }

    /// How many practice boards pass it.
    pub fn boards_needed(self) -> usize {
        if self == Self::Whole { 1 } else { 2 }
    }

    pub(super) fn goal(self) -> Board {
        // On an odd width, the count of pairs needs no correction for the blank's row.
        let side = if self == Self::Parity { 3 } else { 4 };
        Size::new(side, side).and_then(|size| Goal::Ordered.board(size)).expect("it is a size")
    }

    /// The same every time.
    pub(super) fn example(self) -> Exercise {
        let (task, board) = match self {
            Self::Parity => (Task::Explore, self.goal().swapped(6, 7)),
            // The columns' shows their trap too.
            _ => self.deal(usize::from(self == Self::Columns), &mut Shuffler::new(1)),
        };
        Exercise::new(self, task, board, Detail::How)
    }

    /// The blank's way is drawn unasked only while it is the new idea, and in the end nothing is.
    pub(super) fn detail_in_practice(self, passed: usize) -> Detail {
        match (self, passed) {
            (Self::Slide | Self::Walk, 0) | (Self::Trap, 0 | 1) => Detail::How,
            (Self::Whole, _) => Detail::Quiet,
            _ => Detail::Aim,
        }
    }

    /// Every other board is a row further down, and has the trap's other form, or the columns' own.
    pub(super) fn deal(self, passed: usize, shuffler: &mut Shuffler) -> (Task, Board) {
        use Pattern::{Behind, Corner, Home, Square, Trap, Turn};
        let (goal, above) = (self.goal(), 4 * (passed % 2));
        // How many tiles are finished before and after, the aims between, and their moves.
        let (kept, finished, aims, moves): (_, _, &[_], _) = match self {
            Self::Slide => return blank_to_steer(&goal, shuffler),
            Self::Parity => return (Task::Judge(None), easy_to_count(passed, &goal, shuffler)),
            Self::Whole => return (Task::Finish(15), shuffler.uniform(&goal)),
            Self::Walk => (0, 1, &[Home], 10..22),
            Self::Row => (above, above + 2, &[Home, Home], 16..28),
            Self::Pair => (above + 2, above + 4, &[Corner, Behind, Turn], 14..26),
            Self::Trap => (above + 2, above + 4, &[Trap, Corner, Behind, Turn], 12..19),
            Self::Columns if above == 0 => {
                (8, 15, &[Corner, Behind, Turn, Corner, Behind, Turn, Square], 24..40)
            }
            Self::Columns => {
                (8, 15, &[Corner, Behind, Turn, Trap, Corner, Behind, Turn, Square], 24..46)
            }
        };
        // The cells of the trapped pair: swapped, or one under the other.
        let trap = if above == 0 { [kept + 1, kept] } else { [kept, kept + 4] };
        loop {
            let board = mixed_after(kept, &goal, shuffler);
            if self == Self::Trap
                && trap.map(|cell| board.tiles()[cell]) != goal.tiles()[kept..][..2]
            {
                continue;
            }
            let course =
                all_advice(&board, &goal).take_while(|advice| advice.finished.len() < finished);
            let mut met: Vec<_> = course.map(|advice| advice.aim).collect();
            let is_in_range = moves.contains(&met.len());
            met.dedup();
            if is_in_range && met.iter().map(|aim| &aim.pattern).eq(aims) {
                return (Task::Finish(finished), board);
            }
        }
    }
}

/// Any arrangement, solvable or not, that has the goal's first `kept` cells.
fn mixed_after(kept: usize, goal: &Board, shuffler: &mut Shuffler) -> Board {
    (kept + 1..goal.size().cells()).fold(*goal, |board, cell| {
        board.swapped(cell, kept + shuffler.below((cell - kept + 1) as u32) as usize)
    })
}

/// The target is round a corner, and far enough for a line of tiles to be pushed.
fn blank_to_steer(goal: &Board, shuffler: &mut Shuffler) -> (Task, Board) {
    loop {
        let (board, target) = (shuffler.uniform(goal), shuffler.below(16) as usize);
        let (rows, columns) = goal.size().offset(board.blank(), target);
        if rows > 0 && columns > 0 && rows + columns >= 4 {
            return (Task::Blank(target), board);
        }
    }
}

/// The first two are one of each kind. Later ones are as likely to be solvable as not.
fn easy_to_count(passed: usize, goal: &Board, shuffler: &mut Shuffler) -> Board {
    let pairs = [2, 3].get(passed).copied().unwrap_or(1 + shuffler.below(4) as usize);
    loop {
        let board = mixed_after(0, goal, shuffler);
        if board.inversions() == pairs {
            return board;
        }
    }
}
