//! Picks directions and numbers out of what a program printed around them.

use std::iter::repeat_n;

use super::text::{is_in, lines, normalise};
use crate::board::Direction::{self, Down, Left, Right, Up};
use crate::board::MAX_MOVES;
use crate::error::{Cause, Result, excerpt};

pub const TOO_MANY: Cause = Cause::TooManyMoves { limit: MAX_MOVES };

/// Words come before their first letters.
const NAMES: [(Direction, [&str; 4]); 4] = [
    (Up, ["UP", "U", "↑", "ขึ้น"]),
    (Down, ["DOWN", "D", "↓", "ลง"]),
    (Left, ["LEFT", "L", "←", "ซ้าย"]),
    (Right, ["RIGHT", "R", "→", "ขวา"]),
];

/// Words that a tile's number may follow.
const OF_TILES: &str =
    "move, moves, moved, slide, tile, tiles, swap, path, solution, answer, then, and";

/// Other words that stand among moves and mean none.
const FILLERS: &str = "step, steps, start, goal, none, null, go, blank, action, actions, direction, \
    end, done, solved, success, finished, complete, found, true, i, initial, root, to, the";

/// The direction that upper-case `text` begins with, and the rest of it.
pub fn leading_direction(text: &str) -> Option<(Direction, &str)> {
    let named = |&(direction, names): &(Direction, [&str; 4])| {
        names.iter().find_map(|name| Some((direction, text.strip_prefix(name)?)))
    };
    NAMES.iter().find_map(named)
}

/// The directions of `UULDR` or `U2LDR`, each with how often it is made.
fn directions(word: &str) -> Option<Vec<(Direction, usize)>> {
    let upper = word.to_ascii_uppercase();
    let (mut rest, mut found) = (upper.as_str(), Vec::new());
    while !rest.is_empty() {
        let (direction, after) = leading_direction(rest)?;
        rest = after.trim_start_matches(|c: char| c.is_ascii_digit());
        let count = &after[..after.len() - rest.len()];
        let count = if count.is_empty() { 1 } else { count.parse().unwrap_or(usize::MAX) };
        found.push((direction, Some(count).filter(|&count| count > 0)?));
    }
    Some(found)
}

/// `lfet`, `rigt` or `DDXR`.
fn is_misspelt(word: &str) -> bool {
    let upper = word.to_ascii_uppercase();
    let is_near = |name: &str| {
        let strays = upper.chars().filter(|&c| !name.contains(c)).count();
        name.starts_with(upper.get(..1).unwrap_or("?"))
            && upper.len().abs_diff(name.len()) + strays < 2
    };
    let letters = word.matches(['U', 'D', 'L', 'R']).count();
    word.len() > 2
        && (NAMES.iter().any(|(_, names)| is_near(names[0])) || letters * 3 >= word.len() * 2)
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Directions,
    Number,
    /// A label, a filler, or the name of a type or a call.
    Aside,
    Prose,
}

struct Word<'a> {
    text: &'a str,
    kind: Kind,
    is_label: bool,
}

fn words(line: &str) -> Vec<Word<'_>> {
    let is_separator = |c: char| " \t,;:=|/[](){}<>\"'`.-_!*+#".contains(c);
    let has_brackets = line.contains('(');
    let (mut words, mut rest) = (Vec::<Word>::new(), line.trim_start_matches(is_separator));
    while !rest.is_empty() {
        let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
        let (number, end) = (digits(rest), rest.find(is_separator).unwrap_or(rest.len()));
        let places = rest[number..].strip_prefix('.').map_or(0, digits);
        let (text, after) = rest.split_at(match number {
            1.. if places > 1 || (places == 1 && rest.starts_with('0')) => number + 1 + places,
            // The number of `5L` is a word of its own.
            1.. if directions(&rest[number..end]).is_some() => number,
            _ => end,
        });
        let is_listed = (words.is_empty() && after.starts_with(". "))
            || (after.starts_with(')') && !has_brackets);
        let next = after.trim_start_matches([' ', '"', '\'', '*']);
        let is_label = (text.len() == number && is_listed) || next.starts_with([':', '=']);
        let is_name =
            after.starts_with(['(', '.', '_']) && after[1..].starts_with(|c| !" .".contains(c));
        let kind = match directions(text) {
            Some(_) if !next.starts_with('=') => Kind::Directions,
            _ if text.len() == number && !is_label => Kind::Number,
            _ if is_label || is_name || is_in(text, OF_TILES) || is_in(text, FILLERS) => {
                Kind::Aside
            }
            _ => Kind::Prose,
        };
        words.push(Word { text, kind, is_label });
        rest = after.trim_start_matches(is_separator);
    }
    // Any words before a line's first colon are its label.
    let label = words.iter().position(|word| word.is_label).unwrap_or_default();
    if words[..label].iter().all(|word| word.kind != Kind::Directions) {
        let prose = words[..label].iter_mut().filter(|word| word.kind == Kind::Prose);
        prose.for_each(|word| word.kind = Kind::Aside);
    }
    words
}

/// A line made plain, with no comment, no NumPy type, and no tile's arrow as in our `UP (6 ↓)`.
fn plain(line: &str) -> String {
    let mut hashes = line.match_indices('#').map(|(at, _)| at);
    let comment = hashes.find(|at| !line[at + 1..].starts_with(char::is_numeric));
    let line = normalise(&line[..comment.or(line.find("dtype")).unwrap_or(line.len())]);
    let pieces = line.split_inclusive(')').map(|piece| {
        let kept = piece.strip_suffix(')').and_then(|rest| rest.strip_suffix(['↑', '↓', '←', '→']));
        kept.filter(|kept| kept.trim_end().ends_with(char::is_numeric)).unwrap_or(piece)
    });
    pieces.collect::<String>().replace("=>", " ")
}

/// What a line has that could be moves.
#[derive(Default)]
pub struct Said {
    pub directions: Vec<Direction>,
    /// Those that no word explains.
    pub numbers: Vec<String>,
    /// Its words that we don't know.
    pub prose: Vec<String>,
}

/// Each line's directions and numbers. Several unknown words in a row are prose, but one alone
/// among directions is a move that can't be read.
pub fn said(text: &str) -> Result<Vec<Said>> {
    let mut text = lines(text).map(plain).collect::<Vec<_>>().join("\n");
    // `→` is a move among other arrows, and only leads from one to the next among words or numbers.
    let leads = |after: &str| lines(after).take(1).any(|rest| rest.contains(char::is_alphanumeric));
    if text.split('→').skip(1).any(leads) && !text.contains(['↑', '↓', '←']) {
        text = text.replace('→', " ");
    }
    let (mut all, mut count, mut pattern) = (Vec::new(), 0_usize, 0);
    for words in text.lines().map(words) {
        let has_directions = words.iter().any(|word| word.kind == Kind::Directions);
        let mut said = Said::default();
        for (index, Word { text, kind, .. }) in words.iter().enumerate() {
            let (before, after) = (words.get(index.wrapping_sub(1)), words.get(index + 1));
            let is_in_a_sentence = before.into_iter().chain(after).any(|other| match other.kind {
                Kind::Prose => text.len().max(other.text.len()) > 2,
                kind => kind != Kind::Directions && text.len() > 1,
            });
            match kind {
                Kind::Directions => {
                    for (direction, times) in directions(text).unwrap_or_default() {
                        count = Some(count.saturating_add(times))
                            .filter(|&count| count <= MAX_MOVES)
                            .ok_or(TOO_MANY)?;
                        said.directions.extend(repeat_n(direction, times));
                    }
                }
                Kind::Number if !is_figure(before, after) => said.numbers.push(text.to_string()),
                Kind::Prose if is_misspelt(text) || (has_directions && !is_in_a_sentence) => {
                    return Err(Cause::NotAMove { index: count + 1, text: excerpt(text) }.into());
                }
                Kind::Prose => said.prose.push(text.to_string()),
                _ => {}
            }
        }
        // So is one in a line that is built like the single move above it.
        if let [word] = &said.prose[..]
            && !has_directions
            && words.len() == pattern
            && !word.starts_with(char::is_numeric)
        {
            return Err(Cause::NotAMove { index: count + 1, text: excerpt(word) }.into());
        }
        pattern = if said.directions.len() == 1 { words.len() } else { 0 };
        all.push(said);
    }
    Ok(all)
}

/// Whether the words beside a number make it no move, as in `cost: 3`, `step 3` or `3 nodes`.
fn is_figure(before: Option<&Word>, after: Option<&Word>) -> bool {
    let is_named = before.is_some_and(|word| match word.kind {
        Kind::Directions => word.is_label,
        _ => !is_in(word.text, OF_TILES) && word.text.parse::<u32>().is_err(),
    });
    let is_unit = |word: &Word| word.kind == Kind::Prose || is_in(word.text, "moves, steps");
    let is_in_a_run = before.into_iter().chain(after).any(|word| word.kind == Kind::Number);
    let is_a_tile = before.is_some_and(|word| is_in(word.text, "tile"));
    (is_named || after.is_some_and(|word| is_unit(word) && !word.is_label))
        && !is_a_tile
        && !is_in_a_run
}
