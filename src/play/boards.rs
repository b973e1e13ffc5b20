//! Every way to change the board. Each leaves the round before among the recent ones.

use super::deal::{Deal, Difficulty};
use super::history::History;
use super::{Game, Origin, Round};
use crate::board::{Board, Goal};
use crate::error::Result;
use crate::shuffle::Shuffler;

impl Game {
    /// What Shuffle deals.
    pub fn deal(&self) -> Deal {
        self.deal
    }

    /// Deals the next board.
    pub fn shuffle(&mut self, shuffler: &mut Shuffler) -> Result<()> {
        self.deal_from(self.deal, shuffler)
    }

    /// The lab sheet's `SHUFFLE`: any solvable board, whatever the level.
    pub fn shuffle_any(&mut self, shuffler: &mut Shuffler) -> Result<()> {
        self.deal_from(Deal { difficulty: Difficulty::Uniform, ..self.deal }, shuffler)
    }

    /// Deals a board of another kind, and more of them from now on. The same kind changes nothing,
    /// and nor does one that has no boards.
    pub fn choose_deal(&mut self, deal: Deal, shuffler: &mut Shuffler) -> Result<()> {
        // Only a level that the player can see is refused.
        let deal = if deal.size == self.deal.size { deal } else { deal.fitted() };
        if deal != self.deal {
            self.deal_from(deal, shuffler)?;
            self.deal = deal;
        }
        Ok(())
    }

    /// Sets the level, and leaves the board.
    pub fn prefer(&mut self, difficulty: Difficulty) {
        self.change_deal(Deal { difficulty, ..self.deal });
    }

    /// Starts a round on a board that the player gave.
    pub fn set(&mut self, start: Board, goal: Goal) -> Result<()> {
        self.begin(Round::new(start, goal, Origin::Set)?);
        self.change_deal(self.deal.resized(start.size()));
        Ok(())
    }

    /// Gives the board that is showing another goal. Later boards keep theirs.
    pub fn aim_for(&mut self, goal: Goal) -> Result<()> {
        let origin = if self.round().origin() == Origin::Link { Origin::Link } else { Origin::Set };
        self.begin(Round::new(self.round().board(), goal, origin)?);
        Ok(())
    }

    /// Gives this board and later ones another goal.
    pub fn set_goal(&mut self, goal: Goal) -> Result<()> {
        self.set(self.round().board(), goal)?;
        self.change_deal(Deal { goal, ..self.deal });
        Ok(())
    }

    /// Opens a linked board, unless it is showing already, untouched.
    pub fn open(&mut self, start: Board, goal: Goal) -> Result<()> {
        let round = self.round();
        if (round.start(), round.goal(), round.moves.len()) != (start, goal, 0) {
            self.begin(Round::new(start, goal, Origin::Link)?);
            self.change_deal(self.deal.resized(start.size()));
        }
        Ok(())
    }

    /// Comes back to a link that was opened before: to its game as it was left, if that is still kept.
    pub fn revisit(&mut self, start: Board, goal: Goal) -> Result<()> {
        let is_linked = |round: &Round| (round.start(), round.goal()) == (start, goal);
        match self.history.rounds.iter().rposition(is_linked) {
            _ if is_linked(self.round()) => {}
            Some(index) => self.reopen(index),
            None => self.open(start, goal)?,
        }
        Ok(())
    }

    /// Starts a round on the goal itself.
    pub fn reset(&mut self) {
        let round = self.round();
        if !round.is_free_play() || round.move_count() > 0 {
            self.begin(Round::towards(round.target(), round.goal(), round.target(), Origin::Set));
        }
    }

    /// Whether the round has been touched.
    pub fn can_restart(&self) -> bool {
        !self.round().moves.is_empty()
    }

    /// Starts the same board again, with the timer at zero.
    pub fn restart(&mut self) {
        let old = self.round();
        if self.can_restart() {
            let mut round = Round::towards(old.start(), old.goal(), old.target(), old.origin());
            (round.bounds, round.is_retry) = (old.bounds, true);
            self.begin(round);
        }
    }

    /// Whether a link or the daily puzzle took the player away from a game.
    pub fn can_resume(&self) -> bool {
        self.history.interrupted().is_some()
    }

    /// Goes back to that game.
    pub fn resume(&mut self) {
        self.reopen(self.history.interrupted().unwrap_or(self.history.current));
    }

    /// Goes back to one of [`Game::recent`].
    pub fn reopen(&mut self, index: usize) {
        if index != self.history.current && index < self.history.rounds.len() {
            self.change_round(|history| history.take_up(index));
        }
    }

    /// Takes in what another tab has played and been shown, so that saving this game over that one
    /// loses nothing.
    pub fn take_in(&mut self, other: &Self) {
        self.history.take_in(&other.history);
        for &day in &other.helped_days {
            self.helped_days.extend(Some(day).filter(|day| !self.helped_days.contains(day)));
        }
        other.won_days.0.iter().for_each(|&day| self.won_days.add(day));
        for round in other.history.rounds.iter().filter(|round| round.is_helped) {
            self.mark_tries_at(round.ends());
        }
        self.share_help();
    }

    /// Takes in a game from another device. It comes into play only if nothing was played here.
    pub fn import(&mut self, mut other: Self) {
        if self.history.rounds.iter().all(Round::is_free_play) {
            std::mem::swap(self, &mut other);
        }
        other.history.trim_to_fit(&self.history);
        self.take_in(&other);
    }

    fn deal_from(&mut self, deal: Deal, shuffler: &mut Shuffler) -> Result<()> {
        self.begin(Round::new(deal.draw(shuffler)?, deal.goal, Origin::Shuffle(deal.level()))?);
        Ok(())
    }

    pub(super) fn begin(&mut self, round: Round) {
        if !round.origin().is_visit() {
            self.history.current_mut().abandon();
        }
        self.change_round(|history| history.begin(round));
        self.share_help();
    }

    pub(super) fn change_round(&mut self, change: impl FnOnce(&mut History)) {
        self.history.current_mut().settle();
        change(&mut self.history);
        self.history.current_mut().is_borrowed = false;
        (self.route, self.is_paused) = (None, false);
        self.follow_the_round();
    }

    /// Shuffle goes on with the size that is being played, and the goal that it was dealt with.
    pub(super) fn follow_the_round(&mut self) {
        let round = self.history.current();
        let size = round.start().size();
        let deal = match round.origin() {
            Origin::Shuffle(_) => Deal { size, goal: round.goal(), ..self.deal },
            Origin::Set | Origin::Link if !round.is_free_play() => self.deal.resized(size),
            _ => self.deal,
        };
        self.change_deal(deal);
    }

    fn change_deal(&mut self, deal: Deal) {
        if deal != self.deal {
            self.deal = deal.fitted();
        }
    }
}
