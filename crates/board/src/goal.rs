use std::fmt;

use crate::{Board, BoardError, Direction, MAX_CELLS, Result, Size};

/// The arrangement to reach. It parses from, and displays as, its name or its board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
#[non_exhaustive]
pub enum Goal {
    /// `ordered`: `1 2 3/4 5 6/7 8 0`.
    #[default]
    Ordered,
    /// `blank-first`: `0 1 2/3 4 5/6 7 8`.
    BlankFirst,
    /// `spiral`, clockwise from the top left: `1 2 3/8 0 4/7 6 5`.
    Spiral,
    /// Any board.
    Board(Board),
}

impl Goal {
    #[doc(hidden)]
    pub const NAMED: [Self; 3] = [Self::Ordered, Self::BlankFirst, Self::Spiral];

    /// The goal as a board of this size. Fails if the goal is a board of another size.
    ///
    /// ```
    /// use eight_puzzle::{Goal, Size};
    ///
    /// assert_eq!(Goal::Spiral.board(Size::new(3, 2)?)?.to_string(), "1 2 3/0 5 4");
    /// # Ok::<(), eight_puzzle::Error>(())
    /// ```
    pub fn board(&self, size: Size) -> Result<Board> {
        match *self {
            Self::Ordered => Ok(Board::from_fn(size, |cell| ((cell + 1) % size.cells()) as u8)),
            Self::BlankFirst => Ok(Board::from_fn(size, |cell| cell as u8)),
            Self::Spiral => Ok(spiral(size)),
            Self::Board(board) if board.size() == size => Ok(board),
            Self::Board(board) => {
                Err(BoardError::GoalSize { goal: board.size().to_string(), size: size.to_string() }
                    .into())
            }
        }
    }

    /// The first named goal that `board` can reach.
    pub(crate) fn reachable_from(board: &Board) -> Option<Self> {
        Self::NAMED.into_iter().find(|goal| board.is_solvable(goal))
    }
}

fn spiral(size: Size) -> Board {
    let mut tiles = [0; MAX_CELLS];
    let mut cell = 0;
    let mut turn = 0;
    for tile in 1..size.cells() as u8 {
        tiles[cell] = tile;
        cell = loop {
            let heading =
                [Direction::Right, Direction::Down, Direction::Left, Direction::Up][turn % 4];
            match size.beside(cell, heading) {
                Some(next) if tiles[next] == 0 => break next,
                _ => turn += 1,
            }
        };
    }
    Board::from_fn(size, |cell| tiles[cell])
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Ordered => f.write_str("ordered"),
            Self::BlankFirst => f.write_str("blank-first"),
            Self::Spiral => f.write_str("spiral"),
            Self::Board(board) => board.fmt(f),
        }
    }
}
