//! A class's answers, wherever they came from.

use board::reading::Problem;
use board::{Goal, Result};

use super::note::Note;
use crate::ties::Claim;

/// One answer of one student.
#[derive(Clone)]
pub struct Answer {
    /// Where its row starts, or which file it is, counted from 1.
    pub line: usize,
    /// As written.
    pub name: String,
    /// The name, with any other that tells the student apart.
    pub full_name: String,
    /// Its board, and its own goal if it has one.
    pub problem: Result<Problem>,
    /// As written.
    pub moves: Result<String>,
    /// Its counts of nodes expanded.
    pub claims: Vec<Claim>,
    /// The cells of the columns that the marks carry along.
    pub carried: Vec<String>,
}

impl Answer {
    /// An answer with no list around it.
    pub fn alone(problem: Result<Problem>, moves: Result<String>) -> Self {
        let (name, full_name, claims, carried) = Default::default();
        Self { line: 1, name, full_name, problem, moves, claims, carried }
    }

    /// Its own goal, or else this one.
    pub fn goal_or(&self, usual: Goal) -> Goal {
        self.problem.as_ref().ok().and_then(|problem| problem.goal).unwrap_or(usual)
    }
}

/// Answers that are read as they are needed.
pub type AnswerStream = Box<dyn Iterator<Item = Answer> + Send>;

/// The answers, and what their marks need to know of them.
pub struct Answers {
    /// How many there are.
    pub count: usize,
    /// The titles of the columns that the marks carry along.
    pub titles: Vec<String>,
    /// What parts the cells of the marks.
    pub delimiter: char,
    /// What is not marked.
    pub notes: Vec<Note>,
    /// Whether each is a file, whose path is its one carried cell.
    pub are_files: bool,
    /// Reads them from the first.
    pub read: Box<dyn Fn() -> AnswerStream>,
}

impl Answers {
    /// Answers that are all at hand.
    pub fn of(answers: Vec<Answer>) -> Self {
        let (count, (titles, notes)) = (answers.len(), Default::default());
        let read = Box::new(move || Box::new(answers.clone().into_iter()) as AnswerStream);
        Self { count, titles, delimiter: ',', notes, are_files: false, read }
    }
}
