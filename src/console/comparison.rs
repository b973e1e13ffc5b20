//! The sheet's comparison of two heuristics, with an analysis that follows from the counts.

use serde::Serialize;

use super::Outcome;
use super::screens::seconds;
use crate::error::plural;
use crate::notation::draw;
use crate::solver::Heuristic;

/// The heuristics compared, in the order of their rows.
pub const HEURISTICS: [Heuristic; 2] = [Heuristic::Manhattan, Heuristic::Misplaced];

pub(super) const HEADING: &str =
    "═══════════ HEURISTIC COMPARISON ═══════════\n\nTesting on current puzzle state...\n";

/// What the counts show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[allow(missing_docs, reason = "`text` words each variant")]
pub enum Analysis {
    Tie { nodes: u64 },
    Fewer { winner: Heuristic, fewer: u64, more: u64 },
    OneFinished { winner: Heuristic },
    NeitherFinished,
}

impl Analysis {
    /// Weighs the two outcomes.
    pub fn of(outcomes: &[Outcome; 2]) -> Self {
        let [first, second] = HEURISTICS;
        match outcomes
            .each_ref()
            .map(|outcome| outcome.as_ref().ok().map(|found| found.nodes_expanded))
        {
            [Some(nodes), Some(other)] if nodes == other => Self::Tie { nodes },
            [Some(fewer), Some(more)] if fewer < more => Self::Fewer { winner: first, fewer, more },
            [Some(more), Some(fewer)] => Self::Fewer { winner: second, fewer, more },
            [Some(_), None] => Self::OneFinished { winner: first },
            [None, Some(_)] => Self::OneFinished { winner: second },
            [None, None] => Self::NeitherFinished,
        }
    }

    /// The analysis in English, in lines.
    pub fn text(self) -> String {
        match self {
            Self::Tie { nodes } => format!(
                "Both expanded {}: this close to the goal,\nneither heuristic has an advantage.",
                plural(nodes as usize, "node")
            ),
            Self::Fewer { winner: Heuristic::Manhattan, fewer, more } => format!(
                "Manhattan Distance is more efficient because it provides\na tighter lower bound on the actual distance to goal.\nIt expanded {fewer} nodes against {more}."
            ),
            Self::Fewer { winner, fewer, more } => format!(
                "{} expanded {fewer} nodes against {more}. It is\nthe weaker bound, but ties fell its way on this board.",
                winner.title()
            ),
            Self::OneFinished { winner } => format!(
                "Only {} finished: the other\nheuristic reached its limit first.",
                winner.title()
            ),
            Self::NeitherFinished => {
                "Both heuristics reached their limit: this board\nis too hard for A* with either."
                    .to_owned()
            }
        }
    }
}

/// The table and the analysis.
pub fn screen(outcomes: &[Outcome; 2]) -> String {
    let mut rows =
        vec![["Heuristic", "Nodes Expanded", "Time (seconds)"].map(str::to_owned).to_vec()];
    let mut notes = String::new();
    for (heuristic, outcome) in HEURISTICS.iter().zip(outcomes) {
        let title = heuristic.title().to_owned();
        rows.push(match outcome {
            Ok(found) => vec![title, found.nodes_expanded.to_string(), seconds(found.seconds)],
            Err(message) => {
                notes += &format!("{title}: {message}\n");
                vec![title, "limit reached".to_owned(), "-".to_owned()]
            }
        });
    }
    if let Some(found) = outcomes.iter().flatten().next() {
        let who = if notes.is_empty() { "Both" } else { "The other" };
        notes +=
            &format!("{who} found solution of length: {}\n", plural(found.moves.len(), "move"));
    }
    format!(
        "{}\n\n{notes}\nAnalysis:\n{}\n",
        draw::table(&[19, 14, 16], &rows, 1).join("\n"),
        Analysis::of(outcomes).text()
    )
}
