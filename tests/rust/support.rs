//! Helpers, and a breadth-first search that shares no code with the crate.

use std::cell::Cell;
use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use classroom::check::Verdict;
use classroom::marking::Rules;
use eight_puzzle::{
    Board, Direction, Error, Goal, ShuffleOptions, Size, SolveOptions, shuffle, solve,
};
use game::{Deal, Difficulty, PlayState};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use solver::job::Tools;
use solver::shuffle::Shuffler;

/// Down, down and right solve it.
pub const EASY: &str = "1 0 3/4 2 6/7 5 8";
/// 14 moves from the goal.
pub const MEDIUM: &str = "8 1 3/4 0 2/7 6 5";
/// A 4×4 that down, down and right solve.
pub const EASY_FIFTEEN: &str = "1 2 3 4/5 6 0 8/9 10 7 12/13 14 11 15";
/// 57 moves from the goal, which is beyond A*.
pub const FIFTEEN: &str = "13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2";

pub fn board(text: &str) -> Board {
    text.parse().unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

pub fn size(width: usize, height: usize) -> Size {
    Size::new(width, height).unwrap()
}

pub fn random(size: Size, goal: Goal, seed: u64) -> Board {
    shuffle(&ShuffleOptions::default().size(size).goal(goal).seed(seed)).unwrap()
}

pub fn replay(start: Board, moves: &[Direction]) -> Board {
    moves.iter().fold(start, |board, &direction| board.moved(direction).unwrap())
}

pub fn json(value: impl serde::Serialize) -> serde_json::Value {
    serde_json::to_value(value).unwrap()
}

pub fn game_on(text: &str) -> PlayState {
    let mut play = PlayState::default();
    play.set(board(text), Goal::Ordered).unwrap();
    play
}

/// A shuffled game, which can set a best.
pub fn dealt_at(distance: u32) -> PlayState {
    let mut play = PlayState::default();
    let deal = Deal { difficulty: Difficulty::Distance(distance), ..Deal::default() };
    play.choose_deal(deal, &mut Shuffler::new(1)).unwrap();
    play
}

/// A shortest way on from the board that is showing.
pub fn way_home(play: &PlayState) -> Vec<Direction> {
    let options = SolveOptions::default().goal(play.game().goal());
    solve(&play.game().board(), &options).unwrap().moves
}

/// Plays that way, taking a second over each move.
pub fn win(play: &mut PlayState) {
    for direction in way_home(play) {
        play.tick(1000);
        play.steer(direction, false).unwrap();
    }
}

pub fn any_move(play: &PlayState) -> Direction {
    play.game().board().neighbours().next().unwrap().0
}

/// Begins `count` more games, and makes `moves` moves in each.
pub fn play_others(play: &mut PlayState, count: usize, moves: usize, shuffler: &mut Shuffler) {
    for _ in 0..count {
        play.shuffle_any(shuffler).unwrap();
        (0..moves).for_each(|_| play.play(&[any_move(play)]).unwrap());
    }
}

thread_local! {
    /// The time, and how far each look at the clock moves it on.
    static CLOCK: Cell<(f64, f64)> = const { Cell::new((0.0, 0.0)) };
}

/// From now on, each look at this thread's clock takes so long.
pub fn set_pace(seconds: f64) {
    CLOCK.set((CLOCK.get().0, seconds));
}

/// An answer's verdict, with no search made.
pub fn verdict(start: &Board, goal: &Goal, text: &str, tile_moves: bool) -> Result<Verdict, Error> {
    Verdict::new(start, text, &Rules { goal: *goal, tile_moves, ..Rules::default() })
}

/// Their clock stands still until `set_pace`.
pub fn tools() -> Tools {
    Tools::new(Arc::default(), || {
        let (time, pace) = CLOCK.get();
        CLOCK.replace((time + pace, pace)).0
    })
}

/// The true distance of every board that can reach `goal`.
pub fn distances(goal: &Board) -> HashMap<Board, u32> {
    let width = goal.size().width();
    let mut found = HashMap::from([(goal.tiles().to_vec(), 0)]);
    let mut queue = VecDeque::from([goal.tiles().to_vec()]);
    while let Some(tiles) = queue.pop_front() {
        let (blank, distance) = (tiles.iter().position(|&tile| tile == 0).unwrap(), found[&tiles]);
        for cell in (0..tiles.len()).filter(|cell| {
            (cell / width).abs_diff(blank / width) + (cell % width).abs_diff(blank % width) == 1
        }) {
            let mut next = tiles.clone();
            next.swap(blank, cell);
            found.entry(next.clone()).or_insert_with(|| {
                queue.push_back(next);
                distance + 1
            });
        }
    }
    found
        .into_iter()
        .map(|(tiles, distance)| (Board::new(goal.size(), &tiles).unwrap(), distance))
        .collect()
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Any arrangement of any size, solvable or not.
pub fn any_board() -> impl Strategy<Value = Board> {
    (2..=10usize, 2..=10usize).prop_flat_map(|(width, height)| board_of(size(width, height)))
}

pub fn board_of(size: Size) -> impl Strategy<Value = Board> {
    Just((0..size.cells() as u8).collect::<Vec<_>>())
        .prop_shuffle()
        .prop_map(move |tiles| Board::new(size, &tiles).unwrap())
}

/// The tile that goes from one board to its neighbour.
pub fn moved_tile(from: &Board, to: &Board) -> u8 {
    from.tiles().iter().zip(to.tiles()).find_map(|(&was, &now)| (was == 0).then_some(now)).unwrap()
}

/// The least cost from each board to `goal`, where a move costs its tile's number.
pub fn costs(goal: &Board) -> HashMap<Board, u32> {
    let (mut known, mut waiting) = (HashMap::new(), std::collections::BTreeSet::from([(0, *goal)]));
    while let Some((cost, board)) = waiting.pop_first() {
        if *known.entry(board).or_insert(cost) == cost {
            let fresh = board.neighbours().filter(|(_, next)| !known.contains_key(next));
            waiting
                .extend(fresh.map(|(_, next)| (cost + u32::from(moved_tile(&board, &next)), next)));
        }
    }
    known
}

/// After so many random moves, none of which undoes the last.
pub fn scrambled(goal: Board, moves: u32, seed: u64) -> Board {
    let choices = (0..).flat_map(|part| {
        random(size(10, 10), Goal::Ordered, 1000 * seed + part).tiles()[..50].to_vec()
    });
    walk(goal, &Vec::from_iter(choices.take(moves as usize).map(usize::from)))
}

pub fn walk(goal: Board, choices: &[usize]) -> Board {
    let mut previous = goal;
    choices.iter().fold(goal, |board, choice| {
        let ways: Vec<_> =
            board.neighbours().map(|(_, next)| next).filter(|next| *next != previous).collect();
        previous = board;
        ways[choice % ways.len()]
    })
}
