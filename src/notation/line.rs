//! Reads one line: which of it is labels, tiles, a size or a comment?

use super::grid::whole;
use super::row::{Cell, Row, cells, rows};
use super::sheet::says;
use super::text::{is_made_of, normalise};
use super::{named_goal, sides};
use crate::board::Goal;

/// A row is never empty, nor is a list of them.
pub enum Part {
    Title { is_goal: bool },
    Size((usize, usize)),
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
        let is_spelt = rows.len() == 1
            && matches!(&rows[0].cells[..], [cell] if cell.text.len() == 2 && cell.spelt_out().numbers().count() == 2);
        let (is_tiles, is_empty) = (is_tiles || (is_spelt && label.is_empty()), rows.is_empty());
        let leading =
            rows.iter().take(1).flat_map(|row| &row.cells).take_while(|cell| cell.is_word());
        let words: Vec<&str> = leading.map(|cell| &*cell.text).collect();
        let (count, words) = (words.len(), words.join(" "));
        let is_goal = is_goal_label(&format!("{label} {words}"));
        if is_goal && count > 0 {
            rows[0].cells.drain(..count);
            rows.retain(|row| row.len() > 0);
        }
        if is_tiles {
            parts.extend(is_goal.then_some(Part::Title { is_goal }));
            parts.extend(label.split(' ').find_map(sides).map(Part::Size));
            parts.push(Part::Rows(rows));
        } else if let Some(goal) = named_goal(&words).filter(|_| is_goal_label(label)) {
            parts.push(Part::Goal(goal));
        } else if is_goal || (parts.is_empty() && !(label.is_empty() && is_empty)) {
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
    let is_mostly_numbers = numbers >= 2 && numbers * 2 > cells.len();
    let starts_with_a_tile = match &cells[..] {
        [only] => only.tile.is_some(),
        [first, next, ..] => {
            first.text.parse::<u32>().is_ok() && !says(&next.text, "puzzle, tile, board, ปริศนา")
        }
        [] => false,
    };
    numbers >= 8 || (!has_a_date && (is_mostly_numbers || (starts_with_a_tile && label.is_empty())))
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

/// A line made plain, less any comment. `#` is rather the blank where that makes a board, or a
/// row of `width` tiles. Above a board's first row no width is known, and `1 2 3 # 4` is a comment.
pub fn without_comment(line: &str, width: Option<usize>) -> String {
    let line = normalise(line).replace("\\n", "/").replace("\\r", "").replace("\\t", "\t");
    let Some((before, comment)) = line.split_once('#') else { return line };
    if before.trim().is_empty() && is_goal_label(comment) {
        return comment.to_owned();
    }
    // A board's own 0 settles it at once.
    if before.split([' ', '/']).any(|word| word == "0") {
        return before.to_owned();
    }
    let with_blank = format!("{before}_{comment}");
    let [first, all] =
        [before, &with_blank].map(|text| rows(labelled(text).pop().unwrap_or_default().1));
    let (count, tiles) = (cells(&first).len(), cells(&all));
    let is_board = |rows: &[Row]| cells(rows).len() > 5 && whole(rows, None).is_ok();
    let is_row = all.len() == 1
        && (count > 0 || width.is_some())
        && tiles.iter().all(|cell| cell.tile.is_some_and(|tile| tile < 100));
    let fits = tiles.len() > 2
        && width.map_or(count == 1 || tiles.len() != count + 2, |width| width == tiles.len());
    if (is_board(&all) || (is_row && fits)) && !is_board(&first) {
        with_blank
    } else {
        before.to_owned()
    }
}
