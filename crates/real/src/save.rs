//! A real puzzle as it is stored. `docs/storage.md` has the fields.

use board::plain::{from_letters, letters};
use board::{Board, Goal, MAX_CELLS, Result, Size};
use saved::VERSION;
use saved::error::SavedError;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::arranging::Layout;
use crate::look::{FramedPhoto, Look, in_order};
use crate::reading::Doubt;
use crate::scanning::Subject;
use crate::{Real, Screen, TypedBoard, Walkthrough};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Saved {
    version: u32,
    width: usize,
    height: usize,
    tiles: Vec<Option<u8>>,
    goal: Goal,
    goal_before_advice: Option<Goal>,
    screen: Screen,
    before_grid: Option<Screen>,
    look: Look,
    beside: Option<FramedPhoto>,
    doubts: Option<Vec<Doubt>>,
    doubtful: Vec<u8>,
    #[serde(default)]
    shifts: Vec<Board>,
    #[serde(default)]
    set_aside: Vec<Layout>,
    steps: Option<Steps>,
    #[serde(default)]
    is_following: bool,
}

#[derive(Serialize, Deserialize)]
struct Steps {
    start: Board,
    goal: Goal,
    moves: String,
    made: usize,
    look: Look,
}

impl Real {
    /// Its entry.
    pub fn save(&self) -> impl Serialize + use<> {
        let steps = |Walkthrough { start, goal, moves, position, look }| Steps {
            start,
            goal,
            moves: letters(&moves),
            made: position,
            look,
        };
        Saved {
            version: VERSION,
            width: self.entry.size.width(),
            height: self.entry.size.height(),
            tiles: self.entry.taps.clone(),
            goal: self.goal,
            goal_before_advice: self.goal_before_advice,
            screen: self.screen,
            before_grid: self.screen_before_grid(),
            look: self.look.clone(),
            beside: self.beside,
            doubts: self.doubts.clone(),
            doubtful: self.doubtful_pieces.clone(),
            shifts: self.shifts.clone(),
            set_aside: self.set_aside.clone(),
            steps: self.walkthrough.clone().map(steps),
            is_following: self.is_following,
        }
    }

    /// Reads its entry whole, or not at all.
    pub fn read(entry: &Value) -> Result<Self> {
        let real = Self::from_saved(saved::read(entry)?);
        Ok(real.filter(Self::is_possible).ok_or(SavedError::DamagedSave)?)
    }

    fn from_saved(saved: Saved) -> Option<Self> {
        let size = Size::new(saved.width, saved.height).ok()?;
        Some(Self {
            entry: TypedBoard { size, taps: saved.tiles, chosen: None },
            goal: saved.goal,
            goal_before_advice: saved.goal_before_advice,
            walkthrough: saved.steps.map_or(Some(None), |steps| walkthrough_of(steps).map(Some))?,
            is_following: saved.is_following,
            screen: saved.screen,
            look: saved.look,
            beside: saved.beside,
            doubts: saved.doubts,
            doubtful_pieces: saved.doubtful,
            before_grid: saved.before_grid,
            shifts: saved.shifts,
            set_aside: saved.set_aside,
            ..Self::default()
        })
    }

    pub(super) fn is_possible(&self) -> bool {
        let (size, has_pieces) = (self.entry.size, self.look.photos().is_some());
        let is_whole = |shot: FramedPhoto| shot.size().is_some() && shot.grid.is_sound();
        let is_on_screen = match self.screen {
            Screen::Entry => !has_pieces,
            Screen::Frame { subject: Subject::Puzzle, shot } => shot.size().is_some(),
            Screen::Frame { shot, .. } => has_pieces && shot.size() == Some(size),
            Screen::Blank { shot, blank } => is_whole(shot) && blank < shot.grid.cells(),
            Screen::Home | Screen::Picture | Screen::Standing => has_pieces,
        };
        let taps = &self.entry.taps;
        let is_new = |cell: usize| taps[cell].is_none() || !taps[..cell].contains(&taps[cell]);
        let aside = self.set_aside.iter().flat_map(|it| it.shifts.iter().chain([&it.board]));
        let has_photo = self.beside.is_some_and(|shot| shot.size() == Some(size));
        let is_read = |doubts: &Vec<Doubt>| {
            has_photo
                && self.entry.board().is_some()
                && doubts.iter().all(|it| it.cell < size.cells())
        };
        is_on_screen
            && self.doubts.as_ref().is_none_or(is_read)
            && (!has_pieces || self.shifts.iter().chain(aside).all(|board| board.size() == size))
            && taps.len() <= MAX_CELLS
            && (0..taps.len()).all(is_new)
            && (self.walkthrough.is_some() || !self.is_following)
            && (self.goal_before_advice.is_none() || self.look == Look::Numbers)
            // JavaScript can hold no larger name.
            && self.pictures().iter().all(|&name| name < 1 << 53)
            && suits(&self.look, &self.goal, size)
            && self.beside.is_none_or(is_whole)
            && (!has_pieces || self.entry.board().is_some())
    }
}

fn suits(look: &Look, goal: &Goal, size: Size) -> bool {
    match (look, goal.board(size)) {
        (Look::Numbers, _) => true,
        (Look::InOrder | Look::ByHome, Ok(goal_board)) => {
            goal_board == in_order(size, goal_board.blank())
        }
        (Look::Pieces(photos), Ok(_)) => photos.suit(size),
        _ => false,
    }
}

fn walkthrough_of(Steps { start, goal, moves, made, look }: Steps) -> Option<Walkthrough> {
    suits(&look, &goal, start.size()).then_some(())?;
    let walkthrough = Walkthrough::new(start, goal, from_letters(&moves)?, look)?;
    (made <= walkthrough.moves.len()).then_some(Walkthrough { position: made, ..walkthrough })
}
