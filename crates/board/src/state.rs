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
    fn board(&self, size: Size) -> Board;
    fn sort_key(&self) -> Self::SortKey;
    fn tile(&self, cell: u8) -> u8;
    fn after(&self, slide: Slide) -> Self;
    /// A hash that is well mixed in its high bits.
    fn scatter(&self) -> u64;
}

/// 2^64 divided by the golden ratio, whose multiples spread evenly.
pub const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;

/// The low four bits of each byte.
const LOW_HALVES: u64 = 0x0f0f_0f0f_0f0f_0f0f;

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

    /// Halves the gaps between the tiles three times, eight tiles at once.
    #[inline]
    fn pack(board: &Board) -> Self {
        let squeezed = |tiles: [u8; 8]| {
            let bits = u64::from_le_bytes(tiles);
            let bits = (bits | bits >> 4) & 0x00ff_00ff_00ff_00ff;
            let bits = (bits | bits >> 8) & 0x0000_ffff_0000_ffff;
            (bits | bits >> 16) & 0xffff_ffff
        };
        let (eights, _) = board.padded_tiles().as_chunks();
        Self(squeezed(eights[0]) | squeezed(eights[1]) << 32)
    }

    #[inline]
    fn board(&self, size: Size) -> Board {
        let spread = |bits: u32| {
            let bits = (u64::from(bits) | u64::from(bits) << 16) & 0x0000_ffff_0000_ffff;
            let bits = (bits | bits << 8) & 0x00ff_00ff_00ff_00ff;
            ((bits | bits << 4) & LOW_HALVES).to_le_bytes()
        };
        let filled = self.0 | self.0 >> 1 | self.0 >> 2 | self.0 >> 3;
        let blank = (!filled & 0x1111_1111_1111_1111).trailing_zeros() / 4;
        let tiles = [spread(self.0 as u32), spread((self.0 >> 32) as u32)];
        Board::from_padded(size, tiles.as_flattened(), blank as u8)
    }

    /// With the first cell in the highest bits.
    #[inline]
    fn sort_key(&self) -> u64 {
        ((self.0 & LOW_HALVES) << 4 | self.0 >> 4 & LOW_HALVES).swap_bytes()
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

    fn board(&self, size: Size) -> Board {
        let blank = self.tiles.iter().position(|&tile| tile == 0).unwrap_or_default();
        Board::from_padded(size, &self.tiles, blank as u8)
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
    exits: Vec<[Exits; 5]>,
}

/// Up to four moves, the first in the lowest bits. Each has 16: a mark that it is there, its
/// direction, and the cell that it leads to.
#[derive(Clone, Copy, Default)]
struct Exits(u64);

impl Exits {
    fn with_first(self, direction: Direction, cell: usize) -> Self {
        Self(self.0 << 16 | 1 << 10 | (direction as u64) << 8 | cell as u64)
    }

    #[inline(always)]
    fn take_first(&mut self) -> Option<(Direction, u8)> {
        let all = self.0;
        self.0 = all >> 16;
        (all != 0).then(|| (Direction::from_bits(all >> 8), all as u8))
    }
}

impl Grid {
    /// With moves in the order up, down, left, right.
    pub fn new(size: Size) -> Self {
        Self::ordered(size, Direction::ALL)
    }

    /// The same with the order reversed, for a stack that must end with the first move on top.
    pub fn reversed(size: Size, [first, second, third, last]: [Direction; 4]) -> Self {
        Self::ordered(size, [last, third, second, first])
    }

    pub fn ordered(size: Size, order: [Direction; 4]) -> Self {
        let mut exits = vec![[Exits::default(); 5]; size.cells()];
        for (blank, lists) in exits.iter_mut().enumerate() {
            for direction in order.into_iter().rev() {
                let Some(cell) = size.beside(blank, direction) else { continue };
                let undone = lists[direction.opposite() as usize];
                *lists = lists.map(|list| list.with_first(direction, cell));
                lists[direction.opposite() as usize] = undone;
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
    ) -> impl Iterator<Item = Slide> + use<S> {
        let mut exits = self.exits[usize::from(blank)][last.map_or(4, |last| last as usize)];
        let slide =
            move |(direction, from)| Slide { tile: state.tile(from), from, to: blank, direction };
        std::iter::from_fn(move || exits.take_first().map(slide))
    }
}
