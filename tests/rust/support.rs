//! Helpers, and a breadth-first search that shares no code with the crate.

use std::collections::{HashMap, VecDeque};

use eight_puzzle::{Board, Direction, Goal, ShuffleOptions, Size, shuffle};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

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
