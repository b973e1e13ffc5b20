//! Wins, and the personal bests that they may set.

use serde::{Deserialize, Serialize};

use super::daily::best_of_day;
use super::praise::stars;
use super::records::Group;
use super::{Game, Origin, Round};

/// The fewest moves and the least time for one kind of game. They may come from two wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Best {
    /// The fewest moves.
    pub moves: usize,
    /// The least time.
    pub milliseconds: u32,
}

impl Best {
    /// The better of each figure.
    pub fn with(self, other: Self) -> Self {
        let milliseconds = self.milliseconds.min(other.milliseconds);
        Self { moves: self.moves.min(other.moves), milliseconds }
    }
}

/// What a win counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Standing {
    /// It may be a best, and waits for [`Game::rank`].
    Unranked,
    /// It has just beaten a best.
    Best,
    /// It was the player's own.
    Unaided,
    /// A solution had been shown.
    Helped,
    /// The round had been won before, and was taken back and played another way.
    Replayed,
}

/// A round's first arrival at its goal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Finish {
    pub moves: usize,
    pub standing: Standing,
}

/// The result that is showing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Win {
    /// What it counts for.
    pub standing: Standing,
    /// How many moves were wasted, if par is proven. Only then can it be reviewed.
    pub over_par: Option<usize>,
    /// From one to three, once something is known of par.
    pub stars: Option<u8>,
}

impl Round {
    /// The kind of game whose best this round may set. Bests are stored under it.
    pub fn category(&self) -> Option<String> {
        let size = self.start().size();
        match self.origin() {
            Origin::Set | Origin::Link => None,
            Origin::Shuffle(level) => Some(Group::Shuffled(size, level).key()),
            Origin::Daily(day) => Some(best_of_day(day)),
        }
    }

    /// A best is news once. The round claims nothing when the player comes back to it.
    pub(super) fn settle(&mut self) {
        if let Some(Finish { standing: standing @ (Standing::Best | Standing::Unranked), .. }) =
            &mut self.finish
        {
            *standing = Standing::Unaided;
        }
    }
}

impl Game {
    /// The player's win, if one is showing. The goal at the end of a playback is none.
    pub fn win(&self) -> Option<Win> {
        let round = self.round();
        let finish = round.finish.filter(|_| round.is_won() && !self.is_in_playback())?;
        let standing = match finish.moves == round.move_count() {
            true => finish.standing,
            false if round.is_helped => Standing::Helped,
            false => Standing::Replayed,
        };
        let par = round.par();
        let proven = par.filter(|par| par.least == par.most);
        Some(Win {
            standing,
            over_par: proven.map(|par| round.move_count() - par.most),
            stars: stars(round.move_count(), par, standing == Standing::Helped),
        })
    }

    /// Weighs a win that has just happened against the best of its category, and returns the best
    /// to store. A win is ranked once, and only if it was unaided. A past day's puzzle gets no first
    /// best, as that would count for the streak.
    pub fn rank(&mut self, stored: Option<Best>) -> Option<Best> {
        let is_late = self.round().origin().day().is_some_and(|day| !self.was_won_on(day));
        let round = self.history.current_mut();
        let milliseconds = round.milliseconds;
        let finish = round.finish.as_mut().filter(|end| end.standing == Standing::Unranked)?;
        let ours = Best { moves: finish.moves, milliseconds };
        let old = stored.unwrap_or(ours);
        finish.standing = if old.with(ours) == old { Standing::Unaided } else { Standing::Best };
        (stored.is_some() || !is_late).then_some(old.with(ours))
    }
}
