//! The CSV that both the terminal and the page write. `docs/formats.md` lists the columns.

use crate::check::Verdict;
use crate::error::{Error, Result};
use crate::notation::moves::letters;
use crate::notation::sheet::csv_line;
use crate::{Board, Solution};

/// The heading of [`solution_row`].
pub const SOLUTION_COLUMNS: &str = "line,board,length,optimal,lowerBound,moves,nodesExpanded,nodesGenerated,seconds,algorithm,heuristic,error,message\n";

/// The heading of [`verdict_row`].
pub const VERDICT_COLUMNS: &str =
    "line,name,board,verdict,solves,length,shortestLength,illegalMove,message\n";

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
pub fn verdict_row(line: usize, name: &str, verdict: &Result<Verdict>) -> String {
    let field = |read: fn(&Verdict) -> String| optional(verdict.as_ref().ok().map(read));
    csv_line([
        line.to_string(),
        // A spreadsheet would make a number of `007`, and a date of `1-2`.
        if name.starts_with(|c: char| c.is_ascii_digit()) {
            format!("'{name}")
        } else {
            name.to_owned()
        },
        field(|verdict| verdict.board.to_string()),
        verdict
            .as_ref()
            .map_or_else(|error| error.code().to_string(), |verdict| verdict.grade().to_owned()),
        verdict.as_ref().is_ok_and(|verdict| verdict.solves).to_string(),
        field(|verdict| verdict.length.to_string()),
        field(|verdict| optional(verdict.shortest_length)),
        field(|verdict| optional(verdict.illegal_move.as_ref().map(|illegal| illegal.index))),
        verdict.as_ref().map_or_else(Error::to_string, Verdict::sentence),
    ])
}
