//! Reads one line: which of it is labels, tiles, a size or a comment?

use super::grid::whole;
use super::row::{Cell, Row, cells, rows};
use super::sheet::{GOAL_TITLES, says};
use super::sides;
use super::text::{is_made_of, normalise};
use crate::board::Goal;
use crate::error::Result;

/// Alone on a line, these may as well close a board or name an exam as label a goal.
pub const ENDS: &str = "final, finish, end";

/// A row is never empty, nor is a list of them.
pub enum Part {
    Title { is_goal: bool },
    Size((usize, usize)),
    Rows(Vec<Row>),
    Goal(Result<Goal>),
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
    // A goal is for the board on its own line, whichever of them comes first.
    let (mut pieces, mut parts) = (labelled(text), Vec::new());
    pieces.sort_by_cached_key(|(label, _)| is_goal_label(label));
    for (label, body) in pieces {
        let mut rows = rows(body);
        let (is_tiles, is_empty) = (is_tiles(&rows, label), rows.is_empty() && label.is_empty());
        let words =
            rows.iter().take(1).flat_map(|row| &row.cells).take_while(|cell| cell.is_word());
        let words: Vec<&str> = words.map(|cell| &*cell.text).collect();
        let (count, is_goal) = (words.len(), is_goal_label(&[label, &words.concat()].concat()));
        let name = body.trim_matches(|c: char| !c.is_alphanumeric());
        let is_name =
            !name.contains(char::is_numeric) && (1..3).contains(&name.split_whitespace().count());
        if is_tiles {
            if is_goal {
                rows[0].cells.drain(..count);
                rows.retain(|row| row.len() > 0);
                parts.push(Part::Title { is_goal });
            }
            parts.extend(label.split(' ').find_map(sides).map(Part::Size));
            parts.push(Part::Rows(rows));
        } else if is_name && is_goal_label(label) {
            parts.push(Part::Goal(name.parse()));
        } else if is_goal || (parts.is_empty() && !is_empty) {
            parts.push(Part::Title { is_goal });
        }
    }
    Some(parts)
}

/// Mostly numbers, or a number first that doesn't only say what kind of puzzle follows.
fn is_tiles(rows: &[Row], label: &str) -> bool {
    let cells: Vec<&Cell> = rows.iter().flat_map(|row| &row.cells).collect();
    let numbers = cells.iter().filter(|cell| cell.tile.is_some()).count();
    let has_a_date = cells.iter().any(|cell| matches!(cell.tile, Some(1900..=2999)));
    let starts_with_a_tile = match &cells[..] {
        [only] => {
            only.tile.is_some() || (only.text.len() == 2 && only.spelt_out().numbers().count() == 2)
        }
        [first, next, ..] => {
            first.text.parse::<u8>().is_ok() && !says(&next.text, "puzzle, tile, board, ปริศนา")
        }
        [] => false,
    };
    let is_mostly_numbers = numbers >= 2 && numbers * 2 > cells.len() && !has_a_date;
    numbers >= 8 || is_mostly_numbers || (starts_with_a_tile && label.is_empty())
}

/// `Goal`, `goal_state` or `Enter the final board`, but not `Goal reached`.
pub fn is_goal_label(text: &str) -> bool {
    const AROUND: &str = "the, enter, your, desired, state, board, puzzle, configuration, config, \
        position, matrix, grid, node, tiles, is, const, let, var, int, static, self, สถานะ, กระดาน";
    let letters = text.to_lowercase().replace(|c: char| c.is_ascii() && !c.is_alphabetic(), "");
    is_made_of(&letters, &[GOAL_TITLES, ENDS, AROUND]) && !is_made_of(&letters, &[AROUND])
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

/// A line made plain, less any comment. `#` is rather the blank of a whole board, or a row of three.
pub fn without_comment(line: &str) -> String {
    let line = normalise(line)
        .replace("\\n", "/")
        .replace("\\r", "")
        .replace("\\t", "\t")
        .replace("->", "→");
    // Prolog labels a board by wrapping it.
    let line = line.replace("goal(", "goal=(");
    let Some((before, comment)) = line.split_once('#') else { return line };
    if before.trim().is_empty() && is_goal_label(comment) {
        return comment.to_owned();
    }
    let with_blank = format!("{before}_{comment}");
    let is_blank = || {
        let rows = rows(labelled(&with_blank).pop().unwrap_or_default().1);
        match &cells(&rows)[..] {
            row @ [_, _, _] => {
                !before.trim().is_empty() && row.iter().all(|cell| matches!(cell.tile, Some(..9)))
            }
            cells => cells.len() > 5 && whole(&rows, None).is_ok(),
        }
    };
    // A board's own 0 settles it at once.
    let has_zero = before.split([' ', '/']).any(|word| word == "0");
    if !has_zero && is_blank() { with_blank } else { before.to_owned() }
}
