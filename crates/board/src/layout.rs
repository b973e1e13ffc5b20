//! Boards and moves taken apart, for whoever draws or words them.

use serde::Serialize;

use crate::{Board, Direction, Result};

/// A board's shape, and its tiles in reading order.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Layout {
    width: usize,
    height: usize,
    tiles: Vec<u8>,
}

/// A move, as the blank makes it and as the tile does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Step {
    /// The blank's.
    pub direction: Direction,
    /// The tile that slides.
    pub tile: u8,
    /// The way that it slides.
    pub tile_direction: Direction,
}

impl Layout {
    /// Takes `board` apart.
    pub fn of(board: &Board) -> Self {
        let size = board.size();
        Self { width: size.width(), height: size.height(), tiles: board.tiles().to_vec() }
    }
}

impl Step {
    /// Names the tile of a move that can be made on `board`.
    pub fn on(board: &Board, direction: Direction) -> Self {
        let tile = board.tile_towards(direction).unwrap_or_default();
        Self { direction, tile, tile_direction: direction.opposite() }
    }

    /// Names the tile of each move in turn.
    pub fn along(mut board: Board, moves: &[Direction]) -> Result<Vec<Self>> {
        let mut steps = Vec::new();
        for &direction in moves {
            steps.push(Self::on(&board, direction));
            board = board.moved(direction)?;
        }
        Ok(steps)
    }
}
