//! A game as text: each round's start and its moves, replayed on load, so a loaded game is as valid
//! as a played one. `docs/formats.md` describes the format.

use super::game::MAX_ROUNDS;
use super::{Game, Origin, Round};
use crate::board::{Board, Direction, Goal};
use crate::error::{Cause, Result};

const HEADING: &str = "8-puzzle game ";
const VERSION: u32 = 1;

impl Game {
    /// The game as text that `load` reads.
    pub fn save(&self) -> String {
        let rounds: String = self.rounds.iter().map(save_round).collect();
        format!("{HEADING}{VERSION}\n{}\n{rounds}", self.current)
    }

    /// Reads a saved game whole, or not at all.
    pub fn load(text: &str) -> Result<Self> {
        let mut lines = text.lines();
        match lines.next().and_then(|line| line.strip_prefix(HEADING)?.parse::<u32>().ok()) {
            Some(VERSION) => {}
            Some(VERSION..) => return Err(Cause::NewerSave.into()),
            _ => return Err(Cause::DamagedSave.into()),
        }
        let current = lines.next().and_then(|line| line.parse::<usize>().ok());
        let rounds = lines.take(MAX_ROUNDS + 1).map(load_round).collect::<Option<Vec<_>>>();
        match current.zip(rounds) {
            Some((current, rounds))
                if current < rounds.len() && rounds.len() <= MAX_ROUNDS && text.ends_with('\n') =>
            {
                Ok(Self { rounds, current, route: None })
            }
            _ => Err(Cause::DamagedSave.into()),
        }
    }
}

fn save_round(round: &Round) -> String {
    let origin = match round.origin() {
        Origin::Set => "set".to_owned(),
        Origin::Link => "link".to_owned(),
        Origin::Shuffle(name) => format!("shuffle {name}"),
        Origin::Daily(day) => format!("daily {day}"),
    };
    let letter = |(direction, &joined): (&Direction, &bool)| {
        if joined { direction.letter().to_ascii_lowercase() } else { direction.letter() }
    };
    let moves: String = round.moves.iter().zip(&round.is_joined).map(letter).collect();
    let help = if round.is_helped { "helped" } else { "unaided" };
    format!(
        "{}|{}|{origin}|{help}|{}|{}|{moves}\n",
        round.start(),
        round.goal(),
        round.milliseconds,
        round.move_count()
    )
}

fn load_round(line: &str) -> Option<Round> {
    let [start, goal, origin, help, milliseconds, made, moves] =
        line.split('|').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let (start, goal) = start.parse::<Board>().ok().zip(goal.parse::<Goal>().ok())?;
    let origin = match origin.split_once(' ').unwrap_or((origin, "")) {
        ("set", "") => Origin::Set,
        ("link", "") => Origin::Link,
        ("shuffle", name) if name.bytes().all(|byte| byte.is_ascii_alphanumeric()) => {
            Origin::Shuffle(name.to_owned())
        }
        ("daily", day) => Origin::Daily(day.parse().ok()?),
        _ => return None,
    };
    let mut round = Round::towards(start, goal, goal.board(start.size()).ok()?, origin);
    let direction = |letter: char| {
        Direction::ALL
            .into_iter()
            .find(|direction| direction.letter() == letter.to_ascii_uppercase())
    };
    round.play(&moves.chars().map(direction).collect::<Option<Vec<_>>>()?).ok()?;
    round.is_joined = moves.bytes().map(|letter| letter.is_ascii_lowercase()).collect();
    round.rewind_to(made.parse().ok().filter(|&made| made <= moves.len())?);
    round.milliseconds = milliseconds.parse().ok()?;
    round.is_helped = ["unaided", "helped"].iter().position(|&word| word == help)? == 1;
    Some(round)
}
