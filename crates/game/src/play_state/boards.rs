//! Every way to change the board. Each leaves the game before among the recent ones.

use board::{Board, Goal, Result, Size};
use saved::Id;
use solver::shuffle::Shuffler;

use super::history::History;
use crate::deal::{Deal, Difficulty};
use crate::{Game, Origin, PlayState};

impl PlayState {
    /// What Shuffle deals.
    pub fn deal(&self) -> Deal {
        self.deal
    }

    /// Deals the next board.
    pub fn shuffle(&mut self, shuffler: &mut Shuffler) -> Result<()> {
        dealt(self.deal, shuffler).map(|game| self.move_on_to(game))
    }

    /// The lab sheet's `SHUFFLE`: any solvable board, whatever the level.
    pub fn shuffle_any(&mut self, shuffler: &mut Shuffler) -> Result<()> {
        let deal = Deal { difficulty: Difficulty::Uniform, ..self.deal };
        dealt(deal, shuffler).map(|game| self.move_on_to(game))
    }

    /// Deals a board of another kind, and more of them from now on. The same kind changes nothing,
    /// unless a link has brought another size. Nor does a kind that has no boards.
    pub fn choose_deal(&mut self, deal: Deal, shuffler: &mut Shuffler) -> Result<()> {
        // Only a level that the player can see is refused.
        let deal = if deal.size == self.deal.size { deal } else { deal.fitted() };
        let game = self.game();
        if deal != self.deal || game.origin() == Origin::Link && game.start().size() != deal.size {
            let game = dealt(deal, shuffler)?;
            if self.game().is_unfinished() {
                self.interrupt(|play| play.begin(game));
            } else {
                self.begin(game);
            }
            self.deal = deal;
        }
        Ok(())
    }

    /// Sets the level, and leaves the board.
    pub fn prefer(&mut self, difficulty: Difficulty) {
        self.change_deal(Deal { difficulty, ..self.deal });
    }

    /// Starts a game on a board that the player typed.
    pub fn set(&mut self, start: Board, goal: Goal) -> Result<()> {
        self.move_on_to(Game::new(start, goal, Origin::Set)?);
        self.change_deal(self.deal.resized(start.size()));
        Ok(())
    }

    /// Starts a game on a board from another place, where the game in play was out of sight.
    pub fn receive(&mut self, start: Board, goal: Goal) -> Result<()> {
        let game = Game::new(start, goal, Origin::Set)?;
        self.interrupt(|play| play.begin(game));
        Ok(())
    }

    /// Deals a board like those of the lessons, any solvable 4×4, and more of them from now on. The
    /// game in play was out of sight, so it is not given up.
    pub fn deal_after_lessons(&mut self, shuffler: &mut Shuffler) -> Result<()> {
        let deal =
            Deal { size: Size::new(4, 4)?, goal: Goal::Ordered, difficulty: Difficulty::Uniform };
        let game = dealt(deal, shuffler)?;
        self.interrupt(|play| play.begin(game));
        self.deal = deal;
        Ok(())
    }

    /// Gives the board that is showing another goal. Later boards keep theirs.
    pub fn aim_for(&mut self, goal: Goal) -> Result<()> {
        let origin = if self.game().origin() == Origin::Link { Origin::Link } else { Origin::Set };
        self.begin(Game::new(self.game().board(), goal, origin)?);
        Ok(())
    }

    /// Gives this board and later ones another goal.
    pub fn set_goal(&mut self, goal: Goal) -> Result<()> {
        self.set(self.game().board(), goal)?;
        self.change_deal(Deal { goal, ..self.deal });
        Ok(())
    }

    /// Opens a linked board, unless it is showing already, untouched.
    pub fn open(&mut self, start: Board, goal: Goal) -> Result<()> {
        let game = self.game();
        if (game.start(), game.goal(), game.moves.count()) != (start, goal, 0) {
            let linked = Game::new(start, goal, Origin::Link)?;
            self.interrupt(|play| play.begin(linked));
        }
        Ok(())
    }

    /// Comes back to a link that was opened before: to its game as it was left, if that is loaded.
    pub fn revisit(&mut self, start: Board, goal: Goal) -> Result<()> {
        let is_linked = |game: &&Game| (game.start(), game.goal()) == (start, goal);
        match self.history.all().filter(is_linked).last().map(Game::id) {
            _ if is_linked(&self.game()) => {}
            Some(id) => self.interrupt(|play| play.reopen(id)),
            None => self.open(start, goal)?,
        }
        Ok(())
    }

    /// Starts a game on the goal itself.
    pub fn reset(&mut self) {
        if !self.game().is_free_play() || self.game().move_count() > 0 {
            self.move_on_to(self.game().on_its_goal());
        }
    }

    /// Whether the game has been touched.
    pub fn can_restart(&self) -> bool {
        self.game().moves.count() > 0
    }

    /// Starts the same board again, with the timer at zero.
    pub fn restart(&mut self) {
        if self.can_restart() {
            self.abandon();
            self.begin(self.game().again());
        }
    }

    /// Starts a recorded game's board again.
    pub fn try_again(&mut self, recorded: &Game) {
        self.interrupt(|play| play.begin(recorded.again()));
    }

    /// Whether the player was taken away from a game that is still to be won. Winning a shuffled
    /// board since then shows that they have moved on.
    pub fn can_resume(&self) -> bool {
        let game = self.game();
        let left = self.history.interrupted.and_then(|id| self.history.find(id));
        left.is_some_and(|left| left.id != game.id && left.is_still_to_win())
            && (game.origin().level().is_none() || game.finish.is_none())
    }

    /// Goes back to that game, and to dealing its kind.
    pub fn resume(&mut self) {
        if let Some(id) = self.history.interrupted.take() {
            self.reopen(id);
            self.prefer(self.game().origin().level().unwrap_or(self.deal.difficulty));
        }
    }

    /// Goes back to a game that is loaded.
    pub fn reopen(&mut self, id: Id) {
        if let Some(game) = self.history.take(id) {
            self.change_game(|history| history.begin(game));
        }
    }

    /// For a new board that the player asks for with the game in sight, and so gives that up.
    fn move_on_to(&mut self, game: Game) {
        self.abandon();
        self.history.interrupted = None;
        self.begin(game);
    }

    /// Changes the board in a way that gives nothing up, and keeps the way back.
    pub(super) fn interrupt(&mut self, change: impl FnOnce(&mut Self)) {
        let left = self.game();
        let is_visit = matches!(left.origin(), Origin::Link | Origin::Daily(_));
        let is_wanted =
            left.is_unfinished() || left.is_still_to_win() && !is_visit && !self.can_resume();
        let is_game = !left.is_free_play() && left.start().reaches(&left.goal_board());
        let (id, before) = (left.id, self.history.interrupted);
        if is_wanted && is_game {
            self.history.interrupted = Some(id);
        }
        change(self);
        if self.game().id == id {
            self.history.interrupted = before;
        }
    }

    pub(super) fn begin(&mut self, mut game: Game) {
        game.is_helped |= self.was_helped_with(&game);
        game.is_retry = self.is_second_try(&game);
        self.change_game(|history| history.begin(game));
    }

    /// Shuffle goes on with the size and goal of the player's own boards, but not those of a link.
    pub(super) fn change_game(&mut self, change: impl FnOnce(&mut History)) {
        change(&mut self.history);
        self.games_shown += 1;
        (self.route, self.is_paused) = (None, false);
        let game = self.history.current();
        let size = game.start().size();
        let deal = match game.origin() {
            Origin::Shuffle(_) => Deal { size, goal: game.goal(), ..self.deal },
            Origin::Set if !game.is_free_play() => self.deal.resized(size),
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

fn dealt(deal: Deal, shuffler: &mut Shuffler) -> Result<Game> {
    Game::new(deal.draw(shuffler)?, deal.goal, Origin::Shuffle(deal.level()))
}
