//! A game that was won or abandoned, as it is kept for good. `docs/formats.md` describes its text.

use super::daily::{Moment, read_moment};
use super::praise::stars;
use super::save::{HELP, TRY, flag, load_par, save_par, word};
use super::{Game, Origin, Par, Round, Standing};
use crate::board::plain::{Plain, from_letters, letters};
use crate::board::{Board, Direction, Goal, MAX_MOVES};
use crate::error::Result;
use crate::saved::{self, fields};

const HEADING: &str = "8-puzzle records ";
const VERSION: u32 = 1;
const OUTCOME: [&str; 2] = ["abandoned", "won"];

/// How a round stands with the records.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Entry {
    /// The player has moved since any record of it.
    Unwritten,
    /// It waits for [`Game::take_records`].
    Owed,
    /// The records lack nothing of it.
    Written,
}

/// One game.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// The time of its first move. With `start`, this tells it from every other game.
    pub began: Moment,
    /// The board that it began with.
    pub start: Board,
    /// Its goal.
    pub goal: Goal,
    /// Where the board came from.
    pub origin: Origin,
    /// Otherwise it was abandoned.
    pub is_won: bool,
    /// Whether a solution had been shown.
    pub is_helped: bool,
    /// Whether it was another try at a board.
    pub is_retry: bool,
    /// The time played.
    pub milliseconds: u32,
    /// Par, as far as it was known.
    pub par: Option<Par>,
    /// The moves, but for those that were undone.
    pub moves: Vec<Direction>,
}

impl Record {
    /// A win's stars.
    pub fn stars(&self) -> Option<u8> {
        stars(self.moves.len(), self.par, self.is_helped).filter(|_| self.is_won)
    }

    /// Whether its moves and time are the player's own, and reach the goal.
    pub fn is_unaided_win(&self) -> bool {
        self.is_won && !self.is_helped
    }

    /// Each tile that slides is a move.
    pub fn tiles_per_second(&self) -> Option<f64> {
        (self.milliseconds > 0)
            .then(|| 1000.0 * self.moves.len() as f64 / f64::from(self.milliseconds))
    }

    /// Text that `load_all` reads.
    pub fn save_all<'a>(records: impl IntoIterator<Item = &'a Self>) -> String {
        let lines: String = records.into_iter().map(Self::save).collect();
        format!("{HEADING}{VERSION}\n{lines}")
    }

    /// Reads all of them, or none. Each is played through, so it is as valid as a game.
    pub fn load_all(text: &str) -> Result<Vec<Self>> {
        saved::open(text, HEADING, VERSION, |_, lines| lines.map(Self::load).collect())
    }

    fn save(&self) -> String {
        let Self { began, start, goal, origin, milliseconds, .. } = self;
        let (outcome, help) = (word(OUTCOME, self.is_won), word(HELP, self.is_helped));
        let (turn, par, moves) =
            (word(TRY, self.is_retry), save_par(self.par), letters(&self.moves));
        format!(
            "{began}|{start}|{goal}|{origin}|{outcome}|{help}|{turn}|{milliseconds}|{par}|{moves}\n"
        )
    }

    fn load(line: &str) -> Option<Self> {
        let [began, start, goal, origin, outcome, help, turn, milliseconds, par, moves] =
            fields(line)[..]
        else {
            return None;
        };
        let record = Self {
            began: read_moment(began)?,
            start: Board::from_plain(start).ok()?,
            goal: Goal::from_plain(goal).ok()?,
            origin: Origin::read(origin)?,
            is_won: flag(OUTCOME, outcome)?,
            is_helped: flag(HELP, help)?,
            is_retry: flag(TRY, turn)?,
            milliseconds: milliseconds.parse().ok()?,
            par: load_par(par)?,
            moves: from_letters(moves).filter(|moves| moves.len() <= MAX_MOVES)?,
        };
        let target = record.goal.board(record.start.size()).ok()?;
        let end = record.start.after(&record.moves).ok()?;
        (record.start != target && (end == target || !record.is_won)).then_some(record)
    }
}

impl Round {
    /// A shuffled game is abandoned by starting another. Its record stands until it is won after all.
    pub(super) fn abandon(&mut self) {
        if self.entry == Entry::Unwritten && self.origin().level().is_some() {
            self.entry = Entry::Owed;
        }
    }

    /// The search for par may outlast a quick win.
    pub(super) fn amend_record(&mut self) {
        let is_showing =
            self.is_won() && self.finish.is_some_and(|end| end.moves == self.move_count());
        if is_showing && self.began.is_some() && !self.start().size().is_small() {
            self.entry = Entry::Owed;
        }
    }

    fn record(&self, began: Moment) -> Record {
        Record {
            began,
            start: self.start(),
            goal: self.goal(),
            origin: self.origin(),
            is_won: self.finish.is_some() && self.is_won(),
            is_helped: self.finish.map_or(self.is_helped, |end| end.standing == Standing::Helped),
            is_retry: self.is_retry,
            milliseconds: self.milliseconds,
            par: self.par(),
            moves: self.moves().to_vec(),
        }
    }
}

impl Game {
    /// Dates what has just happened, and hands over the games that it ended. A host that keeps
    /// records calls this after every change, and before [`Game::rank`].
    pub fn take_records(&mut self, now: Moment) -> Vec<Record> {
        if self.round().entry == Entry::Unwritten {
            self.history.current_mut().began.get_or_insert(now);
        }
        let mut records = Vec::new();
        for round in self.history.rounds.iter_mut().filter(|round| round.entry == Entry::Owed) {
            round.entry = Entry::Written;
            let began = *round.began.get_or_insert(now);
            if let Origin::Daily(day) = round.origin() {
                self.won_days.add_if_on_time(day, began, now);
            }
            records.push(round.record(began));
        }
        records
    }

    /// Starts a recorded game's board again, as Restart would have.
    pub fn try_again(&mut self, record: &Record) -> Result<()> {
        let mut round = Round::new(record.start, record.goal, record.origin)?;
        (round.is_helped, round.is_retry) = (record.is_helped, true);
        self.begin(round);
        Ok(())
    }
}
