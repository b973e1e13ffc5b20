//! Games as they are stored: an entry for each round, and one for what a tab is showing. Moves are
//! replayed as they are read, so a loaded game is as valid as a played one. `docs/storage.md` has the fields.

use serde::Serialize;

use super::daily::{Moment, read_moment};
use super::moves::Moves;
use super::route::Route;
use super::win::Finish;
use super::{Deal, Game, MAX_ROUNDS, Origin, Par, Round};
use crate::board::plain::{from_letters, letters};
use crate::board::{Board, Goal, MAX_MOVES, Size};
use crate::error::{Cause, Result};
use crate::saved::{Fields, Id, VERSION, is_default, number, plain};

/// One round's entry. The host leaves out what is false or null.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SavedGame {
    version: u32,
    id: Id,
    parent: Option<Id>,
    start: Board,
    goal: Goal,
    origin: String,
    began: Option<Moment>,
    milliseconds: u32,
    moves: String,
    #[serde(skip_serializing_if = "is_default")]
    #[cfg_attr(test, ts(optional, as = "Option<usize>"))]
    undone: usize,
    is_helped: bool,
    is_retry: bool,
    is_abandoned: bool,
    won_with: Option<String>,
    is_helped_win: bool,
    zone: Option<i32>,
    par_least: Option<usize>,
    par_most: Option<usize>,
}

/// What a tab is showing.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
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

fn length(text: &str) -> Option<usize> {
    number(text).filter(|&length| length <= MAX_MOVES)
}

fn moves(text: &str) -> Option<Moves> {
    Moves::read(text).filter(|moves| moves.count() <= MAX_MOVES)
}

impl Round {
    /// Its entry.
    pub fn save(&self) -> SavedGame {
        let finish = self.finish.as_ref();
        SavedGame {
            version: VERSION,
            id: self.id,
            parent: self.parent,
            start: self.start(),
            goal: self.goal(),
            origin: self.origin().to_string(),
            began: self.began,
            milliseconds: self.milliseconds,
            moves: self.moves.to_string(),
            undone: self.moves.count() - self.move_count(),
            is_helped: self.is_helped,
            is_retry: self.is_retry,
            is_abandoned: self.is_abandoned,
            won_with: finish.map(|finish| finish.moves.to_string()),
            is_helped_win: finish.is_some_and(|finish| finish.is_helped),
            zone: finish.and_then(|finish| finish.zone),
            par_least: self.bounds.map(|par| par.least),
            par_most: self.bounds.map(|par| par.most),
        }
    }

    /// Reads its entry whole, or not at all.
    pub fn read(entry: &dyn Fields) -> Result<Self> {
        entry.check_version()?;
        let (start, goal): (Board, Goal) =
            (entry.required("start", plain)?, entry.required("goal", plain)?);
        let target = goal.board(start.size()).map_err(|_| Cause::DamagedSave)?;
        let (id, origin) = (entry.required("id", plain)?, entry.required("origin", Origin::read)?);
        let mut round = Self::with_id(id, start, goal, target, origin);
        round.parent = entry.optional("parent", plain)?;
        round.began = entry.optional("began", read_moment)?;
        round.milliseconds = entry.number("milliseconds")?;
        round.is_helped = entry.flag("isHelped")?;
        round.is_retry = entry.flag("isRetry")?;
        round.is_abandoned = entry.flag("isAbandoned")?;
        let bounds = entry.optional("parLeast", length)?.zip(entry.optional("parMost", length)?);
        round.bounds = bounds.map(|(least, most)| Par { least, most });

        round.moves = entry.required("moves", moves)?;
        let undone = entry.optional("undone", length)?.unwrap_or(0);
        let made = round.moves.count().checked_sub(undone).ok_or(Cause::DamagedSave)?;
        let mut is_sound = start.after(round.moves.directions()).is_ok();
        if let Some(moves) = entry.optional("wonWith", moves)? {
            is_sound &= start != target && round.is_solved_by(moves.directions());
            let (is_helped, zone) = (entry.flag("isHelpedWin")?, entry.optional("zone", number)?);
            round.finish = Some(Finish { moves, is_helped, zone });
        }
        if !is_sound {
            return Err(Cause::DamagedSave.into());
        }
        round.go_to(made);
        Ok(round)
    }
}

impl Game {
    /// The rounds that have changed since this was last asked.
    pub fn take_changes(&mut self) -> Vec<SavedGame> {
        // The goal that a first visit opens on is stored once there is something to undo to it.
        let opening = Some(self.round().id)
            .filter(|_| !self.can_undo() && !self.can_redo() && self.round().is_free_play());
        let mut changes = Vec::new();
        for round in self.history.all_mut().filter(|round| Some(round.id) != opening) {
            if std::mem::take(&mut round.is_changed) && !round.is_behind {
                changes.push(round.save());
            }
        }
        changes
    }

    /// Takes a round as it is now stored, whichever tab stored it.
    pub fn take_in(&mut self, stored: Round) {
        if stored.is_helped && self.round().is_another_try_at(&stored) {
            self.history.rounds[self.history.current].is_helped = true;
        }
        self.history.take_in(stored);
    }

    /// Lets go of a round that is no longer at hand. If it is showing, a move makes a copy of it.
    pub fn forget(&mut self, id: Id) {
        self.history.forget(id);
    }

    /// Lets go of a round that the player has deleted. If it is showing, the goal takes its place.
    pub fn delete(&mut self, id: Id) {
        self.forget(id);
        if self.round().id == id {
            self.begin(self.round().on_its_goal());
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
            games: self.history.rounds.iter().map(|round| round.id).collect(),
            current: self.round().id,
            interrupted: self.history.interrupted,
            is_paused: self.is_paused,
            is_tried_here: self.round().is_tried_here,
            route: route.map(|route| letters(&route.moves)),
            route_from: route.map(|route| route.from),
            is_route_shortest: route.is_some_and(|route| route.is_shortest),
            is_route_for_hints: route.is_some_and(|route| route.is_for_hints),
            is_playback: self.is_in_playback(),
        }
    }

    /// Shows what a tab was showing, as far as its rounds have been taken in. `is_own` says
    /// whether it was this tab.
    pub fn restore(&mut self, tab: &dyn Fields, is_own: bool) -> Result<()> {
        tab.check_version()?;
        let size = Size::new(tab.number("width")?, tab.number("height")?);
        let goal: Goal = tab.required("goal", plain)?;
        let size = size.ok().filter(|&size| goal.board(size).is_ok()).ok_or(Cause::DamagedSave)?;
        let deal = Deal { size, goal, difficulty: tab.required("level", plain)? };
        let ids: Vec<Id> = tab.required("games", |list| list.split(',').map(plain).collect())?;
        let (current, interrupted) =
            (tab.required("current", plain)?, tab.optional("interrupted", plain)?);
        let (is_paused, is_tried) = (tab.flag("isPaused")?, tab.flag("isTriedHere")?);
        let route = read_route(tab)?;

        let history = &mut self.history;
        let left = std::mem::take(&mut history.rounds);
        // The goal that a new tab starts on was never stored, and needn't be.
        history
            .others
            .extend(left.into_iter().filter(|round| !round.is_changed && !round.is_behind));
        history.rounds = ids.iter().take(MAX_ROUNDS).filter_map(|&id| history.take(id)).collect();
        let place = history.rounds.iter().position(|round| round.id == current);
        history.current = place.unwrap_or(history.rounds.len());
        if place.is_none() {
            history.rounds.push(deal.at_goal());
        }
        history.interrupted = interrupted;
        let round = &mut history.rounds[history.current];
        round.is_tried_here = is_own && is_tried && place.is_some();
        // Another tab may have played on since.
        self.route = route.filter(|route| route.leads_on(round));
        (self.is_paused, self.deal) = (is_paused && round.is_unfinished(), deal);
        self.rounds_shown += 1;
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
