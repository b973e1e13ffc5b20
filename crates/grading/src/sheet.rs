//! Reports as CSV. `docs/formats.md` lists the columns.

use notation::sheet::csv_line;
use strum::VariantArray;

use crate::report::{Outcome, Part, Report};

/// The heading of [`row`].
pub fn heading() -> String {
    let first = ["file", "passed", "score", "findings"].map(str::to_owned);
    let parts = Part::VARIANTS.iter().map(Part::to_string);
    csv_line(first.into_iter().chain(parts).chain(["untested".into(), "message".into()]))
}

pub fn row(Report { file, passed, score, findings, parts, .. }: &Report) -> String {
    let spaced = |words: Vec<String>| words.join(" ");
    let causes = findings.iter().map(|it| it.cause.map_or("other".into(), |it| it.to_string()));
    let untested = parts.iter().filter(|part| part.result == Outcome::Untested);
    let first = [file.clone(), passed.to_string(), score.to_string(), spaced(causes.collect())];
    let message = |finding: &diagnosis::finding::Finding| match finding.board {
        Some(board) => format!("{} (Board: {board}.)", finding.message),
        None => finding.message.clone(),
    };
    let last = [
        spaced(untested.map(|it| it.part.to_string()).collect()),
        spaced(findings.iter().map(message).collect()),
    ];
    csv_line(first.into_iter().chain(parts.iter().map(|it| it.score.to_string())).chain(last))
}
