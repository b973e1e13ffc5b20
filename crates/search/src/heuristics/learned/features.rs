//! What the learned score has weights for. Features that are mirror images share a weight.

use std::sync::LazyLock;

use board::Size;

/// Rows down and columns to the right.
pub type Offset = (i8, i8);

/// The offsets at which two tiles make a pair: touching, or one apart in a line. Each is followed
/// by its opposite.
#[rustfmt::skip]
pub const NEAR: [Offset; 12] = [
    (0, 1), (0, -1), (1, 0), (-1, 0),
    (1, 1), (-1, -1), (1, -1), (-1, 1),
    (0, 2), (0, -2), (2, 0), (-2, 0),
];

/// What a pair knows of each of its two: the offset to its home, clipped to `CLIP`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Mark(pub u8);

const CLIP: i8 = 3;

impl Mark {
    const SIDE: u8 = 2 * CLIP as u8 + 1;
    pub const BLANK: Self = Self(Self::SIDE * Self::SIDE);
    pub const WALL: Self = Self(Self::BLANK.0 + 1);
    pub const COUNT: usize = Self::WALL.0 as usize + 1;

    pub fn of((rows, columns): Offset) -> Self {
        let clipped = |steps: i8| (steps.clamp(-CLIP, CLIP) + CLIP) as u8;
        Self(clipped(rows) * Self::SIDE + clipped(columns))
    }

    pub fn offset(self) -> Option<Offset> {
        let steps = |clipped: u8| clipped as i8 - CLIP;
        (self.0 < Self::BLANK.0).then(|| (steps(self.0 / Self::SIDE), steps(self.0 % Self::SIDE)))
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }
}

/// What a square of four knows of each: only which way its home lies. It is a digit of the
/// square's number.
#[derive(Clone, Copy, Default)]
pub struct Heading(pub u8);

impl Heading {
    pub const BLANK: Self = Self(9);
    pub const WALL: Self = Self(10);
    pub const COUNT: usize = 11;

    pub fn of(mark: Mark) -> Self {
        match mark.offset() {
            Some((rows, columns)) => Self((3 * rows.signum() + columns.signum() + 4) as u8),
            None if mark == Mark::BLANK => Self::BLANK,
            None => Self::WALL,
        }
    }

    /// One of the marks that have it.
    fn mark(self) -> Mark {
        match self.0 as i8 {
            digit @ ..9 => Mark::of((digit / 3 - 1, digit % 3 - 1)),
            9 => Mark::BLANK,
            _ => Mark::WALL,
        }
    }
}

/// The corners of a square, in reading order.
pub const CORNERS: [Offset; 4] = [(0, 0), (0, 1), (1, 0), (1, 1)];

/// How many squares can be told apart.
pub const SQUARES: usize = Heading::COUNT.pow(4);

#[inline(always)]
pub fn square_number([first, second, third, last]: [Heading; 4]) -> usize {
    let row =
        |left: Heading, right: Heading| usize::from(left.0) * Heading::COUNT + usize::from(right.0);
    row(first, second) * Heading::COUNT.pow(2) + row(third, last)
}

/// Where the tiles of a pair or a square are near each other.
#[derive(Clone, Copy)]
pub enum Together {
    Now,
    AtHome,
}

#[derive(Clone, Copy)]
pub enum Feature {
    /// A tile's offset to its home.
    Tile(Offset),
    /// The blank's.
    Blank(Offset),
    /// A tile, and how its cell lies to the walls.
    Cell(Mark, Offset),
    /// A tile, and how its home lies to the walls.
    Home(Mark, Offset),
    /// A tile, and how its home lies to the blank's.
    Remote(Mark, Offset),
    /// Two tiles, and the offset from the first to the second.
    Pair(Together, Offset, Mark, Mark),
    /// Four tiles, by their [`CORNERS`].
    Square(Together, [Heading; 4]),
}

/// How many offsets there are of up to `reach` steps each way.
const fn area(reach: usize) -> usize {
    (2 * reach + 1).pow(2)
}

/// Where each kind of feature starts among the slots.
const BLANKS: usize = area(9);
const CELLS: usize = BLANKS + area(9);
const HOMES: usize = CELLS + Mark::COUNT * area(2);
const REMOTES: usize = HOMES + Mark::COUNT * area(2);
const PAIRS: usize = REMOTES + Mark::COUNT * area(4);
const FOURS: usize = PAIRS + 2 * area(3) * Mark::COUNT * Mark::COUNT;
pub const SLOTS: usize = FOURS + 2 * SQUARES;

impl Feature {
    /// Those of a tile alone. The blank's mark is `Mark::BLANK`.
    pub fn of_tile(size: Size, cell: Offset, home: Offset, blank_home: Offset) -> [Self; 4] {
        let offset = (home.0 - cell.0, home.1 - cell.1);
        let (own, mark) = match home == blank_home {
            true => (Self::Blank(offset), Mark::BLANK),
            false => (Self::Tile(offset), Mark::of(offset)),
        };
        // 2 beside the last wall, 1 next to that, and the same below zero for the first.
        let lean = |at: i8, length: usize| (at + 3 - length as i8).max(0) - (2 - at).max(0);
        let walls = |(row, column)| (lean(row, size.height()), lean(column, size.width()));
        let rough = |steps: i8| steps.signum() * (steps.abs() / 2 + 1).min(4);
        let remote = (rough(blank_home.0 - home.0), rough(blank_home.1 - home.1));
        [
            own,
            Self::Cell(mark, walls(cell)),
            Self::Home(mark, walls(home)),
            Self::Remote(mark, remote),
        ]
    }

    /// A number of its own, below `SLOTS`.
    #[inline]
    pub fn slot(self) -> usize {
        let within = |reach: i8, (rows, columns): Offset| {
            (rows + reach) as usize * (2 * reach + 1) as usize + (columns + reach) as usize
        };
        let marked = |index: usize, mark: Mark| index * Mark::COUNT + usize::from(mark.0);
        match self {
            Self::Tile(offset) => within(9, offset),
            Self::Blank(offset) => BLANKS + within(9, offset),
            Self::Cell(mark, walls) => CELLS + marked(within(2, walls), mark),
            Self::Home(mark, walls) => HOMES + marked(within(2, walls), mark),
            Self::Remote(mark, remote) => REMOTES + marked(within(4, remote), mark),
            Self::Pair(together, apart, one, other) => {
                PAIRS + marked(marked(together as usize * area(3) + within(3, apart), one), other)
            }
            Self::Square(together, four) => {
                FOURS + together as usize * SQUARES + square_number(four)
            }
        }
    }

    fn all() -> impl Iterator<Item = Self> {
        let square = |reach: i8| {
            (-reach..=reach).flat_map(move |rows| (-reach..=reach).map(move |far| (rows, far)))
        };
        let mut all: Vec<_> = square(9).flat_map(|at| [Self::Tile(at), Self::Blank(at)]).collect();
        for mark in Mark::all() {
            all.extend(square(2).flat_map(|at| [Self::Cell(mark, at), Self::Home(mark, at)]));
            all.extend(square(4).map(|at| Self::Remote(mark, at)));
            for (other, apart) in Mark::all().flat_map(|other| NEAR.map(|apart| (other, apart))) {
                let pair = |together| Self::Pair(together, apart, mark, other);
                all.extend([Together::Now, Together::AtHome].map(pair));
            }
        }
        for number in 0..SQUARES {
            let digit =
                |place| Heading((number / Heading::COUNT.pow(place) % Heading::COUNT) as u8);
            let square = |together| Self::Square(together, [3, 2, 1, 0].map(digit));
            all.extend([Together::Now, Together::AtHome].map(square));
        }
        all.into_iter()
    }

    /// Itself after one of the square's eight symmetries.
    fn mirrored(self, symmetry: u8) -> Self {
        let turn = |(rows, columns): Offset| {
            let flip = |steps: i8, bit: u8| if symmetry & bit == 0 { steps } else { -steps };
            let (rows, columns) = (flip(rows, 1), flip(columns, 2));
            if symmetry & 4 == 0 { (rows, columns) } else { (columns, rows) }
        };
        let remark = |mark: Mark| mark.offset().map_or(mark, |offset| Mark::of(turn(offset)));
        match self {
            Self::Tile(offset) => Self::Tile(turn(offset)),
            Self::Blank(offset) => Self::Blank(turn(offset)),
            Self::Cell(mark, walls) => Self::Cell(remark(mark), turn(walls)),
            Self::Home(mark, walls) => Self::Home(remark(mark), turn(walls)),
            Self::Remote(mark, remote) => Self::Remote(remark(mark), turn(remote)),
            Self::Pair(together, apart, one, other) => {
                Self::Pair(together, turn(apart), remark(one), remark(other))
            }
            Self::Square(together, four) => {
                let mut turned = four;
                for ((rows, columns), heading) in CORNERS.into_iter().zip(four) {
                    // From the square's middle, in half cells.
                    let (rows, columns) = turn((2 * rows - 1, 2 * columns - 1));
                    turned[(rows + 1 + (columns + 1) / 2) as usize] =
                        Heading::of(remark(heading.mark()));
                }
                Self::Square(together, turned)
            }
        }
    }

    /// A pair as its second tile sees it.
    fn reversed(self) -> Self {
        let Self::Pair(together, (rows, columns), one, other) = self else { return self };
        Self::Pair(together, (-rows, -columns), other, one)
    }
}

/// Which weight each feature has.
pub struct Sharing {
    /// By slot. Slots that are no feature's have none.
    pub weight_at: Vec<Option<u16>>,
    pub weights: usize,
}

pub static SHARING: LazyLock<Sharing> = LazyLock::new(|| {
    let (mut weight_at, mut weights) = (vec![None; SLOTS], 0);
    for feature in Feature::all() {
        if weight_at[feature.slot()].is_none() {
            for image in (0..8).map(|symmetry| feature.mirrored(symmetry)) {
                weight_at[image.slot()] = Some(weights);
                weight_at[image.reversed().slot()] = Some(weights);
            }
            weights += 1;
        }
    }
    Sharing { weight_at, weights: weights.into() }
});
