//! Adds up each student's marks.

use std::collections::HashMap;

use board::Result;
use serde::Serialize;

use super::answers::Answer;
use crate::check::{Grade, Verdict};

/// One student's marks.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Total {
    /// With any ID. A row that has neither is called by its line.
    pub name: String,
    /// How many rows or files are theirs.
    pub answers: u32,
    /// How many of those are right.
    pub right: u32,
    /// How many of those are proven to be the best there is.
    pub shortest: u32,
    /// How many have an error in place of a verdict.
    pub unread: u32,
}

/// For each student: the line of their first answer, and the counts of their [`Total`].
#[derive(Default)]
pub struct Totals(HashMap<Box<str>, (usize, [u32; 4])>);

impl Totals {
    /// Counts one answer. They may come in any order.
    pub fn add(&mut self, answer: &Answer, verdict: &Result<Verdict>) {
        let name = answer.full_name.split_whitespace().collect::<Vec<_>>().join(" ");
        let name = if name.is_empty() { format!("line {}", answer.line) } else { name };
        let (line, counts) = self.0.entry(name.into()).or_insert((answer.line, [0; 4]));
        *line = answer.line.min(*line);
        let grade = verdict.as_ref().ok().map(Verdict::grade);
        let is_right = verdict.as_ref().is_ok_and(Verdict::is_right);
        let is_best = matches!(grade, Some(Grade::Shortest | Grade::Unsolvable));
        for (count, holds) in counts.iter_mut().zip([true, is_right, is_best, grade.is_none()]) {
            *count += u32::from(holds);
        }
    }

    /// Whether any student has several answers.
    pub fn are_needed(&self) -> bool {
        self.0.values().any(|&(_, [answers, ..])| answers > 1)
    }

    /// In the order of the students' first answers.
    pub fn iter(&self) -> impl Iterator<Item = Total> {
        let mut students: Vec<_> = self.0.iter().collect();
        students.sort_unstable_by_key(|(_, (line, _))| *line);
        students.into_iter().map(|(name, &(_, [answers, right, shortest, unread]))| Total {
            name: name.to_string(),
            answers,
            right,
            shortest,
            unread,
        })
    }
}
