//! Solves any board the way people do: finish an outer row or column, leave it alone, and go on
//! with the smaller board. It never fails, and its solutions are long.

use std::collections::VecDeque;
use std::ops::Range;

use board::{Board, Cost, Direction, MAX_CELLS, Puzzle, Size};

use super::{Counts, Search, Status};

pub struct Reduction {
    board: Board,
    goal: Board,
    /// Only says what its depth is counted in.
    cost: Cost,
    /// The cells to fill, one or two at a time, the next at the end.
    stages: Vec<Vec<usize>>,
    finished: [bool; MAX_CELLS],
    moves: Vec<Direction>,
}

impl Search for Reduction {
    fn run(&mut self, budget: u64, counts: &mut Counts) -> Status {
        let pause_at = counts.expanded.saturating_add(budget);
        while counts.expanded < pause_at {
            let Some(homes) = self.stages.pop() else {
                return Status::Solved(without_undoing(self.moves.drain(..)));
            };
            for direction in self.bring_home(&homes, counts) {
                self.board = self.board.moved(direction).expect("the search stays on the board");
                self.moves.push(direction);
            }
            counts.reach(0, self.cost.steps(&self.moves).count());
            homes.iter().for_each(|&home| self.finished[home] = true);
        }
        Status::Paused
    }

    fn lower_bound(&self) -> u32 {
        0
    }
}

impl Reduction {
    pub fn new(puzzle: &Puzzle, cost: Cost) -> Self {
        let mut stages = stages(puzzle.size(), puzzle.goal.blank_position());
        stages.reverse();
        Self {
            board: puzzle.start,
            goal: puzzle.goal,
            cost,
            stages,
            finished: [false; MAX_CELLS],
            moves: Vec::new(),
        }
    }

    /// Breadth-first search over where the blank and the wanted tiles are, the rest being all alike.
    fn bring_home(&self, homes: &[usize], counts: &mut Counts) -> Vec<Direction> {
        let size = self.board.size();
        let cells_by_tile = self.board.cells_by_tile();
        // The blank comes first. One wanted tile fills both of the other places.
        let wanted = [homes[0], homes[homes.len() - 1]];
        let start = [0, self.goal.tiles()[wanted[0]], self.goal.tiles()[wanted[1]]]
            .map(|tile| usize::from(cells_by_tile[usize::from(tile)]));
        let is_last_stage = self.stages.is_empty();
        let is_done = |cells: [usize; 3]| {
            cells[1..] == wanted && (!is_last_stage || cells[0] == self.goal.blank())
        };
        let index = |cells: [usize; 3]| {
            cells[..=homes.len()].iter().fold(0, |index, cell| index * size.cells() + cell)
        };
        let exits: Vec<_> = (0..size.cells())
            .map(|cell| {
                Direction::ALL.map(|direction| {
                    size.beside(cell, direction).filter(|&next| !self.finished[next])
                })
            })
            .collect();
        let moved = |cells: [usize; 3], direction: Direction| {
            let next = exits[cells[0]][direction as usize]?;
            let follow = |cell| if cell == next { cells[0] } else { cell };
            Some([next, follow(cells[1]), follow(cells[2])])
        };

        let mut arrivals = vec![None; size.cells().pow(homes.len() as u32 + 1)];
        arrivals[index(start)] = Some(Direction::Up);
        let mut queue = VecDeque::new();
        let mut current = start;
        while !is_done(current) {
            counts.expanded += 1;
            counts.reach(queue.len() + 1, 0);
            for direction in Direction::ALL {
                if let Some(next) =
                    moved(current, direction).filter(|&next| arrivals[index(next)].is_none())
                {
                    arrivals[index(next)] = Some(direction);
                    queue.push_back(next);
                    counts.generated += 1;
                }
            }
            current = queue.pop_front().expect("every stage of a solvable board can be finished");
        }

        let mut path = Vec::new();
        while let Some(direction) = arrivals[index(current)].filter(|_| current != start) {
            path.push(direction);
            current = moved(current, direction.opposite()).expect("a move can be undone");
        }
        path.reverse();
        path
    }
}

/// Leaves out each move that the next one undoes, as happens where two solutions are joined.
pub fn without_undoing(moves: impl Iterator<Item = Direction>) -> Vec<Direction> {
    let mut kept = Vec::new();
    for direction in moves {
        if kept.pop_if(|last| *last == direction.opposite()).is_none() {
            kept.push(direction);
        }
    }
    kept
}

/// Peels lines off the longer side, never the one with the blank's home, until 2×2 is left.
/// A line's last two tiles go in together, as the last alone would have no way in.
fn stages(size: Size, (blank_row, blank_column): (usize, usize)) -> Vec<Vec<usize>> {
    let peel = |lines: &mut Range<usize>, kept: usize| {
        if lines.start == kept { lines.next_back() } else { lines.next() }.unwrap_or_default()
    };
    let (mut rows, mut columns) = (0..size.height(), 0..size.width());
    let mut stages = Vec::new();
    while rows.len() > 2 || columns.len() > 2 {
        let mut line: Vec<usize> = if rows.len() >= columns.len() {
            let row = peel(&mut rows, blank_row);
            columns.clone().map(|column| size.cell(row, column)).collect()
        } else {
            let column = peel(&mut columns, blank_column);
            rows.clone().map(|row| size.cell(row, column)).collect()
        };
        let pair = line.split_off(line.len() - 2);
        stages.extend(line.into_iter().map(|cell| vec![cell]));
        stages.push(pair);
    }
    // Two tiles and the blank in place leave the third tile only one cell.
    let square = rows.flat_map(|row| columns.clone().map(move |column| size.cell(row, column)));
    stages
        .push(square.filter(|&cell| cell != size.cell(blank_row, blank_column)).take(2).collect());
    stages
}
