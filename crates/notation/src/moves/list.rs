//! Joins runs of moves into the one list that an answer gives.

use std::collections::BTreeMap;

use board::message::excerpt;
use board::replay::Move;
use board::{MAX_MOVES, Result};

use super::phrase::{Doubt, Phrase, Spelling};
use super::tokens::is_misspelt;
use super::{Task, on_line};
use crate::error::AnswerError;

/// The runs that go on from one another.
pub struct MoveList<'a>(Vec<&'a Phrase>);

/// A sentence with one direction is a move if a program printed it again and again.
pub fn settle_sentences(phrases: &mut [Phrase]) {
    let mut counts = BTreeMap::<Vec<String>, usize>::new();
    for phrase in phrases.iter().filter(|phrase| phrase.directions.len() == 1) {
        *counts.entry(phrase.frame.clone()).or_default() += 1;
    }
    // The first move may share its line with a label, or with a prompt if enough words are the same.
    for at in 1..phrases.len() {
        let [first, next] = &mut phrases[at - 1..=at] else { continue };
        let is_first_move = first.directions.len() == 1 && counts[&first.frame] == 1;
        let is_above_next = next.directions.len() == 1 && next.line == first.line + 1;
        let ends = first.frame.iter().rev().zip(next.frame.iter().rev());
        let shared = ends.take_while(|(one, other)| one == other).count();
        let is_longer = first.frame.len() > next.frame.len();
        if is_first_move && is_above_next && is_longer && shared > usize::from(first.needs_company)
        {
            first.frame.clone_from(&next.frame);
        }
    }
    for phrase in phrases.iter_mut().filter(|it| it.directions.len() == 1 && it.doubt.is_some()) {
        if counts[&phrase.frame] > 1 {
            phrase.doubt = None;
        } else if phrase.needs_company {
            (phrase.directions, phrase.numbers) = Default::default();
        }
    }
    // A line that is built like the single move above it, but with another word, is a mistyped move.
    for at in 0..phrases.len() {
        let Some(text) = phrases[at].stray.clone() else { continue };
        let others = phrases[at].frame.iter().filter(|word| **word != text.to_lowercase());
        let line = phrases[at].line;
        let above =
            phrases[..at].last().filter(|it| it.directions.len() == 1 && it.line + 1 >= line);
        if is_misspelt(&text) || above.is_some_and(|above| others.eq(&above.frame)) {
            phrases[at].doubt =
                Some(Doubt { cause: AnswerError::NotAMove { text }, is_grave: true });
        }
    }
}

/// The lists of directions, or those of tiles.
pub fn lists(phrases: &[Phrase], of_directions: bool) -> Vec<MoveList<'_>> {
    let is_run = |it: &&Phrase| match of_directions {
        true => !it.directions.is_empty(),
        false => it.directions.is_empty() && !it.numbers.is_empty(),
    };
    let goes_on = |last: &&Phrase, next: &&Phrase| {
        let is_stepwise = (last.is_single() && next.is_single()) || next.frame == ["step"];
        let is_wrapped = next.frame.is_empty() && next.line <= last.line + 1;
        (is_stepwise && last.frame == next.frame)
            || (is_wrapped && last.spelling[1] == next.spelling[0])
    };
    let runs: Vec<&Phrase> = phrases.iter().filter(is_run).collect();
    runs.chunk_by(goes_on).map(|runs| MoveList(runs.to_vec())).collect()
}

impl MoveList<'_> {
    pub fn line(&self) -> usize {
        self.0[0].line
    }

    /// Whether each move has a line or a label of its own.
    pub fn is_stepwise(&self) -> bool {
        self.0.iter().all(|run| run.is_single())
    }

    /// Whether it is one arrow again and again.
    pub fn is_arrows(&self) -> bool {
        self.0
            .iter()
            .all(|run| run.spelling[0] == Spelling::Arrow && run.directions == self.0[0].directions)
    }

    /// Its directions as they are written.
    pub fn directions(&self) -> Vec<Move> {
        self.0.iter().flat_map(|run| &run.directions).map(|&way| Move::Blank(way)).collect()
    }

    pub fn moves(&self, task: &Task) -> Result<Vec<Move>> {
        let moves = self.read(task)?;
        if task.is_solved_by(&moves) {
            return Ok(moves);
        }
        // Lines that were joined may be one answer printed twice, or two attempts.
        let is_one_part = |last: &&Phrase, next: &&Phrase| {
            last.is_single() && next.is_single() && next.line <= last.line + 1
        };
        let parts: Vec<MoveList> =
            self.0.chunk_by(is_one_part).map(|runs| MoveList(runs.to_vec())).collect();
        let read = |part: &MoveList| part.read(task).ok().filter(|_| parts.len() > 1);
        match parts.iter().filter_map(read).find(|part| task.is_solved_by(part)) {
            Some(part) if part.len() > 1 && moves.chunks(part.len()).all(|it| it == part) => {
                Ok(part)
            }
            Some(_) => {
                Err(on_line(parts[1].line(), AnswerError::TwoAnswers { other: self.line() }))
            }
            None => Ok(moves),
        }
    }

    fn read(&self, task: &Task) -> Result<Vec<Move>> {
        let readings = if self.0[0].directions.is_empty() {
            self.tiles(task)?
        } else {
            self.with_numbers(task)
        };
        if readings.iter().any(|moves| moves.len() > MAX_MOVES) {
            return Err(super::TOO_MANY.into());
        }
        // The first reading if it solves the board, or else the only one that is legal.
        let replays: Vec<_> = readings.iter().map(|moves| task.replay(moves)).collect();
        let mut legal = (0..replays.len()).filter(|&at| replays[at].refusal.is_none());
        let chosen = legal.next().unwrap_or_default();
        let is_settled = legal.all(|other| replays[other].played == replays[chosen].played)
            || replays[0].ends_on(task.goal);
        let numbered = self.0.iter().find(|run| !run.numbers.is_empty()).unwrap_or(&self.0[0]);
        let moves = readings.into_iter().nth(chosen).filter(|_| is_settled);
        moves.ok_or_else(|| on_line(numbered.line, AnswerError::UnclearNumbers))
    }

    /// Numbers among directions may count them, or be the tiles that move, or say how often.
    fn with_numbers(&self, task: &Task) -> Vec<Vec<Move>> {
        let written = self.directions();
        let moves: Vec<Move> =
            written.iter().map(|&it| if task.tile_moves { it.flipped() } else { it }).collect();
        let numbers = self.0.iter().flat_map(|run| &run.numbers);
        let numbers: Vec<usize> = numbers.map(|it| it.parse().unwrap_or(usize::MAX)).collect();
        let counts_up = |first| numbers.iter().copied().eq(first..first + moves.len());
        // Some programs call the blank 0.
        let is_idle = numbers.iter().all(|&number| number == 0)
            || counts_up(0)
            || counts_up(1)
            || (numbers == [moves.len()] && (moves.len() > 3 || task.is_solved_by(&moves)));
        let mut readings = Vec::from_iter(is_idle.then(|| moves.clone()));
        if numbers.len() == moves.len() {
            let tiles: Vec<Move> = numbers.iter().map(|&tile| Move::Tile(tile)).collect();
            let played = task.replay(&tiles).played;
            let agrees = !played.is_empty() && super::agree(&written[..played.len()], &played);
            readings.extend(agrees.then_some(tiles));
            let repeated =
                moves.iter().zip(numbers).flat_map(|(&it, times)| vec![it; times.min(10)]);
            readings.extend(
                Some(repeated.collect()).filter(|it: &Vec<_>| !is_idle && task.is_solved_by(it)),
            );
        }
        readings
    }

    /// A number on the first or the last line may count the others.
    fn tiles(&self, task: &Task) -> Result<Vec<Vec<Move>>> {
        // On a board with only one-digit tiles, `654` is three moves.
        let is_small = task.start.size().cells() <= 10;
        let read = |runs: &[&Phrase]| -> Result<Vec<Move>> {
            let numbers = runs.iter().flat_map(|run| run.numbers.iter().map(|it| (run.line, it)));
            let tiles = numbers.flat_map(|(line, number)| {
                number.split_inclusive(move |_| is_small).map(move |tile| match tile.parse() {
                    Ok(tile @ 1..100) => Ok(Move::Tile(tile)),
                    _ => Err(on_line(line, AnswerError::NotAMove { text: excerpt(number) })),
                })
            });
            tiles.collect()
        };
        let counted = |(count, rest): (&&Phrase, _)| {
            read(rest).ok().filter(|moves| count.numbers == [moves.len().to_string()])
        };
        let mut readings: Vec<_> = [self.0.split_first(), self.0.split_last()]
            .into_iter()
            .flatten()
            .filter_map(counted)
            .collect();
        match read(&self.0) {
            Ok(all) => readings.insert(if self.is_stepwise() { 0 } else { readings.len() }, all),
            Err(error) if readings.is_empty() => return Err(error),
            Err(_) => {}
        }
        Ok(readings)
    }
}
