//! `puzzle8 check`.

use std::path::Path;

use anyhow::bail;
use eight_puzzle::Size;
use eight_puzzle::internal::limits::Patience;
use eight_puzzle::internal::marking::{Attempt, Grading, Rules};
use eight_puzzle::internal::sheet::{self, Answer, MAX_SHEET};
use eight_puzzle::internal::text::MAX_TEXT;
use eight_puzzle::internal::{Grade, VERDICT_COLUMNS, Verdict, moves, printable, verdict_row};
use serde::Serialize;

use crate::batch::{self, Batch};
use crate::output::{BAD, Format, GOOD, Json, Printed, STRONG, Status, json_line};
use crate::{args, cache, input};

#[derive(Serialize)]
struct Marked<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<Grade>,
    #[serde(flatten)]
    rest: Json<'a, Verdict>,
}

fn answers(args: &args::Check) -> anyhow::Result<Vec<Answer>> {
    if args.moves.is_empty() {
        if !input::is_file(&args.source) {
            bail!("give the moves after the board, or a CSV file of name, board and moves");
        }
        return Ok(sheet::read_class(&input::text(&args.source, MAX_SHEET)?)?);
    }
    let read = |text: &str| {
        if input::is_file(text) { input::text(text, MAX_TEXT) } else { Ok(text.to_owned()) }
    };
    // `Move.UP` only looks like a file's name.
    let list = args.moves.join(" ");
    let is_moves = moves::read(&list, Size::default()).is_ok_and(|moves| !moves.is_empty());
    let moves = if is_moves && !Path::new(&list).exists() { list } else { read(&list)? };
    let work = (read(&args.source)?, moves);
    Ok(vec![Answer { line: 1, name: String::new(), work: Ok(work) }])
}

pub fn run(args: args::Check) -> anyhow::Result<Status> {
    let answers = answers(&args)?;
    let (format, is_class) = (Format::from(args.format), args.moves.is_empty());
    let patience = Patience::Limit(args.time.time_limit);
    let rules = Rules { goal: args.goal.goal, tile_moves: args.tile_moves, patience };
    // Excel needs a byte-order mark to read Thai, but it gets in the way of some programs.
    let mark = if answers.iter().all(|answer| answer.name.is_ascii()) { "" } else { "\u{feff}" };
    let heading =
        if format == Format::Csv { [mark, VERDICT_COLUMNS].concat() } else { String::new() };
    let progress = batch::progress("answers", || Some(answers.len() as u64));
    Batch { threads: None, heading: &heading, progress }.run(answers.into_iter(), move |answer| {
        let Answer { line, ref name, .. } = answer;
        let verdict = Attempt::new(&answer, rules).and_then(|work| cache::run::<Grading>(work)?);
        let who = if is_class {
            format!("{STRONG}{}{STRONG:#} (line {line}): ", printable(name))
        } else {
            String::new()
        };
        let text = match (format, &verdict) {
            (Format::Csv, _) => Ok(verdict_row(&answer, &verdict)),
            (Format::Json, _) => Ok(json_line(&Marked {
                line: is_class.then_some(line),
                name: is_class.then_some(name),
                verdict: verdict.as_ref().ok().map(Verdict::grade),
                rest: Json::new(&verdict, line),
            })),
            (Format::People, Ok(verdict)) if verdict.solves => {
                Ok(format!("{GOOD}✓{GOOD:#} {who}{}\n", verdict.sentence()))
            }
            (Format::People, Ok(verdict)) => {
                Ok(format!("{BAD}✗{BAD:#} {who}{}\n", verdict.sentence()))
            }
            (Format::People, Err(error)) if is_class => Ok(format!("{BAD}?{BAD:#} {who}{error}\n")),
            (Format::People, Err(error)) => Err(error.to_string()),
        };
        let fails = verdict.as_ref().is_ok_and(|verdict| !verdict.solves);
        Printed { text, status: if fails { Status::Unsolved } else { Status::of(&verdict) } }
    })
}
