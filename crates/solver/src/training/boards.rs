//! The boards to learn from: any size of a kind, any goal, and mixed in several ways.

use board::{Board, Direction, Goal, Puzzle, Size};
use search::heuristics::learned::model::Kind;

use crate::shuffle::Shuffler;

pub struct Source {
    sizes: Vec<Size>,
    random: Shuffler,
}

impl Source {
    pub fn new(kind: Kind) -> Self {
        let sides = (2..=10).flat_map(|width| (width..=10).map(move |height| (width, height)));
        let sizes = sides.filter_map(|(width, height)| Size::new(width, height).ok());
        let sizes = sizes.filter(|&size| size.cells() >= 16 && Kind::of(size) == kind);
        // Most puzzles are square.
        let copies = |size: Size| if size.width() == size.height() { 5 } else { 1 };
        let sizes = sizes.flat_map(|size| vec![size; copies(size)]).collect();
        Self { sizes, random: Shuffler::new(1) }
    }

    fn below(&mut self, end: usize) -> usize {
        self.random.below(end as u32) as usize
    }

    pub fn fraction(&mut self) -> f32 {
        self.below(1 << 20) as f32 / (1 << 20) as f32
    }

    pub fn puzzle(&mut self) -> Puzzle {
        let pick = self.below(self.sizes.len());
        let size = self.sizes[pick];
        let mut goal = Goal::Ordered.board(size).expect("any size has this goal");
        if self.below(4) == 0 {
            goal = goal.swapped(goal.blank(), self.below(size.cells()));
        }
        let start = match self.below(100) {
            ..30 => self.walked(goal),
            30..40 => self.patterned(goal),
            _ => self.random.uniform(&goal),
        };
        if start == goal { self.puzzle() } else { Puzzle { start, goal } }
    }

    /// After 1 to 20 random moves for each cell, none of which undoes the last.
    fn walked(&mut self, mut board: Board) -> Board {
        let moves = (board.size().cells() as f32 * 20f32.powf(self.fraction())) as usize;
        let mut last = board;
        for _ in 0..moves {
            let ways: Vec<_> = board.neighbours().filter(|(_, next)| *next != last).collect();
            (last, board) = (board, ways[self.below(ways.len())].1);
        }
        board
    }

    /// As people make them: a part flipped or turned over, and a few tiles swapped.
    fn patterned(&mut self, goal: Board) -> Board {
        let size = goal.size();
        let mut board = goal;
        if self.below(3) > 0 {
            let mut span = |length: usize| {
                let taken = length - self.below(2) * self.below(length - 1);
                (self.below(length - taken + 1), taken)
            };
            let ((top, rows), (left, columns)) = (span(size.height()), span(size.width()));
            let symmetry = self.below(8);
            let side = rows.min(columns);
            let (rows, columns) = if symmetry & 4 == 0 { (rows, columns) } else { (side, side) };
            board = Board::from_fn(size, |cell| {
                let (row, column) = size.position(cell);
                let (row, column) = (row.wrapping_sub(top), column.wrapping_sub(left));
                if row >= rows || column >= columns {
                    return goal.tiles()[cell];
                }
                let row = if symmetry & 1 == 0 { row } else { rows - 1 - row };
                let column = if symmetry & 2 == 0 { column } else { columns - 1 - column };
                let (row, column) = if symmetry & 4 == 0 { (row, column) } else { (column, row) };
                goal.tiles()[size.cell(top + row, left + column)]
            });
        }
        while board == goal || !board.reaches(&goal) || self.below(3) == 0 {
            let (cell, anywhere) = (self.below(size.cells()), self.below(size.cells()));
            let beside = size.beside(cell, Direction::ALL[self.below(4)]);
            board = board.swapped(cell, beside.filter(|_| self.below(2) == 0).unwrap_or(anywhere));
        }
        board
    }
}
