//! Makes a list of moves on a board, as far as they are legal.

use crate::{Board, BoardError, Direction, Error, Result};

/// One entry of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// The blank goes this way.
    Blank(Direction),
    /// This tile slides into the blank.
    Tile(usize),
    /// In a path, a board that no move leads to.
    Jump,
}

impl Move {
    /// What leads from one board to the other.
    pub fn between(from: &Board, to: &Board) -> Self {
        let is_next = from.neighbours().any(|(_, next)| next == *to);
        if is_next { Self::Tile(to.tiles()[from.blank()].into()) } else { Self::Jump }
    }

    fn on(self, board: &Board) -> Result<Direction> {
        let tile = match self {
            Self::Blank(direction) => return Ok(direction),
            Self::Tile(tile) => tile,
            Self::Jump => return Err(BoardError::NotOneMove.into()),
        };
        let slides_it = |&way: &Direction| board.tile_towards(way).map(usize::from) == Some(tile);
        Ok(Direction::ALL.into_iter().find(slides_it).ok_or(BoardError::TileNotBeside { tile })?)
    }

    /// The move that is meant if directions are the tile's.
    pub fn flipped(self) -> Self {
        if let Self::Blank(direction) = self { Self::Blank(direction.opposite()) } else { self }
    }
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

    /// Whether all the moves were legal, and end on this board.
    pub fn ends_on(&self, board: Board) -> bool {
        self.refusal.is_none() && self.board == board
    }

    /// The directions, if all the moves were legal.
    pub fn whole(self) -> Result<Vec<Direction>> {
        let Some(cause) = self.refusal else { return Ok(self.played) };
        Err(BoardError::IllegalMove { index: self.played.len() + 1, cause }.into())
    }
}
