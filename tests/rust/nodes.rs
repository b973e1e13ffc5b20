//! The nodes that a search takes: their count, their trace, and a limit on those expanded.

use classroom::explorer::{Exploration, Explorer};
use eight_puzzle::{
    Algorithm, ErrorCode, Goal, Heuristic, SolveOptions, Ties, solve, trace_so_far,
};
use solver::catalogue::ALGORITHMS;
use solver::job::Job;
use solver::recipe::Recipe;

use crate::support::{EASY, EASY_FIFTEEN, FIFTEEN, MEDIUM, board, random, replay, size, tools};

/// Every algorithm under the usual rules, and under others.
fn recipes() -> impl Iterator<Item = Recipe> {
    let unusual = Recipe {
        heuristic: Some(Heuristic::Euclidean),
        weight: Some(1.5),
        depth_limit: Some(15),
        ties: Some(Ties::Board),
        ..Recipe::default()
    };
    ALGORITHMS.iter().flat_map(move |entry| {
        [&Recipe::default(), &unusual].map(|rules| rules.for_algorithm(entry.algorithm))
    })
}

#[test]
fn nodes_taken_are_those_expanded_the_goal_and_any_at_a_depth_limit() {
    for recipe in recipes() {
        let found = solve(&board(MEDIUM), &SolveOptions::default().recipe(recipe.clone())).unwrap();
        let cut_off = found.nodes_taken - found.nodes_expanded - 1;
        assert_eq!(cut_off > 0, recipe.depth_limit.is_some(), "{recipe:?}");
    }
    let automatic = solve(&board(EASY_FIFTEEN), &SolveOptions::default()).unwrap();
    assert_eq!(automatic.nodes_taken, automatic.nodes_expanded + 1);
}

#[test]
fn a_node_limit_is_exact() {
    for recipe in recipes().chain([Recipe::default()]) {
        let options = SolveOptions::default().recipe(recipe.clone());
        let free = solve(&board(MEDIUM), &options).unwrap();
        let within = |nodes: u64| solve(&board(MEDIUM), &options.clone().max_nodes(nodes));
        assert_eq!(within(free.nodes_expanded).unwrap().moves, free.moves, "{recipe:?}");
        for nodes in [0, free.nodes_expanded - 1] {
            let error = within(nodes).unwrap_err();
            assert_eq!((error.code(), trace_so_far(&error)), (ErrorCode::Limit, None));
            assert!(error.to_string().contains(&format!("node limit after expanding {nodes} ")));
        }
    }
    assert!(solve(&board("123456780"), &SolveOptions::default().max_nodes(0)).is_ok());
    let all = SolveOptions::default().all(true).max_nodes(6728);
    assert_eq!(solve(&board("867254301"), &all).unwrap().solution_count, Some(40));
}

#[test]
fn the_automatic_method_gives_its_best_at_a_node_limit() {
    for start in [board(FIFTEEN), random(size(6, 6), Goal::Ordered, 1)] {
        let within = |nodes: u64| solve(&start, &SolveOptions::default().max_nodes(nodes)).unwrap();
        let (first, later) = (within(0), within(60_000));
        for found in [&first, &later] {
            assert!(!found.optimal && replay(start, &found.moves).is_goal(&Goal::Ordered));
        }
        assert!(later.nodes_expanded < first.nodes_expanded.max(60_000) + 5000);
    }
    // Solutions of an unproven length are not counted as the shortest.
    let all = SolveOptions::default().all(true).max_nodes(10);
    assert_eq!(solve(&board(FIFTEEN), &all).unwrap_err().code(), ErrorCode::Limit);
}

#[test]
fn a_trace_has_the_explorers_steps_and_changes_no_count() {
    for recipe in recipes() {
        let (board, options) = (board(MEDIUM), SolveOptions::default().recipe(recipe.clone()));
        let plain = solve(&board, &options).unwrap();
        let mut traced = solve(&board, &options.trace(true)).unwrap();
        let trace = traced.trace.take().unwrap();
        traced.seconds = plain.seconds;
        assert_eq!((&traced, trace.len() as u64), (&plain, plain.nodes_taken), "{recipe:?}");

        let exploration = Exploration { board, goal: Goal::Ordered, recipe, follow: Vec::new() };
        let mut explorer = Explorer::start(exploration, &tools()).unwrap();
        explorer.work(|_| false).unwrap();
        for (row, node) in explorer.csv(0..usize::MAX).lines().skip(1).zip(trace) {
            assert!(row.contains(&format!(",{},{},{},{},", node.board, node.g, node.h, node.f)));
        }
    }
}

#[test]
fn a_trace_means_astar_and_outlasts_a_limit() {
    let traced = SolveOptions::default().trace(true);
    assert_eq!(solve(&board(EASY_FIFTEEN), &traced).unwrap().algorithm.to_string(), "astar");

    let whole = solve(&board(EASY), &traced).unwrap().trace.unwrap();
    let error = solve(&board(EASY), &traced.clone().max_nodes(1)).unwrap_err();
    assert_eq!(trace_so_far(&error), Some(&whole[..2]));

    let error = solve(&board(FIFTEEN), &traced.algorithm(Algorithm::IdaStar)).unwrap_err();
    assert!(error.code() == ErrorCode::Limit && error.to_string().contains("at most 200000 steps"));
    assert_eq!(trace_so_far(&error).unwrap().len(), 200_000);
}
