//! Lists of moves, as people and their programs write them.

use super::move_words::move_words;
use super::text::MAX_TEXT;
use crate::board::Direction::{self, Down, Left, Right, Up};
use crate::board::{Board, MAX_MOVES, Size};
use crate::error::{Cause, Error, Result, excerpt};

/// Words come before their first letters.
const NAMES: [(&str, Direction); 16] = [
    ("UP", Up),
    ("DOWN", Down),
    ("LEFT", Left),
    ("RIGHT", Right),
    ("U", Up),
    ("D", Down),
    ("L", Left),
    ("R", Right),
    ("↑", Up),
    ("↓", Down),
    ("←", Left),
    ("→", Right),
    ("ขึ้น", Up),
    ("ลง", Down),
    ("ซ้าย", Left),
    ("ขวา", Right),
];

/// One entry of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// The blank goes this way.
    Blank(Direction),
    /// This tile slides into the blank.
    Tile(usize),
}

impl Move {
    fn on(self, board: &Board) -> Result<Direction> {
        match self {
            Self::Blank(direction) => Ok(direction),
            Self::Tile(tile) => {
                let slides_it = |&direction: &Direction| {
                    board.tile_towards(direction).map(usize::from) == Some(tile)
                };
                Ok(Direction::ALL
                    .into_iter()
                    .find(slides_it)
                    .ok_or(Cause::TileNotBeside { tile })?)
            }
        }
    }

    /// The move that is meant if directions are the tile's.
    pub fn flipped(self) -> Self {
        if let Self::Blank(direction) = self { Self::Blank(direction.opposite()) } else { self }
    }
}

/// The direction that upper-case `text` begins with, and the rest of it.
pub(super) fn leading_direction(text: &str) -> Option<(Direction, &str)> {
    NAMES.iter().find_map(|&(name, direction)| Some((direction, text.strip_prefix(name)?)))
}

/// Reads directions or tile numbers. On a board with only one-digit tiles, `654` is three moves.
pub fn read(text: &str, size: Size) -> Result<Vec<Move>> {
    if text.len() > MAX_TEXT {
        return Err(Cause::TooLong { limit: MAX_TEXT }.into());
    }
    let mut moves = Vec::new();
    for word in &move_words(text) {
        let upper = word.to_ascii_uppercase();
        let (index, mut rest) = (moves.len() + 1, upper.as_str());
        while !rest.is_empty() {
            let (next, count, after) = leading_move(rest, size)
                .ok_or_else(|| Cause::NotAMove { index, text: excerpt(word) })?;
            if moves
                .first()
                .is_some_and(|first| std::mem::discriminant(first) != std::mem::discriminant(&next))
            {
                return Err(Cause::MixedMoves { index }.into());
            }
            if count > MAX_MOVES - moves.len() {
                return Err(Cause::TooManyMoves { limit: MAX_MOVES }.into());
            }
            moves.resize(moves.len() + count, next);
            rest = after;
        }
    }
    Ok(moves)
}

/// The move that `text` begins with, how often it is made, and the rest of the text.
fn leading_move(text: &str, size: Size) -> Option<(Move, usize, &str)> {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    if let Some((direction, rest)) = leading_direction(text) {
        let (count, rest) = rest.split_at(digits(rest));
        let count = if count.is_empty() { 1 } else { count.parse().unwrap_or(usize::MAX) };
        return (count > 0).then_some((Move::Blank(direction), count, rest));
    }
    let (tile, rest) =
        text.split_at(if size.cells() <= 10 { digits(text).min(1) } else { digits(text) });
    Some((Move::Tile(tile.parse::<u16>().ok().filter(|&tile| tile != 0)?.into()), 1, rest))
}

/// Moves made on a board, as far as they could be.
pub struct Replay {
    /// Where they end.
    pub board: Board,
    /// The blank's directions.
    pub played: Vec<Direction>,
    /// Why the next move couldn't be made.
    pub refusal: Option<Error>,
}

impl Replay {
    /// Makes `moves` until one is illegal.
    pub fn new(start: Board, moves: impl IntoIterator<Item = Move>) -> Self {
        let (mut board, mut played) = (start, Vec::new());
        let outcome = moves.into_iter().try_for_each(|step| {
            let direction = step.on(&board)?;
            board = board.moved(direction)?;
            played.push(direction);
            Ok(())
        });
        Self { board, played, refusal: outcome.err() }
    }

    /// Reads a list, all of whose moves must be legal.
    pub fn whole(start: Board, text: &str) -> Result<Self> {
        let replay = Self::new(start, read(text, start.size())?);
        match &replay.refusal {
            None => Ok(replay),
            Some(error) => Err(Cause::IllegalMove {
                index: replay.played.len() + 1,
                cause: Box::new(error.cause().clone()),
            }
            .into()),
        }
    }
}

/// `UP → LEFT`, as the lab sheet writes a path.
pub fn path(moves: &[Direction]) -> String {
    moves.iter().map(Direction::to_string).collect::<Vec<_>>().join(" → ")
}
