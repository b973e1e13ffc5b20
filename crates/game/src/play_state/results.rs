//! How the game in play ends: in a win, or by being given up.

use super::PlayState;
use crate::praise::stars;
use crate::win::Finish;
use crate::{Deal, Game, Standing, Win};

impl PlayState {
    /// The player's win, if one is showing. The goal at the end of a playback is none.
    pub fn win(&self) -> Option<Win> {
        let game = self.game();
        let finish = game.finish.as_ref().filter(|_| game.is_won() && !self.is_in_playback())?;
        let standing = match finish.moves.count() == game.move_count() {
            true if finish.is_helped => Standing::Helped,
            true => Standing::Unaided,
            false if game.is_helped => Standing::Helped,
            false => Standing::Replayed,
        };
        let par = game.par();
        let proven = par.filter(|par| par.least == par.most);
        Some(Win {
            standing,
            over_par: proven.map(|par| game.move_count() - par.most),
            stars: stars(game.move_count(), par, standing == Standing::Helped),
        })
    }

    /// Makes the game in play a win, if this is its first arrival at the goal.
    pub(super) fn finish_if_won(&mut self) {
        let game = self.game();
        if !game.is_won() || game.finish.is_some() {
            return;
        }
        let began = game.began.unwrap_or(self.clock.now);
        let is_on_time = game.origin().day().is_some_and(|day| self.is_on_time(day, began));
        let (zone, is_retry) = (is_on_time.then_some(self.clock.zone), self.is_second_try(game));
        let game = self.history.current_mut();
        let moves = game.moves.first(game.move_count());
        game.finish = Some(Finish { moves, is_helped: game.is_helped, zone });
        (game.began, game.is_retry, game.is_abandoned) = (Some(began), is_retry, false);
    }

    /// Files the game in play as given up, if it was shuffled and the player has tried it in this
    /// tab. That stands until it is won after all.
    pub(super) fn abandon(&mut self) {
        let game = self.game();
        let is_left = game.is_tried_here && !game.is_behind && !game.has_ended();
        if is_left && game.origin().level().is_some() {
            let is_retry = self.is_second_try(game);
            let game = self.history.current_mut();
            (game.is_abandoned, game.is_retry) = (true, is_retry);
        }
    }

    /// Whether the player has had a result on a game's board, in any tab.
    pub(super) fn is_second_try(&self, game: &Game) -> bool {
        let is_earlier = |other: &Game| {
            other.id != game.id && other.has_ended() && game.is_another_try_at(other)
        };
        game.is_retry || self.history.all().any(is_earlier)
    }

    /// The kind of game to suggest after a shuffled board was won well.
    pub fn step_up(&self) -> Option<Deal> {
        let (stars, game) = (self.win()?.stars?, self.game());
        let size = game.start().size();
        let played = Deal { size, goal: game.goal(), difficulty: game.origin().level()? };
        played.after_win(stars).filter(|&next| next != self.deal)
    }
}
