//! Picks the boards out of what a search printed. The board's size is known, so it can be told from
//! the figures round it, which the reader of boards in general could not do.

use board::reading::text::{lines, normalise};
use board::reading::words::GOAL;
use board::{Board, Size};

/// A line whose words begin like one of these has a board that is expanded.
const EXPANDING: [&str; 8] =
    ["expand", "pop", "current", "visit", "explor", "dequeu", "tak", "ขยาย"];

/// A board, with its parent and its neighbours. A line with more is a list of those expanded.
const MOST_ON_A_LINE: usize = 6;

/// A line's first few boards, each with the text before it.
fn boards_in(line: &str, size: Size) -> Vec<(&str, Board)> {
    let is_digit = |c: char| c.is_ascii_digit();
    let board = |numbers: Vec<usize>| Board::from_numbers(size, &numbers).ok();
    let (mut opened, mut last_end) = (Vec::new(), 0);
    let in_brackets = line.char_indices().filter_map(|(end, c)| {
        opened.extend("[({".contains(c).then_some(end));
        let start = opened.pop_if(|_| "])}".contains(c)).filter(|&start| start >= last_end)?;
        // A board in brackets is a few characters for each tile.
        let inner = Some(&line[start..end]).filter(|it| it.len() < 20 * size.cells())?;
        let numbers = inner.split(|c| !is_digit(c)).flat_map(str::parse).collect();
        let found = board(numbers).filter(|_| !inner.contains('-'))?;
        last_end = end;
        Some((&line[..start], found))
    });
    // A board that is printed as a number has lost a blank at its start.
    let run_together = |digits: &str| {
        let whole = format!("{digits:0>0$}", size.cells());
        let found = board(whole.bytes().map(|it| usize::from(it - b'0')).collect())?;
        Some((&line[..line.find(digits)?], found))
    };
    let words = line.split(|c: char| !is_digit(c) && c != '.');
    let is_long = |word: &&str| word.len() + 1 >= size.cells().max(8) && !word.contains('.');
    in_brackets
        .chain(words.filter(is_long).filter_map(run_together))
        .take(MOST_ON_A_LINE + 1)
        .collect()
}

fn says_expanded(label: &str) -> bool {
    let is_verb = |word: &str| EXPANDING.iter().any(|it| word.starts_with(it));
    label.to_lowercase().split(|c: char| !c.is_alphabetic()).any(is_verb)
}

/// The same lines, with each that holds a whole board cut down to that. If some say that their board
/// is expanded, the others' boards are neighbours or titles, and are left out.
pub fn boards_only(text: &str, size: Size) -> impl Iterator<Item = String> {
    let first_label =
        |line: &str| Some(says_expanded(boards_in(&normalise(line), size).first()?.0));
    let labels: Vec<bool> = lines(text).filter_map(first_label).take(100).collect();
    let has_labels = labels.iter().filter(|&&it| it).count() > 1;
    let most = if labels.len() > 1 { MOST_ON_A_LINE } else { 1 };
    lines(text).map(move |line| match boards_in(&normalise(line), size)[..] {
        [] => line.to_owned(),
        ref all if all.len() > most => line.to_owned(),
        [(label, board), ..] if has_labels && says_expanded(label) => board.to_string(),
        [(label, _), ..] if GOAL.is_in(label) => line.to_owned(),
        _ if has_labels => String::new(),
        [(_, board), ..] => board.to_string(),
    })
}
