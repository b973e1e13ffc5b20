//! Judges `PuzzleState` and `is_solvable`, a call at a time.

use board::{Board, Goal};
use diagnosis::evidence::Evidence;
use diagnosis::finding::{Finding, Mistake};
use diagnosis::graph::wrapped;
use serde_json::{Value, json};

use crate::plan::{Call, On, goal};
use crate::record::{Answer, board_of, written};
use crate::report::{Part, Report};

type Fault = (Option<Mistake>, Evidence);

/// Each function's first wrong answer is its finding.
pub fn judge(answers: &[(&Call, Answer)], report: &mut Report) {
    for alike in answers.chunk_by(|(one, _), (next, _)| one.name() == next.name()) {
        let fault = |(call, answer): &(&Call, Answer)| {
            let value = answer.value()?;
            let (cause, evidence) = match **call {
                Call::Blank(On { board }) => blank(board, value, answer),
                Call::Goal(On { board }) => is_goal(board, value, answer, alike),
                Call::Neighbours(On { board }) => neighbours(board, &answer.boards),
                Call::Equal { board, other } => equal(board, other, value),
                Call::Solvable(On { board }) => solvable(board, value, answer, alike),
                Call::Search(_) => None,
            }?;
            Some(Finding::new(cause, evidence).on(call.board()))
        };
        let part = if let Call::Solvable(_) = alike[0].0 { Part::Solvable } else { Part::State };
        let faults: Vec<Finding> = alike.iter().filter_map(fault).collect();
        if let Some(first) = faults.iter().find(|it| it.cause.is_some()).or(faults.first()) {
            report.fail(&[part], first.clone());
        }
    }
}

fn wrong_answer(call: &str, answer: &Answer, right: String) -> Evidence {
    Evidence::WrongAnswer { call: call.to_owned(), value: answer.shown(), right }
}

fn in_python(truth: bool) -> String {
    if truth { "True" } else { "False" }.to_owned()
}

/// A program may give the inversions after its answer.
fn truth(value: &Value) -> Option<bool> {
    match value {
        Value::Array(items) => items.first()?.as_bool(),
        _ => value.as_bool().or(value.as_u64().filter(|&it| it < 2).map(|it| it == 1)),
    }
}

/// Whether every answer is the one that this rule gives.
fn all_follow(answers: &[(&Call, Answer)], rule: impl Fn(Board) -> bool) -> bool {
    answers.iter().all(|(call, answer)| answer.value().and_then(truth) == Some(rule(call.board())))
}

fn blank(board: Board, value: &Value, answer: &Answer) -> Option<Fault> {
    let (row, column) = board.blank_position();
    let evidence = || wrong_answer("get_blank_position", answer, format!("({row}, {column})"));
    (*value != json!([row, column])).then(|| (None, evidence()))
}

fn is_goal(board: Board, value: &Value, answer: &Answer, all: &[(&Call, Answer)]) -> Option<Fault> {
    let right = board == goal();
    (truth(value) != Some(right)).then(|| {
        let has_other = Goal::NAMED.iter().any(|other| all_follow(all, |it| it.is_goal(other)));
        (has_other.then_some(Mistake::WrongGoal), wrong_answer("is_goal", answer, in_python(right)))
    })
}

fn solvable(
    board: Board,
    value: &Value,
    answer: &Answer,
    all: &[(&Call, Answer)],
) -> Option<Fault> {
    let right = board.reaches(&goal());
    (truth(value) != Some(right)).then(|| {
        // Whether as 0 or as 9, the blank adds inversions with the parity of its cell.
        let cause = match () {
            _ if all_follow(all, |it| (it.inversions() + it.blank()).is_multiple_of(2)) => {
                Some(Mistake::BlankInversions)
            }
            _ if all_follow(all, |it| !it.reaches(&goal())) => Some(Mistake::InvertedParity),
            _ => None,
        };
        (cause, wrong_answer("is_solvable", answer, in_python(right)))
    })
}

/// `boards` ends with what has become of the parent.
fn neighbours(board: Board, boards: &[Vec<u64>]) -> Option<Fault> {
    // A state whose tiles can't be found is judged by its searches alone.
    let (after, made) = boards.split_last().filter(|(after, _)| !after.is_empty())?;
    if board_of(after) != Some(board) {
        return Some((
            Some(Mistake::SharedRows),
            Evidence::ParentChanged { after: written(after) },
        ));
    }
    let is_legal = |it: Option<Board>| board.neighbours().any(|(_, next)| Some(next) == it);
    let is_wrapped = |tiles: &&Vec<u64>| wrapped(&board).any(|it| Some(it) == board_of(tiles));
    let mut illegal = made.iter().filter(|tiles| !tiles.is_empty() && !is_legal(board_of(tiles)));
    if let Some(tiles) = made.iter().find(is_wrapped).or(illegal.next()) {
        let cause = is_wrapped(&tiles).then_some(Mistake::EdgeWrap);
        return Some((cause, Evidence::FalseNeighbour { neighbour: written(tiles) }));
    }
    let is_made = |next| made.iter().any(|tiles| tiles.is_empty() || board_of(tiles) == Some(next));
    let (direction, _) = board.neighbours().find(|&(_, next)| !is_made(next))?;
    Some((
        Some(Mistake::MissingMove),
        Evidence::LacksNeighbour { direction: direction.to_string() },
    ))
}

fn equal(board: Board, other: Board, value: &Value) -> Option<Fault> {
    let evidence = match (board == other, value[0].as_bool()?, value[1].as_bool()) {
        (true, false, _) => Evidence::Unequal,
        (true, _, None) => Evidence::Unhashable,
        (true, _, Some(false)) => Evidence::OtherHash,
        (false, true, _) => return Some((None, Evidence::FalselyEqual { other })),
        _ => return None,
    };
    Some((Some(Mistake::BadHash), evidence))
}
