//! Findings, in words for people.

use diagnosis::finding::{Finding, Note};
use textwrap::{Options, fill};

use crate::output::{BAD, QUIET, STRONG};

/// As a paragraph that fits the terminal.
pub fn paragraph(text: &str) -> String {
    let options = Options::new(textwrap::termwidth().min(100));
    // A board must stay on one line, and so must a name like `a_star_search`.
    let options = options.word_separator(textwrap::WordSeparator::AsciiSpace);
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
    let is_between_tiles = |at: usize| {
        let is_digit = |at: Option<usize>| {
            at.and_then(|at| text.as_bytes().get(at)).is_some_and(u8::is_ascii_digit)
        };
        is_digit(at.checked_sub(1)) && is_digit(Some(at + 1))
    };
    let glue = |(at, c)| if c == ' ' && is_between_tiles(at) { '\u{a0}' } else { c };
    let glued: String = text.char_indices().map(glue).collect();
    fill(&glued, options.initial_indent("    ").subsequent_indent("    ")).replace('\u{a0}', " ")
        + "\n"
}

pub fn describe(findings: &[Finding], notes: &[Note]) -> String {
    let finding = |Finding { cause, title, board, evidence, advice, .. }: &Finding| {
        let title = title.unwrap_or("Something is wrong here");
        let cause = cause.map(|cause| format!(" {QUIET}[{cause}]{QUIET:#}")).unwrap_or_default();
        let board = board.map(|board| format!("    On the board {STRONG}{board}{STRONG:#}\n"));
        let seen: Vec<&str> = evidence.iter().map(|note| note.message.as_str()).collect();
        let (seen, advice) =
            (paragraph(&seen.join(" ")), advice.map(paragraph).unwrap_or_default());
        format!("  {BAD}{title}{BAD:#}{cause}\n{}{seen}{advice}", board.unwrap_or_default())
    };
    let note = |note: &Note| format!("{QUIET}{}{QUIET:#}", paragraph(&note.message));
    findings.iter().map(finding).chain(notes.iter().map(note)).collect()
}
