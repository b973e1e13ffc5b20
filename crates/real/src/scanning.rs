//! From a photo to a board: fitting a grid to it, and marking its blank.

use board::{Board, Size};
use serde::{Deserialize, Serialize};
use vision::findings::{Fit, FoundPuzzle, GridDoubt, Likeness};

use crate::look::{FramedPhoto, Look, Photos};
use crate::{Real, TypedBoard};

/// How far outside its picture a corner may be, as a board that is cut close needs.
const OVERHANG: f32 = 0.05;

/// What a picture is of.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Subject {
    /// A puzzle to solve.
    Puzzle,
    /// How it should look.
    Finished,
    /// The same puzzle, after losing the way.
    Latest,
}

/// What shows while no walkthrough does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(tag = "name", rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Screen {
    /// The keypad.
    #[default]
    Entry,
    /// Fitting a grid to a picture.
    Frame { subject: Subject, shot: FramedPhoto },
    /// A picture puzzle as it was found, with its blank to correct, before its finished picture is known.
    Blank { shot: FramedPhoto, blank: usize },
    /// Saying where the blank belongs.
    Home,
    /// Saying how the picture should look.
    Picture,
    /// Saying how the puzzle stands now.
    Standing,
}

impl Real {
    /// What a picture would be taken for, if one came now.
    pub fn subject(&self) -> Subject {
        match self.screen {
            _ if self.is_following => Subject::Puzzle,
            Screen::Frame { subject, .. } => subject,
            Screen::Entry => Subject::Puzzle,
            Screen::Blank { .. } | Screen::Home | Screen::Picture => Subject::Finished,
            Screen::Standing => Subject::Latest,
        }
    }

    /// Shows a new picture, with the grid that is proposed for it. A finished one needs pieces to be of.
    pub fn frame(&mut self, mut shot: FramedPhoto) {
        let subject = self.subject();
        if subject != Subject::Puzzle && self.look.photos().is_none() {
            return;
        }
        shot.grid.corners = shot.grid.corners.map(within_reach);
        if shot.size().is_some_and(|size| subject == Subject::Puzzle || size == self.entry.size) {
            // A puzzle that has lost its way may be photographed again, and a first picture may be replaced.
            let is_shown = self.screen == Screen::Entry || self.beside.is_some();
            let is_entered = is_shown && self.walkthrough.is_none() && self.has_work();
            let is_taken = self.is_following || self.look.photos().is_some() || is_entered;
            if subject == Subject::Puzzle && is_taken {
                self.start_another();
            }
            (self.screen, self.before_grid) = (Screen::Frame { subject, shot }, None);
            self.grid_doubt = None;
        }
    }

    /// Takes a new picture of a puzzle. Its grid shows only if that is in doubt.
    pub fn take_photo(&mut self, picture: u64, found: &FoundPuzzle) {
        let shot = FramedPhoto { picture, grid: found.grid };
        self.frame(shot);
        let is_other_size = self.walkthrough.is_some() && shot.size() != Some(self.entry.size);
        self.grid_doubt = found.doubt.or(is_other_size.then_some(GridDoubt::OtherSize));
        if self.grid_doubt.is_none() {
            self.take_found(found);
        }
    }

    /// Goes on from the grid to what was found in it.
    pub fn take_found(&mut self, found: &FoundPuzzle) {
        self.grid_doubt = None;
        match (&found.reading, self.look.photos()) {
            (Some(reading), None) => self.take_reading(reading),
            // A numbered puzzle that has lost its way has no finished picture to ask for.
            (None, None) if self.walkthrough.is_some() => {
                self.mark_blank(found.blank);
                self.take_numbers();
            }
            _ => self.mark_blank(found.blank),
        }
    }

    /// Shows the grid of the photo that the board is from.
    pub fn adjust_grid(&mut self) {
        let mut shot = match (self.screen, self.beside) {
            (Screen::Blank { shot, .. }, _) | (Screen::Entry, Some(shot)) => shot,
            _ => return,
        };
        shot.grid.corners = shot.grid.corners.map(within_reach);
        self.revisit(Screen::Frame { subject: Subject::Puzzle, shot });
    }

    pub(super) fn screen_before_grid(&self) -> Option<Screen> {
        self.before_grid
            .filter(|_| matches!(self.screen, Screen::Frame { subject: Subject::Puzzle, .. }))
    }

    /// Whether the puzzle has no screen before the one that shows.
    pub(super) fn is_at_first_screen(&self) -> bool {
        !self.is_following
            && match self.screen {
                Screen::Frame { subject: Subject::Puzzle, .. } => self.before_grid.is_none(),
                Screen::Entry => self.beside.is_none() || self.doubts.is_some(),
                Screen::Blank { .. } | Screen::Standing => true,
                _ => false,
            }
    }

    /// Puts one of the grid's corners at a point of the picture.
    pub fn move_corner(&mut self, corner: usize, point: [f32; 2]) {
        if let Screen::Frame { shot, .. } = &mut self.screen {
            shot.grid.corners[corner % 4] = within_reach(point);
        }
    }

    /// Only the first picture has a say in the size.
    pub fn resize_grid(&mut self, size: Size) {
        if let Screen::Frame { subject: Subject::Puzzle, shot } = &mut self.screen {
            (shot.grid.width, shot.grid.height) = (size.width(), size.height());
        }
    }

    /// Takes the next side round for the board's top.
    pub fn turn_grid(&mut self) {
        if let Screen::Frame { subject, shot: FramedPhoto { grid, .. } } = &mut self.screen {
            grid.corners.rotate_left(1);
            if *subject == Subject::Puzzle {
                (grid.width, grid.height) = (grid.height, grid.width);
            }
        }
    }

    /// Takes the grid with the blank that is proposed, or a tap on another.
    pub fn mark_blank(&mut self, cell: usize) {
        let (shot, blank) = match (self.screen, self.look.photos()) {
            (Screen::Frame { subject: Subject::Puzzle, shot }, Some(known))
                if known.puzzle.has_same_pieces(&shot) =>
            {
                (shot, known.blank)
            }
            (Screen::Frame { subject: Subject::Puzzle, shot } | Screen::Blank { shot, .. }, _) => {
                (shot, cell)
            }
            _ => return,
        };
        if shot.grid.is_sound() && blank < shot.grid.cells() {
            self.screen = Screen::Blank { shot, blank };
        }
    }

    /// On to the keypad, with the blank filled in and the photo beside it. Coming this way again with
    /// the same pieces keeps the numbers.
    pub fn take_numbers(&mut self) {
        let Screen::Blank { shot, blank } = self.screen else { return };
        let size = shot.size().expect("a shot's size was checked");
        let is_same_photo = self.beside.is_some_and(|known| known.has_same_pieces(&shot));
        let has_numbers = || self.doubts.is_some() || self.entry.tiles()[blank] == Some(0);
        if is_same_photo && self.entry.size == size && has_numbers() {
            (self.beside, self.screen) = (Some(shot), Screen::Entry);
            return;
        }
        self.become_numbered(size);
        self.doubts = None;
        let taps = (0..size.cells()).map(|cell| (cell == blank).then_some(0)).collect();
        (self.entry, self.beside) = (TypedBoard { size, taps, chosen: None }, Some(shot));
        self.screen = Screen::Entry;
    }

    /// On to the picture, with a first guess. Coming this way again with the same pieces keeps all since.
    pub fn take_pieces(&mut self, guess: &Fit, likeness: Likeness) {
        let Screen::Blank { shot: puzzle, blank } = self.screen else { return };
        if let Look::Pieces(known) = &mut self.look
            && known.blank == blank
            && known.puzzle.has_same_pieces(&puzzle)
        {
            known.puzzle = puzzle;
        } else {
            let photos = Photos { puzzle, blank, likeness, finished: None, latest: None };
            let seen = photos.seen();
            let Some(goal_board) = placed(&seen, &guess.homes).filter(|_| photos.suit(seen.size()))
            else {
                return;
            };
            self.leave_steps();
            (self.goal_before_advice, self.doubts, self.set_aside) = (None, None, Vec::new());
            (self.entry, self.look, self.beside) = (seen.into(), Look::Pieces(photos.into()), None);
            self.settle_on(goal_board, guess);
        }
        self.screen = Screen::Home;
    }

    /// Shows a screen that it has shown before, and keeps all that was entered since. Returns false
    /// if the puzzle has changed so that it has no such screen.
    pub fn revisit(&mut self, screen: Screen) -> bool {
        let before_grid = match (self.screen, screen) {
            (Screen::Frame { .. }, Screen::Frame { .. }) => self.before_grid,
            (from, Screen::Frame { .. }) => Some(from),
            _ => None,
        };
        let there = Self {
            screen,
            before_grid,
            grid_doubt: None,
            is_following: false,
            held: None,
            ..self.clone()
        };
        there.is_possible().then(|| *self = there).is_some()
    }

    /// One screen back, or out of a picture that isn't wanted after all.
    pub fn go_back(&mut self) {
        if std::mem::take(&mut self.is_following) {
            return;
        }
        if self.screen_before_grid().is_some_and(|screen| self.revisit(screen)) {
            return;
        }
        let blank = self.entry.tiles().iter().position(|&tile| tile == Some(0));
        let beside = self.beside.filter(|shot| shot.size() == Some(self.entry.size));
        let photos = self.look.photos();
        self.held = None;
        self.screen = match self.screen {
            Screen::Frame { subject: Subject::Finished, .. } => Screen::Picture,
            Screen::Frame { subject: Subject::Latest, .. } => Screen::Standing,
            Screen::Frame { .. } if photos.is_some() && self.walkthrough.is_some() => {
                Screen::Standing
            }
            Screen::Frame { .. } if photos.is_some() => return self.empty(),
            Screen::Frame { .. } => Screen::Entry,
            Screen::Entry => beside
                .map_or(Screen::Entry, |shot| Screen::Blank { shot, blank: blank.unwrap_or(0) }),
            Screen::Blank { .. } => self.screen,
            Screen::Home => photos
                .map_or(Screen::Entry, |it| Screen::Blank { shot: it.puzzle, blank: it.blank }),
            Screen::Picture => Screen::Home,
            Screen::Standing => Screen::Picture,
        };
    }
}

/// The board with each cell's tile in its home, if that is one to one.
pub fn placed(board: &Board, homes: &[usize]) -> Option<Board> {
    let tile_in = |cell| board.tiles().get(homes.iter().position(|&home| home == cell)?).copied();
    Board::new(board.size(), &(0..homes.len()).map(tile_in).collect::<Option<Vec<_>>>()?).ok()
}

fn within_reach(point: [f32; 2]) -> [f32; 2] {
    point.map(|part| if part.is_nan() { 0.0 } else { part.clamp(-OVERHANG, 1.0 + OVERHANG) })
}
