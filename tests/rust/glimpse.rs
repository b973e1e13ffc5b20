//! The first nodes of a search, as Solve shows them.

use eight_puzzle::{Algorithm, Goal, Heuristic};
use solver::job::Job;
use solver::limits::TimeBudget;
use solver::recipe::Recipe;
use solver::search_job::{SearchJob, SearchTask};

use crate::support::{EASY, board, tools};

fn glimpse(text: &str, recipe: Recipe) -> Vec<(String, u32, u32)> {
    let task = SearchTask::new(board(text), Goal::Ordered, TimeBudget::Interactive);
    let mut job = SearchJob::start(SearchTask { recipe, ..task }, &tools()).unwrap();
    job.work(|_| false).unwrap();
    let nodes = job.output().first_expanded;
    nodes.iter().map(|node| (node.board.to_string(), node.g, node.h)).collect()
}

#[test]
fn a_short_search_shows_every_node_that_it_expanded_and_not_the_goal() {
    let expected = [(EASY, 0, 3), ("123406758", 1, 2), ("123456708", 2, 1)];
    let expected = expected.map(|(text, g, h)| (board(text).to_string(), g, h));
    assert_eq!(glimpse(EASY, Recipe::default()), expected);
}

#[test]
fn a_glimpse_is_of_the_heuristic_that_was_asked_for() {
    let first_h = |heuristic| glimpse("867254301", Recipe::of(Algorithm::AStar, heuristic))[0].2;
    assert_eq!((first_h(Heuristic::Manhattan), first_h(Heuristic::Misplaced)), (21, 7));
    assert_eq!(glimpse("867254301", Recipe::default()).len(), 5);
}

#[test]
fn no_other_search_is_passed_off_as_the_lab_sheets() {
    assert_eq!(glimpse(EASY, Recipe::of(Algorithm::Greedy, Heuristic::Manhattan)), []);
    assert_eq!(glimpse(EASY, Recipe::of(Algorithm::AStar, Heuristic::LinearConflict)), []);
    assert_eq!(glimpse("1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15", Recipe::default()), []);
}
