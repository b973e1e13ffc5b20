//! Answers, as people and their programs write them. Where a text can be read in several ways, the
//! board decides, as few lists of moves are legal. If it can't, the text is refused.

use super::move_words::{Said, TOO_MANY, said};
use super::path::{self, slid};
use super::text::{MAX_TEXT, is_in, normalise};
use crate::board::{Board, Direction, MAX_MOVES};
use crate::error::{Cause, Error, Result, excerpt};

const NO_SOLUTION: &str = "no solution, nosolution, unsolvable, unsolveable, cannot be solved, insolvable, insoluble, not solvable, t solvable, \
    solvable false, solvable no, impossible, not possible, no path, not be solved, t be solved, \
    ไม่มีคำตอบ, แก้ไม่ได้, ไม่มีทางแก้";

/// One entry of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// The blank goes this way.
    Blank(Direction),
    /// This tile slides into the blank.
    Tile(usize),
    /// In a path, a board that no move leads to.
    Jump,
}

impl Move {
    fn on(self, board: &Board) -> Result<Direction> {
        let tile = match self {
            Self::Blank(direction) => return Ok(direction),
            Self::Tile(tile) => tile,
            Self::Jump => return Err(Cause::NotOneMove.into()),
        };
        let slides_it = |&way: &Direction| board.tile_towards(way).map(usize::from) == Some(tile);
        Ok(Direction::ALL.into_iter().find(slides_it).ok_or(Cause::TileNotBeside { tile })?)
    }

    /// The move that is meant if directions are the tile's.
    pub fn flipped(self) -> Self {
        if let Self::Blank(direction) = self { Self::Blank(direction.opposite()) } else { self }
    }
}

/// The moves in an answer, or none if it says that there is no solution. With `tile_moves`, its
/// directions are the tiles', and are turned into the blank's.
pub fn read(text: &str, start: Board, goal: Board, tile_moves: bool) -> Result<Option<Vec<Move>>> {
    if text.len() > MAX_TEXT {
        return Err(Cause::TooLong { limit: MAX_TEXT }.into());
    }
    let judge = Judge { start, goal, tile_moves };
    let said = said(text);
    let has_directions = said.iter().flatten().any(|line| !line.directions.is_empty());
    let listed = said.and_then(|said| {
        if has_directions { judge.directions(&said) } else { judge.tiles(&said, text) }
    });
    let path::Path { boards, has_holes } = path::read(text, start, goal);
    if !has_directions && boards.len() < 2 && start != goal && says_no_solution(text) {
        return Ok(None);
    }
    // A test's report shows the right answer whatever the program did, and a trace every choice.
    let lower = text.to_lowercase();
    let is_report = "expected, possible moves, legal moves, order:, nodes left, moves left)"
        .split(", ")
        .any(|mark| lower.contains(mark));
    if (has_directions && is_report)
        || ((has_directions || boards.len() > 1) && says_no_solution(text))
    {
        return Err(Cause::TwoReadings.into());
    }
    if boards.is_empty() {
        return listed.map(Some);
    }
    let step = |(from, to): (&Board, &Board)| slid(from, to).map_or(Move::Jump, Move::Tile);
    let drawn: Vec<Move> = [&start].into_iter().chain(&boards).zip(&boards).map(step).collect();
    let replay = judge.replay(&drawn);
    if let (Ok(listed), true) = (listed, has_directions) {
        if replay.refusal.is_some() {
            return Ok(Some(listed));
        }
        if !agree(&listed, &replay.played) && judge.replay(&listed).played != replay.played {
            return Err(Cause::TwoReadings.into());
        }
    }
    let is_broken = (has_holes || boards == [goal]) && !replay.ends_on(goal);
    if is_broken { Err(Cause::HoleInPath.into()) } else { Ok(Some(drawn)) }
}

fn says_no_solution(text: &str) -> bool {
    let plain = normalise(text).to_lowercase();
    let words = plain.split(|c: char| c.is_ascii() && !c.is_alphabetic());
    let words =
        words.filter(|word| !word.is_empty()).fold(" ".to_owned(), |all, word| all + word + " ");
    let has = |phrase: &str| {
        words.contains(&format!("{0}{phrase}{0}", if phrase.is_ascii() { " " } else { "" }))
    };
    let says = |phrase| {
        has(phrase)
            && ![format!("not {phrase}"), format!("{phrase} false")].iter().any(|not| has(not))
    };
    let gave_up = "submitted, given, timeout, timed, within, limit".split(", ").any(has);
    is_in(plain.trim(), "-1, none, null, failure")
        || (NO_SOLUTION.split(", ").any(says) && !gave_up)
}

struct Judge {
    start: Board,
    goal: Board,
    tile_moves: bool,
}

impl Judge {
    fn replay(&self, moves: &[Move]) -> Replay {
        Replay::new(self.start, moves.iter().copied())
    }

    fn solves(&self, moves: &[Move]) -> bool {
        self.replay(moves).ends_on(self.goal)
    }

    /// The first reading if it solves the board, or else the only one that is legal.
    fn choose(&self, mut readings: Vec<Vec<Move>>) -> Result<Vec<Move>> {
        let replays: Vec<Replay> = readings.iter().map(|moves| self.replay(moves)).collect();
        let mut legal = (0..replays.len()).filter(|&index| replays[index].refusal.is_none());
        let first = legal.next().unwrap_or_default();
        let differs = legal.any(|other| replays[other].played != replays[first].played);
        if differs && !replays[0].ends_on(self.goal) {
            return Err(Cause::TwoReadings.into());
        }
        Ok(readings.swap_remove(first))
    }

    fn directions(&self, said: &[Said]) -> Result<Vec<Move>> {
        let read =
            |&way: &Direction| Move::Blank(if self.tile_moves { way.opposite() } else { way });
        let said: Vec<&Said> = said.iter().filter(|line| !line.directions.is_empty()).collect();
        let lines: Vec<Vec<Move>> =
            said.iter().map(|line| line.directions.iter().map(read).collect()).collect();
        let moves = lines.concat();
        // The `right` of `I hope this is right` may be no move.
        let is_chat = |line: &&Said| line.directions.len() == 1 && line.prose.len() > 1;
        let is_legend = |line: &&Said| line.directions == Direction::ALL && said.len() > 1;
        if said.iter().any(is_legend)
            || (said.iter().any(is_chat) && said.iter().any(|line| line.prose.is_empty()))
        {
            return Err(Cause::TwoReadings.into());
        }
        // Programs print their solution twice, or one for each method.
        if let Some(whole) =
            lines.iter().find(|line| self.solves(line) && (line.len() > 1 || lines.len() == 2))
            && !self.solves(&moves)
        {
            let is_repeated = moves.chunks(whole.len()).all(|again| again == whole);
            return if is_repeated { Ok(whole.clone()) } else { Err(Cause::TwoReadings.into()) };
        }
        let numbers = said.iter().flat_map(|line| &line.numbers);
        let numbers: Vec<usize> =
            numbers.map(|number| number.parse().unwrap_or(usize::MAX)).collect();
        let counts_up = |first| numbers.iter().copied().eq(first..first + moves.len());
        // Some programs call the blank 0.
        let is_idle = [vec![], vec![moves.len()], vec![0; moves.len()]].contains(&numbers);
        let is_counted = is_idle || counts_up(0) || counts_up(1);
        let mut readings = Vec::from_iter(is_counted.then(|| moves.clone()));
        // A number beside each direction may be the tile that moves, or how often.
        if numbers.len() == moves.len() {
            let tiles: Vec<Move> = numbers.iter().map(|&tile| Move::Tile(tile)).collect();
            let played = self.replay(&tiles).played;
            readings.extend(
                (!played.is_empty() && agree(&moves[..played.len()], &played)).then_some(tiles),
            );
            let repeated =
                moves.iter().zip(numbers).flat_map(|(&step, times)| vec![step; times.min(10)]);
            readings.extend(
                Some(repeated.collect()).filter(|moves: &Vec<_>| !is_counted && self.solves(moves)),
            );
        }
        if readings.is_empty() {
            let before = said.iter().take_while(|line| line.numbers.is_empty()).count();
            return Err(Cause::MixedMoves { index: lines[..before].concat().len() + 1 }.into());
        }
        self.choose(readings)
    }

    /// On a board with only one-digit tiles, `654` is three moves.
    fn tiles(&self, said: &[Said], text: &str) -> Result<Vec<Move>> {
        let mut lines: Vec<&[String]> = said.iter().map(|line| &line.numbers[..]).collect();
        lines.retain(|line| !line.is_empty());
        let unread = |index, text: &str| Cause::NotAMove { index, text: excerpt(text.trim()) };
        let prose = said.iter().find_map(|line| line.prose.first().map(String::as_str));
        let has_figures = text.contains(char::is_numeric) && self.start != self.goal;
        // Pairs in brackets are places, not tiles.
        let is_pair =
            |inside: &&str| inside.split(')').next().is_some_and(|it| it.split(',').count() == 2);
        let has_places = text.split('(').skip(1).filter(is_pair).count() > 1;
        let is_a_count = lines.concat().len() == 1 && text.to_lowercase().contains("number");
        if (lines.is_empty() && (prose.is_some() || has_figures)) || has_places || is_a_count {
            return Err(unread(1, prose.unwrap_or(text)).into());
        }
        let listed = |lines: &[&[String]]| -> Result<Vec<Move>> {
            let is_small = self.start.size().cells() <= 10;
            let words = lines.iter().copied().flatten();
            let tiles = words.flat_map(|word| {
                word.split_inclusive(move |_| is_small).map(move |tile| (word, tile))
            });
            let read = |(index, (word, tile)): (usize, (&String, &str))| match tile.parse() {
                _ if index == MAX_MOVES => Err(TOO_MANY.into()),
                Ok(tile @ 1..100) => Ok(Move::Tile(tile)),
                _ => Err(unread(index + 1, word).into()),
            };
            tiles.enumerate().map(read).collect()
        };
        // A number on the first or the last line may count the others.
        let counted = |(count, rest): (&&[String], _)| {
            listed(rest).ok().filter(|moves| **count == [moves.len().to_string()])
        };
        let mut readings: Vec<_> = [lines.split_first(), lines.split_last()]
            .into_iter()
            .flatten()
            .filter_map(counted)
            .collect();
        let is_one_a_line = lines.iter().all(|line| line.len() == 1);
        match listed(&lines) {
            Ok(all) => readings.insert(if is_one_a_line { 0 } else { readings.len() }, all),
            Err(error) if readings.is_empty() => return Err(error),
            Err(_) => {}
        }
        self.choose(readings)
    }
}

/// Whether directions are those played, be they all the blank's or all the tiles'.
fn agree(listed: &[Move], played: &[Direction]) -> bool {
    let played = || played.iter().map(|&direction| Move::Blank(direction));
    listed.iter().copied().eq(played()) || listed.iter().map(|step| step.flipped()).eq(played())
}

/// Moves made on a board, as far as they could be.
pub struct Replay {
    /// Where they end.
    pub board: Board,
    /// The blank's directions.
    pub played: Vec<Direction>,
    /// Why the next move couldn't be made.
    pub refusal: Option<Error>,
}

impl Replay {
    /// Makes `moves` until one is illegal.
    pub fn new(start: Board, moves: impl IntoIterator<Item = Move>) -> Self {
        let (mut board, mut played) = (start, Vec::new());
        let outcome = moves.into_iter().try_for_each(|step| {
            let direction = step.on(&board)?;
            board = board.moved(direction)?;
            played.push(direction);
            Ok(())
        });
        Self { board, played, refusal: outcome.err() }
    }

    /// Whether all the moves were legal, and end on this board.
    pub fn ends_on(&self, board: Board) -> bool {
        self.refusal.is_none() && self.board == board
    }

    /// Reads a list, all of whose moves must be legal.
    pub fn whole(start: Board, goal: Board, text: &str) -> Result<Self> {
        let unread = || Cause::NotAMove { index: 1, text: excerpt(text) };
        let replay = Self::new(start, read(text, start, goal, false)?.ok_or_else(unread)?);
        match &replay.refusal {
            None => Ok(replay),
            Some(error) => Err(Cause::IllegalMove {
                index: replay.played.len() + 1,
                cause: Box::new(error.cause().clone()),
            }
            .into()),
        }
    }
}

/// `UP → LEFT`, as the lab sheet writes a path.
pub fn path(moves: &[Direction]) -> String {
    moves.iter().map(Direction::to_string).collect::<Vec<_>>().join(" → ")
}
