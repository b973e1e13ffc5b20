//! A win, and what it counts for.

use serde::Serialize;

use super::moves::Moves;
use super::praise::stars;
use super::{Game, Round};

/// What a win counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Standing {
    /// It was the player's own.
    Unaided,
    /// A solution had been shown.
    Helped,
    /// The round had been won before, and was taken back and played another way.
    Replayed,
}

/// A round's first arrival at its goal.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Finish {
    pub moves: Moves,
    pub is_helped: bool,
    /// For a daily puzzle that was won in time for the streak, the player's time zone then.
    pub zone: Option<i32>,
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

impl Game {
    /// The player's win, if one is showing. The goal at the end of a playback is none.
    pub fn win(&self) -> Option<Win> {
        let round = self.round();
        let finish = round.finish.as_ref().filter(|_| round.is_won() && !self.is_in_playback())?;
        let standing = match finish.moves.count() == round.move_count() {
            true if finish.is_helped => Standing::Helped,
            true => Standing::Unaided,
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

    /// Makes the round in play a win, if this is its first arrival at the goal.
    pub(super) fn finish_if_won(&mut self) {
        let round = self.round();
        if !round.is_won() || round.finish.is_some() {
            return;
        }
        let began = round.began.unwrap_or(self.clock.now);
        let is_on_time = round.origin().day().is_some_and(|day| self.is_on_time(day, began));
        let (zone, is_retry) = (is_on_time.then_some(self.clock.zone), self.is_second_try(round));
        let round = self.history.current_mut();
        let moves = round.moves.first(round.move_count());
        round.finish = Some(Finish { moves, is_helped: round.is_helped, zone });
        (round.began, round.is_retry, round.is_abandoned) = (Some(began), is_retry, false);
    }

    /// Files the round in play as given up, if it was shuffled and the player has tried it in this
    /// tab. That stands until it is won after all.
    pub(super) fn abandon(&mut self) {
        let round = self.round();
        let is_left = round.is_tried_here && !round.is_behind && !round.has_ended();
        if is_left && round.origin().level().is_some() {
            let is_retry = self.is_second_try(round);
            let round = self.history.current_mut();
            (round.is_abandoned, round.is_retry) = (true, is_retry);
        }
    }

    /// Whether the player has had a result on a round's board, in any tab.
    pub(super) fn is_second_try(&self, round: &Round) -> bool {
        let is_earlier = |other: &Round| {
            other.id != round.id && other.has_ended() && round.is_another_try_at(other)
        };
        round.is_retry || self.history.all().any(is_earlier)
    }
}
