//! Settles what a picture shows: a numbered puzzle or a picture puzzle, and where.

use crate::corners::proposals;
use crate::digits;
use crate::findings::{FoundPuzzle, Grid};
use crate::plane::Picture;
use crate::ranking::ranked;

/// A grid that is found by its seams is sure if it scores this much, and any other at most this share of it.
const CLEAR_SEAMS: f32 = 1.0;
const RIVAL: f32 = 0.95;

/// Where the puzzle is, and its numbers if it has any. With no sign of one, it is the whole picture.
pub fn find_puzzle(picture: &Picture) -> FoundPuzzle {
    let by_cells = digits::find(picture);
    if let Some(clear) = by_cells.as_ref().filter(|it| it.is_clear) {
        return clear.found();
    }
    let by_seams = find_grid(picture);
    let near = digits::near(picture, &by_seams.grid);
    // Text on a page may read as a poor board, beside a picture puzzle that is plain to see.
    let by_cells =
        by_cells.filter(|it| !by_seams.is_sure || by_seams.grid.holds(it.reading.grid.middle()));
    let readings: Vec<_> = by_cells.into_iter().chain(near).collect();
    ranked(&readings, |it| -it.score).first().map_or(by_seams, digits::Candidate::found)
}

/// The same by seams alone, which is all that a picture puzzle has.
pub fn find_grid(picture: &Picture) -> FoundPuzzle {
    let found = proposals(picture, [2..=10, 2..=10]);
    let likeliest = found.first().copied().filter(|&(score, _)| score > 0.0);
    let (score, grid) = likeliest.unwrap_or((0.0, Grid::whole(3, 3)));
    let is_rival =
        |(its_score, other): &(f32, Grid)| *its_score > RIVAL * score && !grid.is_near(other);
    FoundPuzzle { grid, is_sure: score > CLEAR_SEAMS && !found.iter().any(is_rival), reading: None }
}
