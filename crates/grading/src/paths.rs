//! Judges the paths that a program's searches returned.

use board::{Board, Direction};
use diagnosis::evidence::Evidence;
use diagnosis::finding::{Finding, Mistake};
use serde_json::Value;

use crate::plan::goal;
use crate::record::quoted;

/// A path as it was returned.
pub struct Path<'a> {
    pub board: Board,
    pub value: &'a Value,
}

/// How a mistaken path is put right.
type Mend = fn(Board, Vec<Direction>) -> Vec<Direction>;

const MENDS: [(&[Mistake], Mend); 7] = [
    (&[Mistake::ReversedPath], |_, moves| reversed(moves)),
    (&[Mistake::TileDirections], |_, moves| flipped(moves, |_| true)),
    (&[Mistake::TileDirections, Mistake::ReversedPath], |_, it| reversed(flipped(it, |_| true))),
    (&[Mistake::SwappedDirections], |_, moves| flipped(moves, Direction::is_vertical)),
    (&[Mistake::SwappedDirections], |_, moves| flipped(moves, |way| !way.is_vertical())),
    (&[Mistake::ShortPath], |board, moves| completed(board, &moves, moves.len())),
    (&[Mistake::ShortPath], |board, moves| completed(board, &moves, 0)),
];

fn reversed(moves: Vec<Direction>) -> Vec<Direction> {
    moves.into_iter().rev().collect()
}

fn flipped(moves: Vec<Direction>, is_flipped: fn(Direction) -> bool) -> Vec<Direction> {
    moves.into_iter().map(|way| if is_flipped(way) { way.opposite() } else { way }).collect()
}

/// With whichever move at this place makes them a solution.
fn completed(board: Board, moves: &[Direction], at: usize) -> Vec<Direction> {
    let tries = Direction::ALL.map(|way| [&moves[..at], &[way], &moves[at..]].concat());
    tries.into_iter().find(|moves| solves(board, moves)).unwrap_or_default()
}

fn solves(board: Board, moves: &[Direction]) -> bool {
    board.after(moves) == Ok(goal())
}

impl Path<'_> {
    /// Directions in any spelling, or the lab sheet's keys if those solve it.
    fn moves(&self) -> Option<Vec<Direction>> {
        let words: Vec<String> = match self.value {
            Value::String(text) if text.contains([' ', ',']) => {
                let words = text.split(|c: char| !c.is_alphabetic()).filter(|it| !it.is_empty());
                words.map(Into::into).collect()
            }
            Value::String(letters) => letters.chars().map(Into::into).collect(),
            Value::Array(items) => items.iter().map(word).collect::<Option<_>>()?,
            _ => return None,
        };
        let as_key = |word: &String| {
            let place = ["W", "S", "A", "D"].iter().position(|key| key.eq_ignore_ascii_case(word));
            Some(Direction::ALL[place?])
        };
        let keys = words.iter().map(as_key).collect::<Option<Vec<_>>>();
        let named = || words.iter().map(|word| word.parse().ok()).collect();
        keys.filter(|moves| solves(self.board, moves)).or_else(named)
    }

    /// How many moves it has, if they solve its board.
    pub fn length(&self) -> Option<usize> {
        self.moves().filter(|moves| solves(self.board, moves)).map(|moves| moves.len())
    }

    fn shown(&self) -> String {
        let item = |item: &Value| match item {
            Value::String(text) => format!("'{text}'"),
            Value::Null => "None".to_owned(),
            Value::Object(_) => "…".to_owned(),
            other => other.to_string(),
        };
        quoted(&match self.value {
            Value::Array(all) => {
                format!("[{}]", all.iter().map(item).collect::<Vec<_>>().join(", "))
            }
            other => item(other),
        })
    }
}

/// `UP ↑` is its word, and `↑` alone is itself.
fn word(item: &Value) -> Option<String> {
    let text = item.as_str()?;
    let letters = text.trim_matches(|c: char| !c.is_alphabetic());
    Some(if letters.is_ascii() && !letters.is_empty() { letters } else { text }.to_owned())
}

/// Nothing if each solves its board. A cause must account for every one.
pub fn findings(paths: &[Path]) -> Vec<Finding> {
    let Some(first) = paths.iter().find(|path| path.length().is_none()) else { return Vec::new() };
    let mends_all = |mend: Mend| {
        paths
            .iter()
            .all(|it| it.moves().is_some_and(|moves| solves(it.board, &mend(it.board, moves))))
    };
    // Any mend makes a solution of no moves at all.
    let has_moves = paths.iter().any(|it| it.moves().is_some_and(|moves| !moves.is_empty()));
    let causes =
        MENDS.iter().find(|&&(_, mend)| has_moves && mends_all(mend)).map(|&(causes, _)| causes);
    let evidence = match first.moves() {
        Some(_) => Evidence::WrongPath { path: first.shown() },
        None => Evidence::NotMoves { path: first.shown() },
    };
    let causes = causes.map_or(vec![None], |causes| causes.iter().copied().map(Some).collect());
    causes.into_iter().map(|cause| Finding::new(cause, evidence.clone()).on(first.board)).collect()
}
