//! The automatic method on boards that are hard or large. Work is counted in nodes, never in time.

use std::sync::Arc;

use board::platform::now;
use eight_puzzle::{Board, Cost, Goal, Solution, SolveOptions};
use search::algorithms::cores::Cores;
use search::heuristics::learned::model::Kind;
use search::tables::store::Tables;
use solver::Solver;
use solver::training::train;

use crate::support::{random, replay, scrambled, set_pace, size, tools};

fn solver(start: Board, goal: Board, tables: &Arc<Tables>) -> Solver {
    let options =
        SolveOptions::default().goal(Goal::Board(goal)).time_limit(std::time::Duration::MAX);
    Solver::new(&start, &options, tables, now).unwrap()
}

/// The answer once it is no longer than `enough`, or else after `nodes`.
fn within(start: Board, goal: Board, enough: u32, nodes: u64) -> Solution {
    let mut solver = solver(start, goal, &Arc::default());
    let is_enough = |solver: &Solver| solver.answer().is_ok_and(|found| found.length <= enough);
    while !solver.run(50_000) && solver.counts().expanded < nodes && !is_enough(&solver) {}
    let solution = solver.answer().unwrap();
    assert_eq!(replay(start, &solution.moves), goal);
    solution
}

fn ordered(width: usize, height: usize) -> Board {
    Goal::Ordered.board(size(width, height)).unwrap()
}

fn manhattan(start: Board, goal: Board) -> u32 {
    let width = goal.size().width();
    let home = |tile| goal.tiles().iter().position(|&other| other == tile).unwrap();
    let tiles = start.tiles().iter().enumerate().filter(|(_, tile)| **tile != 0);
    let steps = |(cell, home): (usize, usize)| {
        (cell / width).abs_diff(home / width) + (cell % width).abs_diff(home % width)
    };
    tiles.map(|(cell, &tile)| steps((cell, home(tile))) as u32).sum()
}

#[test]
fn random_boards_of_any_shape_and_goal_come_near_their_manhattan_distance() {
    for (width, height, percent) in [(6, 6, 160), (7, 7, 152), (10, 4, 155), (10, 10, 155)] {
        let size = size(width, height);
        let anywhere = random(size, Goal::Ordered, 5);
        for goal in [ordered(width, height), Goal::Spiral.board(size).unwrap(), anywhere] {
            let start = random(size, Goal::Board(goal), 1);
            let enough = manhattan(start, goal) * percent / 100;
            let length = within(start, goal, enough, 3_000_000).length;
            assert!(length <= enough, "{length} moves from {start} to {goal}");
        }
    }
}

#[test]
fn a_board_scrambled_by_n_moves_gets_at_most_n() {
    for (width, height) in [(2, 10), (9, 3), (5, 5), (7, 7), (6, 9), (10, 10)] {
        for (seed, moves) in [30, 60, 100, 150, 200, 400, 1000].into_iter().enumerate() {
            let goal = [Goal::Ordered, Goal::Spiral][seed % 2].board(size(width, height)).unwrap();
            let start = scrambled(goal, moves, seed as u64);
            let length = within(start, goal, moves, 8_000_000).length;
            assert!(length <= moves, "{length} moves for {moves}, from {start}");
        }
    }
}

#[test]
fn patterns_that_stall_a_plain_beam_are_shortened_too() {
    let goal = ordered(9, 9);
    let with = |change: &dyn Fn(&mut Vec<u8>)| {
        let mut tiles = goal.tiles().to_vec();
        change(&mut tiles);
        if !Board::new(goal.size(), &tiles).unwrap().is_solvable(&Goal::Ordered) {
            tiles.swap(78, 79);
        }
        Board::new(goal.size(), &tiles).unwrap()
    };
    let far_swaps = with(&|tiles| tiles.swap(0, 1));
    let rows_reversed = with(&|tiles| tiles.chunks_mut(9).for_each(<[u8]>::reverse));
    for (start, enough) in [(far_swaps, 110), (rows_reversed, 800)] {
        let length = within(start, goal, enough, 8_000_000).length;
        assert!(length <= enough, "{length} moves from {start}");
    }
}

#[test]
fn a_beam_that_is_short_of_time_still_ends() {
    let (start, goal) = (random(size(10, 10), Goal::Ordered, 2), ordered(10, 10));
    let tools = tools();
    // Each slice of 4,096 nodes takes 0.01 s, so this is 400,000 nodes.
    set_pace(0.01);
    let options = SolveOptions::default().time_limit(std::time::Duration::from_secs(1));
    let mut solver = Solver::new(&start, &options, &tools.tables, tools.clock).unwrap();
    let length = solver.finish(|| false).unwrap().length;
    assert!(length < manhattan(start, goal) * 3 / 2, "{length}");
}

#[test]
fn several_cores_prove_the_same_lengths_as_one() {
    static CORES: Cores = Cores::all();
    CORES.limit_to(3);
    let (tools, options) = (tools(), SolveOptions::default());
    // Every board is hard by this clock.
    set_pace(1.0);
    for (seed, (width, height)) in [(3, 4), (4, 4), (5, 3)].repeat(6).into_iter().enumerate() {
        let start = random(size(width, height), Goal::Ordered, seed as u64);
        let [several, one] = [Some(&CORES), None].map(|cores| {
            let solver = Solver::new(&start, &options, &tools.tables, tools.clock).unwrap();
            solver.sharing(cores).finish(|| false).unwrap()
        });
        assert_eq!((several.length, several.optimal), (one.length, true), "{start}");
        assert_eq!(replay(start, &several.moves), ordered(width, height));
    }
}

#[test]
fn several_cores_shorten_one_large_board() {
    static CORES: Cores = Cores::all();
    CORES.limit_to(3);
    let (start, goal, tools) = (random(size(7, 7), Goal::Ordered, 3), ordered(7, 7), tools());
    set_pace(1.0);
    let options = SolveOptions::default().time_limit(std::time::Duration::from_secs(60));
    let solver = Solver::new(&start, &options, &tools.tables, tools.clock).unwrap();
    let solution = solver.sharing(Some(&CORES)).finish(|| false).unwrap();
    assert_eq!(replay(start, &solution.moves), goal);
    assert!(solution.length < manhattan(start, goal) * 8 / 5, "{}", solution.length);
}

#[test]
#[ignore = "takes half a minute and 430 MB"]
fn tables_of_eight_tiles_prove_the_same_lengths() {
    let (goal, tables) = (ordered(4, 4), Arc::<Tables>::default());
    let hardest: Board = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1".parse().unwrap();
    let prove = |start, tables: &Arc<Tables>| {
        let options = SolveOptions::default();
        Solver::new(&start, &options, tables, now).unwrap().finish(|| false).unwrap()
    };
    let starts = Vec::from_iter((0..100).map(|seed| random(goal.size(), Goal::Ordered, seed)));
    let lengths = || Vec::from_iter(starts.iter().map(|&start| prove(start, &tables).length));
    let before = lengths();
    while tables.bytes() < 178_000_000 {
        assert_eq!(prove(hardest, &tables).length, 80);
    }
    assert_eq!(lengths(), before);
}

#[test]
fn training_is_seeded_and_makes_as_many_weights_as_are_committed() {
    let weights = train(Kind::Small, Cost::Moves, 20);
    assert_eq!(weights, train(Kind::Small, Cost::Moves, 20));
    assert_ne!(weights, train(Kind::Small, Cost::Moves, 0));
    assert_ne!(weights, train(Kind::Small, Cost::Pushes, 20));
    let moves = include_bytes!("../../crates/search/src/heuristics/learned/moves.bin");
    let pushes = include_bytes!("../../crates/search/src/heuristics/learned/pushes.bin");
    assert_eq!([moves.len(), pushes.len()], [Kind::ALL.len() * weights.len(); 2]);
}
