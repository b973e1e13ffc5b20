//! Marks a whole class, for the page.

use serde::{Deserialize, Serialize};

use super::answers::{Answer, Answers};
use super::check::Verdict;
use super::columns::Columns;
use super::list::List;
use super::marking::{Attempt, Grading, Mark, Rules};
use super::report::{verdict_columns, verdict_row};
use crate::error::{Result, excerpt};
use crate::job::{Count, Job, Tools};

/// How many marks are listed, and how many moves of each. The CSV has them all.
const MAX_LISTED: usize = 1000;
const MAX_LISTED_MOVES: usize = 40;

/// How many rows are counted in one step.
const COUNTED_AT_ONCE: usize = 4096;

/// A class list, as it was pasted or saved.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Class {
    /// Rows of name, board and moves.
    pub list: String,
    /// Which column is which.
    pub columns: Columns,
    /// What they are marked against.
    pub rules: Rules,
}

/// Marks a class, one answer after another.
pub struct Marking {
    rules: Rules,
    tools: Tools,
    uncounted: Box<dyn Iterator<Item = ()>>,
    waiting: Box<dyn Iterator<Item = Answer>>,
    in_hand: Option<(Answer, Grading)>,
    marks: Marks,
    csv: Piece,
}

/// What a teacher is told.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Marks {
    /// The first rows: each one's line, name and mark.
    pub listed: Vec<(usize, String, Mark)>,
    /// How many rows are marked.
    pub count: Count,
    /// How many of those are right.
    pub solved: usize,
    /// How many of those have an error in place of a verdict.
    pub unread: usize,
}

/// Some lines of the CSV that `puzzle8 check` prints.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Piece {
    /// Whether it begins with the heading.
    pub is_first: bool,
    /// Whole lines.
    pub text: String,
}

impl Job for Marking {
    type Task = Class;
    type Progress = Count;
    type Output = Marks;

    fn start(Class { list, columns, rules }: Class, tools: &Tools) -> Result<Self> {
        let list = List::new(list)?;
        let uncounted = Box::new(list.rows().map(drop));
        let answers = Answers::new(list, columns)?;
        let csv = Piece { is_first: true, text: verdict_columns(&answers.carried_titles()) };
        let marks =
            Marks { listed: Vec::new(), count: Count { done: 0, total: 0 }, solved: 0, unread: 0 };
        let (tools, waiting) = (tools.clone(), Box::new(answers.iter()));
        Ok(Self { rules, tools, uncounted, waiting, in_hand: None, marks, csv })
    }

    fn step(&mut self) -> Result<bool> {
        let counted = self.uncounted.by_ref().take(COUNTED_AT_ONCE).count();
        self.marks.count.total += counted;
        if counted == COUNTED_AT_ONCE {
            return Ok(false);
        }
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
    /// The lines since it was last asked. A wasm module never gives memory back, so it keeps none.
    pub fn take_csv(&mut self) -> Piece {
        std::mem::take(&mut self.csv)
    }

    fn record(&mut self, answer: Answer, mut verdict: Result<Verdict>) {
        let marks = &mut self.marks;
        self.csv.text += &verdict_row(&answer, self.rules.goal, &verdict);
        marks.count.done += 1;
        marks.solved += usize::from(verdict.as_ref().is_ok_and(|verdict| verdict.solves));
        marks.unread += usize::from(verdict.is_err());
        if marks.listed.len() < MAX_LISTED {
            if let Ok(Verdict { moves, played, .. }) = &mut verdict {
                (*moves, *played) =
                    (moves.iter().copied().take(MAX_LISTED_MOVES).collect(), Vec::new());
            }
            marks.listed.push((answer.line, excerpt(&answer.full_name), Mark::new(verdict)));
        }
    }
}
