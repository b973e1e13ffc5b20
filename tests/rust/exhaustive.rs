//! Every board of the small sizes, against an independent search.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use eight_puzzle::internal::catalogue::{ALGORITHMS, HEURISTICS, HeuristicEntry, estimator};
use eight_puzzle::internal::explain::explainer;
use eight_puzzle::{Board, Goal, Heuristic, SolveOptions, solve};

use crate::support::{board, distances, replay, size};

static EIGHT: LazyLock<HashMap<Board, u32>> = LazyLock::new(|| distances(&board("123456780")));

fn other_goals() -> impl Iterator<Item = Board> {
    let named = [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2)].into_iter().flat_map(|(width, height)| {
        [Goal::Ordered, Goal::Spiral].map(|goal| goal.board(size(width, height)).unwrap())
    });
    named.chain(["3 0 5/1 4 2", "7 2/0 5/1 3/6 4"].map(board))
}

#[test]
fn the_distances_are_the_known_ones() {
    let mut counts = vec![0; 32];
    EIGHT.values().for_each(|&distance| counts[distance as usize] += 1);
    let known = "1 2 4 8 16 20 39 62 116 152 286 396 748 1024 1893 2512 4485 5638 9529 10878 16993 17110 23952 20224 24047 15578 14560 6274 3910 760 221 2";
    assert_eq!(
        counts,
        known.split(' ').map(|count| count.parse::<u32>().unwrap()).collect::<Vec<_>>()
    );
}

/// Swapping tiles 1 and 2 pairs each reachable board with an unreachable one, so this covers all.
fn assert_parity_agrees(goal: &Board, reachable: &HashMap<Board, u32>) {
    assert_eq!(reachable.len(), (3..=goal.size().cells()).product::<usize>());
    for board in reachable.keys() {
        let twin: Vec<u8> = board
            .tiles()
            .iter()
            .map(|&tile| if tile == 1 || tile == 2 { 3 - tile } else { tile })
            .collect();
        let twin = Board::new(board.size(), &twin).unwrap();
        assert!(board.is_solvable(&Goal::Board(*goal)), "{board}");
        assert!(!reachable.contains_key(&twin) && !twin.is_solvable(&Goal::Board(*goal)), "{twin}");
    }
}

/// Checks that the estimator, its updates and its terms agree. Returns whether it is admissible.
fn check_estimator(entry: &HeuristicEntry, goal: &Board, truth: &HashMap<Board, u32>) -> bool {
    let (name, tables) = (entry.name, Arc::default());
    let estimator = estimator(entry.heuristic, goal, &tables).unwrap();
    let explain = explainer(entry.heuristic, goal, &tables).unwrap();
    let estimates: HashMap<_, _> = truth.keys().map(|board| (board, estimator.h(board))).collect();
    let mut is_admissible = true;
    for (board, &distance) in truth {
        let h = estimates[board];
        is_admissible &= u32::from(h) <= distance;
        assert!(is_admissible || !entry.is_admissible, "{name} overestimates {board}");
        assert!(entry.heuristic != Heuristic::Exact || u32::from(h) == distance, "{board}");
        let sum: u16 = explain(board).iter().map(|term| term.moves).sum();
        assert_eq!(sum, h, "{name}'s terms for {board}");
        for (direction, next) in board.neighbours() {
            let (updated, fresh) = (estimator.h_after(board, h, direction), estimates[&next]);
            assert_eq!(updated, Some(fresh), "{name}'s update for {direction} from {board}");
            assert!(!entry.is_admissible || h.abs_diff(fresh) <= 1, "{name} jumps at {board}");
        }
    }
    is_admissible
}

/// Checks that the moves solve the board, and that no claim is false. Returns whether it is proven.
fn check_solution(start: &Board, goal: &Board, distance: u32, options: SolveOptions) -> bool {
    let solution = solve(start, &options.goal(Goal::Board(*goal))).unwrap();
    assert_eq!(replay(*start, &solution.moves), *goal);
    assert!(solution.lower_bound <= distance, "{start} {options:?}");
    assert!(!solution.optimal || solution.length == distance, "{start} {options:?}");
    solution.optimal
}

#[test]
fn parity_agrees_on_every_board() {
    assert_parity_agrees(&board("123456780"), &EIGHT);
    other_goals().for_each(|goal| assert_parity_agrees(&goal, &distances(&goal)));
}

#[test]
fn every_estimator_agrees_with_itself_and_is_admissible_just_when_its_entry_says() {
    let others: Vec<_> =
        other_goals().chain([board("123804765")]).map(|goal| (goal, distances(&goal))).collect();
    for entry in HEURISTICS {
        let mut is_admissible = check_estimator(entry, &board("123456780"), &EIGHT);
        for (goal, truth) in &others {
            is_admissible &= check_estimator(entry, goal, truth);
        }
        assert_eq!(is_admissible, entry.is_admissible, "{}", entry.name);
    }
}

#[test]
fn astar_with_manhattan_distance_is_shortest_on_every_board() {
    let goal = board("123456780");
    for (start, &distance) in EIGHT.iter() {
        assert!(check_solution(start, &goal, distance, SolveOptions::default()), "{start}");
    }
}

#[test]
fn every_method_solves_other_shapes_and_goals_and_is_proven_just_when_its_entries_say() {
    let mut problems = Vec::new();
    for goal in other_goals() {
        let mut boards: Vec<_> = distances(&goal).into_iter().collect();
        boards.sort();
        let sample = boards.iter().step_by(1 + boards.len() / 40);
        problems.extend(sample.map(|&(start, distance)| (start, goal, distance)));
    }
    for method in ALGORITHMS {
        for guide in HEURISTICS {
            let options =
                SolveOptions::default().algorithm(method.algorithm).heuristic(guide.heuristic);
            let mut is_always_proven = true;
            for (start, goal, distance) in &problems {
                is_always_proven &= check_solution(start, goal, *distance, options);
            }
            let is_guide_sound = guide.is_admissible || !method.takes_heuristic;
            // With the true distance for h, any search may be proven.
            if method.proves_shortest || guide.heuristic != Heuristic::Exact {
                let should_be = method.proves_shortest && is_guide_sound;
                assert_eq!(is_always_proven, should_be, "{} with {}", method.name, guide.name);
            }
        }
    }
}
