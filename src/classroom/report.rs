//! The CSV that both the terminal and the page write. `docs/formats.md` lists the columns.

use crate::board::Board;
use crate::board::plain::letters;
use crate::classroom::check::Verdict;
use crate::error::{Error, Result};
use crate::notation::sheet::{Answer, csv_line};
use crate::solver::Solution;

/// The heading of [`solution_row`].
pub const SOLUTION_COLUMNS: &str = "line,board,length,optimal,lowerBound,moves,nodesExpanded,nodesGenerated,seconds,algorithm,heuristic,error,message\n";

/// The heading of [`verdict_row`].
pub const VERDICT_COLUMNS: &str = "line,name,board,verdict,solves,length,shortestLength,bestLength,lowerBound,illegalMove,error,message\n";

fn optional(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// One board's solution, or its error.
pub fn solution_row(line: usize, board: Option<&Board>, answer: &Result<Solution>) -> String {
    let field = |read: fn(&Solution) -> String| optional(answer.as_ref().ok().map(read));
    let error = answer.as_ref().err();
    csv_line([
        line.to_string(),
        optional(board),
        field(|solution| solution.length.to_string()),
        field(|solution| solution.optimal.to_string()),
        field(|solution| solution.lower_bound.to_string()),
        field(|solution| letters(&solution.moves)),
        field(|solution| solution.nodes_expanded.to_string()),
        field(|solution| solution.nodes_generated.to_string()),
        field(|solution| solution.seconds.to_string()),
        field(|solution| solution.algorithm.to_string()),
        field(|solution| optional(solution.heuristic)),
        optional(error.map(Error::code)),
        optional(error),
    ])
}

/// One student's verdict, or why there is none.
pub fn verdict_row(answer: &Answer, verdict: &Result<Verdict>) -> String {
    let field = |read: fn(&Verdict) -> String| optional(verdict.as_ref().ok().map(read));
    csv_line([
        answer.line.to_string(),
        kept_as_written(&answer.name),
        optional(answer.board().ok()),
        field(|verdict| verdict.grade().to_string()),
        verdict.as_ref().is_ok_and(|verdict| verdict.solves).to_string(),
        field(|verdict| verdict.length.to_string()),
        field(|verdict| optional(verdict.shortest_length)),
        field(|verdict| verdict.best_length.to_string()),
        field(|verdict| verdict.lower_bound.to_string()),
        field(|verdict| optional(verdict.illegal_move.as_ref().map(|illegal| illegal.index))),
        optional(verdict.as_ref().err().map(Error::code)),
        verdict.as_ref().map_or_else(Error::to_string, Verdict::sentence),
    ])
}

/// A spreadsheet would drop the zeros of `007`, round a long number, and make a date of `1-2`.
fn kept_as_written(name: &str) -> String {
    let is_plain_number =
        name.len() < 12 && name.parse::<u64>().is_ok_and(|id| id.to_string() == name);
    let would_change = name.starts_with(|c: char| c.is_ascii_digit()) && !is_plain_number;
    if would_change { format!("'{name}") } else { name.to_owned() }
}
