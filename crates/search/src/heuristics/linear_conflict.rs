//! Linear conflict. Tiles in their home row can't pass each other there: all but the longest run
//! that is already in order must step out and back, two moves that Manhattan distance doesn't
//! count. The same goes for columns.

use board::state::{Slide, State, Wide};
use board::{Board, Cost, Result};

use super::manhattan::manhattan;
use super::tile_costs::TileCosts;
use super::tile_sum::TileSum;
use super::{Estimator, Measure, Term};

/// The moves to step out of a line and back.
const DETOUR: u16 = 2;

pub struct LinearConflict {
    travel: TileCosts,
    /// The rows, then the columns.
    lines: Vec<Line>,
    /// Each cell's row and column, as indices of `lines`.
    lines_at: Vec<[u8; 2]>,
    /// Each tile's home row and column, as indices of `lines`.
    home_lines: Vec<[u8; 2]>,
}

struct Line {
    cells: Vec<u8>,
    /// For each tile, one bit that marks its home's place along this line, or 0 if it lives elsewhere.
    places: Vec<u16>,
}

impl Line {
    /// The places of the tiles that belong here, as they stand.
    fn residents(&self, state: &impl State) -> impl Iterator<Item = u16> {
        self.cells.iter().map(|&cell| self.places[usize::from(state.tile(cell))])
    }
}

/// How many of `places` fall outside their longest rising run, by patience sorting: each place
/// starts a new pile, or covers the lowest pile top above it.
fn must_leave(places: impl Iterator<Item = u16>) -> u16 {
    let (mut tops, mut covered) = (0u16, 0);
    for place in places {
        let above = tops & place.wrapping_neg();
        covered += u16::from(above != 0);
        tops = tops ^ (above & above.wrapping_neg()) | place;
    }
    covered
}

impl LinearConflict {
    pub fn new(goal: &Board) -> Self {
        let size = goal.size();
        let empty = |_| Line { cells: Vec::new(), places: vec![0; size.cells()] };
        let mut lines: Vec<Line> = (0..size.height() + size.width()).map(empty).collect();
        let mut lines_at = Vec::new();
        let mut home_lines = vec![[0; 2]; size.cells()];
        for (cell, &tile) in goal.tiles().iter().enumerate() {
            let (row, column) = size.position(cell);
            let both = [row, size.height() + column];
            for (line, place) in both.into_iter().zip([column, row]) {
                lines[line].cells.push(cell as u8);
                lines[line].places[usize::from(tile)] = u16::from(tile != 0) << place;
            }
            lines_at.push(both.map(|line| line as u8));
            home_lines[usize::from(tile)] = lines_at[cell];
        }
        Self { travel: TileCosts::of_moves(goal, manhattan), lines, lines_at, home_lines }
    }
}

impl Estimator for LinearConflict {
    fn estimate(&self, state: &impl State) -> u16 {
        let leaving: u16 = self.lines.iter().map(|line| must_leave(line.residents(state))).sum();
        self.travel.estimate(state) + DETOUR * leaving
    }

    /// Only the tile's home line can change, and only if the tile enters or leaves it.
    #[inline]
    fn update(&self, before: u16, slide: Slide, after: &impl State) -> u16 {
        let h = self.travel.update(before, slide, after);
        let axis = usize::from(!slide.direction.is_vertical());
        let home = self.home_lines[usize::from(slide.tile)][axis];
        if [slide.from, slide.to].iter().all(|&cell| self.lines_at[usize::from(cell)][axis] != home)
        {
            return h;
        }
        let line = &self.lines[usize::from(home)];
        let earlier = after.after(Slide { from: slide.to, to: slide.from, ..slide });
        h + DETOUR * must_leave(line.residents(after))
            - DETOUR * must_leave(line.residents(&earlier))
    }

    /// Each tile's travel, then each line with a conflict and the tiles in it that belong there.
    fn explain(&self, board: &Board) -> Vec<Term> {
        let state = <Wide>::pack(board);
        let conflicts = self.lines.iter().filter_map(|line| {
            let moves = DETOUR * must_leave(line.residents(&state));
            (moves > 0).then(|| Term::new("conflict", line.resident_tiles(board), moves))
        });
        self.travel.explain(board).into_iter().chain(conflicts).collect()
    }
}

/// Where a move costs its tile's number, the run that stays is the dearest, not the longest.
pub struct CostlyConflict {
    travel: TileSum,
    lines: Vec<Line>,
}

impl CostlyConflict {
    pub fn new(goal: &Board) -> Self {
        let travel = TileSum::of_moves(goal, Cost::Tile, |offset| manhattan(offset) as f64);
        Self { travel, lines: LinearConflict::new(goal).lines }
    }
}

impl Line {
    fn resident_tiles(&self, board: &Board) -> impl Iterator<Item = u8> {
        let tiles = self.cells.iter().map(|&cell| board.tiles()[usize::from(cell)]);
        tiles.filter(|&tile| self.places[usize::from(tile)] != 0)
    }

    /// What it costs for the cheapest tiles that will do to step out and back.
    fn detours(&self, board: &Board) -> u16 {
        // By place: the dearest rising run that ends there.
        let (mut runs, mut total) = ([0; u16::BITS as usize], 0);
        for tile in self.resident_tiles(board) {
            let place = self.places[usize::from(tile)].trailing_zeros() as usize;
            runs[place] = u16::from(tile) + runs[..place].iter().max().unwrap_or(&0);
            total += u16::from(tile);
        }
        DETOUR * (total - runs.iter().max().unwrap_or(&0))
    }
}

impl Measure for CostlyConflict {
    fn terms(&self, board: &Board) -> Vec<Term> {
        let term =
            |line: &Line| Term::new("conflict", line.resident_tiles(board), line.detours(board));
        let conflicts = self.lines.iter().map(term).filter(|term| term.moves > 0.0);
        self.travel.terms(board).into_iter().chain(conflicts).collect()
    }

    fn h(&self, board: &Board) -> Result<f64> {
        let detours = self.lines.iter().map(|line| f64::from(line.detours(board)));
        Ok(self.travel.sum(board) + detours.sum::<f64>())
    }
}
