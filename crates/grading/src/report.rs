//! What a student is told, and how it is scored.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use diagnosis::finding::{Finding, Mistake, Note};
use serde::Serialize;
use strum::VariantArray;

/// A part of the assignment.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, VariantArray, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Part {
    /// `PuzzleState`.
    State,
    /// `is_solvable`.
    Solvable,
    /// Both heuristics, as the search shows them.
    Heuristics,
    /// Which nodes are expanded, and whether the solution is the shortest.
    Search,
    /// The moves returned.
    Path,
    /// `nodes_expanded`.
    Count,
}

impl Part {
    /// Out of 100.
    pub fn points(self) -> u32 {
        match self {
            Self::Search => 30,
            Self::State | Self::Heuristics => 20,
            Self::Solvable | Self::Path | Self::Count => 10,
        }
    }
}

/// How a part did. The worst that is found of it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "PartResult"))]
pub enum Outcome {
    Passed,
    /// Another fault hides it.
    Untested,
    Failed,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PartScore {
    pub part: Part,
    pub result: Outcome,
    pub score: u32,
    /// What it is worth.
    pub points: u32,
}

/// All that is made of one program.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "ProgramReport"))]
pub struct Report {
    /// Its file or its folder.
    pub file: String,
    /// Whether there are no findings.
    pub passed: bool,
    /// Out of 100.
    pub score: u32,
    pub findings: Vec<Finding>,
    pub parts: Vec<PartScore>,
    /// What is worth knowing, and is no mistake.
    pub notes: Vec<Note>,
}

impl Report {
    pub(crate) fn new(file: &str) -> Self {
        let full = |&part: &Part| PartScore {
            part,
            result: Outcome::Passed,
            score: part.points(),
            points: part.points(),
        };
        let (parts, findings, notes) = (Part::VARIANTS.iter().map(full).collect(), vec![], vec![]);
        Self { file: file.to_owned(), passed: true, score: 100, findings, parts, notes }
    }

    pub(crate) fn mark(&mut self, parts: &[Part], result: Outcome) {
        for own in self.parts.iter_mut().filter(|own| parts.contains(&own.part)) {
            (own.result, own.score) = (own.result.max(result), 0);
        }
        self.score = self.parts.iter().map(|part| part.score).sum();
    }

    /// One mistake is told once, however many calls it spoils.
    pub(crate) fn fail(&mut self, parts: &[Part], finding: Finding) {
        use Mistake::{Crash, MissingPackage, MissingPart};
        self.mark(parts, Outcome::Failed);
        self.passed = false;
        let is_alike = |known: &Finding| match finding.cause {
            None | Some(MissingPackage | Crash) => known.evidence[0] == finding.evidence[0],
            cause => known.cause == cause,
        };
        match self.findings.iter_mut().find(|known| is_alike(known)) {
            None => self.findings.push(finding),
            Some(known) if known.cause == Some(MissingPart) => {
                for note in finding
                    .evidence
                    .into_iter()
                    .filter(|it| !known.evidence.contains(it))
                    .collect::<Vec<_>>()
                {
                    *known = known.clone().and(note.values);
                }
            }
            Some(_) => {}
        }
    }

    pub(crate) fn result(&self, part: Part) -> Outcome {
        self.parts[part as usize].result
    }
}

/// Each cause, with how many of these programs have it, the commonest first.
pub fn commonest(reports: &[Report]) -> Vec<(Option<Mistake>, usize)> {
    let mut counts = BTreeMap::new();
    for report in reports {
        for cause in report.findings.iter().map(|it| it.cause).collect::<BTreeSet<_>>() {
            *counts.entry(cause).or_insert(0) += 1;
        }
    }
    let mut ranked: Vec<_> = counts.into_iter().collect();
    ranked.sort_by_key(|&(cause, count)| (cause.is_none(), Reverse(count)));
    ranked
}
