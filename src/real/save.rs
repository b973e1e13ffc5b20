//! The Real puzzle place as text. `docs/formats.md` describes the format.

use super::{Entry, Guide, Real};
use crate::board::plain::{Plain, from_letters, letters};
use crate::board::{Board, Goal, MAX_CELLS, Size};
use crate::error::Result;
use crate::saved::{self, fields};

const HEADING: &str = "8-puzzle real ";
const VERSION: u32 = 1;

impl Real {
    /// Text that `load` reads.
    pub fn save(&self) -> String {
        let (size, goal) = (self.entry.size, self.goal);
        let cell = |tap: &Option<u8>| tap.map_or("?".to_owned(), |tile| tile.to_string());
        let taps = self.entry.taps.iter().map(cell).collect::<Vec<_>>().join(" ");
        let guide = self.guide.as_ref().map_or(String::new(), |guide| {
            let showing = if self.is_following { "following" } else { "aside" };
            let Guide { start, goal, moves, position } = guide;
            format!("{start}|{goal}|{showing}|{position}|{}\n", letters(moves))
        });
        format!("{HEADING}{VERSION}\n{}|{}|{goal}|{taps}\n{guide}", size.width(), size.height())
    }

    /// Reads it whole, or not at all.
    pub fn load(text: &str) -> Result<Self> {
        saved::open(text, HEADING, VERSION, |_, mut lines| {
            let [width, height, goal, taps] = fields(lines.next()?)[..] else { return None };
            let size = Size::new(width.parse().ok()?, height.parse().ok()?).ok()?;
            let entry = Entry { size, taps: load_taps(taps)?, chosen: None };
            let (guide, is_following) = match lines.next() {
                Some(line) => load_guide(line).map(|(guide, is_shown)| (Some(guide), is_shown))?,
                None => (None, false),
            };
            let goal = Goal::from_plain(goal).ok()?;
            lines.next().is_none().then_some(Self { entry, goal, guide, is_following })
        })
    }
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

fn load_guide(line: &str) -> Option<(Guide, bool)> {
    let [start, goal, showing @ ("following" | "aside"), position, moves] = fields(line)[..] else {
        return None;
    };
    let (start, goal) = (Board::from_plain(start).ok()?, Goal::from_plain(goal).ok()?);
    let guide = Guide::new(start, goal, from_letters(moves)?)?;
    let position = position.parse().ok().filter(|&position| position <= guide.moves.len())?;
    Some((Guide { position, ..guide }, showing == "following"))
}
