use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::sync::Arc;
use std::time::Duration;

use board::platform::now;
use eight_puzzle::{
    Algorithm, Board, Direction, ErrorCode, Goal, Heuristic, Method, SolveOptions, solve,
};
use proptest::prelude::*;
use solver::Solver;
use solver::catalogue::{ALGORITHMS, HEURISTICS, Sizes};
use solver::job::Job;
use solver::limits::TimeBudget;
use solver::preparing::estimator;
use solver::recipe::Recipe;
use solver::search_job::{SearchJob, SearchTask};

use crate::support::{any_board, board, board_of, random, replay, seeded, size, tools, walk};

fn with(algorithm: Algorithm, heuristic: Heuristic) -> SolveOptions {
    SolveOptions::default().algorithm(algorithm).heuristic(heuristic)
}

#[test]
fn astar_expands_the_reference_counts() {
    let table = [
        ("123456780", 0, 0, 0),
        ("103426758", 3, 3, 3),
        ("813402765", 14, 43, 206),
        ("724506831", 20, 99, 2365),
        ("867254301", 31, 6728, 121_529),
    ];
    for (text, length, manhattan, misplaced) in table {
        for (heuristic, expanded) in
            [(Heuristic::Manhattan, manhattan), (Heuristic::Misplaced, misplaced)]
        {
            let solution = solve(&board(text), &with(Algorithm::AStar, heuristic.clone())).unwrap();
            assert_eq!(
                (solution.length, solution.nodes_expanded),
                (length, expanded),
                "{text} {heuristic}"
            );
        }
    }
}

/// One move, in the millionths that h is given in here.
const MOVE: u32 = 1_000_000;

/// The documented rules, written the plain way. Returns the moves, and the nodes expanded and generated.
fn textbook(
    start: Board,
    algorithm: Algorithm,
    h: &dyn Fn(&Board) -> u32,
) -> (Vec<Direction>, u64, u64) {
    let (mut expanded, mut generated) = (0, 1);
    if algorithm == Algorithm::IdaStar {
        let (mut bound, mut path, mut counts) = (h(&start), Vec::new(), (0, 0));
        while let Some(next) = depth_first(start, bound, h, &mut path, &mut counts) {
            bound = next;
        }
        return (path, counts.0, counts.1);
    }
    let mut best = HashMap::from([(start, 0)]);
    let mut open = BinaryHeap::from([Reverse(((0, 0, 0), start, Vec::new()))]);
    loop {
        let Reverse((_, current, path)) = open.pop().unwrap();
        if best[&current] < path.len() as u32 {
            continue;
        }
        if current.is_goal(&Goal::Ordered) {
            return (path, expanded, generated as u64);
        }
        expanded += 1;
        for (direction, next) in current.neighbours() {
            let g = path.len() as u32 + 1;
            if best.get(&next).is_none_or(|&old| algorithm == Algorithm::AStar && g < old) {
                best.insert(next, g);
                generated += 1i64;
                let priority = match algorithm {
                    Algorithm::AStar => (g * MOVE + h(&next), h(&next), -generated),
                    Algorithm::Greedy => (h(&next), 0, -generated),
                    _ => (0, 0, generated),
                };
                open.push(Reverse((priority, next, [&path[..], &[direction]].concat())));
            }
        }
    }
}

/// The lowest f past the bound, or None once the goal is found.
fn depth_first(
    board: Board,
    bound: u32,
    h: &dyn Fn(&Board) -> u32,
    path: &mut Vec<Direction>,
    counts: &mut (u64, u64),
) -> Option<u32> {
    counts.1 += 1;
    let f = path.len() as u32 * MOVE + h(&board);
    if f > bound || board.is_goal(&Goal::Ordered) {
        return (f > bound).then_some(f);
    }
    counts.0 += 1;
    let mut lowest = u32::MAX;
    for (direction, next) in board.neighbours() {
        if path.last() != Some(&direction.opposite()) {
            path.push(direction);
            lowest = lowest.min(depth_first(next, bound, h, path, counts)?);
            path.pop();
        }
    }
    Some(lowest)
}

#[test]
fn each_entry_has_the_name_that_its_variant_parses_from_and_is_written_as() {
    for entry in ALGORITHMS {
        assert_eq!(entry.name.parse(), Ok(entry.algorithm));
        assert_eq!(serde_json::to_value(entry.algorithm).unwrap(), entry.name);
    }
    for entry in HEURISTICS {
        assert_eq!(entry.name.parse(), Ok(entry.heuristic.clone()));
        assert_eq!(serde_json::to_value(entry.heuristic.clone()).unwrap(), entry.name);
    }
}

fn allows(sizes: Sizes, size: eight_puzzle::Size) -> bool {
    match sizes {
        Sizes::Any => true,
        Sizes::UpToNineCells => size.cells() <= 9,
        Sizes::ThreeByThree => (size.width(), size.height()) == (3, 3),
    }
}

#[test]
fn a_method_is_refused_just_where_its_entries_say() {
    for goal in [size(3, 3), size(2, 5)].map(|size| Goal::Ordered.board(size).unwrap()) {
        for method in ALGORITHMS {
            for guide in HEURISTICS {
                let fits = method.algorithm == Algorithm::Bfs
                    || (method.takes_heuristic && allows(guide.sizes, goal.size()));
                let answer = solve(&goal, &with(method.algorithm, guide.heuristic.clone()));
                assert_eq!(answer.is_ok(), fits, "{} with {} on {goal}", method.name, guide.name);
            }
        }
    }
}

#[test]
fn refusals_have_codes() {
    let code = |text, options: SolveOptions| solve(&board(text), &options).unwrap_err().code();
    let large = "13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2";
    assert_eq!(code("283164705", SolveOptions::default()), ErrorCode::Unsolvable);
    assert_eq!(
        code(large, SolveOptions::default().heuristic(Heuristic::Exact)),
        ErrorCode::InvalidOption
    );
    assert_eq!(
        code(large, SolveOptions::default().goal(Goal::Board(board("123456780")))),
        ErrorCode::InvalidOption
    );
    assert_eq!(
        code(
            large,
            SolveOptions::default().algorithm(Algorithm::IdaStar).time_limit(Duration::ZERO)
        ),
        ErrorCode::Limit
    );
}

#[test]
fn a_search_that_outgrows_its_memory_ends_with_limit() {
    let start = random(size(10, 10), Goal::Ordered, 1);
    let task = SearchTask::new(start, Goal::Ordered, TimeBudget::Limit(Some(Duration::MAX)));
    let task = SearchTask { recipe: Recipe::of(Algorithm::Bfs, None), ..task };
    let searched = SearchJob::run(task, &tools(), || false).unwrap();
    assert!(!searched.is_stopped && !searched.can_go_on);
    let error = searched.answer().unwrap_err();
    assert!(
        error.code() == ErrorCode::Limit && error.to_string().contains("memory limit"),
        "{error}"
    );
}

#[test]
fn pausing_changes_nothing() {
    for algorithm in ALGORITHMS.iter().map(|entry| entry.algorithm) {
        let (start, options) = (board("813402765"), SolveOptions::default().algorithm(algorithm));
        let mut solver = Solver::new(&start, &options, &Arc::default(), now).unwrap();
        let pauses = std::iter::from_fn(|| (!solver.run(1)).then_some(())).count() as u64;
        let (paused, whole) = (solver.answer().unwrap(), solve(&start, &options).unwrap());
        assert_eq!(
            (paused.moves, paused.nodes_generated, pauses),
            (whole.moves, whole.nodes_generated, whole.nodes_expanded)
        );
    }
}

#[test]
fn the_result_names_what_ran() {
    let ran = |start: Board, options: SolveOptions| {
        solve(&start, &options).map(|solution| (solution.algorithm, solution.heuristic)).unwrap()
    };
    let (small, large) = (board("867254301"), random(size(8, 8), Goal::Ordered, 1));
    let at_once = SolveOptions::default().time_limit(Duration::ZERO);
    assert_eq!(
        ran(small, at_once.clone()),
        (Method::Search(Algorithm::AStar), Some(Heuristic::Manhattan))
    );
    assert_eq!(
        ran(small, with(Algorithm::Bfs, Heuristic::Misplaced)),
        (Method::Search(Algorithm::Bfs), None)
    );
    assert_eq!(ran(large, at_once), (Method::Reduction, None));
}

#[test]
fn the_automatic_method_agrees_with_plain_idastar_for_any_goal() {
    for (width, height, boards) in
        [(2, 5, 12), (3, 4, 12), (4, 3, 12), (6, 2, 4), (4, 4, 16), (5, 3, 6), (2, 8, 4)]
    {
        for seed in 0..boards {
            let goal = random(size(width, height), Goal::Ordered, seed);
            let choices: Vec<usize> = random(size(9, 6), Goal::Ordered, seed)
                .tiles()
                .iter()
                .map(|&tile| tile.into())
                .collect();
            let start = if width * height <= 12 {
                random(goal.size(), Goal::Board(goal), seed + 99)
            } else {
                walk(goal, &choices)
            };
            let options = SolveOptions::default().goal(Goal::Board(goal));
            let plain = solve(
                &start,
                &options.clone().algorithm(Algorithm::IdaStar).heuristic(Heuristic::LinearConflict),
            )
            .unwrap();
            let automatic = solve(&start, &options).unwrap();
            assert_eq!(
                (automatic.length, automatic.optimal),
                (plain.length, true),
                "{start} to {goal}"
            );
            assert_eq!(replay(start, &automatic.moves), goal);
        }
    }
}

#[test]
fn mirrored_tables_agree_with_a_single_view_on_random_fifteen_puzzles() {
    for (seed, goal) in
        [Goal::Ordered, Goal::BlankFirst, Goal::Spiral].into_iter().cycle().take(9).enumerate()
    {
        let (start, options) =
            (random(size(4, 4), goal, seed as u64), SolveOptions::default().goal(goal));
        let (automatic, plain) = (
            solve(&start, &options).unwrap(),
            solve(&start, &options.algorithm(Algorithm::IdaStar).heuristic(Heuristic::PatternDb))
                .unwrap(),
        );
        assert_eq!((automatic.length, automatic.optimal), (plain.length, true), "{start}");
        assert!(replay(start, &automatic.moves).is_goal(&goal));
    }
}

#[test]
fn tables_above_sixteen_cells_prove_the_same_lengths_as_plain_idastar() {
    for (width, height) in [(3, 6), (5, 4), (5, 5)] {
        let goal = Goal::Ordered.board(size(width, height)).unwrap();
        let mut proofs_by_tables = 0;
        for seed in 0..12 {
            let tiles = random(size(10, 10), Goal::Ordered, seed);
            let choices: Vec<usize> = tiles.tiles()[..56].iter().map(|&tile| tile.into()).collect();
            let start = walk(goal, &choices);
            let plain = solve(
                &start,
                &with(Algorithm::IdaStar, Heuristic::PatternDb).time_limit(Duration::MAX),
            )
            .unwrap();
            let automatic =
                solve(&start, &SolveOptions::default().time_limit(Duration::MAX)).unwrap();
            assert_eq!((automatic.length, automatic.optimal), (plain.length, true), "{start}");
            assert_eq!(replay(start, &automatic.moves), goal);
            proofs_by_tables += u32::from(automatic.heuristic == Some(Heuristic::PatternDb));
        }
        assert!(proofs_by_tables > 0, "{width}×{height}");
    }
}

#[test]
fn more_work_gives_shorter_solutions_and_higher_bounds() {
    for (width, height) in [(5, 5), (2, 10), (7, 6), (10, 10)] {
        let start = random(size(width, height), Goal::Spiral, 3);
        let mut solver =
            Solver::new(&start, &SolveOptions::default().goal(Goal::Spiral), &Arc::default(), now)
                .unwrap();
        let mut answers = Vec::new();
        while solver.counts().expanded < 4_000_000 && !solver.run(20_000) {
            answers.extend(solver.answer());
        }
        let (first, last) = (&answers[0], answers.last().unwrap());
        assert!(
            answers.windows(2).all(|pair| pair[1].length <= pair[0].length
                && pair[1].lower_bound >= pair[0].lower_bound)
        );
        assert!(
            last.length * 10 < first.length * 8,
            "{width}×{height}: {} to {}",
            first.length,
            last.length
        );
        assert!(last.lower_bound > first.lower_bound, "{width}×{height}");
        assert!(replay(start, &last.moves).is_goal(&Goal::Spiral));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn counts_follow_the_documented_rules(width in 2..=5usize, height in 2..=5usize, choices in prop::collection::vec(0..6usize, 0..12)) {
        let goal = Goal::Ordered.board(size(width, height)).unwrap();
        let start = walk(goal, &choices);
        for heuristic in HEURISTICS.iter().filter(|entry| allows(entry.sizes, goal.size())).map(|entry| entry.heuristic.clone()) {
            static TABLES: std::sync::LazyLock<Arc<search::tables::store::Tables>> = std::sync::LazyLock::new(Arc::default);
            let estimator = estimator(&heuristic, &goal, eight_puzzle::Cost::Moves, &TABLES).unwrap();
            let h = |board: &Board| (estimator.h(board).unwrap().value() * f64::from(MOVE)).round() as u32;
            for algorithm in [Algorithm::AStar, Algorithm::IdaStar, Algorithm::Greedy, Algorithm::Bfs] {
                let ours = Solver::new(&start, &with(algorithm, heuristic.clone()), &TABLES, now).unwrap().finish(|| false).unwrap();
                prop_assert_eq!((ours.moves, ours.nodes_expanded, ours.nodes_generated), textbook(start, algorithm, &h), "{} {} {}", start, algorithm, heuristic);
            }
        }
    }

    #[test]
    fn any_board_is_solved_at_once_just_when_parity_allows((start, goal) in any_board().prop_flat_map(|start| (Just(start), board_of(start.size())))) {
        let answer = solve(&start, &SolveOptions::default().goal(Goal::Board(goal)).time_limit(Duration::ZERO));
        prop_assert_eq!(answer.is_ok(), start.is_solvable(&Goal::Board(goal)));
        if let Ok(solution) = answer {
            prop_assert_eq!(replay(start, &solution.moves), goal);
            prop_assert_eq!(solution.optimal, solution.lower_bound == solution.length);
        }
    }

    #[test]
    fn a_large_board_near_its_goal_is_proven(goal in any_board(), choices in prop::collection::vec(0..6usize, 0..22)) {
        let start = walk(goal, &choices);
        let solution = solve(&start, &SolveOptions::default().goal(Goal::Board(goal)).time_limit(Duration::MAX)).unwrap();
        prop_assert!(solution.optimal && solution.length as usize <= choices.len());
        prop_assert_eq!(replay(start, &solution.moves), goal);
    }
}

#[test]
fn the_automatic_methods_beam_is_labelled_with_the_score_that_guided_it() {
    let start = eight_puzzle::shuffle(
        &eight_puzzle::ShuffleOptions::default()
            .size(eight_puzzle::Size::new(6, 6).unwrap())
            .seed(1),
    )
    .unwrap();
    let mut solver =
        solver::Solver::new(&start, &SolveOptions::default(), &Default::default(), || 0.0).unwrap();
    let by_beam = loop {
        solver.step();
        if let Some(found) = solver.answer().ok().filter(|found| found.algorithm == Method::Beam) {
            break found;
        }
    };
    assert_eq!(serde_json::to_value(&by_beam).unwrap()["heuristic"], "learned");
    let asked = solve(&start, &SolveOptions::default().heuristic(by_beam.heuristic));
    assert_eq!(asked.unwrap_err().code(), ErrorCode::InvalidOption);
}

#[test]
fn the_smaller_sets_of_methods_count_as_the_whole_catalogue_does() {
    use solver::methods::{AllMethods, LabSheetMethods, Methods, PlayMethods};

    for heuristic in [None, Some(Heuristic::Manhattan), Some(Heuristic::Misplaced)] {
        let options = SolveOptions::default().heuristic(heuristic);
        let by = |methods: &'static dyn Methods| {
            let start = board("8 6 7/2 5 4/3 0 1");
            solver::Solver::with_methods(methods, &start, &options, &Default::default(), || 0.0)
                .unwrap()
                .finish(|| false)
                .unwrap()
        };
        assert_eq!([by(&LabSheetMethods), by(&PlayMethods)], [by(&AllMethods), by(&AllMethods)]);
    }
}
