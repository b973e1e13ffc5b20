//! Finds the boards of a path. Their size is known, so they are the runs of numbers that are boards.

use super::grid::board;
use super::line;
use super::row::{self, Cell, Row, rows};
use super::text::lines;
use crate::board::Board;

pub struct Path {
    /// With none twice running, and no goal that was only shown as a heading.
    pub boards: Vec<Board>,
    /// Whether nearly as many numbers as a board has were passed over in one place.
    pub has_holes: bool,
}

/// The tile that slides from one board to the other, if one does.
pub fn slid(from: &Board, to: &Board) -> Option<usize> {
    from.neighbours().any(|(_, next)| next == *to).then(|| to.tiles()[from.blank()].into())
}

pub fn read(text: &str, start: Board, goal: Board) -> Path {
    let size = start.size();
    let has_enough = text.matches(char::is_numeric).count() + 1 >= size.cells();
    let cells = if has_enough { cells(text, start) } else { Vec::new() };
    let at = |first: usize| board(size, cells.get(first..first + size.cells())?).ok();
    let (mut boards, mut has_holes) = (vec![start], false);
    let (mut place, mut skipped) = (0, 0);
    while place < cells.len() {
        let last = boards[boards.len() - 1];
        // The first tile of the next board, or a step's number, can make another a little way on.
        let fits = (place..).map_while(|first| Some((first, at(first)?))).take(3);
        let doubt = |&(first, board): &(usize, Board)| {
            (
                board != last && slid(&last, &board).is_none(),
                board != goal && board != start,
                !cells[first].starts_a_row(),
            )
        };
        if let Some((first, board)) = fits.min_by_key(doubt) {
            boards.extend(Some(board).filter(|&board| board != last));
            (place, skipped) = (first + size.cells(), 0);
        } else {
            (place, skipped) = (place + 1, skipped + 1);
            has_holes |= skipped + size.width() >= size.cells().max(8);
        }
    }
    // Programs show their start and their goal before they begin.
    let is_heading = boards.len() > 2 && boards[1] == goal && slid(&start, &goal).is_none();
    if (is_heading && (boards[2] == start || slid(&start, &boards[2]).is_some()))
        || boards == [start, goal, start, goal]
    {
        boards.remove(1);
        boards.dedup();
    }
    // One path for each method. If they differ, none is the answer.
    let is_restart = |pair: &[Board]| pair == [goal, start] && slid(&start, &goal).is_none();
    if let Some(end) = boards.windows(2).position(is_restart) {
        let is_repeated = boards.chunks(end + 1).all(|again| *again == boards[..=end]);
        has_holes |= !is_repeated;
        boards.truncate(if is_repeated { end + 1 } else { boards.len() });
    }
    Path { boards: boards.split_off(1), has_holes }
}

/// All the numbers and blanks in a text, those that were left as gaps too.
fn cells(text: &str, start: Board) -> Vec<Cell> {
    let (width, count) = (start.size().width(), start.size().cells());
    let mut all: Vec<Row> = Vec::new();
    for line in lines(text) {
        let is_row =
            !line.contains(char::is_alphabetic) && line.split_whitespace().count() == width;
        let line = line::without_comment(&line.replacen('#', "_", usize::from(is_row)));
        all.extend(line::labelled(&line).into_iter().flat_map(|(_, body)| rows(body)));
    }
    for row in &mut all {
        row.cells.retain(|cell| !cell.is_word());
    }
    let usual = Row::widest_gaps(all.iter().filter(|row| row.numbers().count() == width));
    for row in all.iter_mut().filter(|row| row.numbers().all(|tile| tile > 0)) {
        let place = match row.len() + 1 {
            // Editors trim a blank at the end of a line.
            length if length == width => row.opening(usual).or(Some(row.len())),
            length if length == count => row.own_opening(),
            _ => None,
        };
        place.into_iter().for_each(|place| row.insert_blank(place));
    }
    row::cells(&all)
}
