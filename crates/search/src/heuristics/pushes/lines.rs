//! Numbers the entries of a table of pushes, for a board whose tiles have only four colours.
//!
//! An entry is not one board but a *line*: all the boards that one push along the blank's row leads
//! to, or along its column. They all have the same pushes to come, so the table is smaller, and
//! it knows which way the next push goes. Each board joins two lines, one of each axis.

use std::collections::BTreeMap;

use board::Size;

/// The colour in each cell, in two bits. The blank's are 0.
pub type Colours = u32;

/// How many tiles have each colour.
pub type Stock = [u8; 4];

/// How many lines there are.
pub fn entries(size: Size, stock: Stock) -> usize {
    let factorial = |count: u8| (1..=u64::from(count)).product::<u64>();
    let sequences =
        factorial(size.cells() as u8 - 1) / stock.map(factorial).iter().product::<u64>();
    sequences as usize * (size.height() + size.width())
}

/// A board, and the axis of its next push: 0 for across, and 1 for up or down.
#[derive(Clone, Copy)]
pub struct Turn {
    pub colours: Colours,
    pub blank: u8,
    pub axis: u8,
}

/// The cells whose tiles a push moves, and how far their bits go round.
#[derive(Clone, Copy, Default)]
struct Shift {
    cells: Colours,
    by: u32,
}

/// A way to colour the later half of the tiles.
pub struct Ending {
    pub colours: Colours,
    /// The rank of the first sequence that ends so.
    pub first: u32,
    /// Where its beginnings start in their list.
    pub beginnings: usize,
}

pub struct Lines {
    size: Size,
    /// By the blank's cell before, and after.
    shifts: [[Shift; 16]; 16],
    /// By axis and cell: the number of the row or column, and its last cell.
    lines: [[(u8, u8); 16]; 2],
    /// How many sequences of colours the tiles can make.
    pub sequences: usize,
    /// A sequence's rank is the sum of those of its halves. The earlier takes up so many bits.
    half: u32,
    early_ranks: Vec<u16>,
    late_ranks: Vec<u32>,
    /// All the halves, in order of rank.
    pub beginnings: Vec<u16>,
    pub endings: Vec<Ending>,
}

impl Lines {
    /// `stock` is for all the tiles of a board of up to 16 cells.
    pub fn new(size: Size, stock: Stock) -> Self {
        let (early, late) = (size.cells() / 2, (size.cells() - 1) / 2);
        let mut lines = Self {
            size,
            shifts: Default::default(),
            lines: Default::default(),
            sequences: 0,
            half: 2 * early as u32,
            early_ranks: vec![0; 1 << (2 * early)],
            late_ranks: vec![0; 1 << (2 * late)],
            beginnings: Vec::new(),
            endings: Vec::new(),
        };
        (0..size.cells()).for_each(|cell| lines.add_pushes_from(cell));
        // For what an ending leaves: where its beginnings start, and how many there are.
        let mut listed = BTreeMap::new();
        each_sequence(stock, late, 0, &mut |ending, rest| {
            let &mut (beginnings, count) = listed.entry(rest).or_insert_with(|| {
                let start = lines.beginnings.len();
                each_sequence(rest, early, 0, &mut |beginning, _| {
                    lines.early_ranks[beginning as usize] = (lines.beginnings.len() - start) as u16;
                    lines.beginnings.push(beginning as u16);
                });
                (start, lines.beginnings.len() - start)
            });
            let first = lines.sequences as u32;
            lines.late_ranks[ending as usize] = first;
            lines.endings.push(Ending { colours: ending << lines.half, first, beginnings });
            lines.sequences += count;
        });
        lines
    }

    fn add_pushes_from(&mut self, blank: usize) {
        let (row, column) = self.size.position(blank);
        for (axis, line) in [row, self.size.height() + column].into_iter().enumerate() {
            let (cells, step) = (self.cells_of(line), [1, self.size.width() as u32][axis]);
            self.lines[axis][blank] = (line as u8, cells.clone().last().unwrap_or_default());
            for to in cells.clone().map(usize::from) {
                let is_moved = |&cell: &u8| (blank.min(to)..=blank.max(to)).contains(&cell.into());
                let cells = cells.clone().filter(is_moved).map(|cell| 3 << (2 * cell)).sum();
                let by = if to < blank { 2 * step } else { Colours::BITS - 2 * step };
                self.shifts[blank][to] = Shift { cells, by };
            }
        }
    }

    /// The rows, and then the columns.
    pub fn count(&self) -> usize {
        self.size.height() + self.size.width()
    }

    pub fn axis_of(&self, line: usize) -> u8 {
        u8::from(line >= self.size.height())
    }

    pub fn cells_of(&self, line: usize) -> impl Iterator<Item = u8> + Clone + use<> {
        let (width, height) = (self.size.width(), self.size.height());
        let (first, step, count) =
            if line < height { (line * width, 1, width) } else { (line - height, width, height) };
        (0..count).map(move |place| (first + place * step) as u8)
    }

    /// The cells that the next push can take the blank to, its own among them.
    pub fn reach(&self, turn: Turn) -> impl Iterator<Item = u8> + use<> {
        self.cells_of(self.lines[usize::from(turn.axis)][usize::from(turn.blank)].0.into())
    }

    /// After the push that takes the blank to this cell.
    #[inline(always)]
    pub fn pushed(&self, Turn { colours, blank, axis }: Turn, to: u8) -> Turn {
        let Shift { cells, by } = self.shifts[usize::from(blank & 15)][usize::from(to & 15)];
        Turn {
            colours: colours & !cells | (colours & cells).rotate_left(by),
            blank: to,
            axis: axis ^ 1,
        }
    }

    /// The entry of the line that the next push goes along.
    #[inline(always)]
    pub fn entry(&self, turn: Turn) -> usize {
        let (line, last) = self.lines[usize::from(turn.axis & 1)][usize::from(turn.blank & 15)];
        let (colours, before) = (self.pushed(turn, last).colours, (1 << (2 * last)) - 1);
        let sequence = colours & before | colours >> 2 & !before;
        let early = self.early_ranks[(sequence & ((1 << self.half) - 1)) as usize];
        let rank = self.late_ranks[(sequence >> self.half) as usize] + u32::from(early);
        usize::from(line) * self.sequences + rank as usize
    }
}

/// Visits each way to colour `count` more tiles, with the stock that it leaves.
fn each_sequence(
    stock: Stock,
    count: usize,
    so_far: Colours,
    visit: &mut dyn FnMut(Colours, Stock),
) {
    if count == 0 {
        return visit(so_far, stock);
    }
    for colour in (0..4).filter(|&colour| stock[colour] > 0) {
        let mut rest = stock;
        rest[colour] -= 1;
        each_sequence(rest, count - 1, so_far << 2 | colour as Colours, visit);
    }
}
