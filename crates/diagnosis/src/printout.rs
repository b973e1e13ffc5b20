//! Picks the boards out of what a search printed. The board's size is known, so it can be told from
//! the figures round it, which the reader of boards in general could not do.

use board::reading::text::{lines, normalise};
use board::reading::words::GOAL;
use board::{Board, Size};

/// A line whose words begin like one of these has a board that is expanded.
const EXPANDING: [&str; 8] =
    ["expand", "pop", "current", "visit", "explor", "dequeu", "tak", "ขยาย"];

/// A line's first board, and the text before it.
fn board_in(line: &str, size: Size) -> Option<(&str, Board)> {
    let is_digit = |c: char| c.is_ascii_digit();
    let board = |numbers: Vec<usize>| Board::from_numbers(size, &numbers).ok();
    let mut opened = Vec::new();
    let in_brackets = line.char_indices().find_map(|(end, c)| {
        opened.extend("[({".contains(c).then_some(end));
        let start = opened.pop_if(|_| "])}".contains(c))?;
        // A board in brackets is a few characters for each tile.
        let inner = Some(&line[start..end]).filter(|it| it.len() < 20 * size.cells())?;
        let numbers = inner.split(|c| !is_digit(c)).flat_map(str::parse).collect();
        Some((&line[..start], board(numbers).filter(|_| !inner.contains('-'))?))
    });
    // A board that is printed as a number has lost a blank at its start.
    let run_together = |digits: &str| {
        let whole = format!("{digits:0>0$}", size.cells());
        let tiles = (digits.len() + 1 >= size.cells())
            .then(|| whole.bytes().map(|it| usize::from(it - b'0')));
        Some((&line[..line.find(digits)?], board(tiles?.collect())?))
    };
    let words = line.split(|c: char| !is_digit(c) && c != '.').filter(|it| !it.contains('.'));
    in_brackets.or_else(|| words.filter(|_| size.cells() > 6).find_map(run_together))
}

/// The same lines, with each that holds a whole board cut down to that. If some say that their board
/// is expanded, the others' boards are neighbours or titles, and are left out.
pub fn boards_only(text: &str, size: Size) -> impl Iterator<Item = String> {
    let expands = |label: &str| {
        let label = label.to_lowercase();
        label
            .split(|c: char| !c.is_alphabetic())
            .any(|word| EXPANDING.iter().any(|it| word.starts_with(it)))
    };
    let is_labelled =
        |line: &str| board_in(&normalise(line), size).is_some_and(|(it, _)| expands(it));
    let has_labels = lines(text).take(100).filter(|line| is_labelled(line)).count() > 1;
    lines(text).map(move |line| match board_in(&normalise(line), size) {
        Some((label, board)) if has_labels && expands(label) => board.to_string(),
        Some((label, _)) if GOAL.is_in(label) && !label.contains(['=', '?']) => line.to_owned(),
        Some((label, _)) if GOAL.is_all_of(label) => line.to_owned(),
        Some(_) if has_labels => String::new(),
        Some((_, board)) => board.to_string(),
        None => line.to_owned(),
    })
}
