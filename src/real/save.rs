//! The Real puzzle place as text. `docs/formats.md` describes the format.

use serde::{Deserialize, Serialize};

use super::look::{Look, Shot, in_order};
use super::scanning::Subject;
use super::{Entry, Guide, Real, Screen};
use crate::board::plain::{Plain, from_letters, letters};
use crate::board::{Board, Goal, MAX_CELLS, Size};
use crate::error::Result;
use crate::saved::{self, fields};

const HEADING: &str = "8-puzzle real ";
const VERSION: u32 = 2;

/// What version 2 adds to the entry's line.
#[derive(Default, Serialize, Deserialize)]
struct Scene {
    screen: Screen,
    look: Look,
    beside: Option<Shot>,
    doubtful: Vec<u8>,
}

impl Real {
    /// Text that `load` reads.
    pub fn save(&self) -> String {
        let (size, goal) = (self.entry.size, self.goal);
        let cell = |tap: &Option<u8>| tap.map_or("?".to_owned(), |tile| tile.to_string());
        let taps = self.entry.taps.iter().map(cell).collect::<Vec<_>>().join(" ");
        let role = if self.is_following { "following" } else { "aside" };
        let guides = [save_guide(&self.guide, role), save_guide(&self.earlier, "earlier")].concat();
        let (look, doubtful) = (self.look.clone(), self.doubtful.clone());
        let scene = json(&Scene { screen: self.screen, look, beside: self.beside, doubtful });
        format!(
            "{HEADING}{VERSION}\n{}|{}|{goal}|{taps}|{scene}\n{guides}",
            size.width(),
            size.height()
        )
    }

    /// Reads it whole, or not at all.
    pub fn load(text: &str) -> Result<Self> {
        saved::open(text, HEADING, VERSION, |version, mut lines| {
            let (line, Scene { screen, look, beside, doubtful }) =
                with_json(lines.next()?, version)?;
            let [width, height, goal, taps] = fields(line)[..] else { return None };
            let size = saved::size(width, height)?;
            let entry = Entry { size, taps: load_taps(taps)?, chosen: None };
            let goal = Goal::from_plain(goal).ok()?;
            let mut real = Self { entry, goal, screen, look, beside, doubtful, ..Self::default() };
            for line in lines {
                match (load_guide(line, version)?, &real.guide, &real.earlier) {
                    ((guide, role @ ("following" | "aside")), None, _) => {
                        (real.guide, real.is_following) = (Some(guide), role == "following");
                    }
                    ((guide, "earlier"), Some(_), None) => real.earlier = Some(guide),
                    _ => return None,
                }
            }
            real.is_possible().then_some(real)
        })
    }

    fn is_possible(&self) -> bool {
        let (size, has_pieces) = (self.entry.size, self.look.photos().is_some());
        let is_whole = |shot: Shot| shot.size().is_some() && shot.grid.is_sound();
        let is_on_screen = match self.screen {
            Screen::Entry => !has_pieces,
            Screen::Frame { subject: Subject::Puzzle, shot } => shot.size().is_some(),
            Screen::Frame { shot, .. } => has_pieces && shot.size() == Some(size),
            Screen::Gap { shot, gap } => is_whole(shot) && gap < shot.grid.cells(),
            Screen::Home | Screen::Picture | Screen::Standing => has_pieces,
        };
        is_on_screen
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
        (Look::InOrder | Look::ByHome, Ok(target)) => target == in_order(size, target.blank()),
        (Look::Pieces(photos), Ok(_)) => photos.suit(size),
        _ => false,
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it has no maps")
}

/// A line, and the JSON that ends it from version 2 on.
fn with_json<'a, T: Default + Deserialize<'a>>(
    line: &'a str,
    version: u32,
) -> Option<(&'a str, T)> {
    if version == 1 {
        return Some((line, T::default()));
    }
    let (line, json) = line.rsplit_once('|')?;
    Some((line, serde_json::from_str(json).ok()?))
}

fn save_guide(guide: &Option<Guide>, role: &str) -> String {
    guide.as_ref().map_or(String::new(), |Guide { start, goal, moves, position, look }| {
        format!("{start}|{goal}|{role}|{position}|{}|{}\n", letters(moves), json(look))
    })
}

fn load_taps(text: &str) -> Option<Vec<Option<u8>>> {
    let mut taps = Vec::new();
    for word in text.split_terminator(' ') {
        let tap = if word == "?" { None } else { Some(word.parse().ok()?) };
        if taps.len() == MAX_CELLS || (tap.is_some() && taps.contains(&tap)) {
            return None;
        }
        taps.push(tap);
    }
    Some(taps)
}

fn load_guide(line: &str, version: u32) -> Option<(Guide, &str)> {
    let (line, look) = with_json(line, version)?;
    let [start, goal, role, position, moves] = fields(line)[..] else {
        return None;
    };
    let (start, goal) = (Board::from_plain(start).ok()?, Goal::from_plain(goal).ok()?);
    suits(&look, &goal, start.size()).then_some(())?;
    let guide = Guide::new(start, goal, from_letters(moves)?, look)?;
    let position = position.parse().ok().filter(|&position| position <= guide.moves.len())?;
    Some((Guide { position, ..guide }, role))
}
