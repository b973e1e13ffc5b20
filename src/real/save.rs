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
        let role = if self.is_following { "following" } else { "aside" };
        let guides = [save_guide(&self.guide, role), save_guide(&self.earlier, "earlier")].concat();
        format!("{HEADING}{VERSION}\n{}|{}|{goal}|{taps}\n{guides}", size.width(), size.height())
    }

    /// Reads it whole, or not at all.
    pub fn load(text: &str) -> Result<Self> {
        saved::open(text, HEADING, VERSION, |_, mut lines| {
            let [width, height, goal, taps] = fields(lines.next()?)[..] else { return None };
            let size = Size::new(width.parse().ok()?, height.parse().ok()?).ok()?;
            let entry = Entry { size, taps: load_taps(taps)?, chosen: None };
            let mut real = Self { entry, goal: Goal::from_plain(goal).ok()?, ..Self::default() };
            for line in lines {
                match (load_guide(line)?, &real.guide, &real.earlier) {
                    ((guide, role @ ("following" | "aside")), None, _) => {
                        (real.guide, real.is_following) = (Some(guide), role == "following");
                    }
                    ((guide, "earlier"), Some(_), None) => real.earlier = Some(guide),
                    _ => return None,
                }
            }
            Some(real)
        })
    }
}

fn save_guide(guide: &Option<Guide>, role: &str) -> String {
    guide.as_ref().map_or(String::new(), |Guide { start, goal, moves, position }| {
        format!("{start}|{goal}|{role}|{position}|{}\n", letters(moves))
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

fn load_guide(line: &str) -> Option<(Guide, &str)> {
    let [start, goal, role, position, moves] = fields(line)[..] else {
        return None;
    };
    let (start, goal) = (Board::from_plain(start).ok()?, Goal::from_plain(goal).ok()?);
    let guide = Guide::new(start, goal, from_letters(moves)?)?;
    let position = position.parse().ok().filter(|&position| position <= guide.moves.len())?;
    Some((Guide { position, ..guide }, role))
}
