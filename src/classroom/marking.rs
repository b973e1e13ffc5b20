//! Marks answers against the solver's own: one for a student, or a list for a teacher.

use std::vec;

use serde::{Deserialize, Serialize};

use super::check::{Grade, Verdict};
use super::report::{VERDICT_COLUMNS, verdict_row};
use super::ties::{Ties, ties};
use crate::board::{Board, Direction, Goal};
use crate::error::{Failure, Result};
use crate::job::{Count, Job, Tools};
use crate::notation::sheet::{Answer, read_class};
use crate::solver::Solver;
use crate::solver::limits::Patience;
use crate::solver::searching::Query;

/// How many marks are listed. The CSV has them all.
const MAX_LISTED: usize = 1000;

/// What answers are marked against.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rules {
    /// Where the moves must end.
    pub goal: Goal,
    /// Whether directions are the tile's, not the blank's.
    pub tile_moves: bool,
    /// How long each board's proof may take.
    #[serde(skip)]
    pub patience: Patience,
}

/// One answer, with its moves as they were written.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Attempt {
    board: Board,
    moves: String,
    rules: Rules,
}

impl Attempt {
    /// Fails if the row has no board.
    pub fn new(answer: &Answer, rules: Rules) -> Result<Self> {
        Ok(Self { board: answer.board()?, moves: answer.moves().to_owned(), rules })
    }
}

/// Marks one answer.
pub struct Grading {
    verdict: Verdict,
    solver: Solver,
}

impl Job for Grading {
    type Task = Attempt;
    type Progress = ();
    type Output = Result<Verdict>;

    fn start(Attempt { board, moves, rules }: Attempt, tools: &Tools) -> Result<Self> {
        let verdict = Verdict::new(&board, &rules.goal, &moves, rules.tile_moves)?;
        Ok(Self { verdict, solver: Query::new(board, rules.goal, rules.patience).solver(tools)? })
    }

    fn step(&mut self) -> Result<bool> {
        Ok(self.solver.step())
    }

    fn progress(&self) {}

    fn output(&self) -> Result<Verdict> {
        Ok(self.verdict.clone().against(&self.solver.answer()?))
    }

    fn may_stop(&self) -> bool {
        self.solver.may_stop()
    }
}

/// A verdict as plain data.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Mark {
    verdict: Option<Verdict>,
    grade: Option<Grade>,
    /// Why there is no verdict, or why its illegal move is illegal.
    failure: Option<Failure>,
}

impl Mark {
    fn new(verdict: Result<Verdict>) -> Self {
        let error = match &verdict {
            Ok(verdict) => verdict.illegal_move.as_ref().map(|illegal| &illegal.error),
            Err(error) => Some(error),
        };
        let (failure, verdict) = (error.map(Failure::from), verdict.ok());
        Self { grade: verdict.as_ref().map(Verdict::grade), verdict, failure }
    }
}

/// Marks a student's own answer, and counts the nodes that a correct A* may expand on its board.
pub struct Checking {
    grading: Grading,
    goal: Goal,
    ties: Vec<Ties>,
}

/// What a student is told.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Checked {
    mark: Mark,
    /// The legal moves, as the blank's directions.
    played: Vec<Direction>,
    ties: Vec<Ties>,
}

impl Job for Checking {
    type Task = Attempt;
    type Progress = ();
    type Output = Checked;

    fn start(attempt: Attempt, tools: &Tools) -> Result<Self> {
        let goal = attempt.rules.goal;
        Ok(Self { grading: Grading::start(attempt, tools)?, goal, ties: Vec::new() })
    }

    fn step(&mut self) -> Result<bool> {
        let is_marked = self.grading.step()?;
        if is_marked {
            self.ties = ties(&self.grading.verdict.board, &self.goal);
        }
        Ok(is_marked)
    }

    fn progress(&self) {}

    fn output(&self) -> Checked {
        let played = self.grading.verdict.played.clone();
        Checked { mark: Mark::new(self.grading.output()), played, ties: self.ties.clone() }
    }
}

/// A class list, as it was pasted or saved.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Class {
    /// Rows of name, board and moves.
    pub list: String,
    /// What they are marked against.
    pub rules: Rules,
}

/// Marks a class, one answer after another.
pub struct Marking {
    rules: Rules,
    tools: Tools,
    waiting: vec::IntoIter<Answer>,
    in_hand: Option<(Answer, Grading)>,
    marks: Marks,
}

/// What a teacher is told.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Marks {
    /// The first rows: each one's line, name and mark.
    pub listed: Vec<(usize, String, Mark)>,
    /// How many rows are marked.
    pub count: Count,
    /// How many of those solve their boards.
    pub solved: usize,
    /// As `puzzle8 check` prints it.
    pub csv: String,
}

impl Job for Marking {
    type Task = Class;
    type Progress = Count;
    type Output = Marks;

    fn start(Class { list, rules }: Class, tools: &Tools) -> Result<Self> {
        let waiting = read_class(&list)?.into_iter();
        let count = Count { done: 0, total: waiting.len() };
        let marks = Marks { listed: Vec::new(), count, solved: 0, csv: VERDICT_COLUMNS.to_owned() };
        Ok(Self { rules, tools: tools.clone(), waiting, in_hand: None, marks })
    }

    fn step(&mut self) -> Result<bool> {
        if let Some((answer, mut grading)) = self.in_hand.take() {
            match grading.step()? {
                true => self.record(answer, grading.output()),
                false => self.in_hand = Some((answer, grading)),
            }
        } else if let Some(answer) = self.waiting.next() {
            let attempt = Attempt::new(&answer, self.rules);
            match attempt.and_then(|attempt| Grading::start(attempt, &self.tools)) {
                Ok(grading) => self.in_hand = Some((answer, grading)),
                Err(error) => self.record(answer, Err(error)),
            }
        }
        Ok(self.marks.count.done == self.marks.count.total)
    }

    fn progress(&self) -> Count {
        self.marks.count
    }

    fn output(&self) -> Marks {
        self.marks.clone()
    }
}

impl Marking {
    fn record(&mut self, answer: Answer, verdict: Result<Verdict>) {
        let marks = &mut self.marks;
        marks.csv += &verdict_row(&answer, &verdict);
        marks.count.done += 1;
        marks.solved += usize::from(verdict.as_ref().is_ok_and(|verdict| verdict.solves));
        if marks.listed.len() < MAX_LISTED {
            marks.listed.push((answer.line, answer.name, Mark::new(verdict)));
        }
    }
}
