//! Keeps a tab in step with the stored games, and stores what it is showing.

use board::plain::{from_letters, letters};
use board::{Goal, Result, Size};
use saved::error::SavedError;
use saved::{Fields, Id, VERSION, plain};
use serde::Serialize;

use super::PlayState;
use super::route::Route;
use crate::SavedGame;
use crate::{Deal, Game, MAX_GAMES};

/// What a tab is showing.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SavedTab {
    version: u32,
    width: usize,
    height: usize,
    goal: Goal,
    level: String,
    games: Vec<Id>,
    current: Id,
    interrupted: Option<Id>,
    is_paused: bool,
    is_tried_here: bool,
    route: Option<String>,
    route_from: Option<usize>,
    is_route_shortest: bool,
    is_route_for_hints: bool,
    is_playback: bool,
}

impl PlayState {
    /// The games that have changed since this was last asked.
    pub fn take_changes(&mut self) -> Vec<SavedGame> {
        // The goal that a first visit opens on is stored once there is something to undo to it.
        let opening = Some(self.game().id)
            .filter(|_| !self.can_undo() && !self.can_redo() && self.game().is_free_play());
        let mut changes = Vec::new();
        for game in self.history.all_mut().filter(|game| Some(game.id) != opening) {
            if std::mem::take(&mut game.is_changed) && !game.is_behind {
                changes.push(game.save());
            }
        }
        changes
    }

    /// Takes a game as it is now stored, whichever tab stored it.
    pub fn load_game(&mut self, stored: Game) {
        if stored.is_helped && self.game().is_another_try_at(&stored) {
            self.history.games[self.history.current].is_helped = true;
        }
        self.history.load_game(stored);
    }

    /// Lets go of a game that was deleted or archived. If it is showing, a move makes a copy of it.
    pub fn forget(&mut self, id: Id) {
        self.history.forget(id);
    }

    /// Lets go of a game that the player has deleted. If it is showing, the goal takes its place.
    pub fn delete(&mut self, id: Id) {
        self.forget(id);
        if self.game().id == id {
            self.begin(self.game().on_its_goal());
        }
    }

    /// What this tab is showing.
    pub fn save(&self) -> SavedTab {
        let (Deal { size, goal, difficulty }, route) = (self.deal, self.route.as_ref());
        SavedTab {
            version: VERSION,
            width: size.width(),
            height: size.height(),
            goal,
            level: difficulty.to_string(),
            games: self.history.games.iter().map(|game| game.id).collect(),
            current: self.game().id,
            interrupted: self.history.interrupted,
            is_paused: self.is_paused,
            is_tried_here: self.game().is_tried_here,
            route: route.map(|route| letters(&route.moves)),
            route_from: route.map(|route| route.from),
            is_route_shortest: route.is_some_and(|route| route.is_shortest),
            is_route_for_hints: route.is_some_and(|route| route.is_for_hints),
            is_playback: self.is_in_playback(),
        }
    }

    /// Shows what a tab was showing, as far as its games have been taken in. `is_own` says
    /// whether it was this tab.
    pub fn restore(&mut self, tab: &dyn Fields, is_own: bool) -> Result<()> {
        tab.check_version()?;
        let size = Size::new(tab.number("width")?, tab.number("height")?);
        let goal: Goal = tab.required("goal", plain)?;
        let size =
            size.ok().filter(|&size| goal.board(size).is_ok()).ok_or(SavedError::DamagedSave)?;
        let deal = Deal { size, goal, difficulty: tab.required("level", plain)? };
        let ids: Vec<Id> = tab.required("games", |list| list.split(',').map(plain).collect())?;
        let (current, interrupted) =
            (tab.required("current", plain)?, tab.optional("interrupted", plain)?);
        let (is_paused, is_tried) = (tab.flag("isPaused")?, tab.flag("isTriedHere")?);
        let route = read_route(tab)?;

        let history = &mut self.history;
        let left = std::mem::take(&mut history.games);
        // The goal that a new tab starts on was never stored, and needn't be.
        history.others.extend(left.into_iter().filter(|game| !game.is_changed && !game.is_behind));
        history.games = ids.iter().take(MAX_GAMES).filter_map(|&id| history.take(id)).collect();
        let place = history.games.iter().position(|game| game.id == current);
        history.current = place.unwrap_or(history.games.len());
        if place.is_none() {
            history.games.push(deal.at_goal());
        }
        history.interrupted = interrupted;
        let game = &mut history.games[history.current];
        game.is_tried_here = is_own && is_tried && place.is_some();
        // Another tab may have played on since.
        self.route = route.filter(|route| route.leads_on(game));
        (self.is_paused, self.deal) = (is_paused && game.is_unfinished(), deal);
        self.games_shown += 1;
        Ok(())
    }
}

fn read_route(tab: &dyn Fields) -> Result<Option<Route>> {
    let Some(moves) = tab.optional("route", from_letters)? else { return Ok(None) };
    Ok(Some(Route {
        from: tab.number("routeFrom")?,
        moves,
        is_shortest: tab.flag("isRouteShortest")?,
        is_for_hints: tab.flag("isRouteForHints")?,
        is_playback: tab.flag("isPlayback")?,
    }))
}
