//! The rounds that a tab knows: those that Undo walks through, and the other stored ones.

use super::Round;
use crate::saved::Id;

/// How many boards Undo reaches back through. The page stores every game, and lists the rest.
pub const MAX_ROUNDS: usize = 50;
/// How many of the latest stay within Undo's reach, even with no work in them.
const LATEST: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct History {
    /// Those that this tab has shown. The one that was played last is at the end.
    pub rounds: Vec<Round>,
    /// Undo and Redo walk this along the rounds.
    pub current: usize,
    /// The rest that the host has handed over. One has the current round's id if that is behind it.
    pub others: Vec<Round>,
    /// The round that the player was taken away from, and may want to go back to.
    pub interrupted: Option<Id>,
}

impl History {
    pub fn new(round: Round) -> Self {
        Self { rounds: vec![round], current: 0, others: Vec::new(), interrupted: None }
    }

    pub fn current(&self) -> &Round {
        &self.rounds[self.current]
    }

    /// For a change that is to be saved.
    pub fn current_mut(&mut self) -> &mut Round {
        let round = &mut self.rounds[self.current];
        round.is_changed = true;
        round
    }

    /// For a change to the moves. If another tab has played on, they are made in a copy.
    pub fn current_to_play(&mut self) -> &mut Round {
        let round = self.current_mut();
        if round.is_behind {
            *round = round.copy(Id::fresh());
        }
        round
    }

    /// This tab's come last, in their order.
    pub fn all(&self) -> impl Iterator<Item = &Round> {
        self.others.iter().chain(&self.rounds)
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Round> {
        self.others.iter_mut().chain(&mut self.rounds)
    }

    /// The latest version of a round.
    pub fn find(&self, id: Id) -> Option<&Round> {
        self.all().find(|round| round.id == id && !round.is_behind)
    }

    /// Removes a round, unless it is the current one.
    pub fn take(&mut self, id: Id) -> Option<Round> {
        if let Some(index) = self.others.iter().position(|round| round.id == id) {
            return Some(self.others.remove(index));
        }
        let index = self.rounds.iter().position(|round| round.id == id)?;
        (index != self.current).then(|| self.remove(index))
    }

    /// Makes the current round the latest, as playing in it does.
    pub fn bring_to_front(&mut self) {
        let round = self.rounds.remove(self.current);
        self.current = self.rounds.len();
        self.rounds.push(round);
    }

    /// Makes a round the current one, so that Undo leads to the one that was showing.
    pub fn begin(&mut self, round: Round) {
        self.bring_to_front();
        self.rounds.push(round);
        self.go_to(self.current + 1);
        self.forget_the_excess();
    }

    /// A round that was behind another tab's is left for that tab's version, if there still is one.
    pub fn go_to(&mut self, index: usize) {
        let left = std::mem::replace(&mut self.current, index);
        if !self.rounds[left].is_behind {
            return;
        }
        let id = self.rounds[left].id;
        match self.others.iter().position(|round| round.id == id) {
            Some(place) => self.rounds[left] = self.others.remove(place),
            None => drop(self.remove(left)),
        }
    }

    /// Takes a round as it is now stored. The board that is showing never changes by that.
    pub fn take_in(&mut self, mut stored: Round) {
        let current = self.current;
        let Some(index) = self.rounds.iter().position(|round| round.id == stored.id) else {
            self.take(stored.id);
            return self.others.push(stored);
        };
        self.others.retain(|round| round.id != stored.id);
        let ours = &mut self.rounds[index];
        if (&ours.moves, ours.move_count()) == (&stored.moves, stored.move_count()) {
            // This tab's timer and its search for par go on between saves.
            if stored.finish.is_none() {
                stored.milliseconds = stored.milliseconds.max(ours.milliseconds);
            }
            stored.narrow(ours.bounds);
            stored.is_tried_here = ours.is_tried_here;
        } else if index == current {
            ours.is_behind = true;
            return self.others.push(stored);
        }
        *ours = stored;
    }

    /// Lets go of a round that the host no longer has at hand.
    pub fn forget(&mut self, id: Id) {
        self.take(id);
        self.rounds[self.current].is_behind |= self.current().id == id;
    }

    /// The oldest goes, but one with no unfinished work in it goes first.
    fn forget_the_excess(&mut self) {
        while self.rounds.len() > MAX_ROUNDS {
            let old = (0..self.rounds.len() - LATEST)
                .filter(|&index| Some(self.rounds[index].id) != self.interrupted);
            let oldest = old.min_by_key(|&index| self.rounds[index].is_unfinished());
            let round = self.remove(oldest.unwrap_or(0));
            // The streak is worked out from the daily puzzles.
            self.others.extend(Some(round).filter(|round| round.origin().day().is_some()));
        }
    }

    fn remove(&mut self, index: usize) -> Round {
        self.current -= usize::from(index < self.current);
        self.rounds.remove(index)
    }
}
