//! Finds a numbered puzzle in a picture, and reads it.
//!
//! One network marks the middles of cells (`centres`), and those are joined into rows and columns
//! (`mesh`). Another reads each cell (`windows`). That a puzzle has each number once then settles
//! where the board ends (`extent`), and what an unclear digit is (`assignment`).

mod assignment;
mod centres;
mod extent;
mod mesh;
mod network;
mod windows;

use glam::Vec2;

use self::extent::{Area, Cells, REWARD, score};
use self::mesh::{Mesh, meshes};
use self::windows::Reader;
use crate::blank::find_blank;
use crate::findings::{FoundPuzzle, Grid, GridDoubt, Reading};
use crate::plane::Picture;
use crate::projection::{Projection, SQUARE};
use crate::ranking::ranked;

/// How many meshes are read at most.
const MESHES: usize = 6;

/// A reading counts as one if it earns this share of the most that it could, and as clear at the second.
const NUMBERED: f32 = 0.2;
const CLEAR: f32 = 0.56;

/// What a few cells may earn by chance, in any picture or within a larger board. So a 2×2 is never clear.
const BY_CHANCE: f32 = 4.0;

/// A reading, and how far to trust it.
#[derive(Clone)]
pub struct Candidate {
    pub reading: Reading,
    pub score: f32,
    pub doubt: Option<GridDoubt>,
}

impl Candidate {
    pub fn found(&self) -> FoundPuzzle {
        let Reading { grid, tiles, .. } = &self.reading;
        FoundPuzzle {
            grid: *grid,
            doubt: self.doubt,
            blank: tiles.iter().position(|&tile| tile == 0).expect("one cell is the blank"),
            reading: Some(self.reading.clone()),
        }
    }

    /// Whether its cells are beyond doubt those of a numbered puzzle, though a tile may not be.
    pub fn is_clear(&self) -> bool {
        self.doubt != Some(GridDoubt::Unclear)
    }

    fn is_in_order(&self) -> bool {
        self.reading.tiles.iter().filter(|&&tile| tile > 0).is_sorted()
    }
}

/// The best reading of any cells that the finder marks.
pub fn find(picture: &Picture) -> Option<Candidate> {
    let all: Vec<Mesh> = centres::levels(picture).iter().flat_map(meshes).collect();
    let (mut untried, mut found) = (ranked(&all, |mesh| -mesh.strength), Vec::new());
    for _ in 0..MESHES {
        let Some(mesh) = untried.first().cloned() else { break };
        untried.retain(|other| other.view.0 != mesh.view.0 && !other.is_like(&mesh));
        let Some(candidate) = around(picture, &mesh) else { continue };
        if candidate.is_clear() {
            // Only another board, of much the same size, is still worth looking for.
            let grid = candidate.reading.grid;
            untried.retain(|other| other.cells.len() * 4 > grid.cells() * 3);
            untried.retain(|other| !grid.holds(other.view.map(Vec2::ZERO)));
        }
        found.push(candidate);
    }
    let found = ranked(&found, |candidate| -candidate.score);
    let best = found.first()?;
    let is_second_board = |other: &&Candidate| {
        let (ours, theirs) = (&best.reading, &other.reading);
        let is_alike = theirs.tiles.len() == ours.tiles.len() && theirs.tiles != ours.tiles;
        other.is_clear() && is_alike && !ours.grid.holds(theirs.grid.middle())
    };
    // A start and a goal are often shown together, and only their owner knows which is which.
    Some(match found.iter().find(is_second_board).filter(|_| best.is_clear()) {
        Some(second) if best.is_in_order() => {
            Candidate { doubt: Some(GridDoubt::TwoBoards), ..second.clone() }
        }
        Some(_) => Candidate { doubt: Some(GridDoubt::TwoBoards), ..best.clone() },
        None => best.clone(),
    })
}

/// The best reading of a grid's cells, with rows or columns more or fewer.
pub fn near(picture: &Picture, grid: &Grid) -> Option<Candidate> {
    around(picture, &Mesh::of(grid))
}

/// The reading of just this grid, whichever way up its numbers are.
pub fn within(picture: &Picture, grid: &Grid) -> Option<Candidate> {
    let reader = Reader::new(picture, &Mesh::of(grid))?;
    judged(&reader, &mut Cells::new(&reader), Area::round(&reader.mesh.cells))
}

fn around(picture: &Picture, mesh: &Mesh) -> Option<Candidate> {
    let reader = Reader::new(picture, mesh)?;
    let mut cells = Cells::new(&reader);
    let area = cells.board()?;
    let candidate = judged(&reader, &mut cells, area)?;
    // Late in a solve, the top rows of a square board have each number of a smaller one.
    let doubt = if cells.numbers_continue_past(area) {
        Some(GridDoubt::Unclear)
    } else {
        candidate.doubt.or(cells.may_be_cut_off(area).then_some(GridDoubt::CutOff))
    };
    Some(Candidate { doubt, ..candidate })
}

fn judged(reader: &Reader, cells: &mut Cells, area: Area) -> Option<Candidate> {
    let outline = Projection::between(area.first.as_vec2() - 0.5, area.last.as_vec2() + 0.5);
    let grid = Grid {
        corners: SQUARE.map(|corner| reader.mesh.view.map(outline.map(corner)).into()),
        width: area.counts().x as usize,
        height: area.counts().y as usize,
    };
    // A tile under a thumb or in glare shows no number either, and then the blank's look must tell.
    let is_blank_unclear = grid.is_sound() && cells.count_without_numbers(area) > 1;
    let assignment =
        cells.assigned(area, is_blank_unclear.then(|| find_blank(reader.picture, &grid)));
    let bytes = |numbers: &[usize]| numbers.iter().map(|&number| number as u8).collect();
    let reading = Reading {
        grid,
        tiles: bytes(assignment.numbers()),
        rivals: bytes(&assignment.rivals()),
        doubtful: assignment.doubtful(),
        likeliest_swap: assignment.likeliest_swap(),
    };
    // The blank proves nothing, since any empty place reads as one.
    let score = score(&assignment) - REWARD - BY_CHANCE;
    let share = score / (REWARD * (grid.cells() - 1) as f32);
    (share > NUMBERED && grid.is_sound()).then_some(Candidate {
        reading,
        score,
        doubt: (share <= CLEAR).then_some(GridDoubt::Unclear),
    })
}
