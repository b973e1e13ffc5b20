//! `puzzle8 heuristic`.

use board::message::plural;
use classroom::quality::{Candidate, Difference, Inconsistency, Quality, QualityReport, Witness};
use eight_puzzle::{Board, Cost, Direction, Goal};
use indicatif::ProgressBar;
use notation::values::MAX_VALUES;
use notation::{draw, moves};
use search::heuristics::Term;
use search::heuristics::number::Decimal;
use serde::Serialize;
use solver::Heuristic;
use solver::job::Job;

use crate::output::{BAD, GOOD, QUIET, STRONG, Status, WARNING, json_line};
use crate::solution::short;
use crate::{args, cache, input, stdout};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Verdict<'a> {
    heuristic: Option<Heuristic>,
    goal: Goal,
    boards: u32,
    admissible: bool,
    consistent: bool,
    mean: f64,
    true_mean: f64,
    overestimates: u32,
    counterexample: Option<Counterexample>,
    #[serde(skip_serializing_if = "Option::is_none")]
    difference: Option<&'a Option<Difference>>,
}

#[derive(Serialize)]
struct Counterexample {
    board: Board,
    h: Decimal,
    distance: u32,
    next: Option<Next>,
}

#[derive(Serialize)]
struct Next {
    board: Board,
    h: Decimal,
    direction: Direction,
}

pub fn run(args: args::Judge) -> anyhow::Result<Status> {
    let args::Judge { heuristic, goal, values, cost, json } = args;
    let values = values.map(|file| input::text(&file, MAX_VALUES)).transpose()?;
    let (goal, has_values) = (goal.or_usual(), values.is_some());
    let measured = Quality::run(
        Candidate { heuristic: heuristic.clone(), values, goal, cost },
        &cache::tools(),
        || false,
    )?;
    let text = if json {
        let fault = measured.overestimate.as_ref().or(measured.inconsistency.as_ref());
        json_line(&Verdict {
            heuristic: heuristic.clone(),
            goal,
            boards: measured.boards,
            admissible: measured.overestimate.is_none(),
            consistent: measured.is_consistent(),
            mean: measured.mean,
            true_mean: measured.true_mean,
            overestimates: measured.overestimates,
            counterexample: fault.map(|&Witness { board, h, distance, ref next, .. }| {
                let next = next.as_ref().map(|&Inconsistency { board, h, direction, .. }| Next {
                    board,
                    h,
                    direction,
                });
                Counterexample { board, h, distance, next }
            }),
            difference: (has_values && heuristic.is_some()).then_some(&measured.difference),
        })
    } else {
        let name = heuristic
            .as_ref()
            .filter(|_| !has_values)
            .map_or("Your values".to_owned(), |heuristic| heuristic.to_string());
        let compared =
            heuristic.filter(|_| has_values).map(|heuristic| difference(&measured, heuristic));
        format!(
            "{STRONG}{name}{STRONG:#}\n{QUIET}Goal: {goal}. {}{QUIET:#}\n\n{}{}{}Mean h {:.3}, against a mean true distance of {:.3}\n\n{}",
            scope(&measured, cost),
            compared.unwrap_or_default(),
            admissibility(&measured),
            consistency(&measured),
            measured.mean,
            measured.true_mean,
            plot(&measured),
        )
    };
    stdout::print(&ProgressBar::hidden(), &text)?;
    Ok(Status::Success)
}

fn scope(
    &QualityReport { boards, solvable, unsolvable, .. }: &QualityReport,
    cost: Cost,
) -> String {
    let mut text = match boards == solvable {
        true => format!("Over all {solvable} solvable boards."),
        false => {
            format!("Over {boards} of the {solvable} solvable boards: the others may yet fail.")
        }
    };
    if unsolvable > 0 {
        text += &format!(
            " {} can't reach this goal, and had no part.",
            plural(unsolvable as usize, "board")
        );
    }
    if cost != Cost::Moves {
        text += " A distance is the least cost.";
    }
    text
}

fn difference(measured: &QualityReport, heuristic: Heuristic) -> String {
    let Some(Difference { boards, board, h, expected }) = &measured.difference else {
        return format!("{GOOD}The same as {heuristic}{GOOD:#} on every board.\n\n");
    };
    let lines = [format!("Yours is {h}, and {heuristic} gives {}.", short(expected.value()))];
    format!(
        "{BAD}Not {heuristic}{BAD:#} on {}. The nearest:\n{}\n",
        plural(*boards as usize, "board"),
        beside(board, &lines)
    )
}

fn admissibility(measured: &QualityReport) -> String {
    let Some(Witness { board, h, distance, moves, terms, .. }) = &measured.overestimate else {
        return format!("{GOOD}Admissible{GOOD:#}: h is never above the true distance.\n");
    };
    let truth = match distance {
        0 => "This is the goal, where h must be 0.".to_owned(),
        _ => format!("The true distance is {distance}: {}", moves::path(moves)),
    };
    let lines = [format!("h = {h}{}", parts(terms)), truth];
    let count = plural(measured.overestimates as usize, "board");
    format!(
        "{BAD}Not admissible{BAD:#}: it overestimates on {count}. The nearest:\n{}\n",
        beside(board, &lines)
    )
}

fn consistency(measured: &QualityReport) -> String {
    match &measured.inconsistency {
        Some(Witness {
            board,
            h,
            next: Some(Inconsistency { board: next, h: next_h, direction, cost }),
            ..
        }) => {
            let lines = [
                format!("h = {h}, and {direction} costs {cost}."),
                format!("It leads to {next}, where h = {next_h}."),
                format!("{h} > {cost} + {next_h}"),
            ];
            format!(
                "{BAD}Not consistent{BAD:#}: a move lowers h by more than it costs. The nearest:\n{}\n",
                beside(board, &lines)
            )
        }
        _ if !measured.is_consistent() => {
            format!("{BAD}Not consistent{BAD:#}, as a consistent heuristic never overestimates.\n")
        }
        _ if measured.pairs == 0 => format!(
            "{WARNING}Consistency is untested{WARNING:#}: no two of these boards are one move apart.\n"
        ),
        _ => format!("{GOOD}Consistent{GOOD:#}: no move lowers h by more than it costs.\n"),
    }
}

/// Such as ` (manhattan = 1, misplaced = 1)`.
fn parts(terms: &[Term]) -> String {
    let part = |Term { kind, tiles, moves, text }: &Term| {
        let tiles = tiles.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
        match *kind {
            "part" => format!("{text} = {}", short(*moves)),
            "tile" => format!("tile {tiles} adds {}", short(*moves)),
            _ => format!("{kind} of {tiles} adds {}", short(*moves)),
        }
    };
    let parts: Vec<_> = terms.iter().filter(|term| term.moves != 0.0).map(part).collect();
    if parts.is_empty() { String::new() } else { format!(" ({})", parts.join(", ")) }
}

/// A board, with some lines to its right.
fn beside(board: &Board, lines: &[String]) -> String {
    let rows = draw::board(board).into_iter().enumerate();
    let text = |index: usize| {
        index.checked_sub(1).and_then(|index| lines.get(index)).map_or("", String::as_str)
    };
    rows.map(|(index, row)| format!("  {row}  {}", text(index)).trim_end().to_owned() + "\n")
        .collect()
}

/// For each distance, a bar from the lowest h to the highest.
fn plot(measured: &QualityReport) -> String {
    const COLUMNS: f64 = 62.0;
    let most = measured
        .rows
        .iter()
        .map(|row| row.most.value().max(row.distance.into()))
        .fold(1.0, f64::max);
    let column = |value: f64| (value * (COLUMNS / most).min(2.0)).round() as usize;
    let mut text = format!(
        "{QUIET}True distance, mean h, and h from 0 to {}: ─ its range, ● its mean, │ the truth{QUIET:#}\n",
        short(most)
    );
    for row in measured.rows.iter().step_by(measured.rows.len().div_ceil(40)) {
        let mut bar = vec![' '; column(most) + 1];
        bar[column(row.least.value())..=column(row.most.value())].fill('─');
        bar[column(row.distance.into())] = '│';
        bar[column(row.mean.min(most))] = '●';
        text += &format!(
            "{:>3} {:>8.2}  {}\n",
            row.distance,
            row.mean,
            String::from_iter(bar).trim_end()
        );
    }
    text
}
