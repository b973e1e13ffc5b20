//! The sheet's screen for a comparison of two heuristics.

use board::Board;
use board::message::plural;
use notation::draw;
use solver::Heuristic;
use solver::comparison::{Analysis, ComparisonResult};

use super::screens::{seconds, titled};

/// `solved` is the board that was solved, if it is compared in place of the goal that is showing.
pub(super) fn heading(solved: Option<&Board>) -> String {
    let subject = solved.map_or("Testing on current puzzle state...\n".to_owned(), |board| {
        titled("Testing on the board that was solved", board)
    });
    format!("═══════════ HEURISTIC COMPARISON ═══════════\n\n{subject}")
}

/// The analysis in English, in lines.
pub fn analysis(analysis: &Analysis) -> String {
    match analysis {
        Analysis::Tie { nodes } => format!(
            "Both expanded {}: this close to the goal,\nneither heuristic has an advantage.",
            plural(*nodes as usize, "node")
        ),
        Analysis::Fewer { winner: Heuristic::Manhattan, fewer, more } => format!(
            "Manhattan Distance is more efficient because it provides\na tighter lower bound on the actual distance to goal.\nIt expanded {fewer} nodes against {more}."
        ),
        Analysis::Fewer { winner, fewer, more } => format!(
            "{} expanded {fewer} nodes against {more}. It is\nthe weaker bound, but ties fell its way on this board.",
            winner.title()
        ),
        Analysis::OneFinished { winner } => format!(
            "Only {} finished: the other\nheuristic reached its limit first.",
            winner.title()
        ),
        Analysis::Stopped => "The comparison was stopped before both had finished.".to_owned(),
        Analysis::NeitherFinished => {
            "Both heuristics reached their limit: this board\nis too hard for A* with either."
                .to_owned()
        }
    }
}

/// The table and the analysis.
pub fn screen(compared: &ComparisonResult) -> String {
    let mut rows =
        vec![["Heuristic", "Nodes Expanded", "Time (seconds)"].map(str::to_owned).to_vec()];
    let mut notes = String::new();
    for (heuristic, search) in compared.heuristics.iter().zip(&compared.searches) {
        let title = heuristic.title().to_owned();
        rows.push(match search.answer() {
            Ok(found) => vec![title, found.nodes_expanded.to_string(), seconds(found.seconds)],
            Err(error) => {
                notes += &format!("{title}: {error}\n");
                let why = if search.is_stopped { "stopped" } else { "limit reached" };
                vec![title, why.to_owned(), "-".to_owned()]
            }
        });
    }
    if let Some(length) = compared.searches.iter().find_map(|search| search.progress.length) {
        let who = if notes.is_empty() { "Both" } else { "The other" };
        notes += &format!("{who} found solution of length: {}\n", plural(length, "move"));
    }
    let table = draw::table(&[19, 14, 16], &rows, 1).join("\n");
    format!("{table}\n\n{notes}\nAnalysis:\n{}\n", analysis(&compared.analysis))
}
