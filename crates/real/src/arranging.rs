//! Putting a picture's pieces right: as they should end, or as they stand after losing the way.

use board::{Board, Goal};
use serde::{Deserialize, Serialize};
use vision::findings::Fit;

use crate::look::{Look, Photos};
use crate::scanning::{Subject, placed};
use crate::{Real, Screen};

/// One way that the finished picture may be, with all that was done to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    pub(super) board: Board,
    doubtful: Vec<u8>,
    pub(super) shifts: Vec<Board>,
}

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
        let seen = self.look.photos().map(Photos::seen).filter(|_| !fit.shifts.is_empty());
        let shifts = fit.shifts.iter().filter_map(|homes| placed(&seen?, homes));
        self.shifts = seen.map(|_| goal_board).into_iter().chain(shifts).collect();
    }

    fn doubt(&mut self, fit: &Fit) {
        let Some(seen) = self.look.photos().map(|photos| photos.seen()) else { return };
        self.doubtful_pieces =
            fit.doubtful.iter().filter_map(|&cell| seen.tiles().get(cell).copied()).collect();
        self.held = None;
    }

    /// Takes where the first photo's pieces are found: in the picture being framed, or else in a new guess.
    pub fn take_fit(&mut self, fit: &Fit) {
        let Look::Pieces(photos) = &mut self.look else { return };
        let Some(board) = placed(&photos.seen(), &fit.homes) else { return };
        match self.screen {
            Screen::Frame { subject: Subject::Finished, shot } if shot.grid.is_sound() => {
                (photos.finished, self.screen) = (Some(shot), Screen::Picture);
                self.set_aside.clear();
                self.settle_on(board, fit);
            }
            Screen::Frame { subject: Subject::Latest, shot } if shot.grid.is_sound() => {
                (photos.latest, self.screen) = (Some(shot), Screen::Standing);
                self.arrange(board);
                self.doubt(fit);
            }
            Screen::Home => {
                self.put_aside();
                self.settle_on(board, fit);
            }
            _ => {}
        }
    }

    /// The same, unless so many pieces are doubtful that the grid may be wrong.
    pub fn take_clear_fit(&mut self, fit: &Fit) {
        if fit.doubtful.len() * 3 <= fit.homes.len() {
            self.take_fit(fit);
        }
    }

    /// Brings back the picture as it was left with the blank's home in this cell.
    pub fn restore_home(&mut self, cell: usize) {
        let known = self.set_aside.iter().position(|layout| layout.board.blank() == cell);
        if let Some(at) = known.filter(|_| self.screen == Screen::Home) {
            let Layout { board, doubtful, shifts } = self.set_aside.remove(at);
            self.put_aside();
            (self.goal, self.doubtful_pieces, self.shifts) = (Goal::Board(board), doubtful, shifts);
        }
    }

    fn put_aside(&mut self) {
        let (board, doubtful, shifts) =
            (self.goal_board(), self.doubtful_pieces.clone(), self.shifts.clone());
        self.set_aside.retain(|layout| layout.board.blank() != board.blank());
        self.set_aside.push(Layout { board, doubtful, shifts });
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
            self.doubtful_pieces.retain(|tile| !tiles.contains(tile));
        }
    }

    /// Two tiles were lifted out of the puzzle itself, and swapped.
    pub fn lift_out(&mut self, tiles: [u8; 2]) {
        if let Some(board) = self.entry.board().and_then(|board| swapped(board, tiles)) {
            self.entry = board.into();
            self.forget_reading();
        }
    }

    /// Takes one of the shifts of a guessed picture. The one that is left keeps its swaps.
    pub fn shift(&mut self, which: usize) {
        if which < self.shifts.len() && self.screen == Screen::Picture {
            let shown = self.goal_board();
            let alike = |it: &&mut Board| {
                it.tiles().iter().zip(shown.tiles()).filter(|(one, other)| one == other).count()
            };
            *self.shifts.iter_mut().max_by_key(alike).expect("there are shifts") = shown;
            self.arrange(self.shifts[which]);
        }
    }

    /// Two pieces that look the same, if the picture can't be reached. Swapping them would make it
    /// solvable, and so hide any other pair that is mixed up.
    pub(super) fn twins(&self) -> Option<[u8; 2]> {
        let photos = self.look.photos().filter(|photos| photos.likeness.has_twins)?;
        let is_out_of_reach = !self.entry.board()?.reaches(&self.goal_board());
        photos.alike().first().copied().filter(|_| is_out_of_reach)
    }

    /// Its owner has found every piece in its place, so only the twins can be the wrong way round.
    pub fn swap_twins(&mut self) {
        if let Some(mended) = self.twins().and_then(|twins| swapped(self.goal_board(), twins)) {
            self.goal = Goal::Board(mended);
        }
    }
}

fn swapped(board: Board, tiles: [u8; 2]) -> Option<Board> {
    let [one, other] = tiles.map(|tile| board.tiles().iter().position(|&it| it == tile));
    Some(board.swapped(one?, other?))
}
