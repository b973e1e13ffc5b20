//! Reads one line: which of it is labels, tiles, a size or a comment?

use super::row::{Cell, Row, rows};
use super::text::{is_made_of, normalise};
use super::{named_goal, sides};
use crate::board::Goal;

pub enum Part {
    Title {
        is_goal: bool,
    },
    Size((usize, usize)),
    /// Never empty.
    Rows(Vec<Row>),
    Goal(Goal),
}

/// None for a table's border. `text` is normalised, and has no comment.
pub fn parts(text: &str) -> Option<Vec<Part>> {
    let is_stroke = |c: char| "-=+".contains(c) || ('─'..='╿').contains(&c);
    if text.contains(is_stroke) && text.chars().all(|c| is_stroke(c) || " |:\t".contains(c)) {
        return None;
    }
    // `4x3` could be a row with a blank in it, so the reader decides on that later.
    let size = sides(text.trim_matches(|c| " :\",;|\t".contains(c))).filter(|&(width, height)| {
        width == height || (width.max(height) >= 10 && !text.trim().contains([' ', '\t']))
    });
    if let Some(size) = size {
        return Some(vec![Part::Size(size)]);
    }
    let mut parts = Vec::new();
    for (label, body) in labelled(text) {
        let mut rows = rows(body);
        let is_tiles = is_tiles(&rows, label);
        let words = rows
            .first()
            .map_or(0, |row| row.cells.iter().take_while(|cell| cell.is_word()).count());
        let words: Vec<_> = rows
            .iter_mut()
            .take(1)
            .flat_map(|row| row.cells.drain(..words))
            .map(|cell| cell.text)
            .collect();
        rows.retain(|row| row.len() > 0);
        let is_goal = is_goal_label(&[label, &words.join(" ")].join(" "));
        if is_tiles {
            parts.extend(is_goal.then_some(Part::Title { is_goal }));
            parts.extend(label.split(' ').find_map(sides).map(Part::Size));
            parts.push(Part::Rows(rows));
        } else if let Some(goal) = named_goal(&words.join(" ")).filter(|_| is_goal_label(label)) {
            parts.push(Part::Goal(goal));
        } else if is_goal
            || (parts.is_empty() && !(label.is_empty() && words.is_empty() && rows.is_empty()))
        {
            parts.push(Part::Title { is_goal });
        }
    }
    Some(parts)
}

/// Mostly numbers, or a number first that doesn't only say what kind of puzzle follows.
fn is_tiles(rows: &[Row], label: &str) -> bool {
    let cells: Vec<&Cell> = rows.iter().flat_map(|row| &row.cells).collect();
    let numbers = cells.iter().filter(|cell| cell.tile.is_some()).count();
    let has_a_date = numbers < 8 && cells.iter().any(|cell| matches!(cell.tile, Some(1900..=2999)));
    let names_the_kind = |cell: &&Cell| {
        ["puzzle", "tile", "board", "ปริศนา"]
            .iter()
            .any(|noun| cell.text.to_lowercase().starts_with(noun))
    };
    let starts_with_a_tile = cells.first().is_some_and(|first| {
        first.tile.is_some() && (cells.len() == 1 || first.text.starts_with(char::is_numeric))
    });
    !has_a_date
        && (numbers >= 8
            || (numbers >= 2 && numbers * 2 > cells.len())
            || (starts_with_a_tile
                && label.is_empty()
                && !cells.get(1).is_some_and(names_the_kind)))
}

/// `Goal`, `goal_state` or `Enter the final board`, but not `Goal reached`.
fn is_goal_label(text: &str) -> bool {
    const AROUND: &str = "the, enter, your, desired, state, board, puzzle, configuration, config, position, \
        matrix, grid, node, tiles, is, const, let, var, int, static, self, สถานะ, กระดาน";
    let letters: String =
        text.to_lowercase().chars().filter(|c| !c.is_ascii() || c.is_alphabetic()).collect();
    // A lone `END` closes a board as often as it opens one.
    text.trim() != "END"
        && is_made_of(&letters, &["goal, target, final, finish, end, เป้าหมาย", AROUND])
        && !is_made_of(&letters, &[AROUND])
}

/// Each label in a line, with the text after it: `start = […], goal = […]` has two.
pub fn labelled(line: &str) -> Vec<(&str, &str)> {
    let mut pieces = line.split([':', '=']).peekable();
    let (mut parts, mut label) = (Vec::new(), None);
    while let Some(piece) = pieces.next() {
        let start = if pieces.peek().is_some() { label_start(piece) } else { piece.len() };
        if label.is_some() || start > 0 {
            parts.push((label.unwrap_or_default(), &piece[..start]));
        }
        label = Some(if start == piece.len() { ":" } else { &piece[start..] });
    }
    parts
}

/// Where the words begin in the text before a colon.
fn label_start(piece: &str) -> usize {
    let comma = piece.rfind([',', ';']).filter(|&at| piece[at..].contains(char::is_alphabetic));
    let is_part = |c: char| c.is_alphanumeric() || "_.".contains(c);
    let mut at = comma.unwrap_or_default();
    let mut words = piece[at..].trim_end_matches(|c| !is_part(c)).split_inclusive(|c| !is_part(c));
    while let Some(word) = words.next() {
        let is_word = Cell::new(word.trim_end_matches(|c| !is_part(c)), 0, ' ').is_word();
        if word.starts_with(char::is_alphabetic) && (is_word || words.clone().next().is_none()) {
            break;
        }
        at += word.len();
    }
    // `7:`, `4x4:` and `8-puzzle:` are labels through and through.
    let is_short = rows(&piece[..at]).iter().map(Row::len).sum::<usize>() < 2;
    if comma.is_none() && (is_short || sides(&piece[..at]).is_some()) { 0 } else { at }
}

/// A line made plain, less any comment. Among tiles that all differ, `#` is rather the blank.
pub fn without_comment(line: &str) -> String {
    let line = normalise(line).replace("\\n", "/").replace("\\r", "").replace("\\t", "\t");
    let Some((before, comment)) = line.split_once('#') else { return line };
    if before.trim().is_empty() && is_goal_label(comment) {
        return comment.to_owned();
    }
    let tiles = |text: &str| -> Option<Vec<usize>> {
        let body = labelled(text).pop().unwrap_or_default().1;
        rows(body).into_iter().flat_map(|row| row.cells).map(|cell| cell.tile).collect()
    };
    let is_blank = |first: Vec<usize>, all: Vec<usize>| {
        let was_whole =
            first.len() > 8 && first.contains(&first.len()) && all.len() < first.len() + 3;
        (if first.is_empty() { 9 } else { 3 }..=100).contains(&all.len())
            && (0..all.len()).all(|at| all[at] < 100 && !all[..at].contains(&all[at]))
            && !was_whole
    };
    let with_blank = format!("{before}_{comment}");
    // A board's own 0 settles it at once.
    let first = Some(before).filter(|before| !before.split([' ', '/']).any(|word| word == "0"));
    match first.and_then(tiles).zip(first.and_then(|_| tiles(&with_blank))) {
        Some((first, all)) if is_blank(first.clone(), all.clone()) => with_blank,
        _ => before.to_owned(),
    }
}
