//! Every board of the small sizes, against an independent search.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use eight_puzzle::internal::explain::explainer;
use eight_puzzle::{Algorithm, Board, Goal, Heuristic, SolveOptions, solve};

use crate::support::{board, distances, replay, size};

const HEURISTICS: [Heuristic; 5] = [
    Heuristic::Manhattan,
    Heuristic::Misplaced,
    Heuristic::LinearConflict,
    Heuristic::PatternDb,
    Heuristic::Exact,
];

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

fn assert_admissible_and_consistent(goal: &Board, truth: &HashMap<Board, u32>) {
    for heuristic in HEURISTICS {
        let explain = explainer(heuristic, goal, &Arc::default()).unwrap();
        let h: HashMap<_, u32> = truth
            .keys()
            .map(|board| (board, explain(board).iter().map(|term| u32::from(term.moves)).sum()))
            .collect();
        for (board, &distance) in truth {
            assert!(h[board] <= distance, "{heuristic} overestimates {board}");
            assert!(heuristic != Heuristic::Exact || h[board] == distance, "{board}");
            assert!(
                board.neighbours().all(|(_, next)| h[board].abs_diff(h[&next]) <= 1),
                "{heuristic} jumps at {board}"
            );
        }
    }
}

fn assert_shortest(start: &Board, goal: &Board, distance: u32, options: SolveOptions) {
    let solution = solve(start, &options.goal(Goal::Board(*goal))).unwrap();
    assert_eq!(
        (solution.length, solution.lower_bound, solution.optimal),
        (distance, distance, true),
        "{start} {options:?}"
    );
    assert_eq!(replay(*start, &solution.moves), *goal);
}

#[test]
fn parity_agrees_on_every_board() {
    assert_parity_agrees(&board("123456780"), &EIGHT);
    other_goals().for_each(|goal| assert_parity_agrees(&goal, &distances(&goal)));
}

#[test]
fn every_heuristic_is_admissible_and_consistent() {
    assert_admissible_and_consistent(&board("123456780"), &EIGHT);
    other_goals()
        .chain([board("123804765")])
        .for_each(|goal| assert_admissible_and_consistent(&goal, &distances(&goal)));
}

#[test]
fn astar_with_manhattan_distance_is_shortest_on_every_board() {
    let goal = board("123456780");
    EIGHT.iter().for_each(|(start, &distance)| {
        assert_shortest(start, &goal, distance, SolveOptions::default())
    });
}

#[test]
fn every_algorithm_and_heuristic_solves_other_shapes_and_goals() {
    for goal in other_goals() {
        let mut boards: Vec<_> = distances(&goal).into_iter().collect();
        boards.sort();
        for (start, distance) in boards.iter().step_by(1 + boards.len() / 40) {
            for heuristic in HEURISTICS {
                let options = SolveOptions::default().heuristic(heuristic).goal(Goal::Board(goal));
                for algorithm in [Algorithm::AStar, Algorithm::IdaStar, Algorithm::Bfs] {
                    assert_shortest(start, &goal, *distance, options.algorithm(algorithm));
                }
                let greedy = solve(start, &options.algorithm(Algorithm::Greedy)).unwrap();
                assert_eq!(replay(*start, &greedy.moves), goal);
                assert!(
                    greedy.lower_bound <= *distance
                        && (!greedy.optimal || greedy.length == *distance)
                );
            }
        }
    }
}
