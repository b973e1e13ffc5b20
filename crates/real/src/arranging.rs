//! Putting a picture's pieces right: as they should end, or as they stand after losing the way.

use board::{Board, Direction, Goal};
use vision::findings::Fit;
use vision::rolling::roll;

use crate::look::{Look, Photos};
use crate::scanning::{Subject, placed};
use crate::{Real, Screen};

impl Real {
    /// The board whose pieces are being swapped.
    pub(super) fn arranged(&self) -> Option<Board> {
        match self.screen {
            Screen::Home | Screen::Picture => Some(self.goal_board()),
            _ => self.entry.board(),
        }
    }

    fn arrange(&mut self, board: Board) {
        match self.screen {
            Screen::Home | Screen::Picture => self.goal = Goal::Board(board),
            _ => self.entry = board.into(),
        }
        self.held = None;
    }

    pub(super) fn settle_on(&mut self, goal_board: Board, fit: &Fit) {
        self.goal = Goal::Board(goal_board);
        self.doubt(fit);
    }

    fn doubt(&mut self, fit: &Fit) {
        let Some(seen) = self.look.photos().map(|photos| photos.seen()) else { return };
        self.doubtful =
            fit.doubtful.iter().filter_map(|&cell| seen.tiles().get(cell).copied()).collect();
        self.held = None;
    }

    /// Takes where the first photo's pieces are found: in the picture being framed, or else in a new guess.
    pub fn take_fit(&mut self, fit: &Fit) {
        let Look::Pieces(photos) = &mut self.look else { return };
        let Some(board) = placed(&photos.seen(), fit) else { return };
        self.screen = match self.screen {
            Screen::Frame { subject: Subject::Finished, shot } if shot.grid.is_sound() => {
                photos.finished = Some(shot);
                Screen::Picture
            }
            Screen::Frame { subject: Subject::Latest, shot } if shot.grid.is_sound() => {
                photos.latest = Some(shot);
                Screen::Standing
            }
            Screen::Home => Screen::Home,
            _ => return,
        };
        self.arrange(board);
        self.doubt(fit);
    }

    /// The blank's home is as it shows.
    pub fn accept_home(&mut self) {
        if self.screen == Screen::Home {
            self.screen = Screen::Picture;
        }
    }

    /// Takes up the piece in a cell, or swaps it with the one that is taken up.
    pub fn touch(&mut self, cell: usize) {
        let Some(board) = self.arranged().filter(|board| cell < board.size().cells()) else {
            return;
        };
        match self.held.take() {
            None => self.held = Some(cell),
            Some(held) if held == cell => {}
            Some(held) => self.swap([held, cell].map(|cell| board.tiles()[cell])),
        }
    }

    /// Swaps two tiles on the board that is showing, and no longer doubts them.
    pub fn swap(&mut self, tiles: [u8; 2]) {
        if let Some(board) = self.arranged().and_then(|board| swapped(board, tiles)) {
            self.arrange(board);
            self.doubtful.retain(|tile| !tiles.contains(tile));
        }
    }

    /// Two tiles were lifted out of the puzzle itself, and swapped.
    pub fn lift_out(&mut self, tiles: [u8; 2]) {
        if let Some(board) = self.entry.board().and_then(|board| swapped(board, tiles)) {
            self.entry = board.into();
        }
    }

    /// Moves the whole picture one cell, wrapping it round.
    pub fn roll(&mut self, way: Direction) {
        let Some(board) = self.arranged().filter(|_| self.screen == Screen::Picture) else {
            return;
        };
        let axis = usize::from(matches!(way, Direction::Up | Direction::Down));
        let by = if matches!(way, Direction::Up | Direction::Left) { -1 } else { 1 };
        let mut tiles = board.tiles().to_vec();
        roll(&mut tiles, board.size().width(), 0, axis, by);
        self.arrange(Board::from_fn(board.size(), |cell| tiles[cell]));
    }

    /// If the picture can't be reached, and two pieces look the same, swaps their homes. Returns whether it did.
    pub fn swap_twins(&mut self) -> bool {
        let twins =
            self.look.photos().filter(|photos| photos.likeness.has_twins).map(Photos::alike);
        let mended = twins.and_then(|pairs| swapped(self.goal_board(), *pairs.first()?));
        let mended = mended
            .filter(|goal_board| self.entry.board().is_some_and(|board| board.reaches(goal_board)));
        mended.map(|goal_board| self.goal = Goal::Board(goal_board)).is_some()
    }
}

fn swapped(board: Board, tiles: [u8; 2]) -> Option<Board> {
    let [one, other] = tiles.map(|tile| board.tiles().iter().position(|&it| it == tile));
    Some(board.swapped(one?, other?))
}
