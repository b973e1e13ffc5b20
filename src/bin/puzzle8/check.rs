//! `puzzle8 check`.

use std::sync::{Arc, Mutex};

use anyhow::ensure;
use board::message::printable;
use classroom::best::Searches;
use classroom::check::{Grade, Verdict};
use classroom::class::answers::{Answer, Answers};
use classroom::class::totals::{Total, Totals};
use classroom::marking::{Attempt, Grading, Rules};
use classroom::report::MarkSheet;
use eight_puzzle::Error;
use indicatif::ProgressBar;
use serde::{Serialize, Serializer};

use crate::batch::Batch;
use crate::class::{self, Given};
use crate::output::{
    self, BAD, Format, GOOD, Json, Printed, STRONG, Status, json_line, needs_mark,
};
use crate::{args, cache, stdout};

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
    #[serde(skip_serializing_if = "Option::is_none")]
    columns: Option<Carried<'a>>,
}

/// Titles and their cells.
struct Carried<'a>(&'a [String], &'a [String]);

impl Serialize for Carried<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.0.iter().zip(self.1))
    }
}

pub fn run(args: args::Check) -> anyhow::Result<Status> {
    let (answers, is_class) = match class::read(&args)? {
        Given::Class(answers) => (answers, true),
        Given::One(answer) => (Answers::of(vec![*answer]), false),
    };
    ensure!(is_class || !args.totals, "--totals is for a class");
    answers.notes.iter().for_each(|note| output::note(&note.to_string()));
    stdout::divert(&args.format.rest.output)?;

    let args::Check { goal, tile_moves, cost, time_limit, totals: is_totals_only, .. } = args;
    let rules = Rules { goal: goal.or_usual(), tile_moves, cost, time_limit };
    let (format, sheet) = (Format::from(&args.format), MarkSheet::new(&answers, rules));
    let heading = match format {
        Format::Csv if is_totals_only => sheet.totals_heading(),
        Format::Csv => sheet.heading(),
        _ => String::new(),
    };
    let has_mark = format == Format::Csv
        && (needs_mark(&heading) || (answers.read)().any(|answer| row_needs_mark(&answer, &rules)));
    let heading = [if has_mark { "\u{feff}" } else { "" }, &heading].concat();

    let (searches, totals) = (Searches::default(), Arc::new(Mutex::new(Totals::default())));
    let are_files = answers.are_files;
    let (marks, counted) = (sheet.clone(), totals.clone());
    let progress = crate::progress::bar("answers", || Some(answers.count as u64));
    let status = Batch { threads: None, heading: &heading, progress }.run(
        (answers.read)(),
        move |answer| {
            let verdict = Attempt::new(&answer, rules, &searches).and_then(cache::run::<Grading>);
            if let Ok(verdict) = &verdict {
                goal.or_own(Some(verdict.goal), verdict.board);
            }
            counted.lock().expect("no thread panics").add(&answer, &verdict);
            let text = match format {
                _ if is_totals_only => Ok(String::new()),
                Format::Csv => Ok(marks.row(&answer, &verdict)),
                Format::Json => Ok(json_line(&Marked {
                    line: is_class.then_some(answer.line),
                    name: is_class.then_some(&answer.name),
                    verdict: verdict.as_ref().ok().map(Verdict::grade),
                    rest: Json::new(&verdict, &answer.line.into()),
                    columns: is_class.then_some(Carried(&marks.titles, &answer.carried)),
                })),
                Format::People => describe(is_class.then_some(&answer), are_files, &verdict),
            };
            let printed = Printed::new(text, &verdict, &answer.line.into());
            let fails = verdict.is_ok_and(|verdict| !verdict.is_right());
            if fails { Printed { status: Status::Unsolved, ..printed } } else { printed }
        },
    )?;

    let totals = totals.lock().expect("no thread panics");
    if is_totals_only || (totals.are_needed() && format == Format::People) {
        print_totals(&totals, format, &sheet, is_totals_only)?;
    } else if totals.are_needed() {
        output::note("some students have several answers: --totals adds them up");
    }
    Ok(status)
}

/// A row has its name and carried cells, and an error may quote any other.
fn row_needs_mark(answer: &Answer, rules: &Rules) -> bool {
    let error = match (&answer.problem, &answer.moves) {
        (Err(error), _) => Some(error.clone()),
        (Ok(problem), Ok(moves)) if !moves.is_ascii() => {
            let rules = Rules { goal: answer.goal_or(rules.goal), ..*rules };
            Verdict::new(&problem.board, moves, &rules).err()
        }
        _ => None,
    };
    answer.carried.iter().chain([&answer.name]).any(|cell| !cell.is_ascii())
        || error.is_some_and(|error| needs_mark(&error.to_string()))
}

fn print_totals(
    totals: &Totals,
    format: Format,
    sheet: &MarkSheet,
    is_alone: bool,
) -> std::io::Result<()> {
    let print = |text: &str| stdout::print(&ProgressBar::hidden(), text);
    if !is_alone {
        print(&format!("\n{STRONG}Totals{STRONG:#}\n"))?;
    }
    totals.iter().try_for_each(|total| {
        let Total { name, answers, right, shortest, unread } = &total;
        let unread = if *unread == 0 { String::new() } else { format!(", {unread} unread") };
        print(&match format {
            Format::Csv => sheet.total_row(&total),
            Format::Json => json_line(&total),
            Format::People => format!(
                "{}: {right} of {answers} right, {shortest} shortest{unread}\n",
                printable(name)
            ),
        })
    })
}

fn describe(
    row: Option<&Answer>,
    are_files: bool,
    verdict: &Result<Verdict, Error>,
) -> Result<String, String> {
    let who = row.map_or(String::new(), |Answer { full_name, line, carried, .. }| {
        let place = if are_files { printable(&carried[0]) } else { format!("line {line}") };
        format!("{STRONG}{}{STRONG:#} ({place}): ", printable(full_name))
    });
    match verdict {
        Ok(verdict) if verdict.is_right() => {
            Ok(format!("{GOOD}✓{GOOD:#} {who}{}\n", verdict.sentence()))
        }
        Ok(verdict) => Ok(format!("{BAD}✗{BAD:#} {who}{}\n", verdict.sentence())),
        Err(error) if row.is_some() => Ok(format!("{BAD}?{BAD:#} {who}{error}\n")),
        Err(error) => Err(error.to_string()),
    }
}
