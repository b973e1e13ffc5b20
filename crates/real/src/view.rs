//! The Real puzzle place, for drawing.

use board::advice::Position;
use board::{Board, Failure, Goal};
use serde::Serialize;
use vision::GridDoubt;

use crate::entry::Cells;
use crate::look::{FramedPhoto, Look, Photos};
use crate::reading::Doubt;
use crate::scanning::Subject;
use crate::{Real, Screen, Stage, Walkthrough};

/// All that the Real puzzle place shows.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RealView {
    screen: Screen,
    /// Whether the puzzle has none before it.
    is_first_screen: bool,
    /// What a new picture would be of.
    subject: Subject,
    cells: Cells,
    /// The number on each tile.
    labels: Vec<u8>,
    /// The entry with those numbers, once it is whole.
    text: Option<String>,
    /// The goal as it is chosen. Where the blank belongs is asked apart.
    goal: Goal,
    /// The numbers as they end, in reading order.
    ending: Vec<u8>,
    blank_home: usize,
    is_by_home: bool,
    /// Once every cell is filled, and the goal fits.
    position: Option<Position>,
    /// Why the goal doesn't fit.
    misfit: Option<Failure>,
    /// The photo that the numbers are from.
    beside: Option<FramedPhoto>,
    /// What is left to check, if they were read from it.
    doubts: Option<Vec<Doubt>>,
    /// Where the blank probably is in the next picture of the pieces.
    expected_blank: usize,
    /// The inner lines of the grid being fitted, unless its corners are such as no board has.
    lines: Option<Vec<[[f32; 2]; 2]>>,
    /// Why that grid is showing, if nobody asked for it.
    grid_doubt: Option<GridDoubt>,
    arrangement: Option<Arrangement>,
    /// Its steps, once it has some.
    stage: Option<Stage>,
    /// Whether they are showing, rather than the screen.
    is_following: bool,
    /// Whether there is anything in it to keep.
    has_work: bool,
}

/// The pieces of a picture.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Arrangement {
    photos: Photos,
    /// The board in the first photo.
    seen: Board,
    /// The one whose pieces can be swapped.
    board: Board,
    /// The cell whose piece is taken up.
    held: Option<usize>,
    doubtful: Vec<u8>,
    /// Whether so many are that the two pictures may not be of one puzzle.
    is_misfit: bool,
    /// The pairs of tiles that are most easily mixed up.
    alike: Vec<[u8; 2]>,
    /// Two that look the same, if swapping them would bring the picture within reach.
    twins: Option<[u8; 2]>,
    /// Whether the board is only guessed from the pieces' edges.
    is_guess: bool,
    /// The guess, and what it would be if it is wrapped round.
    shifts: Vec<Board>,
    /// The other cells that the blank's home has been in.
    homes_tried: Vec<usize>,
}

impl Real {
    /// The place as it stands.
    pub fn view(&self) -> RealView {
        let labels = self.look.labels(&self.goal_board());
        let row = |row: &[u8]| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
        RealView {
            screen: self.screen,
            is_first_screen: self.is_at_first_screen(),
            subject: self.subject(),
            cells: self.entry.cells(&labels),
            text: self.numbers().map(|numbers| {
                numbers.chunks(self.entry.size.width()).map(row).collect::<Vec<_>>().join("/")
            }),
            goal: if self.look == Look::Numbers { self.goal } else { Goal::Ordered },
            ending: self
                .goal_board()
                .tiles()
                .iter()
                .map(|&tile| labels[usize::from(tile)])
                .collect(),
            blank_home: self.goal_board().blank(),
            is_by_home: self.look == Look::ByHome,
            position: self.position(),
            misfit: self.goal.board(self.entry.size).err().as_ref().map(Failure::from),
            beside: self.beside.filter(|shot| shot.size() == Some(self.entry.size)),
            doubts: self.doubts.clone(),
            expected_blank: match (self.screen, self.subject(), self.entry.board()) {
                (Screen::Blank { shot, .. }, ..) => shot.grid.cells() - 1,
                (_, Subject::Latest, Some(board)) => board.blank(),
                _ => self.goal_board().blank(),
            },
            lines: match self.screen {
                Screen::Frame { shot, .. } if shot.grid.is_sound() => Some(shot.grid.lines()),
                _ => None,
            },
            grid_doubt: self.grid_doubt,
            arrangement: self.arrangement(),
            labels,
            stage: self.walkthrough.as_ref().map(Walkthrough::stage),
            is_following: self.is_following,
            has_work: self.has_work(),
        }
    }

    fn arrangement(&self) -> Option<Arrangement> {
        let (photos, board) = self.look.photos().zip(self.arranged())?;
        let is_guess =
            matches!(self.screen, Screen::Home | Screen::Picture) && photos.finished.is_none();
        Some(Arrangement {
            photos: photos.clone(),
            seen: photos.seen(),
            board,
            held: self.held,
            doubtful: self.doubtful_pieces.clone(),
            is_misfit: !is_guess && self.doubtful_pieces.len() * 3 > board.size().cells() * 2,
            alike: photos.alike(),
            twins: self.twins(),
            is_guess,
            shifts: self.shifts.clone(),
            homes_tried: self.set_aside.iter().map(|layout| layout.board.blank()).collect(),
        })
    }

    fn position(&self) -> Option<Position> {
        let mut position = Position::new(self.entry.board()?, self.goal).ok()?;
        // The named goals are of no use to someone who has said how their puzzle ends.
        if let Some(why) = position.unsolvable.as_mut().filter(|_| self.look != Look::Numbers) {
            (why.other_goal, why.doubts_goal) = (None, false);
        }
        Some(position)
    }
}
