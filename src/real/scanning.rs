//! From a photo to a board: fitting a grid to it, and marking its gap.

use serde::{Deserialize, Serialize};

use super::findings::{Fit, Likeness};
use super::look::{Look, Photos, Shot};
use super::{Entry, Real};
use crate::board::{Board, Size};

/// How far outside its picture a corner may be, as a board that is cut close needs.
const OVERHANG: f32 = 0.05;

/// What a picture is of.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Subject {
    /// A puzzle to solve.
    Puzzle,
    /// How it should look.
    Finished,
    /// The same puzzle, after losing the way.
    Latest,
}

/// What shows while no guide does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(tag = "name", rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
#[allow(missing_docs, reason = "the fields are named for their types")]
pub enum Screen {
    /// The keypad.
    #[default]
    Entry,
    /// Fitting a grid to a picture.
    Frame { subject: Subject, shot: Shot },
    /// Marking the gap in it.
    Gap { shot: Shot, gap: usize },
    /// Saying where the gap belongs.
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
            Screen::Entry | Screen::Gap { .. } => Subject::Puzzle,
            Screen::Home | Screen::Picture => Subject::Finished,
            Screen::Standing => Subject::Latest,
        }
    }

    /// Shows a new picture, with the grid that is proposed for it.
    pub fn frame(&mut self, mut shot: Shot) {
        let subject = self.subject();
        shot.grid.corners = shot.grid.corners.map(within_reach);
        if shot.size().is_some_and(|size| subject == Subject::Puzzle || size == self.entry.size) {
            // A puzzle that has lost its way may be photographed again, and a first picture may be replaced.
            let is_entered =
                self.screen == Screen::Entry && self.guide.is_none() && self.has_work();
            let is_taken = self.is_following || self.look.photos().is_some() || is_entered;
            if subject == Subject::Puzzle && is_taken {
                self.start_another();
            }
            self.screen = Screen::Frame { subject, shot };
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
        if let Screen::Frame { subject, shot: Shot { grid, .. } } = &mut self.screen {
            grid.corners.rotate_left(1);
            if *subject == Subject::Puzzle {
                (grid.width, grid.height) = (grid.height, grid.width);
            }
        }
    }

    /// Takes the grid with the gap that is proposed, or a tap on another.
    pub fn mark_gap(&mut self, cell: usize) {
        let (shot, gap) = match (self.screen, self.look.photos()) {
            (Screen::Frame { subject: Subject::Puzzle, shot }, Some(known))
                if known.puzzle.has_same_pieces(&shot) =>
            {
                (shot, known.gap)
            }
            (Screen::Frame { subject: Subject::Puzzle, shot } | Screen::Gap { shot, .. }, _) => {
                (shot, cell)
            }
            _ => return,
        };
        if shot.grid.is_sound() && gap < shot.grid.cells() {
            self.screen = Screen::Gap { shot, gap };
        }
    }

    /// On to the keypad, with the gap filled in and the photo beside it.
    pub fn take_numbers(&mut self) {
        let Screen::Gap { shot, gap } = self.screen else { return };
        let size = shot.size().expect("a shot's size was checked");
        // A numbered puzzle's goal stays, as this may be a new photo of it.
        if self.look.photos().is_some() {
            self.leave_steps();
            self.empty();
        }
        self.drop_advice();
        self.resize(size);
        let taps = (0..size.cells()).map(|cell| (cell == gap).then_some(0)).collect();
        (self.entry, self.beside) = (Entry { size, taps, chosen: None }, Some(shot));
        self.screen = Screen::Entry;
    }

    /// On to the picture, with a first guess. Coming this way again with the same pieces keeps all since.
    pub fn take_pieces(&mut self, guess: &Fit, likeness: Likeness) {
        let Screen::Gap { shot: puzzle, gap } = self.screen else { return };
        if let Look::Pieces(known) = &mut self.look
            && known.gap == gap
            && known.puzzle.has_same_pieces(&puzzle)
        {
            known.puzzle = puzzle;
        } else {
            let photos = Photos { puzzle, gap, likeness, finished: None, latest: None };
            let seen = photos.seen();
            let Some(target) = placed(&seen, guess).filter(|_| photos.suit(seen.size())) else {
                return;
            };
            self.leave_steps();
            self.goal_before_advice = None;
            (self.entry, self.look, self.beside) = (seen.into(), Look::Pieces(photos.into()), None);
            self.settle_on(target, guess);
        }
        self.screen = Screen::Home;
    }

    /// One screen back, or out of a picture that isn't wanted after all.
    pub fn go_back(&mut self) {
        let photos = self.look.photos();
        self.held = None;
        self.screen = match self.screen {
            Screen::Frame { subject: Subject::Finished, .. } => Screen::Picture,
            Screen::Frame { subject: Subject::Latest, .. } => Screen::Standing,
            Screen::Frame { .. } if photos.is_some() && self.guide.is_some() => Screen::Standing,
            Screen::Frame { .. } if photos.is_some() => return self.empty(),
            Screen::Frame { .. } | Screen::Entry => Screen::Entry,
            Screen::Gap { shot, .. } => Screen::Frame { subject: Subject::Puzzle, shot },
            Screen::Home => {
                photos.map_or(Screen::Entry, |it| Screen::Gap { shot: it.puzzle, gap: it.gap })
            }
            Screen::Picture => Screen::Home,
            Screen::Standing => Screen::Picture,
        };
    }
}

/// The board with each tile where `fit` sends it, if that is one to one.
pub fn placed(board: &Board, fit: &Fit) -> Option<Board> {
    let tile_in =
        |cell| board.tiles().get(fit.homes.iter().position(|&home| home == cell)?).copied();
    Board::new(board.size(), &(0..fit.homes.len()).map(tile_in).collect::<Option<Vec<_>>>()?).ok()
}

fn within_reach(point: [f32; 2]) -> [f32; 2] {
    point.map(|part| if part.is_nan() { 0.0 } else { part.clamp(-OVERHANG, 1.0 + OVERHANG) })
}
