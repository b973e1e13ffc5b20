//! The counts of breadth-first search for many 3×3 boards at once.
//!
//! That search never looks at a tile's number. From any start with the blank in one cell, it takes
//! the same moves in the same order, and only where it stops differs. So one whole search from each
//! cell passes every board's counts on its way.

use std::collections::HashMap;

use board::state::{Packed, State};
use board::{Board, Direction, Puzzle, Size};
use search::algorithms::Counts;
use search::algorithms::bfs::bfs;
use search::algorithms::observer::{Observer, Score};
use search::heuristics::exact::in_order;
use search::heuristics::number::Number;

/// The counts from each of `starts` to `goal`. They must all have the blank in the same cell.
pub fn counts(starts: &[Board], goal: &Board) -> Vec<Counts> {
    let Some(start) = starts.first().map(in_order) else { return Vec::new() };
    let renamed_goal = |own: &Board| {
        let cells = own.cells_by_tile();
        let name = |cell: usize| start.tiles()[usize::from(cells[usize::from(goal.tiles()[cell])])];
        Packed::pack(&Board::from_fn(goal.size(), name))
    };
    let goals = Vec::from_iter(starts.iter().map(renamed_goal));
    let mut tally = Tally {
        size: goal.size(),
        so_far: Counts::default(),
        boards: vec![Packed::pack(&start)],
        at_goals: goals.iter().map(|&goal| (goal, Counts::default())).collect(),
    };
    // No moves swap two tiles, so the search goes through every board.
    let [one, other] = [1, 2].map(|tile| start.cells_by_tile()[tile].into());
    bfs::<Packed, _>(&Puzzle { start, goal: start.swapped(one, other) }).run(u64::MAX, &mut tally);
    goals.iter().map(|goal| tally.at_goals[goal]).collect()
}

struct Tally {
    size: Size,
    so_far: Counts,
    /// By their nodes' ids.
    boards: Vec<Packed>,
    at_goals: HashMap<Packed, Counts>,
}

impl Observer for Tally {
    fn generated(&mut self, g: impl Number) {
        self.so_far.generated(g);
    }

    fn took(&mut self, id: u32, held: u64) {
        self.so_far.took(id, held);
        if let Some(counts) = self.at_goals.get_mut(&self.boards[id as usize]) {
            *counts = self.so_far;
        }
    }

    fn expanded(&mut self) {
        self.so_far.expanded();
    }

    fn made<N: Number>(&mut self, parent: u32, by: Direction, _: Score<N>, _: Option<u32>) -> u32 {
        let board = self.boards[parent as usize].board(self.size).moved(by);
        self.boards.push(Packed::pack(&board.expect("the search made this move")));
        0
    }
}
