//! Settles what a picture shows: a numbered puzzle or a picture puzzle, and where.

use crate::blank::find_blank;
use crate::corners::proposals;
use crate::digits::{self, Candidate};
use crate::findings::{FoundPuzzle, Grid, GridDoubt, Reading};
use crate::plane::Picture;
use crate::ranking::ranked;

/// A grid that is found by its seams is sure if it scores this much, and any other at most this share of it.
const CLEAR_SEAMS: f32 = 1.0;
const RUNNER_UP: f32 = 0.95;

/// Where the puzzle is, and its numbers if it has any. With no sign of one, it is the whole picture.
pub fn find_puzzle(picture: &Picture) -> FoundPuzzle {
    let by_cells = digits::find(picture);
    if let Some(clear) = by_cells.as_ref().filter(|it| it.is_clear()) {
        return clear.found();
    }
    let (grid, is_sure) = by_seams(picture);
    // Text on a page, or a few tiles with letters or signs, may read as a poor board. That doesn't
    // outweigh a puzzle that is plain to see.
    let is_credible = |it: &Candidate| {
        let Reading { grid: read, doubtful, .. } = &it.reading;
        let is_poor_part = read.cells() < grid.cells() && doubtful.len() * 2 > read.cells();
        !is_sure || (grid.holds(read.middle()) && !is_poor_part)
    };
    let readings = by_cells.into_iter().chain(digits::near(picture, &grid));
    let readings: Vec<Candidate> = readings.filter(is_credible).collect();
    match ranked(&readings, |it| -it.score).first() {
        Some(best) => best.found(),
        None => {
            FoundPuzzle { doubt: (!is_sure).then_some(GridDoubt::Unclear), ..unread(picture, grid) }
        }
    }
}

/// The puzzle in a grid that its owner has checked.
pub fn puzzle_within(picture: &Picture, grid: Grid) -> FoundPuzzle {
    match digits::within(picture, &grid) {
        Some(read) => FoundPuzzle { doubt: None, ..read.found() },
        None => unread(picture, grid),
    }
}

fn unread(picture: &Picture, grid: Grid) -> FoundPuzzle {
    FoundPuzzle { grid, doubt: None, reading: None, blank: find_blank(picture, &grid) }
}

/// The grid by its seams, which are all that a picture puzzle has, and whether it is sure.
fn by_seams(picture: &Picture) -> (Grid, bool) {
    let found = proposals(picture, [2..=10, 2..=10]);
    let likeliest = found.first().copied().filter(|&(score, _)| score > 0.0);
    let (score, grid) = likeliest.unwrap_or((0.0, Grid::whole(3, 3)));
    let is_as_likely =
        |(its_score, other): &(f32, Grid)| *its_score > RUNNER_UP * score && !grid.is_near(other);
    (grid, score > CLEAR_SEAMS && !found.iter().any(is_as_likely))
}
