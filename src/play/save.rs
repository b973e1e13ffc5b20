//! A game as text: each round's start and its moves, replayed on load, so a loaded game is as valid
//! as a played one. `docs/formats.md` describes the format.

use super::best::Finish;
use super::daily::{WonDays, read_day, read_moment};
use super::history::History;
use super::record::Entry;
use super::route::Route;
use super::{Deal, Difficulty, Game, MAX_ROUNDS, Origin, Par, Round, Standing};
use crate::board::plain::{Plain, from_letters, letters};
use crate::board::{Board, Direction, Goal, MAX_MOVES};
use crate::error::Result;
use crate::saved::{self, fields};

const HEADING: &str = "8-puzzle game ";
const VERSION: u32 = 3;

pub(super) const HELP: [&str; 2] = ["unaided", "helped"];
pub(super) const TRY: [&str; 2] = ["first", "again"];
const TIMER: [&str; 2] = ["free", "paused"];
const ENTRIES: [(Entry, &str); 3] =
    [(Entry::Unwritten, "unwritten"), (Entry::Owed, "owed"), (Entry::Written, "written")];
const OWNER: [&str; 2] = ["own", "borrowed"];
const ROUTE_LENGTH: [&str; 2] = ["unproven", "shortest"];
const ROUTE_USE: [&str; 2] = ["shown", "hints"];
const ROUTE_MOVER: [&str; 2] = ["player", "solver"];
const STANDINGS: [(Standing, &str); 4] = [
    (Standing::Unranked, "unranked"),
    (Standing::Best, "best"),
    (Standing::Unaided, "unaided"),
    (Standing::Helped, "helped"),
];

impl Game {
    /// The game as text that `load` reads.
    pub fn save(&self) -> String {
        let Deal { size, goal, difficulty } = self.deal;
        let (helped, won) = (save_days(&self.helped_days), save_days(&self.won_days.0));
        let route = self.route.as_ref().map_or(String::new(), save_route);
        let rounds: String = self.history.rounds.iter().map(save_round).collect();
        format!(
            "{HEADING}{VERSION}\n{}\ndeal {}|{}|{goal}|{difficulty}\nhelped{helped}\nroute{route}\nwon{won}\ntimer {}\n{rounds}",
            self.history.current,
            size.width(),
            size.height(),
            word(TIMER, self.is_paused),
        )
    }

    /// Reads a game that any release saved.
    pub fn load(text: &str) -> Result<Self> {
        let mut game = Self::default();
        game.restore(text).map(|()| game)
    }

    /// Becomes a saved game. Version 1 has no level, which was a setting then, so this game's stays.
    pub fn restore(&mut self, text: &str) -> Result<()> {
        *self = saved::open(text, HEADING, VERSION, |version, mut lines| {
            let current = lines.next()?.parse().ok()?;
            let mut after = |name| lines.next()?.strip_prefix(name);
            let (deal, days, route) = match version {
                1 => (None, "", ""),
                _ => (Some(load_deal(after("deal ")?)?), after("helped")?, after("route")?),
            };
            let (won, is_paused) = match version {
                1 | 2 => ("", false),
                _ => (after("won")?, flag(TIMER, after("timer ")?)?),
            };
            let rounds: Vec<_> =
                lines.take(MAX_ROUNDS + 1).map(load_round).collect::<Option<_>>()?;
            (current < rounds.len() && rounds.len() <= MAX_ROUNDS).then_some(())?;
            let mut game = Self {
                route: load_route(route, &rounds[current])?,
                history: History { rounds, current },
                deal: deal.unwrap_or(self.deal),
                helped_days: load_days(days)?,
                won_days: WonDays(load_days(won).filter(|days| days.is_sorted_by(|a, b| a < b))?),
                is_paused,
            };
            if version == 1 {
                game.upgrade();
            }
            Some(game)
        })?;
        Ok(())
    }

    /// Version 1 had no deal, and kept help only in its rounds.
    fn upgrade(&mut self) {
        let current = self.history.current;
        for index in 0..=current {
            self.history.current = index;
            self.follow_the_round();
        }
        self.share_help();
    }
}

fn load_deal(line: &str) -> Option<Deal> {
    let [width, height, goal, difficulty] = fields(line)[..] else { return None };
    let size = saved::size(width, height)?;
    let goal = Goal::from_plain(goal).ok().filter(|goal| goal.board(size).is_ok())?;
    Some(Deal { size, goal, difficulty: Difficulty::from_plain(difficulty).ok()? })
}

fn save_days(days: &[u32]) -> String {
    days.iter().map(|day| format!(" {day}")).collect()
}

fn load_days(line: &str) -> Option<Vec<u32>> {
    line.split(' ').skip(1).map(read_day).collect()
}

pub(super) fn save_par(par: Option<Par>) -> String {
    par.map_or(String::new(), |Par { least, most }| format!("{least} {most}"))
}

/// The inner option is whether anything is known of par.
pub(super) fn load_par(text: &str) -> Option<Option<Par>> {
    let Some((least, most)) = text.split_once(' ') else { return text.is_empty().then_some(None) };
    let read = |bound: &str| bound.parse().ok().filter(|&bound| bound <= MAX_MOVES);
    Some(Some(Par { least: read(least)?, most: read(most)? }))
}

fn name_of<T: PartialEq>(names: &[(T, &'static str)], value: T) -> &'static str {
    names.iter().find(|(known, _)| *known == value).map_or("", |&(_, name)| name)
}

fn named<T: Copy>(names: &[(T, &str)], name: &str) -> Option<T> {
    Some(names.iter().find(|(_, known)| *known == name)?.0)
}

pub(super) fn word(words: [&'static str; 2], is_second: bool) -> &'static str {
    words[usize::from(is_second)]
}

pub(super) fn flag(words: [&str; 2], text: &str) -> Option<bool> {
    Some(words.iter().position(|&word| word == text)? == 1)
}

fn save_route(route: &Route) -> String {
    format!(
        " {}|{}|{}|{}|{}",
        route.from,
        word(ROUTE_LENGTH, route.is_shortest),
        word(ROUTE_USE, route.is_for_hints),
        word(ROUTE_MOVER, route.is_playback),
        letters(&route.moves)
    )
}

/// The inner option is whether there is a route.
fn load_route(line: &str, round: &Round) -> Option<Option<Route>> {
    if line.is_empty() {
        return Some(None);
    }
    let [from, length, used, mover, moves] = fields(line.strip_prefix(' ')?)[..] else {
        return None;
    };
    let route = Route {
        from: from.parse().ok()?,
        moves: from_letters(moves)?,
        is_shortest: flag(ROUTE_LENGTH, length)?,
        is_for_hints: flag(ROUTE_USE, used)?,
        is_playback: flag(ROUTE_MOVER, mover)?,
    };
    let ahead = route.moves.strip_prefix(round.moves().get(route.from..)?)?;
    round.is_solved_by(ahead).then_some(Some(route))
}

fn save_round(round: &Round) -> String {
    let letter = |(direction, &joined): (&Direction, &bool)| {
        if joined { direction.letter().to_ascii_lowercase() } else { direction.letter() }
    };
    let moves: String = round.moves.iter().zip(&round.is_joined).map(letter).collect();
    let finish =
        round.finish.map(|end| format!("{} {}", end.moves, name_of(&STANDINGS, end.standing)));
    format!(
        "{}|{}|{}|{}|{}|{}|{moves}|{}|{}|{}|{}|{}|{}\n",
        round.start(),
        round.goal(),
        round.origin(),
        word(HELP, round.is_helped),
        round.milliseconds,
        round.move_count(),
        save_par(round.bounds),
        finish.unwrap_or_default(),
        word(OWNER, round.is_borrowed),
        round.began.map(|began| began.to_string()).unwrap_or_default(),
        name_of(&ENTRIES, round.entry),
        word(TRY, round.is_retry),
    )
}

fn load_round(line: &str) -> Option<Round> {
    let [start, goal, origin, help, milliseconds, made, moves, ref since_version_2 @ ..] =
        fields(line)[..]
    else {
        return None;
    };
    let (start, goal) = (Board::from_plain(start).ok()?, Goal::from_plain(goal).ok()?);
    let mut round = Round::new(start, goal, Origin::read(origin)?).ok()?;
    round.is_helped = flag(HELP, help)?;
    round.milliseconds = milliseconds.parse().ok()?;

    // Push by push, so that a win is noticed even if it was undone or played past.
    for push in moves.as_bytes().chunk_by(|_, next| next.is_ascii_lowercase()) {
        round.play(&from_letters(str::from_utf8(push).ok()?)?).ok()?;
    }
    round.rewind_to(made.parse().ok().filter(|&made| made <= moves.len())?);
    round.settle();
    // A win from before there were records has no date, so it gets none.
    if round.finish.is_some() {
        round.entry = Entry::Written;
    }

    let [par, finish, owner, ref since_version_3 @ ..] = *since_version_2 else {
        return since_version_2.is_empty().then_some(round);
    };
    (round.bounds, round.is_borrowed) = (load_par(par)?, flag(OWNER, owner)?);
    round.finish = None;
    if !finish.is_empty() {
        let (moves, name) = finish.split_once(' ')?;
        round.finish =
            Some(Finish { moves: moves.parse().ok()?, standing: named(&STANDINGS, name)? });
    }

    let [began, entry, turn] = *since_version_3 else {
        return since_version_3.is_empty().then_some(round);
    };
    round.began = if began.is_empty() { None } else { Some(read_moment(began)?) };
    (round.entry, round.is_retry) = (named(&ENTRIES, entry)?, flag(TRY, turn)?);
    Some(round)
}
