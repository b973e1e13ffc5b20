//! The games that a tab knows: those that Undo walks through, and the other stored ones.

use saved::Id;

use crate::Game;

/// How many boards Undo reaches back through. The page stores every game, and lists the rest.
pub const MAX_GAMES: usize = 50;
/// How many of the latest stay within Undo's reach, even with no work in them.
const LATEST: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct History {
    /// Those that this tab has shown. The one that was played last is at the end.
    pub games: Vec<Game>,
    /// Undo and Redo walk this along the games.
    pub current: usize,
    /// The other stored games. One may be another tab's newer version of the current game.
    pub others: Vec<Game>,
    /// The game that the player was taken away from, and may want to go back to.
    pub interrupted: Option<Id>,
}

impl History {
    pub fn new(game: Game) -> Self {
        Self { games: vec![game], current: 0, others: Vec::new(), interrupted: None }
    }

    pub fn current(&self) -> &Game {
        &self.games[self.current]
    }

    /// For a change that is to be saved.
    pub fn current_mut(&mut self) -> &mut Game {
        let game = &mut self.games[self.current];
        game.is_changed = true;
        game
    }

    /// For a change to the moves. If another tab has played on, they are made in a copy.
    pub fn current_to_play(&mut self) -> &mut Game {
        let game = self.current_mut();
        if game.is_behind {
            *game = game.copy(Id::fresh());
        }
        game
    }

    /// This tab's come last, in their order.
    pub fn all(&self) -> impl Iterator<Item = &Game> {
        self.others.iter().chain(&self.games)
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Game> {
        self.others.iter_mut().chain(&mut self.games)
    }

    /// The latest version of a game.
    pub fn find(&self, id: Id) -> Option<&Game> {
        self.all().find(|game| game.id == id && !game.is_behind)
    }

    /// Removes a game, unless it is the current one.
    pub fn take(&mut self, id: Id) -> Option<Game> {
        if let Some(index) = self.others.iter().position(|game| game.id == id) {
            return Some(self.others.remove(index));
        }
        let index = self.games.iter().position(|game| game.id == id)?;
        (index != self.current).then(|| self.remove(index))
    }

    /// Makes the current game the latest, as playing in it does.
    pub fn bring_to_front(&mut self) {
        let game = self.games.remove(self.current);
        self.current = self.games.len();
        self.games.push(game);
    }

    /// Makes a game the current one, so that Undo leads to the one that was showing.
    pub fn begin(&mut self, game: Game) {
        self.bring_to_front();
        self.games.push(game);
        self.go_to(self.current + 1);
        self.forget_the_excess();
    }

    /// A game that was behind another tab's is left for that tab's version, if there still is one.
    pub fn go_to(&mut self, index: usize) {
        let left = std::mem::replace(&mut self.current, index);
        if !self.games[left].is_behind {
            return;
        }
        let id = self.games[left].id;
        match self.others.iter().position(|game| game.id == id) {
            Some(place) => self.games[left] = self.others.remove(place),
            None => drop(self.remove(left)),
        }
    }

    /// Takes a game as it is now stored. The board that is showing never changes by that.
    pub fn load_game(&mut self, mut stored: Game) {
        let current = self.current;
        let Some(index) = self.games.iter().position(|game| game.id == stored.id) else {
            self.take(stored.id);
            return self.others.push(stored);
        };
        self.others.retain(|game| game.id != stored.id);
        let ours = &mut self.games[index];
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

    /// Lets go of a game that is no longer stored, or has been archived.
    pub fn forget(&mut self, id: Id) {
        self.take(id);
        self.games[self.current].is_behind |= self.current().id == id;
    }

    /// The oldest goes, but one with no unfinished work in it goes first.
    fn forget_the_excess(&mut self) {
        while self.games.len() > MAX_GAMES {
            let old = (0..self.games.len() - LATEST)
                .filter(|&index| Some(self.games[index].id) != self.interrupted);
            let oldest = old.min_by_key(|&index| self.games[index].is_unfinished());
            let game = self.remove(oldest.unwrap_or(0));
            // The streak is worked out from the daily puzzles.
            self.others.extend(Some(game).filter(|game| game.origin().day().is_some()));
        }
    }

    fn remove(&mut self, index: usize) -> Game {
        self.current -= usize::from(index < self.current);
        self.games.remove(index)
    }
}
