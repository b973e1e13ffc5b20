//! One set of weights, and which set a board gets.

use std::sync::Arc;

use board::{Cost, Direction, Size};

use super::features::{Feature, Mark, NEAR, Offset, SHARING, SQUARES, Together};
use crate::kept::Kept;

/// The score that makes a node e times less likely to be the best.
pub const UNIT: f32 = 16.0;

/// Boards that are alike enough to share their weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// With a side of 2 or 3.
    Narrow,
    /// Up to 30 cells.
    Small,
    /// Up to 56.
    Medium,
    /// The rest.
    Large,
}

impl Kind {
    /// As they follow each other in a file of weights.
    pub const ALL: [Self; 4] = [Self::Narrow, Self::Small, Self::Medium, Self::Large];

    pub fn of(size: Size) -> Self {
        match size.cells() {
            _ if size.width().min(size.height()) <= 3 => Self::Narrow,
            ..=30 => Self::Small,
            31..=56 => Self::Medium,
            _ => Self::Large,
        }
    }

    /// Its committed weights, for beams that count pushes or else moves.
    pub fn model(self, cost: Cost) -> Arc<Model> {
        /// A signed byte for each weight.
        const FILES: [&[u8]; 2] = [include_bytes!("moves.bin"), include_bytes!("pushes.bin")];
        /// Each takes 2 MB and a millisecond to make, so only the last two are kept.
        static KEPT: Kept<(Kind, Cost), Arc<Model>> = Kept::new(2);
        KEPT.get_or_make((self, cost), || {
            let file = FILES[usize::from(cost == Cost::Pushes)];
            let own = &file[self as usize * SHARING.weights..][..SHARING.weights];
            Arc::new(Model::new(&Vec::from_iter(own.iter().map(|byte| byte.cast_signed()))))
        })
    }
}

/// The cells that pair with the blank or with the tile that it meets, as steps from the blank along
/// its move and across it.
#[rustfmt::skip]
pub const AROUND: [Offset; 16] = [
                       (0, -2), (1, -2),
             (-1, -1), (0, -1), (1, -1), (2, -1),
    (-2, 0), (-1, 0),                    (2, 0), (3, 0),
             (-1, 1),  (0, 1),  (1, 1),  (2, 1),
                       (0, 2),  (1, 2),
];

/// Steps along a move and across it, as rows and columns.
pub const fn facing(direction: Direction, (along, across): Offset) -> Offset {
    match direction {
        Direction::Up => (-along, across),
        Direction::Down => (along, across),
        Direction::Left => (across, -along),
        Direction::Right => (across, along),
    }
}

/// For one kind of move: a row for each cell of `AROUND`, then for each that is `NEAR` the tile's
/// home. A row has the change in score for each mark that may be there.
const CHANGES: usize = (AROUND.len() + NEAR.len()) * Mark::COUNT;

/// With room for any byte as a mark, which spares the checks of bounds.
pub type Changes = [i16; CHANGES + 256];

pub struct Model {
    /// By each feature's slot.
    weights: Vec<i16>,
    changes: Vec<i16>,
    /// Those of squares again, now and at home, with room to spare the checks of bounds.
    squares: Box<[[i16; SQUARES.next_power_of_two()]; 2]>,
}

impl Model {
    pub fn new(learned: &[i8]) -> Self {
        let weight =
            |index: &Option<u16>| index.map_or(0, |index| learned[usize::from(index)].into());
        let mut weights: Vec<i16> = SHARING.weight_at.iter().map(weight).collect();
        // Far tiles cost more from the first, which gets training's beams going.
        for (rows, columns) in
            (-9..=9i8).flat_map(|rows| (-9..=9i8).map(move |columns| (rows, columns)))
        {
            let distance = f32::from(rows.abs() + columns.abs());
            weights[Feature::Tile((rows, columns)).slot()] +=
                (UNIT * distance * (0.3 + 0.15 * distance)) as i16;
        }
        let mut squares = Box::new([[0; SQUARES.next_power_of_two()]; 2]);
        for (own, together) in squares.iter_mut().zip([Together::Now, Together::AtHome]) {
            let first = Feature::Square(together, Default::default()).slot();
            own[..SQUARES].copy_from_slice(&weights[first..][..SQUARES]);
        }
        let mut model = Self { weights, changes: Vec::new(), squares };
        let mut changes = Vec::with_capacity(8 * Mark::COUNT * CHANGES);
        for (old, offset) in Mark::all().filter_map(|mark| Some((mark, mark.offset()?))) {
            for direction in Direction::ALL {
                // The tile goes against the blank, so its offset grows the blank's way.
                let (rows, columns) = facing(direction, (1, 0));
                for new in [old, Mark::of((offset.0 + rows, offset.1 + columns))] {
                    model.tabulate(direction, old, new, &mut changes);
                }
            }
        }
        changes.extend([0; 256]);
        model.changes = changes;
        model
    }

    pub fn weight(&self, feature: Feature) -> i16 {
        self.weights[feature.slot()]
    }

    #[inline(always)]
    pub fn square(&self, together: Together, number: usize) -> i16 {
        self.squares[together as usize][number % SQUARES.next_power_of_two()]
    }

    /// For a move that turns a tile's mark from `old` to `new`.
    #[inline]
    pub fn changes(&self, direction: Direction, old: Mark, new: Mark) -> &Changes {
        let kind = (usize::from(old.0) * 4 + direction as usize) * 2 + usize::from(new != old);
        self.changes[kind * CHANGES..].first_chunk().expect("each kind of move is tabulated")
    }

    fn tabulate(&self, direction: Direction, old: Mark, new: Mark, changes: &mut Vec<i16>) {
        let row = |together, apart, mark| -> [i16; Mark::COUNT] {
            let first = Feature::Pair(together, apart, mark, Mark(0)).slot();
            *self.weights[first..].first_chunk().expect("each pair has a slot")
        };
        let turning = |together, apart, from, to| -> [i16; Mark::COUNT] {
            let (from, to) = (row(together, apart, from), row(together, apart, to));
            std::array::from_fn(|other| to[other] - from[other])
        };
        let between = |one, other| {
            self.weight(Feature::Pair(Together::Now, facing(direction, (1, 0)), one, other))
        };
        // The pair of the tile and the blank goes into the first row, whatever is there.
        let mut own = between(new, Mark::BLANK) - between(Mark::BLANK, old);
        for (along, across) in AROUND {
            let filled =
                turning(Together::Now, facing(direction, (along, across)), Mark::BLANK, new);
            let left =
                turning(Together::Now, facing(direction, (along - 1, across)), old, Mark::BLANK);
            changes.extend(filled.iter().zip(left).map(|(filled, left)| filled + left + own));
            own = 0;
        }
        for apart in NEAR {
            changes.extend(turning(Together::AtHome, apart, old, new));
        }
    }
}
