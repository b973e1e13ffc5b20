//! A game as text: each round's start and its moves, replayed on load, so a loaded game is as valid
//! as a played one. `docs/formats.md` describes the format.

use super::best::Finish;
use super::history::History;
use super::route::Route;
use super::{Deal, Difficulty, Game, MAX_ROUNDS, Origin, Par, Round, Standing};
use crate::board::plain::{Plain, from_letters, letters};
use crate::board::{Board, Direction, Goal, Size};
use crate::error::Result;
use crate::saved::{self, fields};

const HEADING: &str = "8-puzzle game ";
const VERSION: u32 = 2;

const HELP: [&str; 2] = ["unaided", "helped"];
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
        let days: String = self.helped_days.iter().map(|day| format!(" {day}")).collect();
        let route = self.route.as_ref().map_or(String::new(), save_route);
        let rounds: String = self.history.rounds.iter().map(save_round).collect();
        format!(
            "{HEADING}{VERSION}\n{}\ndeal {}|{}|{goal}|{difficulty}\nhelped{days}\nroute{route}\n{rounds}",
            self.history.current,
            size.width(),
            size.height(),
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
            let rounds: Vec<_> =
                lines.take(MAX_ROUNDS + 1).map(load_round).collect::<Option<_>>()?;
            (current < rounds.len() && rounds.len() <= MAX_ROUNDS).then_some(())?;
            let mut game = Self {
                route: load_route(route, &rounds[current])?,
                history: History { rounds, current },
                deal: deal.unwrap_or(self.deal),
                helped_days: days
                    .split(' ')
                    .skip(1)
                    .map(|day| day.parse().ok())
                    .collect::<Option<_>>()?,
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
    let size = Size::new(width.parse().ok()?, height.parse().ok()?).ok()?;
    let goal = Goal::from_plain(goal).ok().filter(|goal| goal.board(size).is_ok())?;
    Some(Deal { size, goal, difficulty: Difficulty::from_plain(difficulty).ok()? })
}

fn word(words: [&'static str; 2], is_second: bool) -> &'static str {
    words[usize::from(is_second)]
}

fn flag(words: [&str; 2], text: &str) -> Option<bool> {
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
    let origin = match round.origin() {
        Origin::Set => "set".to_owned(),
        Origin::Link => "link".to_owned(),
        Origin::Shuffle(level) => format!("shuffle {level}"),
        Origin::Daily(day) => format!("daily {day}"),
    };
    let letter = |(direction, &joined): (&Direction, &bool)| {
        if joined { direction.letter().to_ascii_lowercase() } else { direction.letter() }
    };
    let moves: String = round.moves.iter().zip(&round.is_joined).map(letter).collect();
    let par = round.bounds.map_or(String::new(), |Par { least, most }| format!("{least} {most}"));
    let finish = round.finish.and_then(|Finish { moves, standing }| {
        let (_, name) = STANDINGS.iter().find(|(known, _)| *known == standing)?;
        Some(format!("{moves} {name}"))
    });
    format!(
        "{}|{}|{origin}|{}|{}|{}|{moves}|{par}|{}|{}\n",
        round.start(),
        round.goal(),
        word(HELP, round.is_helped),
        round.milliseconds,
        round.move_count(),
        finish.unwrap_or_default(),
        word(OWNER, round.is_borrowed),
    )
}

fn load_round(line: &str) -> Option<Round> {
    let [start, goal, origin, help, milliseconds, made, moves, ref since_version_2 @ ..] =
        fields(line)[..]
    else {
        return None;
    };
    let origin = match origin.split_once(' ').unwrap_or((origin, "")) {
        ("set", "") => Origin::Set,
        ("link", "") => Origin::Link,
        ("shuffle", level) => Origin::Shuffle(Difficulty::from_plain(level).ok()?),
        ("daily", day) => Origin::Daily(day.parse().ok()?),
        _ => return None,
    };
    let (start, goal) = (Board::from_plain(start).ok()?, Goal::from_plain(goal).ok()?);
    let mut round = Round::new(start, goal, origin).ok()?;
    round.is_helped = flag(HELP, help)?;
    round.milliseconds = milliseconds.parse().ok()?;

    // Push by push, so that a win is noticed even if it was undone or played past.
    for push in moves.as_bytes().chunk_by(|_, next| next.is_ascii_lowercase()) {
        round.play(&from_letters(str::from_utf8(push).ok()?)?).ok()?;
    }
    round.rewind_to(made.parse().ok().filter(|&made| made <= moves.len())?);
    round.settle();

    match *since_version_2 {
        [] => {}
        [par, finish, owner] => {
            round.is_borrowed = flag(OWNER, owner)?;
            round.finish = None;
            if !par.is_empty() {
                let (least, most) = par.split_once(' ')?;
                round.bounds = Some(Par { least: least.parse().ok()?, most: most.parse().ok()? });
            }
            if !finish.is_empty() {
                let (moves, name) = finish.split_once(' ')?;
                let &(standing, _) = STANDINGS.iter().find(|(_, known)| *known == name)?;
                round.finish = Some(Finish { moves: moves.parse().ok()?, standing });
            }
        }
        _ => return None,
    }
    Some(round)
}
