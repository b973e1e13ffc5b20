//! The blank's way across the board.

use std::collections::VecDeque;

use board::{Board, Direction, MAX_CELLS};

/// A shortest way to the nearest of `ends` that enters no `shut` cell, and the end that it reaches.
/// It is searched for backwards, so that from any cell on it, the way is the rest of the same one.
pub fn way(board: &Board, ends: &[usize], shut: &[usize]) -> (Vec<Direction>, usize) {
    let size = board.size();
    let mut is_seen = [false; MAX_CELLS];
    shut.iter().for_each(|&cell| is_seen[cell] = true);
    let mut queue: VecDeque<usize> = ends.iter().copied().filter(|&end| !is_seen[end]).collect();
    ends.iter().for_each(|&cell| is_seen[cell] = true);

    let mut onwards = [None; MAX_CELLS];
    loop {
        let cell = queue.pop_front().expect("the method never walls the blank in");
        if cell == board.blank() {
            break;
        }
        for direction in Direction::ALL {
            if let Some(next) = size.beside(cell, direction).filter(|&next| !is_seen[next]) {
                (is_seen[next], onwards[next]) = (true, Some((direction.opposite(), cell)));
                queue.push_back(next);
            }
        }
    }

    let (mut moves, mut cell) = (Vec::new(), board.blank());
    while let Some((direction, next)) = onwards[cell] {
        moves.push(direction);
        cell = next;
    }
    (moves, cell)
}
