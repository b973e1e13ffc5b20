//! Chooses what to say about a verdict. The page words each remark in its user's language.

use board::Goal;
use serde::Serialize;

use crate::check::{Grade, Verdict};

/// One sentence about an answer. A cost is a number of moves, unless tiles have costs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Remark {
    /// The board has no solution, as the answer says.
    RightlyUnsolvable,
    /// It solves the board, and nothing costs less.
    Best {
        cost: u32,
    },
    /// It solves the board, but we found a solution that costs less.
    Worse {
        cost: u32,
        best: Option<u32>,
        least: Option<u32>,
    },
    /// It solves the board, and may or may not be the best.
    Unproven {
        cost: u32,
        best: Option<u32>,
        least: Option<u32>,
    },
    /// This move, counted from 1, can't be made.
    Illegal {
        index: usize,
    },
    /// The answer says that there is no solution, but there is one.
    HasSolution,
    NoMoves,
    /// Its moves are legal, and end somewhere else.
    EndsElsewhere {
        length: usize,
    },
    /// The best solution costs this.
    BestIs {
        least: Option<u32>,
    },
    /// The best solution costs at least this.
    BestIsAtLeast {
        least: Option<u32>,
    },
    /// It works if each direction is read the opposite way.
    Flipped,
    /// It works from its last move to its first.
    Backwards,
    /// It ends on another named goal.
    ReachedGoal {
        goal: Goal,
    },
    /// The board may have been made for another goal.
    NearerGoal {
        goal: Goal,
    },
}

impl Verdict {
    /// All that there is to say of the moves, in order.
    pub fn remarks(&self) -> Vec<Remark> {
        let (cost, best, least) = (self.cost, self.best_cost, self.lower_bound);

        let mut remarks = match self.grade_of_moves() {
            Grade::Unsolvable => return vec![Remark::RightlyUnsolvable],
            Grade::Shortest => return vec![Remark::Best { cost }],
            Grade::Longer => return vec![Remark::Worse { cost, best, least }],
            Grade::Solves => return vec![Remark::Unproven { cost, best, least }],
            Grade::Flipped => vec![self.fault()],
            Grade::Illegal | Grade::Unsolved | Grade::Miscounted => {
                vec![self.fault(), self.bound()]
            }
        };
        remarks.extend(self.hint());
        remarks
    }

    /// What is known of the best solution.
    pub(crate) fn bound(&self) -> Remark {
        let least = self.lower_bound;
        if self.best_cost == least {
            Remark::BestIs { least }
        } else {
            Remark::BestIsAtLeast { least }
        }
    }

    /// Why it doesn't solve the board, given that it doesn't.
    fn fault(&self) -> Remark {
        match &self.illegal_move {
            Some(illegal) => Remark::Illegal { index: illegal.index },
            None if self.says_unsolvable => Remark::HasSolution,
            None if self.length == 0 => Remark::NoMoves,
            None => Remark::EndsElsewhere { length: self.length },
        }
    }

    /// The likeliest cause of a wrong answer.
    pub(crate) fn hint(&self) -> Option<Remark> {
        match self.reached_goal {
            _ if self.solves_flipped => Some(Remark::Flipped),
            _ if self.solves_backwards => Some(Remark::Backwards),
            Some(goal) => Some(Remark::ReachedGoal { goal }),
            None => self.nearer_goal.map(|goal| Remark::NearerGoal { goal }),
        }
    }
}
