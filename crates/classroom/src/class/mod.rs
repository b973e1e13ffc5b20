//! Marks a whole class, from a list or from files.

pub mod answers;
pub mod columns;
mod counts;
pub mod files;
pub mod list;
pub mod note;
mod records;
mod rows;
mod tables;
mod titles;
pub mod totals;

use board::message::excerpt;
use board::reading::Problem;
use board::{Board, Result};
use serde::{Deserialize, Serialize};
use solver::job::{Count, Job, Tools};

use self::answers::{Answer, AnswerStream};
use self::columns::Columns;
use self::files::Submission;
use self::list::List;
use self::note::Note;
use self::totals::{Total, Totals};
use crate::best::Searches;
use crate::check::Verdict;
use crate::error::ClassError;
use crate::marking::{Attempt, Grading, Mark, Rules};
use crate::report::MarkSheet;

/// How many marks are listed, and how many moves of each. The CSV has them all.
const MAX_LISTED: usize = 1000;
const MAX_LISTED_MOVES: usize = 40;

/// A class's work, as the page has it.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Class {
    /// The answers.
    pub work: Work,
    /// For answers with no board of their own.
    pub board: Option<Board>,
    /// What they are marked against.
    pub rules: Rules,
}

/// Where a class's answers are.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "ClassWork"))]
pub enum Work {
    /// In the rows of a list.
    List {
        /// All of it.
        text: String,
        /// Which column is which.
        columns: Columns,
        /// Cells copied from a spreadsheet have tabs that the teacher never chose.
        is_pasted: bool,
    },
    /// In files.
    Files(Vec<Submission>),
}

/// Marks a class, one answer after another.
pub struct Marking {
    rules: Rules,
    tools: Tools,
    searches: Searches,
    sheet: MarkSheet,
    are_files: bool,
    waiting: AnswerStream,
    in_hand: Option<(Answer, Grading)>,
    marks: Marks,
    totals: Totals,
    csv: CsvChunk,
}

/// What a teacher is told.
#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Marks {
    /// The first rows: each one's line, name and mark.
    pub listed: Vec<(usize, String, Mark)>,
    /// How many rows are marked.
    pub count: Count,
    /// How many of those are right.
    pub solved: usize,
    /// How many of those have an error in place of a verdict.
    pub unread: usize,
    /// The first things that are not marked.
    pub notes: Vec<Note>,
    /// The first students' totals, if any student has several answers.
    pub totals: Vec<Total>,
    /// All of those, as CSV.
    pub totals_csv: String,
    /// What parts the cells of the CSV.
    pub delimiter: char,
}

/// Some lines of the CSV that `puzzle8 check` prints.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CsvChunk {
    /// Whether it begins with the heading.
    pub is_first: bool,
    /// Whole lines.
    pub text: String,
}

impl Job for Marking {
    type Task = Class;
    type Progress = Count;
    type Output = Marks;

    fn start(Class { work, board, rules }: Class, tools: &Tools) -> Result<Self> {
        let problem = board.map(|board| Problem { board, goal: None });
        let mut answers = match work {
            Work::Files(files) => files::answers(files, problem.ok_or(ClassError::NoBoards)?)?,
            Work::List { text, columns, is_pasted } => {
                let mut list = List::new(text, problem)?;
                if is_pasted && list.delimiter == '\t' {
                    list.delimiter = ',';
                }
                list.answers(columns)?
            }
        };
        answers.notes.truncate(MAX_LISTED);
        let sheet = MarkSheet::new(&answers, rules);
        let marks = Marks {
            listed: Vec::new(),
            count: Count { done: 0, total: answers.count },
            solved: 0,
            unread: 0,
            notes: answers.notes,
            totals: Vec::new(),
            totals_csv: String::new(),
            delimiter: answers.delimiter,
        };
        Ok(Self {
            rules,
            tools: tools.clone(),
            searches: Searches::default(),
            waiting: (answers.read)(),
            in_hand: None,
            marks,
            totals: Totals::default(),
            csv: CsvChunk { is_first: true, text: sheet.heading() },
            sheet,
            are_files: answers.are_files,
        })
    }

    fn step(&mut self) -> Result<bool> {
        if let Some((answer, mut grading)) = self.in_hand.take() {
            match grading.step()? {
                true => self.record(answer, Ok(grading.output())),
                false => self.in_hand = Some((answer, grading)),
            }
            return Ok(false);
        }
        let Some(answer) = self.waiting.next() else { return Ok(true) };
        let attempt = Attempt::new(&answer, self.rules, &self.searches);
        match attempt.and_then(|attempt| Grading::start(attempt, &self.tools)) {
            Ok(grading) => self.in_hand = Some((answer, grading)),
            Err(error) => self.record(answer, Err(error)),
        }
        Ok(false)
    }

    fn progress(&self) -> Count {
        self.marks.count
    }

    fn output(&self) -> Marks {
        let mut marks = self.marks.clone();
        if self.totals.are_needed() {
            marks.totals = self.totals.iter().take(MAX_LISTED).collect();
            let rows = self.totals.iter().map(|total| self.sheet.total_row(&total));
            marks.totals_csv = [self.sheet.totals_heading()].into_iter().chain(rows).collect();
        }
        marks
    }
}

impl Marking {
    /// The lines since it was last asked. A wasm module never gives memory back, so it keeps none.
    pub fn take_csv(&mut self) -> CsvChunk {
        std::mem::take(&mut self.csv)
    }

    fn record(&mut self, answer: Answer, mut verdict: Result<Verdict>) {
        let marks = &mut self.marks;
        self.csv.text += &self.sheet.row(&answer, &verdict);
        self.totals.add(&answer, &verdict);
        marks.count.done += 1;
        marks.solved += usize::from(verdict.as_ref().is_ok_and(Verdict::is_right));
        marks.unread += usize::from(verdict.is_err());
        if marks.listed.len() < MAX_LISTED {
            if let Ok(Verdict { moves, played, .. }) = &mut verdict {
                (*moves, *played) =
                    (moves.iter().copied().take(MAX_LISTED_MOVES).collect(), Vec::new());
            }
            // A student's folder may have several files.
            let path = answer.carried.first().filter(|path| self.are_files && path.contains('/'));
            let name = path.unwrap_or(&answer.full_name);
            marks.listed.push((answer.line, excerpt(name), Mark::new(verdict)));
        }
    }
}
