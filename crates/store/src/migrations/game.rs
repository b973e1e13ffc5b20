//! The old texts of the game and of the records. Both had a line for each game, with `|` between its fields.

use board::plain::from_letters;
use board::{Board, Goal, Result};
use game::daily::{Timestamp, read_day};
use game::{Game, PlayState};
use saved::{Id, number, plain};
use serde::Serialize;
use serde_json::{Value, json};

use super::{fields, flag, open};
use crate::kind::{entry_of, id_from};

const HELP: [&str; 2] = ["unaided", "helped"];
const TRY: [&str; 2] = ["first", "again"];

/// A game, with the fields of its new entry.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct OldGame {
    pub start: String,
    pub goal: String,
    pub origin: String,
    pub began: Option<Timestamp>,
    pub milliseconds: u32,
    pub moves: String,
    pub undone: Option<usize>,
    pub is_helped: bool,
    pub is_retry: bool,
    pub is_abandoned: bool,
    pub won_with: Option<String>,
    pub is_helped_win: bool,
    pub zone: Option<i32>,
    pub par_least: Option<u32>,
    pub par_most: Option<u32>,
}

/// What was stored as `game`.
pub struct Save {
    pub games: Vec<OldGame>,
    pub current: usize,
    /// The entry of what Play is showing, but for its ids.
    pub tab: Value,
    pub helped_days: Vec<u32>,
    pub won_days: Vec<u32>,
}

impl OldGame {
    /// Its entry, as it is written before it is checked.
    pub fn entry(&self, id: Id) -> Value {
        let mut entry = entry_of(self);
        (entry["version"], entry["id"]) = (json!(1), json!(id));
        entry["changed"] = json!(self.began.unwrap_or(0));
        entry
    }

    /// A game was known by its start and the time of its first move. In version 1 it had no time.
    pub fn identity(&self) -> String {
        match self.began {
            Some(began) => format!("{began}|{}", self.start),
            None => format!("{}|{}|{}", self.start, self.goal, self.origin),
        }
    }

    pub fn to_game(&self) -> Option<Game> {
        Game::read(&self.entry(id_from(""))).ok()
    }

    fn with_par(mut self, text: &str) -> Option<Self> {
        if !text.is_empty() {
            let (least, most) = text.split_once(' ')?;
            (self.par_least, self.par_most) = (Some(number(least)?), Some(number(most)?));
        }
        Some(self)
    }

    /// The counts of moves after which a push ended on the goal.
    fn arrivals(&self) -> Option<Vec<usize>> {
        let (start, goal): (Board, Goal) = (plain(&self.start)?, plain(&self.goal)?);
        let (mut board, mut arrivals) = (start, Vec::new());
        for (index, direction) in from_letters(&self.moves)?.into_iter().enumerate() {
            board = board.moved(direction).ok()?;
            let is_in_push =
                self.moves.as_bytes().get(index + 1).is_some_and(u8::is_ascii_lowercase);
            if board.is_goal(&goal) && board != start && !is_in_push {
                arrivals.push(index + 1);
            }
        }
        Some(arrivals)
    }

    fn give_to_solver(&mut self, from: usize) {
        if from < self.moves.len() && !self.moves.contains('(') {
            self.moves.insert(from, '(');
            self.moves.push(')');
        }
    }
}

/// Each line is `began|start|goal|origin|won or abandoned|help|try|milliseconds|par|moves`.
pub fn read_records(text: &str) -> Result<Vec<OldGame>> {
    open(text, "records", &[1], |_, lines| lines.map(read_record).collect())
}

fn read_record(line: &str) -> Option<OldGame> {
    let [began, start, goal, origin, outcome, help, turn, time, par, moves] = fields(line)[..]
    else {
        return None;
    };
    let (is_won, is_helped) = (flag(["abandoned", "won"], outcome)?, flag(HELP, help)?);
    let old = OldGame {
        start: start.to_owned(),
        goal: goal.to_owned(),
        origin: origin.to_owned(),
        began: Some(number(began)?),
        milliseconds: number(time)?,
        moves: moves.to_owned(),
        is_helped,
        is_retry: flag(TRY, turn)?,
        is_abandoned: !is_won,
        won_with: is_won.then(|| moves.to_owned()),
        is_helped_win: is_won && is_helped,
        ..OldGame::default()
    };
    old.with_par(par).filter(|old| old.to_game().is_some())
}

/// The index of the game in play, in version 3 five lines that each begin with their name, and the games.
pub fn read_save(text: &str, level: Option<&str>) -> Result<Save> {
    open(text, "game", &[1, 3], |version, mut lines| {
        let current: usize = number(lines.next()?)?;
        let mut after =
            |name| if version == 1 { Some("") } else { lines.next()?.strip_prefix(name) };
        let [deal, helped, route, won, timer] =
            ["deal ", "helped", "route", "won", "timer "].map(&mut after);
        let mut games: Vec<_> =
            lines.map(|line| read_game(line, version)).collect::<Option<_>>()?;
        let mut tab = match version {
            1 => guess_deal(games.get(..=current)?, level)?,
            _ => read_deal(deal?)?,
        };
        tab["isPaused"] = json!(version > 1 && flag(["free", "paused"], timer?)?);
        read_route(route?, &mut tab, games.get_mut(current)?)?;
        (tab["version"], tab["games"], tab["current"]) = (json!(1), json!([Id(0)]), json!(Id(0)));
        PlayState::default().restore(&tab, false).ok()?;
        games.iter().try_for_each(|old| old.to_game().map(drop))?;
        let days = |line: &str| line.split(' ').skip(1).map(read_day).collect::<Option<_>>();
        Some(Save { games, current, tab, helped_days: days(helped?)?, won_days: days(won?)? })
    })
}

/// `start|goal|origin|help|milliseconds|moves made|moves`, and in version 3
/// `|par|first win|owner|began|state of its record|try`.
fn read_game(line: &str, version: u32) -> Option<OldGame> {
    let [start, goal, origin, help, time, made, moves, ref rest @ ..] = fields(line)[..] else {
        return None;
    };
    let mut old = OldGame {
        start: start.to_owned(),
        goal: goal.to_owned(),
        origin: origin.to_owned(),
        milliseconds: number(time)?,
        moves: moves.to_owned(),
        undone: Some(moves.len().checked_sub(number(made)?)?).filter(|&undone| undone > 0),
        is_helped: flag(HELP, help)?,
        ..OldGame::default()
    };
    let arrivals = old.arrivals()?;
    if version == 1 && rest.is_empty() {
        old.won_with = arrivals.first().map(|&count| moves[..count].to_owned());
        old.is_helped_win = old.is_helped && old.won_with.is_some();
        return Some(old);
    }

    let [par, win, _, began, record, turn] = *rest else { return None };
    old.began = if began.is_empty() { None } else { Some(number(began)?) };
    old.is_retry = flag(TRY, turn)?;
    let has_record = flag(["unwritten", "written"], &record.replace("owed", "written"))?;
    if let Some((count, standing)) = win.split_once(' ') {
        // After Undo and other moves, only the record has those of the win.
        let count = number(count).filter(|count| arrivals.contains(count));
        old.won_with = count.map(|count| moves[..count].to_owned());
        old.is_helped_win = standing == "helped" && old.won_with.is_some();
    } else if has_record && old.began.is_none() {
        old.give_to_solver(0);
    } else {
        old.is_abandoned = has_record;
    }
    old.with_par(par).filter(|_| version == 3)
}

fn read_deal(line: &str) -> Option<Value> {
    let [width, height, goal, level] = fields(line)[..] else { return None };
    let (width, height): (u8, u8) = (number(width)?, number(height)?);
    Some(json!({ "width": width, "height": height, "goal": goal, "level": level }))
}

/// Version 1 dealt the size of its latest board, and the goal of its latest shuffle.
fn guess_deal(games: &[OldGame], level: Option<&str>) -> Option<Value> {
    let mut deal = PlayState::default().deal();
    for game in games.iter().filter_map(OldGame::to_game) {
        if game.origin().day().is_none() && game.start() != game.goal_board() {
            deal = deal.resized(game.start().size());
        }
        if game.origin().level().is_some() {
            deal.goal = game.goal();
        }
    }
    let level = level.and_then(plain).unwrap_or(deal.difficulty);
    read_deal(&format!("{}|{}|{}|{level}", deal.size.width(), deal.size.height(), deal.goal))
}

/// Nothing, or ` moves before it|shortest or unproven|hints or shown|player or solver|moves`.
fn read_route(line: &str, tab: &mut Value, game: &mut OldGame) -> Option<()> {
    let Some(line) = line.strip_prefix(' ') else { return line.is_empty().then_some(()) };
    let [from, length, used, mover, moves] = fields(line)[..] else { return None };
    let (from, is_playback): (usize, _) = (number(from)?, flag(["player", "solver"], mover)?);
    (tab["route"], tab["routeFrom"]) = (json!(moves), json!(from));
    tab["isRouteShortest"] = json!(flag(["unproven", "shortest"], length)?);
    tab["isRouteForHints"] = json!(flag(["shown", "hints"], used)?);
    tab["isPlayback"] = json!(is_playback);
    if is_playback && game.moves.get(from..).is_some_and(|rest| moves.starts_with(rest)) {
        game.give_to_solver(from);
    }
    Some(())
}
