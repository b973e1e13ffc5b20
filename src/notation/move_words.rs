//! Picks the words that are moves out of what a program printed around them.

use super::moves::leading_direction;
use super::text::{lines, normalise};

/// Words that stand among moves and mean none.
const FILLERS: [&str; 10] =
    ["MOVE", "MOVES", "STEP", "STEPS", "START", "GOAL", "NONE", "NULL", "THEN", "AND"];

/// Labels of numbers that are no tiles.
const FIGURES: [&str; 6] = ["LENGTH", "COST", "COUNT", "DEPTH", "NODES", "TIME"];

struct Word<'a> {
    text: &'a str,
    upper: String,
    /// The first character after it that is no space.
    followed_by: Option<char>,
}

impl Word<'_> {
    fn is_number(&self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    fn is_label(&self) -> bool {
        matches!(self.followed_by, Some(':' | '='))
    }

    /// The `d` of `d=3` is none.
    fn is_directions(&self) -> bool {
        let mut rest = self.upper.as_str();
        while let Some((_, after)) = leading_direction(rest) {
            rest = after.trim_start_matches(|c: char| c.is_ascii_digit());
        }
        rest.is_empty() && self.followed_by != Some('=')
    }

    fn is_filler(&self) -> bool {
        FILLERS.contains(&self.upper.as_str())
    }
}

fn split(line: &str, arrows_part: bool) -> Vec<Word<'_>> {
    let is_separator = |c: char| " \t,;:=|/[](){}<>\"'`.-".contains(c) || (c == '→' && arrows_part);
    let mut words = Vec::new();
    let mut rest = line.trim_start_matches(is_separator);
    while !rest.is_empty() {
        let (text, after) = rest.split_at(rest.find(is_separator).unwrap_or(rest.len()));
        words.push(Word {
            text,
            upper: text.to_ascii_uppercase(),
            followed_by: after.trim_start().chars().next(),
        });
        rest = after.trim_start_matches(is_separator);
    }
    words
}

/// Drops the tile in our own `UP (6 ↓)`.
fn without_tile_notes(line: &str) -> String {
    let is_note = |note: &str| {
        let rest = note.trim_start_matches(|c: char| c.is_ascii_digit());
        rest.len() < note.len() && rest.trim_start().strip_prefix(['↑', '↓', '←', '→']) == Some(")")
    };
    line.split_inclusive(')')
        .map(|piece| {
            piece
                .rsplit_once('(')
                .filter(|(_, note)| is_note(note))
                .map_or(piece, |(before, _)| before)
        })
        .collect()
}

/// Among directions, whether a word is a label, a count, a list's number or a type's name.
fn is_aside(words: &[Word], index: usize) -> bool {
    let (word, before, after) =
        (&words[index], index.checked_sub(1).map(|index| &words[index]), words.get(index + 1));
    if word.is_directions() {
        return false;
    }
    let is_counted = before.is_some_and(|before| before.is_label() || before.upper == "STEP")
        || after.is_some_and(Word::is_filler);
    let names_a_type = word.followed_by == Some('.') && after.is_some_and(Word::is_directions);
    word.is_label()
        || word.is_filler()
        || names_a_type
        || (word.is_number() && (is_counted || word.followed_by == Some(')')))
}

/// The words that should be moves. No direction is ever left out, and no label's number is taken for a tile.
pub fn move_words(text: &str) -> Vec<String> {
    let plain = |line: &str| {
        without_tile_notes(
            &normalise(line.split('#').next().unwrap_or_default()).replace("=>", " "),
        )
    };
    let lines: Vec<String> = lines(text).map(plain).collect();
    // `→` is a move among other arrows, and only leads from one to the next among words or numbers.
    let any_has = |test: fn(char) -> bool| lines.iter().any(|line| line.contains(test));
    let arrows_part = any_has(char::is_alphanumeric) && !any_has(|c| "↑↓←".contains(c));
    let has_directions =
        lines.iter().any(|line| split(line, arrows_part).iter().any(Word::is_directions));

    let mut kept = Vec::new();
    for line in &lines {
        let (title, _) = line.split_once([':', '=']).unwrap_or_default();
        let (title, words) = (split(title, arrows_part), split(line, arrows_part));
        let rest = &words[title.len()..];
        let begins_with_tiles = title.len() > 1 && title[0].is_number() && !has_directions;
        let is_title = !begins_with_tiles && !words[..title.len()].iter().any(Word::is_directions);
        let is_figure =
            title.iter().any(|word| FIGURES.contains(&word.upper.as_str())) || has_directions;
        if is_title
            && !title.is_empty()
            && is_figure
            && rest.first().is_some_and(Word::is_number)
            && !rest.iter().any(Word::is_directions)
        {
            continue;
        }
        let moves = (if is_title { title.len() } else { 0 }..words.len())
            .filter(|&index| !(has_directions && is_aside(&words, index)));
        kept.extend(moves.map(|index| words[index].text.to_owned()));
    }
    kept
}
