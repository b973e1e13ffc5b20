//! The rounds that are kept. A move or a new board never writes over one.

use super::{Origin, Round};

/// How many rounds are kept.
pub const MAX_ROUNDS: usize = 50;
/// How many of the latest stay, even with no work in them.
const LATEST: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct History {
    /// The one that was played last is at the end.
    pub rounds: Vec<Round>,
    /// Undo and Redo walk this along the rounds.
    pub current: usize,
}

impl History {
    pub fn current(&self) -> &Round {
        &self.rounds[self.current]
    }

    pub fn current_mut(&mut self) -> &mut Round {
        &mut self.rounds[self.current]
    }

    /// Makes a round the current one and the latest, so that Undo leads to the one that was showing.
    pub fn take_up(&mut self, index: usize) {
        let round = self.rounds.remove(index);
        if index != self.current {
            let showing = self.rounds.remove(self.current - usize::from(index < self.current));
            self.rounds.push(showing);
        }
        self.current = self.rounds.len();
        self.rounds.push(round);
    }

    pub fn begin(&mut self, round: Round) {
        self.rounds.push(round);
        self.take_up(self.rounds.len() - 1);
        self.forget_the_excess();
    }

    /// The round that a link or the daily puzzle took the player away from, unless it is won.
    pub fn interrupted(&self) -> Option<usize> {
        let is_visit = |round: &Round| round.origin().is_visit();
        let (round, earlier) = (self.current(), &self.rounds[..self.current]);
        let is_reopened = round.origin() == Origin::Link && round.moves.is_empty();
        let index = earlier.iter().rposition(|other| {
            (is_reopened || other.start() != round.start())
                && (!is_visit(other) || other.is_unfinished())
        })?;
        let left = &earlier[index];
        (is_visit(round) && left.is_open() && left.start().reaches(&left.target())).then_some(index)
    }

    /// Takes in the rounds of another tab that hold anything that these don't.
    pub fn take_in(&mut self, other: &Self) {
        let others = (0..other.rounds.len()).filter(|&index| index != other.current);
        let mut old_count = 0;
        for index in others.chain([other.current]) {
            let (theirs, is_in_play) = (&other.rounds[index], index == other.current);
            let matters = !theirs.moves.is_empty() || (is_in_play && !theirs.is_free_play());
            if !matters || self.rounds.iter().any(|ours| ours.supersedes(theirs)) {
                continue;
            }
            let mut copy = theirs.clone();
            copy.is_borrowed = true;
            copy.settle();
            let is_outdated = |&place: &usize| {
                let ours = &self.rounds[place];
                let is_another_try = || other.rounds.iter().any(|kept| kept.is_same_play(ours));
                place != self.current && theirs.supersedes(ours) && !is_another_try()
            };
            let outdated = (0..self.rounds.len()).rfind(is_outdated);
            if let Some(place) = outdated {
                copy.is_helped |= self.remove(place).is_helped;
            }
            // Their latest join ours, but Undo still leads to the board that this tab showed before.
            let is_latest = is_in_play || index + LATEST >= other.rounds.len();
            let latest = self.rounds.len().saturating_sub(2);
            let place = if is_latest { latest } else { old_count.min(latest) };
            let place = place.max(outdated.unwrap_or(0));
            old_count += 1;
            self.rounds.insert(place, copy);
            self.current += usize::from(place <= self.current);
        }
        self.forget_the_excess();
    }

    /// Drops the oldest rounds, until the rest would fit among `other`'s with no unfinished game lost.
    pub fn trim_to_fit(&mut self, other: &Self) {
        let taken = other.rounds.iter().filter(|round| round.is_unfinished()).count();
        let room = (MAX_ROUNDS - 2 * LATEST).saturating_sub(taken);
        self.take_up(self.current);
        while self.rounds.len() > room.max(1) {
            let old = 0..self.rounds.len() - 1;
            self.remove(old.min_by_key(|&index| self.rounds[index].is_unfinished()).unwrap_or(0));
        }
    }

    /// The oldest goes, but one with no unfinished work in it goes first. However many boards are
    /// shuffled, the daily puzzle keeps its progress or its result.
    fn forget_the_excess(&mut self) {
        while self.rounds.len() > MAX_ROUNDS {
            let played = (0..self.rounds.len()).filter(|&at| !self.rounds[at].moves.is_empty());
            let newest_daily =
                played.filter_map(|at| Some((self.rounds[at].origin().day()?, at))).max();
            let kept = [Some(self.current), self.interrupted(), newest_daily.map(|(_, at)| at)];
            let old = (0..self.rounds.len() - LATEST).filter(|&index| !kept.contains(&Some(index)));
            self.remove(old.min_by_key(|&index| self.rounds[index].is_unfinished()).unwrap_or(0));
        }
    }

    fn remove(&mut self, index: usize) -> Round {
        self.current -= usize::from(index < self.current);
        self.rounds.remove(index)
    }
}
