//! The small rules that the page asks for: which solution is best, and what an undo brings back.

use eight_puzzle::{Algorithm, Goal, Heuristic, SolveOptions, solve};
use game::SolutionChoice;
use real::Real;
use real::undo::{Snapshot, Undo};
use solver::comparison::{IsBest, RowCost};

use crate::support::board;

const START: &str = "8 1 3/4 0 2/7 6 5";

#[test]
fn solve_keeps_the_shortest_solution_of_its_own_board() {
    let (start, other) = (board(START), board("1 0 3/4 2 6/7 5 8"));
    let mut choice = SolutionChoice::new(start, Goal::Ordered, true);
    assert!(!choice.offer_from_par(start, Goal::Ordered, 16), "its own search comes first");
    assert_eq!([20, 22, 20].map(|length| choice.offer(length)), [true, false, true]);
    assert_eq!([18, 20].map(|length| choice.would_improve(length)), [true, false]);
    assert!(!choice.offer_from_par(other, Goal::Ordered, 3));
    assert!(!choice.offer_from_par(start, Goal::Spiral, 3));
    assert!(!choice.offer_from_par(start, Goal::Ordered, 20));
    assert!(choice.offer_from_par(start, Goal::Ordered, 16) && !choice.offer(18));

    let mut chosen_method = SolutionChoice::new(start, Goal::Ordered, false);
    assert!(chosen_method.offer(20) && !chosen_method.offer_from_par(start, Goal::Ordered, 14));
}

#[test]
fn a_row_of_a_comparison_is_judged_by_any_rows_proof() {
    let row = |algorithm, heuristic: Heuristic| {
        let options = SolveOptions::default().algorithm(algorithm).heuristic(heuristic);
        RowCost::from(&solve(&board("8 6 7/2 5 4/3 0 1"), &options).unwrap())
    };
    let rows = [
        row(Algorithm::Greedy, Heuristic::Exact),
        row(Algorithm::Greedy, Heuristic::Misplaced),
        row(Algorithm::AStar, Heuristic::Manhattan),
    ];
    assert_eq!(rows.map(|row| row.is_best_among(&rows)), [IsBest::Yes, IsBest::No, IsBest::Yes]);
    assert_eq!(rows[1].is_best_among(&rows[1..2]), IsBest::Unproven);
}

#[test]
fn undo_brings_back_the_last_puzzle_that_a_change_lost() {
    let (mut real, mut undo) = (Real::default(), Undo::default());
    let mut enter = |real: &mut Real, id: &str, text| {
        let before = Snapshot::of(real, id.to_owned());
        real.enter(board(text));
        undo.record(before, real);
        undo.is_possible()
    };
    assert!(!enter(&mut real, "empty", START), "an empty puzzle is not worth going back to");
    assert!(enter(&mut real, "first", "1 0 3/4 2 6/7 5 8"));
    assert!(enter(&mut real, "second", "1 0 3/4 2 6/7 5 8"), "this altered nothing");
    assert_eq!(undo.apply(&mut real).as_deref(), Some("first"));
    assert_eq!((real.entry.board(), undo.is_possible()), (Some(board(START)), false));
}

#[test]
fn undo_takes_back_each_number_down_to_the_first() {
    let (mut real, mut undo) = (Real::default(), Undo::default());
    for tile in [4, 0, 7] {
        let before = Snapshot::of(&real, String::new());
        real.tap(tile);
        undo.record(before, &real);
    }
    for left in [2, 1, 0] {
        assert!(undo.apply(&mut real).is_some());
        assert_eq!(real.entry.tiles().iter().flatten().count(), left);
    }
    assert!(!undo.is_possible());
}
