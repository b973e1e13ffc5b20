//! Makes boards of rows. Tiles form a permutation, so a wrong reading seldom gives a board.

use std::collections::BTreeSet;

use super::row::{Cell, Row, cells};
use crate::board::{Board, Size};
use crate::error::{Cause, Result, excerpt};

/// With no other blank, it is any one character that is no tile, or else the highest number.
pub fn board(size: Size, cells: &[Cell]) -> Result<Board> {
    let has_blank = cells.iter().any(|cell| cell.tile == Some(0));
    let mark = cells.iter().position(|cell| !has_blank && cell.tile.is_none() && !cell.is_word());
    let tile = |(place, cell): (usize, &Cell)| match cell.tile {
        Some(highest) if highest == size.cells() && !has_blank && mark.is_none() => Ok(0),
        Some(tile) => Ok(tile),
        None if mark == Some(place) => Ok(0),
        None => Err(Cause::NotATile { text: excerpt(&cell.text), row: place / size.width() + 1 }),
    };
    Board::from_numbers(size, &cells.iter().enumerate().map(tile).collect::<Result<Vec<_>, _>>()?)
}

/// The board that some rows are, all of them, or the likeliest thing to be wrong with them.
pub fn whole(rows: &[Row], stated: Option<(usize, usize)>) -> Result<Board> {
    let stated = stated.map(|(width, height)| Size::new(width, height)).transpose()?;
    let (cells, expected) = (cells(rows), rows.first().map_or(0, Row::len));
    let (count, side) = (cells.len(), cells.len().isqrt());
    let lacks_blank = cells.iter().all(|cell| cell.tile.is_some_and(|tile| tile > 0));
    let widest = rows.iter().map(Row::len).max().unwrap_or_default();
    let full = match (rows, stated) {
        ([_], Some(size)) => size.cells(),
        ([_], None) => (count + 1).isqrt().max(2).pow(2),
        _ => widest * rows.len(),
    };
    if lacks_blank && count + 1 == full {
        let (short, row) =
            rows.iter().enumerate().min_by_key(|(_, row)| row.len()).expect("not empty");
        let usual = Row::widest_gaps(rows.iter().filter(|row| row.len() == widest));
        let place = if rows.len() == 1 { row.own_opening() } else { row.opening(usual) };
        let mut rows = rows.to_vec();
        rows[short].insert_blank(place.or(row.trimmed_end()).ok_or(Cause::NoBlank { count })?);
        return whole(&rows, stated.map(|size| (size.width(), size.height())));
    }
    let word = rows.iter().zip(1..).find_map(|(Row { cells, .. }, row)| {
        Some((cells.iter().find(|cell| cell.is_word())?, row))
    });
    let size = match (word, rows.iter().position(|row| row.len() != expected), stated) {
        (Some((cell, row)), ..) => Err(Cause::NotATile { text: excerpt(&cell.text), row })?,
        (_, Some(at), _) => Err(Cause::RaggedRow { row: at + 1, count: rows[at].len(), expected })?,
        _ if rows.len() > 1 => Size::new(expected, rows.len())?,
        (.., Some(size)) => size,
        // With a gap in it, the highest number is a tile.
        _ if lacks_blank && rows.iter().flat_map(Row::own_opening).any(|at| at % count > 0) => {
            Err(shapeless(count + 1))?
        }
        _ if side > 1 && side * side == count => Size::new(side, side)?,
        _ => Err(shapeless(count))?,
    };
    match stated.filter(|&stated| stated != size) {
        Some(stated) => Err(Cause::SizeMismatch { size: stated.to_string(), count }.into()),
        None => board(size, &cells),
    }
}

fn shapeless(count: usize) -> Cause {
    let shapes = (2..=10).filter_map(|width| Size::new(width, count / width).ok());
    match shapes
        .filter(|size| size.cells() == count)
        .min_by_key(|size| size.width() + size.height())
    {
        Some(one) => Cause::AmbiguousShape {
            count,
            one: one.to_string(),
            other: one.transposed().to_string(),
        },
        None => Cause::BadCount { count },
    }
}

/// The square board that the cells begin with, unless a row breaks in the wrong place.
fn leading(side: usize, cells: &[Cell]) -> Option<Board> {
    let (cells, mut seen) = (cells.get(..side * side)?, BTreeSet::new());
    let fits = |(place, cell): (usize, &Cell)| {
        seen.insert(cell.tile) && (place % side == 0 || !cell.starts_a_row())
    };
    cells.iter().enumerate().all(fits).then(|| board(Size::new(side, side).ok()?, cells).ok())?
}

/// How the last line with more than a board in it was laid out, which settles a doubt in the next.
#[derive(Clone, Copy, Default)]
pub struct Habit {
    cells: usize,
    start: usize,
}

/// The square boards among a line's other words and numbers, such as an index or a length.
pub fn among(cells: &[Cell], habit: &mut Habit) -> Option<Vec<Result<Board>>> {
    let starts = |side| (0..cells.len()).filter(move |&at| leading(side, &cells[at..]).is_some());
    let side =
        (3..=10).rev().find(|&side| side * side < cells.len() && starts(side).next().is_some())?;
    let (size, length) = (Size::new(side, side).ok()?, side * side);
    let is_habit = habit.cells == cells.len() && starts(side).any(|start| start == habit.start);
    let (mut boards, mut others, mut end) = (Vec::new(), Vec::new(), 0);
    for start in
        starts(side).filter(|&start| !is_habit || start >= habit.start).chain([cells.len()])
    {
        let Some(between) = cells.get(end..start) else { continue };
        let numbers: Vec<Cell> =
            between.iter().filter(|cell| cell.tile.is_some()).cloned().collect();
        // So many are a board with a mistake in it.
        boards.extend((numbers.len() + 1 >= length).then(|| board(size, &numbers)));
        others.extend(numbers.iter().filter_map(|cell| cell.tile));
        boards.extend(leading(side, &cells[start..]).map(Ok));
        end = start + length;
    }
    let high = others.iter().filter(|tile| (length..(side + 1).pow(2)).contains(tile)).count();
    // With its blank, the highest number is a tile of a larger board.
    let has_both = [0, length].iter().all(|&tile| cells.iter().any(|cell| cell.tile == Some(tile)));
    let is_larger = (others.len() > 1 && high * 2 > others.len())
        || (has_both && boards.iter().flatten().count() == 1);
    let has_two_places = !others.is_empty() && starts(side).count() > boards.len();
    match cells[0].tile.filter(|_| !is_habit && (has_two_places || others == [length])) {
        Some(first) if boards.len() == 1 => Some(vec![Err(Cause::AmbiguousIndex { first }.into())]),
        _ if is_larger && !is_habit => None,
        _ => {
            let start = if is_habit { habit.start } else { starts(side).next()? };
            *habit = Habit { cells: cells.len(), start };
            Some(boards)
        }
    }
}
