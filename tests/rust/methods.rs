//! The methods and rules that courses ask for, against published figures and a plain search of our own.

use std::collections::{HashMap, HashSet};

use eight_puzzle::Algorithm::{self, AStar, Beam, Bfs, Dfs, Greedy, IdaStar, Iddfs, Ucs};
use eight_puzzle::Direction::{self, Down, Left, Right, Up};
use eight_puzzle::{Board, Cost, ErrorCode, Goal, Heuristic, Solution, SolveOptions, Ties, solve};
use solver::comparison::methods;
use solver::preparing::estimator;
use solver::recipe::Recipe;

use crate::support::{board, costs, distances, moved_tile, random, replay, scrambled, size};

fn by(algorithm: Algorithm) -> SolveOptions {
    SolveOptions::default().algorithm(algorithm)
}

fn solved(text: &str, options: SolveOptions) -> Solution {
    solve(&board(text), &options).unwrap()
}

/// The first three are from Columbia's assignment, and the fourth from UT Arlington's.
#[test]
fn the_published_figures_come_out() {
    let columbia = |text, algorithm| {
        let found = solved(text, by(algorithm).goal(Goal::BlankFirst));
        (found.length, found.nodes_expanded, found.max_depth)
    };
    assert_eq!(columbia("125340678", Dfs), (3, 181_437, 66_125));
    assert_eq!(columbia("618402735", Dfs), (46_142, 51_015, 46_142));
    assert_eq!(columbia("618402735", Bfs), (20, 54_094, 21));
    for algorithm in [AStar, IdaStar, Ucs, Iddfs] {
        let found = solved("236107485", by(algorithm).cost(Cost::Tile));
        assert_eq!(
            (found.cost, found.length, found.optimal, found.lower_bound),
            (63, 12, true, 63)
        );
    }
    assert_eq!(solved("724506831", by(AStar).ties(Ties::Fifo)).nodes_expanded, 282);
    assert_eq!(solved("867254301", SolveOptions::default().all(true)).solution_count, Some(40));
}

/// Best-first search as `docs/algorithms.md` states it. Gives expanded, generated, peak open, greatest g and cost.
fn plain_search(
    start: Board,
    f: impl Fn(u32, f64) -> f64,
    h: impl Fn(&Board) -> f64,
    ties: Ties,
    order: [Direction; 4],
    cost: Cost,
) -> [u64; 5] {
    let (mut open, mut best) = (vec![(start, 0, h(&start))], HashMap::from([(start, 0)]));
    let [mut expanded, mut generated, mut peak, mut deepest] = [0, 1, 0, 0];
    loop {
        peak = peak.max(open.len() as u64);
        let key = |index: &usize| {
            let ((board, g, h), age) = (open[*index], *index as i64);
            let tie = if ties == Ties::LowH { (h * 1e6).round() as i64 } else { 0 };
            let tiles = (ties == Ties::Board).then(|| board.tiles().to_vec());
            (
                (f(g, h) * 1e6).round() as i64,
                tie,
                tiles,
                if ties == Ties::Fifo { age } else { -age },
            )
        };
        let (current, g, _) = open.remove((0..open.len()).min_by_key(key).unwrap());
        if current.is_goal(&Goal::Ordered) {
            return [expanded, generated, peak, deepest, g.into()];
        }
        expanded += 1;
        for next in order.iter().filter_map(|&direction| current.moved(direction).ok()) {
            let g = g + if cost == Cost::Tile { moved_tile(&current, &next).into() } else { 1 };
            if best.get(&next).is_none_or(|&old| g < old) {
                best.insert(next, g);
                open.retain(|(waiting, ..)| *waiting != next);
                open.push((next, g, h(&next)));
                (generated, deepest) = (generated + 1, deepest.max(g.into()));
            }
        }
    }
}

fn figures(found: &Solution) -> [u64; 5] {
    [
        found.nodes_expanded,
        found.nodes_generated,
        found.peak_open,
        found.max_depth.into(),
        found.cost.into(),
    ]
}

#[test]
fn every_mix_of_rules_gives_the_counts_of_a_plain_search() {
    let goal = board("1 2 3/4 5 0");
    for seed in 0..96 {
        let start = random(goal.size(), Goal::Ordered, seed);
        let pick = |count: u64, period: u64| (seed / period % count) as usize;
        let ties = Ties::ALL[pick(4, 1)];
        let cost = [Cost::Moves, Cost::Tile][pick(2, 4)];
        let order = [Direction::ALL, [Right, Up, Left, Down]][pick(2, 8)];
        let weight = [1.0, 2.0, 0.0][pick(3, 16)];
        let heuristic = [Heuristic::Manhattan, Heuristic::Euclidean][pick(2, 48)].clone();
        let estimator = estimator(&heuristic, &goal, cost, &Default::default()).unwrap();
        let h = |board: &Board| estimator.h(board).unwrap().value();
        let rules = |algorithm| by(algorithm).ties(ties).cost(cost).order(order);

        let found = solve(&start, &rules(AStar).heuristic(heuristic).weight(weight)).unwrap();
        let expected = plain_search(start, |g, h| f64::from(g) + weight * h, h, ties, order, cost);
        assert_eq!(figures(&found), expected, "seed {seed}");
        let ties = if ties == Ties::LowH { Ties::Fifo } else { ties };
        let expected = plain_search(start, |g, _| g.into(), |_| 0.0, ties, order, cost);
        assert_eq!(figures(&solve(&start, &rules(Ucs)).unwrap()), expected, "seed {seed}");
    }
}

#[test]
fn ties_go_to_the_lowest_board_at_any_size() {
    for (width, height) in [(3, 3), (4, 4), (2, 8), (5, 5), (10, 10)] {
        let goal = Goal::Ordered.board(size(width, height)).unwrap();
        let estimator = estimator(&Heuristic::Manhattan, &goal, Cost::Moves, &Default::default());
        let h = |board: &Board| estimator.as_ref().unwrap().h(board).unwrap().value();
        for start in (0..6).map(|seed| scrambled(goal, 16, seed)) {
            let found = solve(&start, &SolveOptions::default().ties(Ties::Board)).unwrap();
            let f = |g, h| f64::from(g) + h;
            let expected = plain_search(start, f, h, Ties::Board, Direction::ALL, Cost::Moves);
            assert_eq!(figures(&found), expected, "{start}");
        }
    }
}

#[test]
fn a_formula_gives_the_counts_of_the_compiled_search_that_it_spells_out() {
    let wide = "1 2 3 4 5/6 7 14 8 10/11 0 13 9 15/16 12 17 18 19";
    for algorithm in [AStar, IdaStar, Greedy] {
        for text in ["724506831", wide] {
            let compiled = solved(text, by(algorithm));
            let spelt = solved(text, by(algorithm).formula("sum(dx + dy)").unwrap());
            assert_eq!((figures(&compiled), compiled.moves), (figures(&spelt), spelt.moves));
        }
    }
    let zero = by(IdaStar).formula("0").unwrap();
    assert_eq!(figures(&solved("813402765", by(Iddfs))), figures(&solved("813402765", zero)));
}

#[test]
fn a_generous_depth_limit_costs_little_more_than_none() {
    for (text, goal, limit) in [
        ("125340678", Goal::BlankFirst, 1000),
        ("724506831", Goal::Ordered, 100_000),
        ("867254301", Goal::Ordered, 45),
    ] {
        let found = solved(text, by(Dfs).goal(goal).depth_limit(limit));
        assert!(
            found.length <= limit && found.nodes_expanded < 2_000_000,
            "{}",
            found.nodes_expanded
        );
    }
}

#[test]
fn a_beam_keeps_its_width_and_may_lose_the_way() {
    let outcomes = (0..60)
        .map(|seed| solve(&random(size(3, 3), Goal::Ordered, seed), &by(Beam).beam_width(1)));
    let (found, lost): (Vec<_>, Vec<_>) = outcomes.partition(Result::is_ok);
    assert!(!found.is_empty() && !lost.is_empty());
    assert!(found.iter().flatten().all(|found| found.nodes_expanded == u64::from(found.length)));
    for error in lost.into_iter().filter_map(Result::err) {
        assert!(
            error.code() == ErrorCode::Limit && error.to_string().contains("a beam of 1"),
            "{error}"
        );
    }
    let widest = solved("724506831", by(Beam).beam_width(200_000));
    assert_eq!((widest.length, widest.optimal, widest.lower_bound), (20, false, 14));
}

/// How many cheapest ways lead from a board to the goal.
fn ways(from: &Board, cost: Cost, truth: &HashMap<Board, u32>) -> u64 {
    let price = |next: &Board| if cost == Cost::Tile { moved_tile(from, next).into() } else { 1 };
    let nearer = from.neighbours().filter(|(_, next)| truth[next] + price(next) == truth[from]);
    nearer.map(|(_, next)| ways(&next, cost, truth)).sum::<u64>().max(1)
}

#[test]
fn all_counts_and_lists_every_cheapest_solution() {
    let goal = board("1 2 3 4/5 6 7 0");
    for (cost, truth) in [(Cost::Moves, distances(&goal)), (Cost::Tile, costs(&goal))] {
        for start in (0..150).map(|seed| random(goal.size(), Goal::Ordered, seed)).chain([goal]) {
            let found = solve(&start, &SolveOptions::default().cost(cost).all(true)).unwrap();
            let listed = found.solutions.unwrap();
            assert_eq!(found.solution_count, Some(ways(&start, cost, &truth)), "{start}");
            assert_eq!(
                Some(listed.iter().collect::<HashSet<_>>().len() as u64),
                found.solution_count
            );
            assert!(listed.contains(&found.moves) && listed.is_sorted());
            assert!(listed.iter().all(|moves| replay(start, moves) == goal));
        }
    }
}

/// Every path of just this length, with nothing remembered.
fn paths(from: Board, last: Option<Direction>, left: u32, h: &impl Fn(&Board) -> f64) -> u64 {
    if h(&from) > left.into() || left == 0 {
        return from.is_goal(&Goal::Ordered).into();
    }
    let onward = from.neighbours().filter(|(way, _)| Some(way.opposite()) != last);
    onward.map(|(way, next)| paths(next, Some(way), left - 1, h)).sum()
}

#[test]
fn all_counts_past_what_it_lists_on_a_larger_board() {
    let goal = Goal::Ordered.board(size(4, 3)).unwrap();
    let estimator =
        estimator(&Heuristic::PatternDb, &goal, Cost::Moves, &Default::default()).unwrap();
    let mut most = 0;
    for start in (0..4)
        .map(|seed| random(goal.size(), Goal::Ordered, seed))
        .chain([board("3 2 5 10/7 9 11 6/0 1 4 8")])
    {
        let found = solve(&start, &SolveOptions::default().all(true)).unwrap();
        let count = paths(start, None, found.length, &|board| estimator.h(board).unwrap().value());
        assert_eq!(
            (found.solution_count, found.solutions.unwrap().len() as u64),
            (Some(count), count.min(100))
        );
        most = most.max(count);
    }
    assert!(most > 100, "{most}");
}

#[test]
fn steps_give_each_boards_numbers_and_tile_moves_turn_every_direction() {
    let options = SolveOptions::default().cost(Cost::Tile).weight(2.0).steps(true).tile_moves(true);
    let found = solved("103426758", options);
    let steps: Vec<_> =
        found.steps.unwrap().iter().map(|step| (step.direction, step.g, step.h, step.f)).collect();
    let expected = [
        (None, 0, 15.0, 30.0),
        (Some(Up), 2, 13.0, 28.0),
        (Some(Up), 7, 8.0, 23.0),
        (Some(Left), 15, 0.0, 15.0),
    ];
    assert_eq!((found.moves, steps), (vec![Up, Up, Left], expected.to_vec()));
    assert_eq!(
        solved("103426758", by(AStar).all(true).tile_moves(true)).solutions.unwrap(),
        [[Up, Up, Left]]
    );
}

#[test]
fn stated_defaults_leave_the_automatic_method_which_reports_its_depth_too() {
    let found = solve(
        &random(size(4, 3), Goal::Ordered, 1),
        &SolveOptions::default().cost(Cost::Moves).weight(1.0).ties(Ties::LowH),
    )
    .unwrap();
    assert!(
        found.optimal
            && found.cost == found.length
            && found.max_depth >= found.length
            && found.peak_open > 1
    );
    assert_ne!(found.algorithm, eight_puzzle::Method::Search(AStar));
}

#[test]
fn what_makes_no_sense_is_refused_with_its_reason() {
    let usual = SolveOptions::default();
    let large = random(size(5, 4), Goal::Ordered, 1).to_string();
    for (text, options, reason) in [
        (
            "103426758",
            by(Bfs).weight(2.0),
            "weight has no meaning for bfs: it is for astar, idastar",
        ),
        ("103426758", by(Greedy).weight(2.0), "weight has no meaning for greedy"),
        (
            "103426758",
            usual.clone().beam_width(2),
            "beam-width has no meaning for astar: it is for beam",
        ),
        ("103426758", by(Ucs).depth_limit(2), "it is for dfs"),
        ("103426758", by(Dfs).ties(Ties::Fifo), "ties has no meaning for dfs"),
        (
            "103426758",
            by(Iddfs).heuristic(Heuristic::Manhattan),
            "heuristic has no meaning for iddfs",
        ),
        ("103426758", usual.clone().weight(-1.0), "from 0 to 1000"),
        ("103426758", usual.clone().weight(f64::NAN), "from 0 to 1000"),
        ("103426758", by(Beam).beam_width(0), "from 1 to"),
        ("103426758", usual.clone().order([Up, Up, Left, Right]), "'UULR' is not an order"),
        ("103426758", by(Greedy).all(true), "needs a proof"),
        ("103426758", by(Bfs).cost(Cost::Tile).all(true), "needs a proof"),
        ("103426758", usual.clone().weight(2.0).all(true), "needs a proof"),
        ("103426758", usual.clone().formula("2 * manhattan").unwrap().all(true), "needs a proof"),
        (&large, usual.clone().all(true), "up to 16 cells, not 5×4"),
        ("1 2 3/4 0 5", usual.clone().heuristic(Heuristic::Nilsson), "3×3 boards, not 3×2"),
        (&large, usual.formula("1 + exact").unwrap(), "up to nine cells"),
    ] {
        let error = solve(&board(text), &options).unwrap_err();
        assert!(
            error.code() == ErrorCode::InvalidOption && error.to_string().contains(reason),
            "{error}"
        );
    }
}

#[test]
fn a_comparison_gives_each_row_only_what_it_can_use() {
    let rows = |algorithms: &[Algorithm], heuristics: &[&str], shared: Recipe| {
        let guides: Vec<_> = heuristics.iter().map(|text| text.parse().unwrap()).collect();
        let name = |row: &Recipe| {
            format!(
                "{} {:?} {:?}",
                row.info().name,
                row.heuristic_used().map(|guide| guide.to_string()),
                row.weight
            )
        };
        methods(algorithms, &guides, &shared).map(|rows| {
            rows.iter()
                .map(name)
                .collect::<Vec<_>>()
                .join(", ")
                .replace("Some", "")
                .replace(['(', ')', '"'], "")
        })
    };
    let (none, weighted) = (Recipe::default(), Recipe { weight: Some(2.0), ..Recipe::default() });
    assert_eq!(rows(&[], &[], none.clone()).unwrap(), "astar manhattan None, astar misplaced None");
    assert_eq!(
        rows(&[Dfs], &[], none.clone()).unwrap(),
        "astar manhattan None, astar misplaced None, dfs None None"
    );
    assert_eq!(
        rows(&[Bfs, AStar], &["exact", "0"], weighted.clone()).unwrap(),
        "bfs None None, astar exact 2.0, astar 0 2.0"
    );
    assert!(rows(&[Bfs, Dfs], &[], weighted).is_err() && rows(&[Bfs], &["exact"], none).is_err());
}
