//! Every board of the small sizes, against an independent search.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use eight_puzzle::{Algorithm, Board, Cost, ErrorCode, Goal, Heuristic, SolveOptions, solve};
use solver::catalogue::{ALGORITHMS, HEURISTICS, HeuristicInfo, Sizes};
use solver::preparing::estimator;

use crate::support::{board, costs, distances, moved_tile, replay, size};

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
fn check_estimator(
    entry: &HeuristicInfo,
    goal: &Board,
    cost: Cost,
    truth: &HashMap<Board, u32>,
) -> bool {
    let (name, tables) = (entry.name, Arc::default());
    let estimator = estimator(&entry.heuristic, goal, cost, &tables).unwrap();
    let estimates: HashMap<_, _> =
        truth.keys().map(|board| (board, estimator.h(board).unwrap())).collect();
    assert_eq!(estimates[goal].value(), 0.0, "{name} at the goal");
    let mut is_admissible = true;
    for (board, &distance) in truth {
        let (h, distance) = (estimates[board], f64::from(distance));
        is_admissible &= h.value() <= distance;
        assert!(is_admissible || !entry.is_admissible, "{name} overestimates {board}");
        assert!(entry.heuristic != Heuristic::Exact || h.value() == distance, "{board}");
        let sum: f64 = estimator.terms(board).iter().map(|term| term.moves).sum();
        assert!((sum - h.value()).abs() < 1e-6, "{name}'s terms for {board}");
        for (direction, next) in board.neighbours() {
            let (updated, fresh) = (estimator.h_after(board, h, direction), estimates[&next]);
            assert_eq!(updated, Some(fresh), "{name}'s update for {direction} from {board}");
            let price = if cost == Cost::Tile { moved_tile(board, &next) } else { 1 };
            assert!(!entry.is_admissible || h <= fresh + price.into(), "{name} jumps at {board}");
        }
    }
    is_admissible
}

fn fits(entry: &HeuristicInfo, goal: &Board) -> bool {
    entry.sizes != Sizes::ThreeByThree || goal.size() == size(3, 3)
}

/// Checks that the moves solve the board, and that no claim is false. Returns whether it is proven.
fn check_solution(start: &Board, goal: &Board, distance: u32, options: SolveOptions) -> bool {
    let solution = solve(start, &options.clone().goal(Goal::Board(*goal))).unwrap();
    assert_eq!(replay(*start, &solution.moves), *goal);
    assert!(solution.lower_bound <= distance, "{start} {options:?}");
    assert!(!solution.optimal || solution.cost == distance, "{start} {options:?}");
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
        let mut is_admissible = check_estimator(entry, &board("123456780"), Cost::Moves, &EIGHT);
        for (goal, truth) in others.iter().filter(|(goal, _)| fits(entry, goal)) {
            is_admissible &= check_estimator(entry, goal, Cost::Moves, truth);
        }
        assert_eq!(is_admissible, entry.is_admissible, "{}", entry.name);
    }
}

#[test]
fn with_tile_costs_every_estimator_is_still_what_its_entry_says() {
    for goal in ["123456780", "3 0 5/1 4 2", "7 2 0 5/1 3 6 4"].map(board) {
        let truth = costs(&goal);
        for entry in HEURISTICS.iter().filter(|entry| fits(entry, &goal)) {
            assert_eq!(check_estimator(entry, &goal, Cost::Tile, &truth), entry.is_admissible);
        }
    }
}

#[test]
fn astar_with_manhattan_distance_is_shortest_on_every_board() {
    let goal = board("123456780");
    for (start, &distance) in EIGHT.iter() {
        assert!(check_solution(start, &goal, distance, SolveOptions::default()), "{start}");
    }
}

/// Some boards of each goal, with their true distances.
fn sample(
    goals: impl Iterator<Item = Board>,
    truth: fn(&Board) -> HashMap<Board, u32>,
    each: usize,
) -> Vec<(Board, Board, u32)> {
    let mut problems = Vec::new();
    for goal in goals {
        let mut boards: Vec<_> = truth(&goal).into_iter().collect();
        boards.sort();
        let sample = boards.iter().step_by(1 + boards.len() / each);
        problems.extend(sample.map(|&(start, distance)| (start, goal, distance)));
    }
    problems
}

/// Each method is proven on every problem just when its entries say that it should be.
fn check_claims(problems: &[(Board, Board, u32)], cost: Cost) {
    for method in ALGORITHMS {
        let guides = HEURISTICS.iter().filter(|guide| fits(guide, &problems[0].1));
        let guides: Vec<_> =
            if method.takes_heuristic { guides.map(Some).collect() } else { vec![None] };
        for guide in guides {
            let heuristic = guide.map(|guide| guide.heuristic.clone());
            // No beam this wide can fail.
            let width = (method.algorithm == Algorithm::Beam).then_some(20_160);
            let options = SolveOptions::default()
                .algorithm(method.algorithm)
                .heuristic(heuristic.clone())
                .cost(cost)
                .beam_width(width);
            let mut is_always_proven = true;
            for (start, goal, distance) in problems {
                is_always_proven &= check_solution(start, goal, *distance, options.clone());
            }
            // With the true distance for h, any search may be proven.
            if method.proves_shortest || heuristic != Some(Heuristic::Exact) {
                let should_be = method.proves_shortest
                    && (cost == Cost::Moves || method.adds_up_cost)
                    && guide.is_none_or(|guide| guide.is_admissible);
                assert_eq!(is_always_proven, should_be, "{} with {heuristic:?}", method.name);
            }
        }
    }
}

#[test]
fn every_method_solves_other_shapes_and_goals_and_is_proven_just_when_its_entries_say() {
    check_claims(&sample(other_goals(), distances, 40), Cost::Moves);
}

#[test]
fn so_it_is_with_tile_costs() {
    check_claims(
        &sample(["1 2 3/4 5 0", "3 0/5 1/4 2"].map(board).into_iter(), costs, 60),
        Cost::Tile,
    );
}

#[test]
fn what_overestimates_never_calls_a_longer_path_shortest() {
    let goal = board("123456780");
    let formula = |text| SolveOptions::default().formula(text).unwrap();
    let named = SolveOptions::default().heuristic(Heuristic::Nilsson);
    let weighted = SolveOptions::default().weight(3.0);
    let mut boards: Vec<_> = EIGHT.iter().collect();
    boards.sort();
    for options in [named, weighted, formula("manhattan + misplaced"), formula("2 * exact + 7")] {
        for algorithm in [Algorithm::AStar, Algorithm::IdaStar] {
            let proven = boards.iter().step_by(2003).filter(|(start, distance)| {
                check_solution(start, &goal, **distance, options.clone().algorithm(algorithm))
            });
            // Only where Manhattan distance happens to be the length.
            assert!(proven.count() < 5, "{options:?}");
        }
    }
}

#[test]
fn a_depth_limit_finds_a_solution_just_when_one_lies_within_it() {
    let goal = board("1 2 3/4 5 0");
    for (start, distance) in distances(&goal) {
        for limit in 0..26 {
            match solve(
                &start,
                &SolveOptions::default().algorithm(Algorithm::Dfs).depth_limit(limit),
            ) {
                Ok(found) => assert!(found.length <= limit && replay(start, &found.moves) == goal),
                Err(error) => {
                    assert!(distance > limit && error.code() == ErrorCode::Limit, "{start} {limit}")
                }
            }
        }
    }
}
