//! The fewest pushes, against a breadth-first search that shares no code with the solver.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use board::platform::now;
use board::state::{Packed, State};
use classroom::best::Best;
use classroom::check::{Grade, Verdict};
use classroom::marking::Rules;
use eight_puzzle::{
    Algorithm, Board, Cost, Direction, ErrorCode, Goal, Heuristic, Solution, SolveOptions, solve,
};
use search::algorithms::steps::{Pushes, Steps};
use search::heuristics::LayerEstimator;
use search::heuristics::node::Node;
use search::heuristics::pushes::colours::{PushTables, request};
use search::heuristics::pushes::crossings::Crossings;
use solver::Solver;

use crate::support::{EASY, board, distances, random, replay, size};

fn by_pushes(goal: Board) -> SolveOptions {
    SolveOptions::default().goal(Goal::Board(goal)).cost(Cost::Pushes).time_limit(Duration::MAX)
}

fn pushes_in(moves: &[Direction]) -> u32 {
    moves.chunk_by(PartialEq::eq).count() as u32
}

fn one_push_from(board: Board) -> impl Iterator<Item = Board> {
    Direction::ALL.into_iter().flat_map(move |way| {
        std::iter::successors(Some(board), move |board| board.moved(way).ok()).skip(1)
    })
}

fn fewest_pushes(goal: Board) -> HashMap<Board, u32> {
    let (mut found, mut queue) = (HashMap::from([(goal, 0)]), VecDeque::from([(goal, 0)]));
    while let Some((board, pushes)) = queue.pop_front() {
        for next in one_push_from(board) {
            found.entry(next).or_insert_with(|| {
                queue.push_back((next, pushes + 1));
                pushes + 1
            });
        }
    }
    found
}

/// The blank's home is in a corner, on an edge and in the middle.
static TRUTHS: LazyLock<Vec<(Board, HashMap<Board, u32>)>> = LazyLock::new(|| {
    let goals = ["1 2/3 0", "0 1 2/3 4 5", "3 1/0 2/5 4", "7 1 0 3/2 6 5 4", "1 2 3/4 5 6/7 8 0"];
    let goals = goals.into_iter().chain(["4 8 3/0 1 6/7 5 2", "1 2 3/8 0 4/7 6 5"]).map(board);
    goals.map(|goal| (goal, fewest_pushes(goal))).collect()
});

/// About `most` of the boards, the same each time.
fn sample(truth: &HashMap<Board, u32>, most: u64) -> impl Iterator<Item = (Board, u32)> {
    let every = (truth.len() as u64).div_ceil(most);
    let is_taken = move |(board, _): &(Board, u32)| {
        (Packed::pack(board).scatter() >> 32).is_multiple_of(every)
    };
    truth.iter().map(|(&board, &pushes)| (board, pushes)).filter(is_taken)
}

fn checked(start: Board, goal: Board, solution: Solution) -> Solution {
    assert_eq!(replay(start, &solution.moves), goal);
    assert_eq!(solution.cost, pushes_in(&solution.moves));
    assert_eq!(solution.optimal, solution.lower_bound == solution.cost);
    assert!(solution.lower_bound <= solution.cost);
    solution
}

#[test]
fn small_boards_get_their_fewest_pushes_with_a_proof() {
    for (goal, truth) in &*TRUTHS {
        for (start, pushes) in sample(truth, 400) {
            let solution = checked(start, *goal, solve(&start, &by_pushes(*goal)).unwrap());
            assert_eq!((solution.cost, solution.optimal), (pushes, true), "{start} to {goal}");
        }
    }
}

#[test]
fn with_its_tables_a_small_board_is_proven_however_short_the_time() {
    for (goal, truth) in &*TRUTHS {
        let tables = Arc::default();
        let request = request(goal, &tables);
        while request.run(u64::MAX) {}
        let options = by_pushes(*goal).time_limit(Duration::ZERO);
        for (start, pushes) in sample(truth, 100).chain([(*goal, 0)]) {
            let mut solver = Solver::new(&start, &options, &tables, now).unwrap();
            let solution = checked(start, *goal, solver.finish(|| false).unwrap());
            assert_eq!((solution.cost, solution.optimal), (pushes, true), "{start} to {goal}");
        }
    }
}

/// It never overestimates, is 0 only at the goal, and lets the best first push through.
fn check_bound<H: LayerEstimator>(bound: &H, goal: Board, truth: &HashMap<Board, u32>) {
    let steps = Pushes::on(goal.size());
    for (start, pushes) in sample(truth, 20_000) {
        let first = bound.first(&Packed::pack(&start));
        let h = u32::from(first.into());
        assert!(h <= pushes && (h == 0) == (pushes == 0), "{h} for {start} to {goal}");
        let mut nodes = Node::<Packed, _>::around(&start, first, &steps);
        assert_eq!(nodes.len(), one_push_from(start).count());
        bound.update_all(&mut nodes, pushes.saturating_sub(1) as u16);
        let is_nearer = |next: &Board| truth[next] < pushes;
        let kept = Vec::from_iter(nodes.iter().map(|node| node.state.board(goal.size())));
        assert!(one_push_from(start).filter(is_nearer).all(|next| kept.contains(&next)), "{start}");
    }
}

#[test]
fn neither_bound_cuts_off_a_best_solution() {
    for (goal, truth) in &*TRUTHS {
        check_bound(&Crossings::new(goal), *goal, truth);
        let request = request(goal, &Arc::default());
        while request.run(u64::MAX) {}
        check_bound(&PushTables::new(goal, &request.ready().unwrap()), *goal, truth);
    }
}

#[test]
fn a_board_is_as_many_pushes_from_its_goal_as_that_is_from_the_board() {
    for (seed, (width, height)) in [(3, 4), (4, 3), (2, 6), (5, 2)].into_iter().enumerate() {
        let [one, other] =
            [0, 9].map(|more| random(size(width, height), Goal::Ordered, seed as u64 + more));
        let [there, back] = [(one, other), (other, one)]
            .map(|(start, goal)| checked(start, goal, solve(&start, &by_pushes(goal)).unwrap()));
        assert_eq!((there.cost, there.optimal, back.optimal), (back.cost, true, true), "{one}");
    }
}

#[test]
fn a_4x4_and_its_mirror_image_are_proven_to_need_as_many_pushes() {
    let goal = Goal::Ordered.board(size(4, 4)).unwrap();
    let turned = |board: Board| {
        Board::from_fn(goal.size(), |cell| board.tiles()[cell % 4 * 4 + 3 - cell / 4])
    };
    for seed in 0..4 {
        let start = random(goal.size(), Goal::Ordered, seed);
        let [plain, mirrored] = [(start, goal), (turned(start), turned(goal))]
            .map(|(start, goal)| checked(start, goal, solve(&start, &by_pushes(goal)).unwrap()));
        assert_eq!((plain.cost, plain.optimal, mirrored.optimal), (mirrored.cost, true, true));
        assert!(plain.cost < pushes_in(&solve(&start, &SolveOptions::default()).unwrap().moves));
    }
}

#[test]
fn large_boards_have_an_answer_at_once_and_then_far_fewer_pushes() {
    for (width, height, enough) in [(5, 5, 62), (2, 8, 45), (7, 4, 75), (10, 10, 400)] {
        let goal = random(size(width, height), Goal::Ordered, 7);
        let start = random(goal.size(), Goal::Board(goal), 1);
        let at_once = solve(&start, &by_pushes(goal).time_limit(Duration::ZERO)).unwrap();
        let mut solver = Solver::new(&start, &by_pushes(goal), &Arc::default(), now).unwrap();
        while solver.best_cost().is_none_or(|cost| cost > enough) {
            assert!(!solver.run(4096) && solver.counts().expanded < 2_000_000, "{start}");
        }
        let later = checked(start, goal, solver.answer().unwrap());
        assert!(later.cost < checked(start, goal, at_once).cost && !later.optimal);
    }
}

#[test]
fn a_large_board_near_its_goal_is_proven() {
    let goal = Goal::Ordered.board(size(9, 7)).unwrap();
    let moves: Vec<Direction> = board::plain::from_letters("UUUULLLLLDDRRRU").unwrap();
    let start = replay(goal, &moves);
    let solution = checked(start, goal, solve(&start, &by_pushes(goal)).unwrap());
    assert_eq!((solution.cost, solution.length, solution.optimal), (5, 15, true));
}

#[test]
fn steps_count_each_push_once() {
    let options = SolveOptions::default().cost(Cost::Pushes).steps(true);
    let steps = solve(&board(EASY), &options).unwrap().steps.unwrap();
    assert_eq!(Vec::from_iter(steps.iter().map(|step| step.g)), [0, 1, 1, 2]);
}

#[test]
fn a_far_nearer_goal_is_pointed_out_whatever_the_cost() {
    let near = distances(&Goal::BlankFirst.board(size(3, 3)).unwrap());
    let mut pointed_out = 0;
    for (start, _) in near.iter().filter(|&(_, &moves)| moves <= 11) {
        let nearer = |cost| {
            let found = solve(start, &SolveOptions::default().cost(cost)).unwrap();
            (found.nearer_goal, found.nearer_length)
        };
        let by_moves = nearer(Cost::Moves);
        assert_eq!([nearer(Cost::Pushes), nearer(Cost::Tile)], [by_moves; 2], "{start}");
        pointed_out += usize::from(by_moves.0.is_some());
    }
    assert!(pointed_out > 500, "{pointed_out}");
}

#[test]
fn the_greatest_g_counts_pushes_too() {
    let options = SolveOptions::default().cost(Cost::Pushes);
    let solution = solve(&board("1 2 3 4 5/0 6 7 8 9"), &options).unwrap();
    assert_eq!((solution.length, solution.max_depth), (4, 1));
}

#[test]
fn no_search_by_name_pretends_to_count_pushes() {
    let pushes = || SolveOptions::default().cost(Cost::Pushes);
    let named = [pushes().algorithm(Algorithm::AStar), pushes().heuristic(Heuristic::Exact)];
    let others = [pushes().weight(2.0), pushes().trace(true), pushes().all(true)];
    for options in named.into_iter().chain(others) {
        let error = solve(&board(EASY), &options).unwrap_err();
        assert_eq!(error.code(), ErrorCode::InvalidOption);
        assert!(error.to_string().contains("automatic method"), "{error}");
    }
}

#[test]
fn an_answer_is_marked_by_its_pushes() {
    let (start, rules) = (board(EASY), Rules { cost: Cost::Pushes, ..Rules::default() });
    let best = Best::from(&solve(&start, &SolveOptions::default().cost(Cost::Pushes)).unwrap());
    let mark = |moves| Verdict::new(&start, moves, &rules).unwrap().against(best);
    assert_eq!((mark("DDR").grade(), mark("DDR").cost), (Grade::Shortest, 2));
    assert_eq!((mark("DDLRR").grade(), mark("DDLRR").cost), (Grade::Longer, 3));
    // A push may be named by its tile, as Real puzzle does.
    assert_eq!((mark("5 8").grade(), mark("5 8").length), (Grade::Shortest, 3));
    assert_eq!(mark("5 3").illegal_move.unwrap().index, 2);
    assert!(mark("DDLRR").sentence().starts_with("Solves it in 3 pushes, 1 more than needed"));
}
