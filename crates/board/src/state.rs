//! Boards as searches hold them: only the tiles, in as few bytes as will do.

use std::hash::Hash;

use crate::{Board, Direction, Size};

/// One move, as the tile makes it: `to` is where the blank was.
#[derive(Clone, Copy, Debug)]
pub struct Slide {
    pub tile: u8,
    pub from: u8,
    pub to: u8,
    /// The blank's direction.
    pub direction: Direction,
}

/// The tiles of a board. Searches are compiled once for each kind.
pub trait State: Copy + Eq + Hash + Send + 'static {
    /// Compares as the tiles do in reading order, with the blank as 0.
    type SortKey: Copy + Ord + Send;

    fn pack(board: &Board) -> Self;
    fn sort_key(&self) -> Self::SortKey;
    fn tile(&self, cell: u8) -> u8;
    fn after(&self, slide: Slide) -> Self;
    /// A hash that is well mixed in its high bits.
    fn scatter(&self) -> u64;
}

/// 2^64 divided by the golden ratio, whose multiples spread evenly.
const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;

/// Up to 16 cells, four bits each.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
// Loosely aligned, so that nodes need no padding.
#[repr(C, packed(4))]
pub struct Packed(u64);

impl Packed {
    pub const CELLS: usize = 16;
}

impl State for Packed {
    type SortKey = u64;

    fn pack(board: &Board) -> Self {
        Self(board.tiles().iter().rev().fold(0, |bits, &tile| bits << 4 | u64::from(tile)))
    }

    /// With the first cell in the highest bits.
    fn sort_key(&self) -> u64 {
        (0..Self::CELLS as u8).fold(0, |key, cell| key << 4 | u64::from(self.tile(cell)))
    }

    #[inline]
    fn tile(&self, cell: u8) -> u8 {
        (self.0 >> (4 * cell) & 15) as u8
    }

    #[inline]
    fn after(&self, Slide { tile, from, to, .. }: Slide) -> Self {
        Self(self.0 ^ u64::from(tile) << (4 * from) ^ u64::from(tile) << (4 * to))
    }

    #[inline]
    fn scatter(&self) -> u64 {
        self.0.wrapping_mul(GOLDEN)
    }
}

/// Up to `CELLS` cells, a byte each, with a hash that each move updates.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Wide<const CELLS: usize = 100> {
    hash: u64,
    tiles: [u8; CELLS],
}

#[inline]
fn tile_hash(tile: u8, cell: u8) -> u64 {
    let mixed = (u64::from(tile) << 8 | u64::from(cell)).wrapping_mul(GOLDEN);
    (mixed ^ mixed >> 29).wrapping_mul(GOLDEN)
}

impl<const CELLS: usize> State for Wide<CELLS> {
    type SortKey = [u8; CELLS];

    fn pack(board: &Board) -> Self {
        let mut tiles = [0; CELLS];
        tiles[..board.tiles().len()].copy_from_slice(board.tiles());
        let placed = tiles.iter().zip(0..).filter(|&(&tile, _)| tile != 0);
        Self { hash: placed.fold(0, |hash, (&tile, cell)| hash ^ tile_hash(tile, cell)), tiles }
    }

    fn sort_key(&self) -> [u8; CELLS] {
        self.tiles
    }

    fn tile(&self, cell: u8) -> u8 {
        self.tiles[usize::from(cell)]
    }

    fn after(&self, Slide { tile, from, to, .. }: Slide) -> Self {
        let mut next = *self;
        next.tiles[usize::from(from)] = 0;
        next.tiles[usize::from(to)] = tile;
        next.hash ^= tile_hash(tile, from) ^ tile_hash(tile, to);
        next
    }

    fn scatter(&self) -> u64 {
        self.hash
    }
}

/// The moves that the blank has from each cell, worked out once for a size.
pub struct Grid {
    /// Five lists a cell: one for each last move, which it won't undo, and one for none.
    exits: Vec<Exits>,
}

#[derive(Clone, Copy)]
struct Exits {
    count: u8,
    moves: [(Direction, u8); 4],
}

impl Grid {
    /// With moves in the order up, down, left, right.
    pub fn new(size: Size) -> Self {
        Self::ordered(size, Direction::ALL)
    }

    pub fn ordered(size: Size, order: [Direction; 4]) -> Self {
        let mut exits = vec![Exits { count: 0, moves: [(Direction::Up, 0); 4] }; size.cells() * 5];
        for (blank, lists) in exits.chunks_mut(5).enumerate() {
            for direction in order {
                let Some(cell) = size.beside(blank, direction) else { continue };
                for (_, list) in lists
                    .iter_mut()
                    .enumerate()
                    .filter(|&(last, _)| last != direction.opposite() as usize)
                {
                    list.moves[usize::from(list.count)] = (direction, cell as u8);
                    list.count += 1;
                }
            }
        }
        Self { exits }
    }

    /// The moves from `state` in order, but for the one that undoes `last`.
    #[inline]
    pub fn slides<S: State>(
        &self,
        state: S,
        blank: u8,
        last: Option<Direction>,
    ) -> impl DoubleEndedIterator<Item = Slide> {
        let exits = &self.exits[usize::from(blank) * 5 + last.map_or(4, |last| last as usize)];
        exits.moves[..exits.count.into()].iter().map(move |&(direction, from)| Slide {
            tile: state.tile(from),
            from,
            to: blank,
            direction,
        })
    }
}
