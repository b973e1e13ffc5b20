//! A* as a program may have it: right, or with some of the usual mistakes.

use std::sync::Arc;

use board::{Board, Goal, Result};
use search::heuristics::number::Decimal;
use search::tables::store::Tables;
use solver::Heuristic;

use crate::finding::Mistake;
use crate::graph::Estimates;
use crate::task::Task;

/// The default is a correct A*.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Model {
    pub priority: Priority,
    pub guide: Guide,
    pub update: Update,
    /// Whether it fails to know a board again, even the one that it has just come from.
    pub forgets: bool,
}

/// What f is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Priority {
    #[default]
    Sum,
    OnlyH,
    OnlyG,
}

/// What h is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Guide {
    #[default]
    Asked,
    /// The blank adds to it, as a tile would whose home were there.
    WithBlank(BlankHome),
    /// The lab sheet's other heuristic.
    Other,
    /// It measures towards another goal.
    Towards(&'static Goal),
}

/// Where a program's sums put the home of tile 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BlankHome {
    AsInGoal,
    /// Python's `divmod(tile - 1, width)`.
    AboveLastColumn,
    /// The same in C or Java, which round towards zero.
    BeforeFirstCell,
    FirstCell,
}

/// What becomes of a shorter way to a board that is open.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Update {
    #[default]
    Made,
    Ignored,
    /// The board gets its lower g, but the open list isn't put in order again.
    KeepsPlace,
}

impl Model {
    /// Those with mistakes: the fewest first, and then the commonest.
    pub fn mistaken() -> Vec<Self> {
        use BlankHome::*;
        let blanks = [AsInGoal, AboveLastColumn, BeforeFirstCell, FirstCell].map(Guide::WithBlank);
        let goals = Goal::NAMED.iter().map(Guide::Towards);
        let guides = [Guide::Asked].into_iter().chain(blanks).chain([Guide::Other]).chain(goals);
        let right = Self::default();
        let mut all = vec![Self { priority: Priority::OnlyG, ..right }];
        for guide in guides {
            for update in [Update::Made, Update::Ignored, Update::KeepsPlace] {
                all.push(Self { guide, update, ..right });
            }
            all.push(Self { guide, priority: Priority::OnlyH, ..right });
        }
        all.extend(all.clone().into_iter().map(|model| Self { forgets: true, ..model }));
        all.retain(|&model| model != right);
        all.sort_by_key(|model| (model.mistakes().len(), !model.forgets));
        all
    }

    /// The gravest first.
    pub fn mistakes(self) -> Vec<Mistake> {
        let in_f = match self.priority {
            Priority::Sum => None,
            Priority::OnlyH => Some(Mistake::Greedy),
            Priority::OnlyG => Some(Mistake::NoHeuristic),
        };
        let in_h = match self.guide {
            Guide::Asked => None,
            Guide::WithBlank(_) => Some(Mistake::CountsBlank),
            Guide::Other => Some(Mistake::IgnoredHeuristic),
            Guide::Towards(_) => Some(Mistake::WrongGoal),
        };
        let in_update = (self.update != Update::Made).then_some(Mistake::NoUpdate);
        [in_f, in_h, in_update, self.forgets.then_some(Mistake::BadHash)]
            .into_iter()
            .flatten()
            .collect()
    }

    pub fn f(self, g: u32, h: Decimal) -> Decimal {
        match self.priority {
            Priority::Sum => Decimal::whole(g) + h,
            Priority::OnlyH => h,
            Priority::OnlyG => Decimal::whole(g),
        }
    }
}

impl Guide {
    pub fn estimates(self, task: &Task, tables: &Arc<Tables>) -> Result<Estimates> {
        let (goal, is_misplaced) = (task.puzzle()?.goal, task.heuristic == Heuristic::Misplaced);
        let tiles = match self {
            Self::Other => task.with_other_heuristic().estimator(tables)?,
            // Another goal's pattern tables would take long to build.
            Self::Towards(&goal) if task.heuristic != Heuristic::PatternDb => {
                Task { goal, ..task.clone() }.estimator(tables)?
            }
            _ => task.estimator(tables)?,
        };
        Ok(Estimates::new(move |board| {
            let steps = if let Self::WithBlank(home) = self { home.steps(board, &goal) } else { 0 };
            Ok(tiles.h(board)? + Decimal::whole(if is_misplaced { steps.min(1) } else { steps }))
        }))
    }
}

impl BlankHome {
    fn steps(self, board: &Board, goal: &Board) -> u32 {
        let signed = |(row, column): (usize, usize)| (row as i32, column as i32);
        let (row, column) = signed(board.blank_position());
        let home = match self {
            Self::AsInGoal => signed(goal.blank_position()),
            Self::AboveLastColumn => (-1, board.size().width() as i32 - 1),
            Self::BeforeFirstCell => (0, -1),
            Self::FirstCell => (0, 0),
        };
        row.abs_diff(home.0) + column.abs_diff(home.1)
    }
}
