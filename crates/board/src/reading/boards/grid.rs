//! Makes boards of rows. Tiles form a permutation, so a wrong reading seldom gives a board.

use super::row::{Cell, Row};
use crate::message::excerpt;
use crate::reading::error::TextError;
use crate::{Board, BoardError, Result, Size};

/// With no other blank, it is any one character that is no tile, or else the highest number.
fn filled(size: Size, cells: &[&Cell]) -> Result<Board> {
    let has_blank = cells.iter().any(|cell| cell.tile == Some(0));
    let mark = cells.iter().position(|cell| !has_blank && cell.tile.is_none() && !cell.is_word());
    let tile = |(place, cell): (usize, &&Cell)| match cell.tile {
        Some(highest) if highest == size.cells() && !has_blank && mark.is_none() => Ok(0),
        Some(tile) => Ok(tile),
        None if mark == Some(place) => Ok(0),
        None => {
            Err(TextError::NotATile { text: excerpt(&cell.text), row: place / size.width() + 1 })
        }
    };
    Board::from_numbers(size, &cells.iter().enumerate().map(tile).collect::<Result<Vec<_>, _>>()?)
}

/// The board that some rows are, all of them, or the likeliest thing to be wrong with them.
pub fn board(rows: &[Row], stated: Option<Size>) -> Result<Board> {
    let cells: Vec<&Cell> = rows.iter().flat_map(|row| &row.cells).collect();
    let (count, expected) = (cells.len(), rows.first().map_or(0, Row::len));
    let widest = rows.iter().map(Row::len).max().unwrap_or_default();
    let full = match (rows, stated) {
        ([_], Some(size)) => size.cells(),
        ([_], None) => (count + 1).isqrt().max(2).pow(2),
        _ => widest * rows.len(),
    };
    let lacks_blank = !rows.iter().any(Row::has_blank);
    if lacks_blank && count + 1 == full {
        let short = rows.iter().position(|row| row.len() < widest).unwrap_or_default();
        let (row, others) = (&rows[short], rows.iter().filter(|row| row.len() == widest));
        let place = if rows.len() == 1 { row.own_opening() } else { row.opening(others) };
        let place = place.or(row.has_tabs().then_some(row.len()));
        let mut rows = rows.to_vec();
        rows[short].cells.insert(place.ok_or(TextError::NoBlank { count })?, Cell::new("0"));
        return board(&rows, stated);
    }
    let word = rows.iter().zip(1..).find_map(|(Row { cells, .. }, row)| {
        Some((cells.iter().find(|cell| cell.is_word())?, row))
    });
    let size = match (word, rows.iter().position(|row| row.len() != expected), stated) {
        (Some((cell, row)), ..) => Err(TextError::NotATile { text: excerpt(&cell.text), row })?,
        (_, Some(at), _) => {
            Err(TextError::RaggedRow { row: at + 1, count: rows[at].len(), expected })?
        }
        _ if rows.len() > 1 => Size::new(expected, rows.len())?,
        (.., Some(size)) => size,
        // With a gap in it, the highest number is a tile.
        _ if lacks_blank && rows.iter().flat_map(Row::own_opening).any(|at| at % count > 0) => {
            Err(shapeless(count + 1))?
        }
        _ if count > 1 && count.isqrt().pow(2) == count => Size::new(count.isqrt(), count.isqrt())?,
        _ => Err(shapeless(count))?,
    };
    match stated.filter(|&stated| stated != size) {
        Some(stated) => Err(BoardError::SizeMismatch { size: stated.to_string(), count }.into()),
        None => filled(size, &cells),
    }
}

fn shapeless(count: usize) -> TextError {
    let sizes = (2..=10).filter_map(|width| Size::new(width, count / width).ok());
    let squarest = sizes.filter(|it| it.cells() == count).min_by_key(|it| it.width() + it.height());
    squarest.map_or(TextError::BadCount { count }, |size| TextError::AmbiguousShape {
        count,
        one: size.to_string(),
        other: size.transposed().to_string(),
    })
}

/// Each place among a line's cells where a board of this size begins. They may overlap.
pub fn places(rows: &[Row], size: Size) -> Vec<(usize, Board)> {
    let cells = rows.iter().flat_map(|row| row.cells.iter().enumerate());
    let (columns, cells): (Vec<usize>, Vec<&Cell>) = cells.unzip();
    let read = |(start, run): (usize, &[&Cell])| {
        // A board's rows break only at their ends. Most runs soon repeat a tile, which is quick to see.
        let fits = |at: usize| {
            (at.is_multiple_of(size.width()) || columns[start + at] > 0)
                && run[..at].iter().all(|earlier| earlier.tile != run[at].tile)
        };
        Some((start, (0..run.len()).all(fits).then(|| filled(size, run).ok())??))
    };
    cells.windows(size.cells()).enumerate().filter_map(read).collect()
}

/// How many cells the last line with more than a board in it had, and where its board began.
pub type Layout = (usize, usize);

/// The square boards among a line's other words and numbers, such as an index or a length.
/// A line that reads in two ways is laid out like the `last`.
pub fn among(rows: &[Row], last: &mut Layout) -> Option<Vec<Result<Board>>> {
    let cells: Vec<&Cell> = rows.iter().flat_map(|row| &row.cells).collect();
    let sizes = (3..=10).rev().filter_map(|side| Size::new(side, side).ok());
    let (size, mut found) = (sizes.filter(|size| size.cells() < cells.len()))
        .map(|size| (size, places(rows, size)))
        .find(|(_, found)| !found.is_empty())?;
    let is_like_last = last.0 == cells.len() && found.iter().any(|&(start, _)| start == last.1);
    found.retain(|&(start, _)| !is_like_last || start >= last.1);

    let (mut boards, mut figures, mut end) = (Vec::new(), Vec::new(), 0);
    for (start, board) in found.iter().map(|&(at, it)| (at, Some(it))).chain([(cells.len(), None)])
    {
        let Some(between) = cells.get(end..start) else { continue };
        let numbers: Vec<&Cell> = between.iter().copied().filter(|it| it.tile.is_some()).collect();
        // So many numbers are a board with a mistake in it.
        boards.extend((numbers.len() + 1 >= size.cells()).then(|| filled(size, &numbers)));
        figures.extend(numbers.iter().filter_map(|cell| cell.tile));
        boards.extend(board.map(Ok));
        end = start + size.cells();
    }
    let next_tiles = size.cells()..(size.width() + 1).pow(2);
    let high = figures.iter().filter(|figure| next_tiles.contains(figure)).count();
    let has = |tile| cells.iter().any(|cell| cell.tile == Some(tile));
    let is_larger = (figures.len() > 1 && high * 2 > figures.len())
        || (has(0) && has(size.cells()) && boards.iter().flatten().count() == 1);
    let has_two_places = !figures.is_empty() && found.len() > 1 || figures == [size.cells()];
    match cells[0].tile.filter(|_| has_two_places && boards.len() == 1) {
        _ if is_like_last => Some(boards),
        Some(first) => Some(vec![Err(TextError::AmbiguousIndex { first }.into())]),
        None if is_larger => None,
        None => {
            *last = (cells.len(), found[0].0);
            Some(boards)
        }
    }
}
