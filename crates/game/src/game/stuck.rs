//! Whether a player has got nowhere for a while, and so might like the lessons.

use board::Board;

use crate::Game;

/// Someone with a method brings a tile home in fewer moves than this, for each cell of the board.
const MOVES_A_CELL: usize = 4;
const LEAST_MILLISECONDS: u32 = 60_000;
/// After this long, the moves that there are will do.
const PONDERING_MILLISECONDS: u32 = 180_000;

impl Game {
    /// Whether the latest moves, taken together, have brought no tile home.
    pub fn is_stuck(&self) -> bool {
        let (board, goal_board) = (self.board(), self.goal_board());
        let lately = MOVES_A_CELL * board.size().cells();
        let wait =
            if self.move_count() < lately { PONDERING_MILLISECONDS } else { LEAST_MILLISECONDS };
        if self.milliseconds() < wait || !board.reaches(&goal_board) {
            return false;
        }
        let at_home = |board: &Board| {
            let both = board.tiles().iter().zip(goal_board.tiles());
            both.filter(|&(&tile, &home)| tile == home && tile != 0).count()
        };
        let mut undone = self.moves().iter().rev().take(lately);
        let before = undone.try_fold(board, |board, way| board.moved(way.opposite()));
        before.is_ok_and(|before| at_home(&board) <= at_home(&before))
    }
}
