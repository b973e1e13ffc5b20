//! Numbers every way that a group of tiles can stand, and links those ways by moves.
//!
//! A way to stand is a *shape* (which cells the group fills, and which pocket of the other cells
//! holds the blank) and an *order* (the sequence of its tiles, read row by row). The two move
//! apart: a sideways move changes only the shape, and a vertical one also carries one tile past a
//! few others in the order. So two small tables of transitions describe a hundred million entries.

use board::{MAX_CELLS, Size};

pub const MAX_GROUP: usize = 8;

/// A set of cells, one bit each.
type Cells = u128;

/// One way for a group to stand.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(C, packed(2))]
pub struct Spot {
    pub shape: u32,
    pub order: u16,
}

/// Numbers the boundary between two neighbouring cells.
pub fn link(one: usize, other: usize) -> usize {
    2 * one.min(other) + usize::from(one.abs_diff(other) > 1)
}

/// A move out of a shape: the next shape, and the places in the order that the tile leaves and takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Edge(u32);

impl Edge {
    const NONE: Self = Self(u32::MAX);

    fn new(shape: usize, from: usize, to: usize) -> Self {
        Self((shape << 6 | from << 3 | to) as u32)
    }

    pub fn shape(self) -> usize {
        (self.0 >> 6) as usize
    }

    pub fn places(self) -> (usize, usize) {
        ((self.0 >> 3 & 7) as usize, (self.0 & 7) as usize)
    }
}

pub struct Graph {
    size: Size,
    tiles: usize,
    /// `choose[n][k]`, for ranking sets of cells.
    choose: Vec<[u32; MAX_GROUP + 1]>,
    /// For each set of cells by rank, its first shape.
    first_shape: Vec<u32>,
    /// For each shape, the cells that the blank can reach.
    pockets: Vec<Cells>,
    /// For each shape, whether the rows and columns of its filled cells have an odd sum.
    odd: Vec<bool>,
    /// For each shape and link.
    edges: Vec<Edge>,
    links: usize,
    orders: usize,
    /// For each pair of places and each order, the order after a tile goes from one to the other.
    shifts: Vec<u16>,
}

impl Graph {
    /// `make_room` is told the graph's size before the bulk of it is allocated.
    pub fn new(size: Size, tiles: usize, make_room: impl FnOnce(usize)) -> Self {
        let mut graph = Self {
            size,
            tiles,
            choose: pascal(),
            first_shape: Vec::new(),
            pockets: Vec::new(),
            odd: Vec::new(),
            edges: Vec::new(),
            links: 2 * size.cells(),
            orders: (1..=tiles).product(),
            shifts: shifts(tiles, size.width()),
        };
        let filled = graph.add_shapes();
        make_room(graph.bytes());
        graph.add_edges(&filled);
        graph
    }

    pub fn bytes(&self) -> usize {
        self.shapes() * (self.links * size_of::<Edge>() + size_of::<Cells>() + size_of::<bool>())
            + size_of_val(&self.first_shape[..])
            + size_of_val(&self.shifts[..])
    }

    /// Returns each shape's filled cells.
    fn add_shapes(&mut self) -> Vec<Cells> {
        let size = self.size;
        let all: Cells = (1 << size.cells()) - 1;
        let those = |test: &dyn Fn(usize) -> bool| {
            (0..size.cells()).filter(|&cell| test(cell)).map(|cell| 1 << cell).sum::<Cells>()
        };
        let first_column = those(&|cell| size.position(cell).1 == 0);
        let dark = those(&|cell| size.steps(0, cell) % 2 == 1);
        let spread = |cells: Cells| {
            cells
                | (cells << 1 & !first_column)
                | (cells & !first_column) >> 1
                | cells << size.width()
                | cells >> size.width()
        };

        let mut filled_by_shape = Vec::new();
        let mut filled: Cells = (1 << self.tiles) - 1;
        while filled <= all {
            self.first_shape.push(self.pockets.len() as u32);
            let mut free = all & !filled;
            while free != 0 {
                let mut pocket = free & free.wrapping_neg();
                while spread(pocket) & free != pocket {
                    pocket = spread(pocket) & free;
                }
                free ^= pocket;
                self.pockets.push(pocket);
                self.odd.push((filled & dark).count_ones() % 2 == 1);
                filled_by_shape.push(filled);
            }
            // The next larger number with as many bits set.
            let carried = filled + (filled & filled.wrapping_neg());
            filled = carried | (filled ^ carried) >> (filled.trailing_zeros() + 2);
        }
        self.pockets.shrink_to_fit();
        filled_by_shape
    }

    /// Finds each move that takes a tile right or down, and records it both ways.
    fn add_edges(&mut self, filled_by_shape: &[Cells]) {
        let (width, links) = (self.size.width(), self.links);
        let in_last_column: Vec<bool> =
            (0..self.size.cells()).map(|cell| (cell + 1) % width == 0).collect();
        self.edges = vec![Edge::NONE; filled_by_shape.len() * links];
        for (shape, &filled) in filled_by_shape.iter().enumerate() {
            for (place, from) in members(filled).enumerate() {
                for to in [from + 1, from + width] {
                    if self.pockets[shape] >> to & 1 == 0
                        || (to == from + 1 && in_last_column[from])
                    {
                        continue;
                    }
                    let passed = (filled >> (from + 1)) as u32 & ((1 << (to - from)) - 1);
                    let new_place = place + passed.count_ones() as usize;
                    let next = self.shape(filled ^ 1 << from ^ 1 << to, from);
                    self.edges[shape * links + link(from, to)] = Edge::new(next, place, new_place);
                    self.edges[next * links + link(from, to)] = Edge::new(shape, new_place, place);
                }
            }
        }
    }

    fn shape(&self, filled: Cells, blank: usize) -> usize {
        let rank: u32 =
            members(filled).enumerate().map(|(place, cell)| self.choose[cell][place + 1]).sum();
        let mut shape = self.first_shape[rank as usize] as usize;
        while self.pockets[shape] >> blank & 1 == 0 {
            shape += 1;
        }
        shape
    }

    /// The spot of a group whose tiles are in `cells`.
    pub fn locate(&self, cells: &[u8], blank: u8) -> Spot {
        let filled = cells.iter().map(|&cell| 1 << cell).sum::<Cells>();
        let mut sequence = [0; MAX_GROUP];
        for (&cell, tile) in cells.iter().zip(0..) {
            sequence[cells.iter().filter(|&&other| other < cell).count()] = tile;
        }
        Spot {
            shape: self.shape(filled, blank.into()) as u32,
            order: rank(&sequence[..self.tiles]),
        }
    }

    /// The spot after one of the group's tiles crosses `link`.
    #[inline]
    pub fn follow(&self, spot: Spot, link: usize) -> Spot {
        self.along(spot, self.edges[spot.shape as usize * self.links + link])
    }

    #[inline]
    pub fn along(&self, spot: Spot, edge: Edge) -> Spot {
        let order = self.shifts[(edge.0 & 63) as usize * self.orders + usize::from(spot.order)];
        Spot { shape: edge.shape() as u32, order }
    }

    pub fn edges(&self, shape: usize) -> impl Iterator<Item = Edge> {
        self.edges[shape * self.links..][..self.links]
            .iter()
            .copied()
            .filter(|&edge| edge != Edge::NONE)
    }

    /// What each order becomes when a tile goes from one place to another.
    pub fn shift(&self, from: usize, to: usize) -> &[u16] {
        &self.shifts[(from << 3 | to) * self.orders..][..self.orders]
    }

    pub fn shapes(&self) -> usize {
        self.pockets.len()
    }

    pub fn orders(&self) -> usize {
        self.orders
    }

    /// Every move changes this.
    pub fn is_odd(&self, shape: usize) -> bool {
        self.odd[shape]
    }
}

fn members(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as usize);
        cells &= cells.wrapping_sub(1);
        cell
    })
}

fn pascal() -> Vec<[u32; MAX_GROUP + 1]> {
    let next = |row: &[u32; MAX_GROUP + 1]| {
        Some(std::array::from_fn(|k| if k == 0 { 1 } else { row[k].saturating_add(row[k - 1]) }))
    };
    std::iter::successors(Some(std::array::from_fn(|k| u32::from(k == 0))), next)
        .take(MAX_CELLS)
        .collect()
}

/// A sequence's place among its rearrangements in dictionary order.
fn rank(sequence: &[u8]) -> u16 {
    (0..sequence.len()).fold(0, |rank, place| {
        let lower_after =
            sequence[place..].iter().filter(|&&later| later < sequence[place]).count();
        rank * (sequence.len() - place) as u16 + lower_after as u16
    })
}

/// A longer shift is a shorter one and then a swap of neighbours, so only swaps need ranking.
fn shifts(tiles: usize, width: usize) -> Vec<u16> {
    let orders: usize = (1..=tiles).product();
    let mut shifts = vec![0; 64 * orders];
    let swapped = |order: usize, place: usize| {
        // Only the two digits of the rank for these places change.
        let unit: usize = (1..tiles - place - 1).product();
        let base = tiles - place - 1;
        let (first, second) = (order / unit / base % (base + 1), order / unit % base);
        let (new_first, new_second) =
            if first > second { (second, first - 1) } else { (second + 1, first) };
        order - (first * base + second) * unit + (new_first * base + new_second) * unit
    };
    let swaps: Vec<Vec<u16>> = (0..tiles - 1)
        .map(|place| (0..orders).map(|order| swapped(order, place) as u16).collect())
        .collect();
    for from in 0..tiles {
        for start in 0..orders {
            let mut order = start;
            for to in from..tiles.min(from + width) {
                if to > from {
                    order = swaps[to - 1][order].into();
                }
                shifts[(from << 3 | to) * orders + start] = order as u16;
                shifts[(to << 3 | from) * orders + order] = start as u16;
            }
        }
    }
    shifts
}
