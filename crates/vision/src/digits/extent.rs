//! Settles where a board ends: it is the rectangle of cells whose numbers best make up a whole puzzle.

use glam::{IVec2, ivec2};

use super::assignment::{Assignment, cost};
use super::windows::{Chances, Reader, best_number};
use crate::ranking::ranked;

/// What each cell earns a rectangle, against the cost of its number. So a row too many costs, and
/// one too few forgoes.
pub const REWARD: f32 = 3.0;

/// A board's longest side, and the longest of the area that is read.
const LONGEST: i32 = 10;
const WIDEST_READ: i32 = 14;

const MOST_ASSIGNED: usize = 12;

/// Cells of a mesh, with both corners among them.
#[derive(Clone, Copy)]
pub struct Area {
    pub first: IVec2,
    pub last: IVec2,
}

impl Area {
    pub fn round(cells: &[IVec2]) -> Self {
        let corner = |pick: fn(IVec2, IVec2) -> IVec2| cells.iter().copied().fold(cells[0], pick);
        Self { first: corner(IVec2::min), last: corner(IVec2::max) }
    }

    pub fn counts(self) -> IVec2 {
        self.last - self.first + 1
    }

    /// In reading order.
    pub fn cells(self) -> impl Iterator<Item = IVec2> {
        let IVec2 { x: width, y: height } = self.counts();
        (0..width * height).map(move |at| self.first + ivec2(at % width, at / width))
    }

    /// The line of cells just past one side.
    fn past(self, side: usize) -> Self {
        let (axis, mut line) = (side % 2, self);
        let at = if side < 2 { self.first[axis] - 1 } else { self.last[axis] + 1 };
        (line.first[axis], line.last[axis]) = (at, at);
        line
    }

    fn with(self, other: Self) -> Self {
        Self { first: self.first.min(other.first), last: self.last.max(other.last) }
    }
}

/// Reads each cell when it is first asked for.
pub struct Cells<'a> {
    reader: &'a Reader<'a>,
    read: Vec<(IVec2, Chances)>,
}

impl<'a> Cells<'a> {
    pub fn new(reader: &'a Reader) -> Self {
        Self { reader, read: Vec::new() }
    }

    fn within(&mut self, area: Area) -> Vec<&Chances> {
        let mut place = |cell: IVec2| {
            self.read.iter().position(|(known, _)| *known == cell).unwrap_or_else(|| {
                self.read.push((cell, self.reader.read(cell)));
                self.read.len() - 1
            })
        };
        let places: Vec<usize> = area.cells().map(&mut place).collect();
        places.into_iter().map(|place| &self.read[place].1).collect()
    }

    pub fn assigned(&mut self, area: Area, likely_blank: Option<usize>) -> Assignment {
        Assignment::new(&self.within(area), likely_blank)
    }

    pub fn count_without_numbers(&mut self, area: Area) -> usize {
        self.within(area).iter().filter(|chances| chances[0] > 0.5).count()
    }

    /// Whether it is oblong, and the picture ends where a line would be that made it more square.
    pub fn may_be_cut_off(&self, area: Area) -> bool {
        let is_short = |side: usize| area.counts()[side % 2] < area.counts().max_element();
        let is_unseen = |side: usize| area.past(side).cells().any(|it| !self.reader.sees(it));
        (0..4).any(|side| is_short(side) && is_unseen(side))
    }

    /// The share of a line's cells that show a number.
    fn share_with_numbers(&mut self, line: Area) -> f32 {
        let cells = self.within(line);
        cells.iter().filter(|it| best_number(it) > 0.5).count() as f32 / cells.len() as f32
    }

    /// Whether numbers go on past a side, so that this may be only a part of a board.
    pub fn numbers_continue_past(&mut self, area: Area) -> bool {
        (0..4).any(|side| self.share_with_numbers(area.past(side)) > 0.6)
    }

    /// The mesh's cells, and any further lines with numbers that the finder missed.
    fn numbered_area(&mut self) -> Area {
        let mut area = Area::round(&self.reader.mesh.cells);
        while let Some(side) = (0..4).find(|&side| {
            area.counts()[side % 2] < WIDEST_READ && self.share_with_numbers(area.past(side)) > 0.3
        }) {
            area = area.with(area.past(side));
        }
        area
    }

    /// Assigning is slow, so rectangles are tried in the order of what they could score at best.
    pub fn board(&mut self) -> Option<Area> {
        let whole = self.numbered_area();
        let ceilings: Vec<Chances> = self.within(whole).into_iter().map(ceilings).collect();
        let mut bounds = Vec::new();
        for (first, last) in whole.cells().flat_map(|one| whole.cells().map(move |it| (one, it))) {
            let area = Area { first, last };
            if area.counts().min_element() >= 2 && area.counts().max_element() <= LONGEST {
                let (count, mut bound, mut as_blank) = (area.cells().count(), 0.0, f32::MIN);
                for at in area.cells().map(|cell| cell - whole.first) {
                    let scores = &ceilings[(at.y * whole.counts().x + at.x) as usize];
                    bound += scores[count];
                    as_blank = as_blank.max(scores[0] - scores[count]);
                }
                bounds.push((bound + as_blank, area));
            }
        }
        let (mut best, mut best_score) = (None, 0.0);
        for (bound, area) in ranked(&bounds, |(bound, _)| -bound).into_iter().take(MOST_ASSIGNED) {
            if bound <= best_score {
                break;
            }
            let score = score(&self.assigned(area, None));
            if score > best_score {
                (best, best_score) = (Some(area), score);
            }
        }
        best
    }
}

pub fn score(assignment: &Assignment) -> f32 {
    REWARD * assignment.numbers().len() as f32 - assignment.total()
}

/// What a cell scores as the blank, and then at best with a number up to each.
fn ceilings(chances: &Chances) -> Chances {
    let mut best = 0.0;
    std::array::from_fn(|number| {
        best = if number < 2 { chances[number] } else { chances[number].max(best) };
        REWARD - cost(best)
    })
}
