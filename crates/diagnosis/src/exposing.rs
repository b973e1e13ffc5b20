//! Chooses boards on which a mistake spoils the answer itself, so that marking the moves catches it.

use std::collections::VecDeque;
use std::str::FromStr;

use board::option::choose;
use board::state::{Packed, State};
use board::{Board, Error, Goal, Result, deserialize_from_text};
use search::algorithms::trace::MAX_STEPS;
use search::heuristics::exact::Exact;

use crate::error::DiagnosisError;
use crate::finding::Mistake;
use crate::graph::Graph;
use crate::model::{BlankHome, Guide, Model, Priority, Update};
use crate::simulation::{Duplicates, Simulation, Style};
use crate::task::Task;

/// How many boards in a row may fail to expose a mistake before it is given up.
const PATIENCE: usize = 3000;

/// What a set of boards is to expose. Any other mistake shows on nearly every board, or only in a count.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub enum Expose {
    /// Those that make a solution too long, in turn.
    Common,
    One(Mistake),
}

impl Expose {
    pub const ALL: [Self; 6] = [
        Self::Common,
        Self::One(Mistake::NoUpdate),
        Self::One(Mistake::CountsBlank),
        Self::One(Mistake::Greedy),
        Self::One(Mistake::EdgeWrap),
        Self::One(Mistake::BlankInversions),
    ];

    /// `count` of the candidates, each with the mistake that it exposes. Where one of the common
    /// mistakes has no boards left, the others take its turns.
    pub fn among(
        self,
        candidates: Vec<Board>,
        goal: Goal,
        count: usize,
    ) -> impl Iterator<Item = Result<(Board, Mistake)>> {
        let mistakes = match self {
            Self::Common => vec![Mistake::NoUpdate, Mistake::CountsBlank, Mistake::Greedy],
            Self::One(mistake) => vec![mistake],
        };
        // Each mistake, and how far it has looked.
        let mut turns: VecDeque<_> = mistakes.into_iter().map(|mistake| (mistake, 0)).collect();
        let mut left: Vec<_> = candidates.into_iter().map(Some).collect();
        (0..count).map(move |found| {
            while let Some((mistake, from)) = turns.pop_front() {
                let take = |(at, slot): (usize, &mut Option<Board>)| {
                    Some((at, slot.take_if(|board| exposes(*board, goal, mistake))?))
                };
                let unseen = left.iter_mut().enumerate().skip(from).take(PATIENCE);
                if let Some((at, board)) = { unseen }.find_map(take) {
                    turns.push_back((mistake, at + 1));
                    return Ok((board, mistake));
                }
            }
            Err(DiagnosisError::FewExpose { found }.into())
        })
    }
}

/// Whether a program with this mistake and Manhattan distance gives a wrong answer on a board,
/// under most move orders and tie-breaks.
pub fn exposes(board: Board, goal: Goal, mistake: Mistake) -> bool {
    let right = Model::default();
    let model = match mistake {
        Mistake::NoUpdate => Model { update: Update::Ignored, ..right },
        Mistake::Greedy => Model { priority: Priority::OnlyH, ..right },
        Mistake::CountsBlank => Model { guide: Guide::WithBlank(BlankHome::AsInGoal), ..right },
        _ => right,
    };
    let task = Task::new(board, goal, None);
    let Ok((puzzle, h)) = task
        .puzzle()
        .and_then(|puzzle| Ok((puzzle, model.guide.estimates(&task, &Default::default())?)))
    else {
        return false;
    };
    if mistake == Mistake::BlankInversions {
        let parity = |board: Board| (board.inversions() + board.blank()) % 2;
        return parity(board) != parity(puzzle.goal);
    }
    let shortest = u32::from(Exact::of(&puzzle.goal).distance(&Packed::pack(&board)));
    let mut simulation = Simulation::new(puzzle, h);
    if mistake == Mistake::EdgeWrap {
        simulation.graph = Graph::wrapping(board.size());
    }
    let mut shows = |style: Style| simulation.run(model, style, MAX_STEPS).length != Some(shortest);
    // Most boards are ruled out by this one try.
    shows(Style::OURS) && {
        let styles: Vec<Style> = Style::each(Duplicates::Better).collect();
        let (half, mut tally) = (styles.len() / 2, [0, 0]);
        for style in styles {
            tally[usize::from(shows(style))] += 1;
            if tally[0] >= half || tally[1] > half {
                break;
            }
        }
        tally[1] > half
    }
}

impl std::fmt::Display for Expose {
    fn fmt(&self, to: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Common => to.write_str("common"),
            Self::One(mistake) => mistake.fmt(to),
        }
    }
}

impl FromStr for Expose {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        choose("expose", text, &Self::ALL)
    }
}

deserialize_from_text!(Expose: Self::from_str);
