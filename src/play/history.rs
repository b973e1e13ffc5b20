//! The rounds that are kept. No move, new board or other tab ever writes over one.

use super::{Origin, Round};

/// How many rounds are kept.
pub const MAX_ROUNDS: usize = 50;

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
        self.forget_the_excess(None);
    }

    /// The round that a link or the daily puzzle took the player away from, unless it is won.
    pub fn interrupted(&self) -> Option<usize> {
        let is_visit = |round: &Round| matches!(round.origin(), Origin::Link | Origin::Daily(_));
        let (round, earlier) = (self.current(), &self.rounds[..self.current]);
        let is_reopened = round.origin() == Origin::Link && round.moves.is_empty();
        let index = earlier.iter().rposition(|other| {
            (is_reopened || other.start() != round.start())
                && (!is_visit(other) || other.is_unfinished())
        })?;
        let left = &earlier[index];
        let has_a_game = !left.is_solved() && left.finish.is_none();
        (is_visit(round) && has_a_game && left.start().reaches(&left.target())).then_some(index)
    }

    /// Takes in the rounds of another tab that hold anything that these don't.
    pub fn take_in(&mut self, other: &Self) {
        for (index, theirs) in other.rounds.iter().enumerate().rev() {
            let matters =
                !theirs.moves.is_empty() || (index == other.current && !theirs.is_free_play());
            if !matters || self.rounds.iter().any(|ours| ours.goes_on_from(theirs)) {
                continue;
            }
            let is_older_copy =
                |&place: &usize| place != self.current && theirs.goes_on_from(&self.rounds[place]);
            let mut copy = theirs.clone();
            copy.settle();
            match (0..self.rounds.len()).rfind(is_older_copy) {
                Some(place) => {
                    copy.is_helped |= self.rounds[place].is_helped;
                    self.rounds[place] = copy;
                }
                None => {
                    self.rounds.insert(0, copy);
                    self.current += 1;
                }
            }
        }
        self.forget_the_excess(Some(other.current()));
    }

    /// The oldest goes, but one with no unfinished work in it goes first, unless it is recent.
    /// The round in play in another tab stays, although it is taken in as the oldest.
    fn forget_the_excess(&mut self, theirs: Option<&Round>) {
        while self.rounds.len() > MAX_ROUNDS {
            let copy = theirs
                .and_then(|theirs| self.rounds.iter().rposition(|ours| ours.goes_on_from(theirs)));
            let kept = [Some(self.current), self.interrupted(), copy];
            let old = (0..MAX_ROUNDS - 5).filter(|&index| !kept.contains(&Some(index)));
            let index = old.min_by_key(|&index| self.rounds[index].is_unfinished()).unwrap_or(0);
            self.rounds.remove(index);
            self.current -= usize::from(index < self.current);
        }
    }
}
