//! A student's own heuristic: as a formula, or as a file of its values.

#![no_main]

use std::sync::{Arc, LazyLock};

use classroom::quality::{Candidate, Quality};
use eight_puzzle::{Board, Cost, Direction, Error, Goal};
use notation::values;
use search::heuristics::formula::error::FormulaError;
use search::tables::store::Tables;
use solver::Heuristic;
use solver::job::{Job, Tools};
use solver::preparing::estimator;

static TABLES: LazyLock<Arc<Tables>> = LazyLock::new(Arc::default);

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn check_refusal(error: &Error, text: &str) {
    assert!(!error.to_string().contains(char::is_control));
    if let Some(FormulaError::BadFormula { at, .. }) = error.cause_as() {
        assert!((1..=text.chars().count() + 1).contains(at));
    }
}

/// Searches update h move by move, which must give what working it out afresh does.
fn evaluate(heuristic: &Heuristic, text: &str) {
    let (goal, start) = (board("1 2 3/4 5 6/7 8 0"), board("7 2 4/5 0 6/8 3 1"));
    let estimator = estimator(heuristic, &goal, Cost::Moves, &TABLES).unwrap();
    estimator.terms(&start);
    let h = match estimator.h(&start) {
        Ok(h) => h,
        Err(error) => return check_refusal(&error, text),
    };
    for way in [Direction::Up, Direction::Left] {
        if let Some(next) = estimator.h_after(&start, h, way) {
            assert_eq!(Ok(next), estimator.h(&start.moved(way).unwrap()));
        }
    }
}

/// On a small goal, so that every board is measured in a moment.
fn judge(candidate: Candidate) {
    let candidate = Candidate { goal: Goal::Board(board("1 2/3 0")), ..candidate };
    if let Ok(measured) = Quality::run(candidate, &Tools::new(TABLES.clone(), || 0.0), || false) {
        assert!((1..=measured.solvable).contains(&measured.boards));
        assert!(measured.mean.is_finite());
        assert_eq!(measured.overestimate.is_some(), measured.overestimates > 0);
    }
}

fn read_values(text: &str, name: &str) -> Result<Vec<(Board, f64)>, Error> {
    let (mut reader, mut all) = (values::Values::new(name), Vec::new());
    for line in text.lines() {
        all.extend(reader.line(line)?);
    }
    reader.end().map(|()| all)
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Heuristic>() {
        Ok(heuristic) => {
            let printed = heuristic.to_string();
            assert_eq!(printed.parse::<Heuristic>().unwrap().to_string(), printed);
            evaluate(&heuristic, text);
            judge(Candidate { heuristic: Some(heuristic), ..Candidate::default() });
        }
        Err(error) => check_refusal(&error, text),
    }
    match read_values(text, "manhattan") {
        Ok(all) if all.iter().all(|(_, h)| h.is_finite()) => {
            let printed: String = all.iter().map(|(board, h)| format!("{board} h={h}\n")).collect();
            assert_eq!(read_values(&printed, ""), Ok(all));
        }
        Ok(_) => {}
        Err(error) => return check_refusal(&error, text),
    }
    judge(Candidate { values: Some(text.to_owned()), ..Candidate::default() });
});
