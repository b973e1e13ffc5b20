//! Two versions of one game, which were changed apart.

use saved::Id;

use crate::Game;

impl Game {
    /// One game with all that both have, unless each has moves or a win that the other lacks.
    pub fn merged(&self, other: &Self) -> Option<Self> {
        let has_all_of = |one: &Self, other: &Self| {
            one.ends() == other.ends()
                && one.moves.directions().starts_with(other.moves.directions())
                && (other.finish.is_none() || one.has_same_win(other))
        };
        let further = match (has_all_of(self, other), has_all_of(other, self)) {
            (true, true) if other.milliseconds > self.milliseconds => other,
            (true, _) => self,
            (_, true) => other,
            _ => return None,
        };
        let mut both = further.clone();
        for one in [self, other] {
            both.is_helped |= one.is_helped;
            both.is_abandoned |= one.is_abandoned && both.finish.is_none();
            both.began = both.began.or(one.began);
            both.narrow(one.bounds);
            if let Some((win, same)) = both.finish.as_mut().zip(one.finish.as_ref()) {
                win.zone = win.zone.or(same.zone);
            }
        }
        Some(both)
    }

    /// This as a copy of `kept`, which can't be merged with it. No result is counted twice.
    pub fn beside(&self, kept: &Self, id: Id) -> Self {
        let mut copy = self.copy(id);
        copy.finish = self.finish.clone().filter(|_| !self.has_same_win(kept));
        copy.is_abandoned = self.is_abandoned && !kept.has_ended();
        copy.is_retry = self.is_retry || kept.has_ended();
        copy
    }

    fn has_same_win(&self, other: &Self) -> bool {
        let both = self.finish.as_ref().zip(other.finish.as_ref());
        both.is_some_and(|(ours, theirs)| ours.moves.directions() == theirs.moves.directions())
            && self.milliseconds == other.milliseconds
    }
}
