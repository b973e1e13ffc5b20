//! Every way to change the board. Each leaves the round before among the recent ones.

use super::deal::{Deal, Difficulty};
use super::history::History;
use super::{Game, Origin, Round};
use crate::board::{Board, Goal};
use crate::error::Result;
use crate::saved::Id;
use crate::shuffle::Shuffler;

impl Game {
    /// What Shuffle deals.
    pub fn deal(&self) -> Deal {
        self.deal
    }

    /// Deals the next board.
    pub fn shuffle(&mut self, shuffler: &mut Shuffler) -> Result<()> {
        dealt(self.deal, shuffler).map(|round| self.move_on_to(round))
    }

    /// The lab sheet's `SHUFFLE`: any solvable board, whatever the level.
    pub fn shuffle_any(&mut self, shuffler: &mut Shuffler) -> Result<()> {
        let deal = Deal { difficulty: Difficulty::Uniform, ..self.deal };
        dealt(deal, shuffler).map(|round| self.move_on_to(round))
    }

    /// Deals a board of another kind, and more of them from now on. The same kind changes nothing,
    /// unless a link has brought another size. Nor does a kind that has no boards.
    pub fn choose_deal(&mut self, deal: Deal, shuffler: &mut Shuffler) -> Result<()> {
        // Only a level that the player can see is refused.
        let deal = if deal.size == self.deal.size { deal } else { deal.fitted() };
        let round = self.round();
        if deal != self.deal || round.origin() == Origin::Link && round.start().size() != deal.size
        {
            let round = dealt(deal, shuffler)?;
            if self.round().is_unfinished() {
                self.interrupt(|game| game.begin(round));
            } else {
                self.begin(round);
            }
            self.deal = deal;
        }
        Ok(())
    }

    /// Sets the level, and leaves the board.
    pub fn prefer(&mut self, difficulty: Difficulty) {
        self.change_deal(Deal { difficulty, ..self.deal });
    }

    /// Starts a round on a board that the player typed.
    pub fn set(&mut self, start: Board, goal: Goal) -> Result<()> {
        self.move_on_to(Round::new(start, goal, Origin::Set)?);
        self.change_deal(self.deal.resized(start.size()));
        Ok(())
    }

    /// Starts a round on a board from another place, where the game in play was out of sight.
    pub fn receive(&mut self, start: Board, goal: Goal) -> Result<()> {
        let round = Round::new(start, goal, Origin::Set)?;
        self.interrupt(|game| game.begin(round));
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
        if (round.start(), round.goal(), round.moves.count()) != (start, goal, 0) {
            let linked = Round::new(start, goal, Origin::Link)?;
            self.interrupt(|game| game.begin(linked));
        }
        Ok(())
    }

    /// Comes back to a link that was opened before: to its game as it was left, if that is at hand.
    pub fn revisit(&mut self, start: Board, goal: Goal) -> Result<()> {
        let is_linked = |round: &&Round| (round.start(), round.goal()) == (start, goal);
        match self.history.all().filter(is_linked).last().map(Round::id) {
            _ if is_linked(&self.round()) => {}
            Some(id) => self.interrupt(|game| game.reopen(id)),
            None => self.open(start, goal)?,
        }
        Ok(())
    }

    /// Starts a round on the goal itself.
    pub fn reset(&mut self) {
        if !self.round().is_free_play() || self.round().move_count() > 0 {
            self.move_on_to(self.round().on_its_goal());
        }
    }

    /// Whether the round has been touched.
    pub fn can_restart(&self) -> bool {
        self.round().moves.count() > 0
    }

    /// Starts the same board again, with the timer at zero.
    pub fn restart(&mut self) {
        if self.can_restart() {
            self.abandon();
            self.begin(self.round().again());
        }
    }

    /// Starts a recorded game's board again.
    pub fn try_again(&mut self, recorded: &Round) {
        self.interrupt(|game| game.begin(recorded.again()));
    }

    /// Whether the player was taken away from a game that is still to be won. Winning a shuffled
    /// board since then shows that they have moved on.
    pub fn can_resume(&self) -> bool {
        let round = self.round();
        let left = self.history.interrupted.and_then(|id| self.history.find(id));
        left.is_some_and(|left| left.id != round.id && left.is_open())
            && (round.origin().level().is_none() || round.finish.is_none())
    }

    /// Goes back to that game, and to dealing its kind.
    pub fn resume(&mut self) {
        if let Some(id) = self.history.interrupted.take() {
            self.reopen(id);
            self.prefer(self.round().origin().level().unwrap_or(self.deal.difficulty));
        }
    }

    /// Goes back to a round that is at hand.
    pub fn reopen(&mut self, id: Id) {
        if let Some(round) = self.history.take(id) {
            self.change_round(|history| history.begin(round));
        }
    }

    /// For a new board that the player asks for with the game in sight, and so gives that up.
    fn move_on_to(&mut self, round: Round) {
        self.abandon();
        self.history.interrupted = None;
        self.begin(round);
    }

    /// Changes the board in a way that gives nothing up, and keeps the way back.
    pub(super) fn interrupt(&mut self, change: impl FnOnce(&mut Self)) {
        let left = self.round();
        let is_visit = matches!(left.origin(), Origin::Link | Origin::Daily(_));
        let is_wanted = left.is_unfinished() || left.is_open() && !is_visit && !self.can_resume();
        let is_game = !left.is_free_play() && left.start().reaches(&left.target());
        let (id, before) = (left.id, self.history.interrupted);
        if is_wanted && is_game {
            self.history.interrupted = Some(id);
        }
        change(self);
        if self.round().id == id {
            self.history.interrupted = before;
        }
    }

    pub(super) fn begin(&mut self, mut round: Round) {
        round.is_helped |= self.was_helped_with(&round);
        round.is_retry = self.is_second_try(&round);
        self.change_round(|history| history.begin(round));
    }

    /// Shuffle goes on with the size and goal of the player's own boards, but not those of a link.
    pub(super) fn change_round(&mut self, change: impl FnOnce(&mut History)) {
        change(&mut self.history);
        self.rounds_shown += 1;
        (self.route, self.is_paused) = (None, false);
        let round = self.history.current();
        let size = round.start().size();
        let deal = match round.origin() {
            Origin::Shuffle(_) => Deal { size, goal: round.goal(), ..self.deal },
            Origin::Set if !round.is_free_play() => self.deal.resized(size),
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

fn dealt(deal: Deal, shuffler: &mut Shuffler) -> Result<Round> {
    Round::new(deal.draw(shuffler)?, deal.goal, Origin::Shuffle(deal.level()))
}
