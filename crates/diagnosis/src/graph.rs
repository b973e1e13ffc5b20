//! The boards that searches have met, each with a number. Hundreds of searches of one board then
//! look up each board, and work out its h, only once.

use std::collections::HashMap;

use board::{Board, Direction, Error, Result, Size};
use search::heuristics::number::Decimal;

/// A board's number.
pub type Id = usize;

pub struct Graph {
    size: Size,
    /// Whether the blank may step from the end of a row to the start of the next.
    wraps: bool,
    ids: HashMap<Box<[u8]>, u32>,
    /// Each board's tiles, end to end.
    tiles: Vec<u8>,
    /// By direction, once they are known.
    neighbours: Vec<Option<[Option<u32>; 4]>>,
}

impl Graph {
    pub fn new(size: Size) -> Self {
        Self { size, wraps: false, ids: HashMap::new(), tiles: Vec::new(), neighbours: Vec::new() }
    }

    /// The moves of a program that only checks that the blank's index stays on the board.
    pub fn wrapping(size: Size) -> Self {
        Self { wraps: true, ..Self::new(size) }
    }

    /// How many boards have a number.
    pub fn count(&self) -> usize {
        self.neighbours.len()
    }

    pub fn id(&mut self, board: &Board) -> Id {
        if let Some(&id) = self.ids.get(board.tiles()) {
            return id as Id;
        }
        self.ids.insert(board.tiles().into(), self.count() as u32);
        self.tiles.extend(board.tiles());
        self.neighbours.push(None);
        self.count() - 1
    }

    pub fn tiles(&self, id: Id) -> &[u8] {
        &self.tiles[id * self.size.cells()..][..self.size.cells()]
    }

    pub fn board(&self, id: Id) -> Board {
        Board::from_fn(self.size, |cell| self.tiles(id)[cell])
    }

    /// Those one move away, in this order of the blank's directions.
    pub fn neighbours(
        &mut self,
        id: Id,
        order: [Direction; 4],
    ) -> impl Iterator<Item = Id> + use<> {
        let all = self.neighbours[id].unwrap_or_else(|| {
            let board = self.board(id);
            Direction::ALL.map(|direction| {
                let cell = self.beside(board.blank(), direction)?;
                Some(self.id(&board.swapped(board.blank(), cell)) as u32)
            })
        });
        self.neighbours[id] = Some(all);
        order.into_iter().filter_map(move |direction| Some(all[direction as usize]? as Id))
    }

    fn beside(&self, cell: usize, direction: Direction) -> Option<usize> {
        match direction {
            Direction::Left if self.wraps => cell.checked_sub(1),
            Direction::Right if self.wraps => Some(cell + 1).filter(|&it| it < self.size.cells()),
            _ => self.size.beside(cell, direction),
        }
    }
}

/// The boards that only a move round an edge leads to: to the far side of the blank's row or
/// column, or to the next cell in reading order.
pub fn wrapped(board: &Board) -> impl Iterator<Item = Board> {
    let (size, blank) = (board.size(), board.blank());
    let (width, cells) = (size.width(), size.cells());
    let in_row = |step| blank - blank % width + (blank + step) % width;
    let in_order = [1, cells - 1, width, cells - width].map(|step| (blank + step) % cells);
    (in_order.into_iter().chain([in_row(1), in_row(width - 1)]))
        .filter(move |&cell| size.steps(blank, cell) > 1)
        .map(move |cell| board.swapped(blank, cell))
}

type Measure = dyn Fn(&Board) -> Result<Decimal>;

/// One heuristic's h for the boards of a graph.
pub struct Estimates {
    h: Box<Measure>,
    known: Vec<Decimal>,
    failure: Option<Error>,
}

impl Estimates {
    pub fn new(h: impl Fn(&Board) -> Result<Decimal> + 'static) -> Self {
        Self { h: Box::new(h), known: Vec::new(), failure: None }
    }

    /// Where a formula fails, h is 0, and `check` says why.
    pub fn of(&mut self, graph: &Graph, id: Id) -> Decimal {
        while self.known.len() <= id {
            let h = (self.h)(&graph.board(self.known.len()));
            self.failure = self.failure.take().or(h.as_ref().err().cloned());
            self.known.push(h.unwrap_or_default());
        }
        self.known[id]
    }

    pub fn check(&self) -> Result<()> {
        self.failure.clone().map_or(Ok(()), Err)
    }
}
