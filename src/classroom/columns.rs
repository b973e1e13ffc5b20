//! Which of a class list's columns is which, by what they hold and by their titles.

use serde::{Deserialize, Serialize};

use super::list::{LONG_CELL, List, is_board};
use crate::board::{Board, Direction, Goal};
use crate::error::{Cause, Failure, Result, excerpt};
use crate::notation::Problem;
use crate::notation::moves::{self, Move, Replay};
use crate::notation::sheet::{BOARD_TITLES, GOAL_TITLES, says};

const MOVES_TITLES: &str = "moves, solution, answer, path, response, submission, การเดิน, คำตอบ";
const KEY_TITLES: &str = "key, expected, correct, model, reference, เฉลย";
const NAME_TITLES: [&str; 3] = ["name", "ชื่อ", "student"];

/// How many rows a preview shows.
const PREVIEWED: usize = 5;

/// The column of each role, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[allow(missing_docs, reason = "the names say it")]
pub struct Columns {
    pub name: Option<usize>,
    pub board: Option<usize>,
    pub goal: Option<usize>,
    pub moves: Option<usize>,
}

/// The top of a list, and how it would be read.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Preview {
    /// Empty where a column has none.
    titles: Vec<String>,
    rows: Vec<Vec<String>>,
    columns: Columns,
    /// Why the board or the moves have no column yet.
    doubt: Option<Failure>,
}

impl List {
    /// How many columns there are. Any cells beyond a header's last title are spilt moves.
    pub fn width(&self) -> usize {
        let filled = |fields: &[String]| {
            fields.iter().rposition(|field| !field.trim().is_empty()).map_or(0, |last| last + 1)
        };
        let rows = self.sample.iter().filter(|fields| fields.iter().any(|field| is_board(field)));
        let shortest = rows.map(Vec::len).min().unwrap_or_default();
        let used = self.sample.iter().map(|fields| filled(fields)).max().unwrap_or_default();
        if self.header.is_empty() {
            shortest.min(used.max(3))
        } else {
            self.header.len().min(used).max(filled(&self.header))
        }
    }

    /// A column's title, if it has one.
    pub fn title(&self, column: usize) -> &str {
        self.header.get(column).map_or("", |title| title.trim())
    }

    /// `4 (Answer)`, or only `4`.
    pub fn describe(&self, column: usize) -> String {
        match self.title(column) {
            "" => (column + 1).to_string(),
            title => format!("{} ({})", column + 1, excerpt(title)),
        }
    }

    fn describe_all(&self, columns: impl IntoIterator<Item = usize>) -> String {
        columns.into_iter().map(|column| self.describe(column)).collect::<Vec<_>>().join(", ")
    }

    /// The one column with this title, or else this number.
    pub fn column(&self, text: &str) -> Result<usize> {
        let all = 0..self.width();
        let titled: Vec<usize> = all
            .clone()
            .filter(|&at| self.title(at).to_lowercase() == text.trim().to_lowercase())
            .collect();
        let numbered = text.trim().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let found = if let [column] = titled[..] { Some(column) } else { numbered };
        let unknown = || Cause::UnknownChoice {
            option: "column",
            text: excerpt(text),
            choices: self.describe_all(all.clone()),
        };
        Ok(found.filter(|column| all.contains(column)).ok_or_else(unknown)?)
    }

    /// The sample's cells that aren't empty, each with its row.
    fn cells(&self, column: usize) -> impl Iterator<Item = (&str, &[String])> {
        let cells =
            self.sample.iter().filter_map(move |row| Some((row.get(column)?.trim(), &row[..])));
        cells.filter(|(cell, _)| !cell.is_empty())
    }

    /// Whether at least a third of them pass a test: a class makes mistakes, but chance does little.
    fn holds(&self, column: usize, test: impl Fn(&str, &[String]) -> bool) -> bool {
        let passes = self.cells(column).filter(|(cell, row)| test(cell, row)).count();
        passes > 0 && passes * 3 >= self.cells(column).count()
    }

    /// Finds the columns that `chosen` leaves open. Where two could be one role's, it takes neither.
    pub fn columns(&self, chosen: Columns) -> (Columns, Result<()>) {
        let all = 0..self.width();
        let free =
            |taken: [Option<usize>; 3]| all.clone().filter(move |&at| !taken.contains(&Some(at)));
        let is_goal = |&at: &usize| {
            let is_only_goal =
                GOAL_TITLES.split(", ").any(|word| self.title(at).eq_ignore_ascii_case(word));
            is_only_goal
                || (says(self.title(at), GOAL_TITLES)
                    && self.holds(at, |cell, _| {
                        cell.len() < LONG_CELL && cell.parse::<Goal>().is_ok()
                    }))
        };
        let goal = chosen.goal.or_else(|| free([chosen.board, chosen.moves, None]).find(is_goal));
        let board = chosen
            .board
            .map_or_else(|| self.board_column(free([goal, chosen.moves, None]).collect()), Ok);
        let moves = board.clone().and_then(|board| {
            chosen.moves.map_or_else(
                || self.moves_column(free([goal, Some(board), None]).collect(), board, goal),
                Ok,
            )
        });
        let (doubt, board, moves) = (moves.clone().map(drop), board.ok(), moves.ok());
        let rest = || free([goal, board, moves]);
        let titled =
            NAME_TITLES.iter().find_map(|word| rest().find(|&at| says(self.title(at), word)));
        let name = match self.header.is_empty() {
            true => board.and_then(|board| board.checked_sub(1)),
            false => titled.or_else(|| rest().find(|&at| !self.title(at).is_empty())),
        };
        (Columns { name: chosen.name.or(name), board, goal, moves }, doubt)
    }

    fn board_column(&self, free: Vec<usize>) -> Result<usize> {
        let is_titled = |at: &usize| says(self.title(*at), BOARD_TITLES);
        let held = |least: usize| -> Vec<usize> {
            free.iter()
                .copied()
                .filter(|&at| self.holds(at, |cell, _| cell.len() >= least && is_board(cell)))
                .collect()
        };
        // An ID like 1023 passes for a 2×2, so those come second.
        let choices = [held(5), held(0), free.iter().copied().filter(is_titled).collect()];
        let any = || {
            free.iter()
                .copied()
                .filter(|&at| self.cells(at).any(|(cell, _)| is_board(cell)))
                .collect()
        };
        let boards: Vec<usize> =
            choices.into_iter().find(|columns| !columns.is_empty()).unwrap_or_else(any);
        match (&boards[..], &boards.iter().copied().filter(is_titled).collect::<Vec<_>>()[..]) {
            ([], _) => Err(Cause::NoClass.into()),
            (&[board], _) | (_, &[board]) => Ok(board),
            _ => Err(Cause::WhichBoard { columns: self.describe_all(boards) }.into()),
        }
    }

    fn moves_column(&self, free: Vec<usize>, board: usize, goal: Option<usize>) -> Result<usize> {
        let is_answer = |cell: &str, row: &[String]| {
            let problem = row.get(board).and_then(|board| board.parse::<Problem>().ok());
            let goal = goal.and_then(|goal| row.get(goal)?.parse().ok());
            cell.len() > LONG_CELL
                || problem
                    .is_some_and(|problem| is_answer(cell, problem.board, goal.or(problem.goal)))
        };
        let is_titled = |&at: &usize| says(self.title(at), MOVES_TITLES);
        // A count of moves has their title too, but tiles make longer numbers.
        let is_a_figure = |cell: &str| {
            !cell.contains(|c: char| c.is_alphabetic() || !c.is_ascii() || c == ' ')
                && (cell.len() < 3 || cell.contains(['.', '0']))
        };
        let is_a_count = |&at: &usize| {
            self.holds(at, |cell, _| is_a_figure(cell))
                && self.cells(at).all(|(cell, _)| is_a_figure(cell))
        };
        let is_name = |&at: &usize| {
            !is_titled(&at)
                && (NAME_TITLES[..2].iter().any(|word| says(self.title(at), word))
                    || (self.header.is_empty() && at + 1 == board))
        };
        let mut rivals: Vec<usize> =
            free.iter().copied().filter(|at| !is_name(at) && !is_a_count(at)).collect();
        // Single moves are no proof of answers, as a grade or a group may be D too.
        let is_single_moves = |&at: &usize| {
            let is_other = self.title(at).is_empty()
                || says(self.title(at), "grade, group, section, mark, เกรด, กลุ่ม");
            !is_other
                && self.cells(at).next().is_some()
                && self.cells(at).all(|(cell, _)| cell.parse::<Direction>().is_ok())
        };
        rivals.retain(|at| is_titled(at) || is_single_moves(at) || self.holds(*at, is_answer));
        let unproven = free
            .iter()
            .copied()
            .find(is_titled)
            .or(free.iter().copied().find(|&at| at == board + 1));
        match (&rivals[..], rivals.first().copied().or(unproven)) {
            ([] | [_], Some(key)) if says(self.title(key), KEY_TITLES) => {
                Err(Cause::OnlyKey { columns: self.describe(key) }.into())
            }
            ([] | [_], Some(moves)) => Ok(moves),
            ([], None) => Err(Cause::NoClass.into()),
            _ => Err(Cause::WhichMoves { columns: self.describe_all(rivals) }.into()),
        }
    }

    /// The first rows, for a teacher to see which column is which.
    pub fn preview(&self, chosen: Columns) -> Preview {
        let (columns, doubt) = self.columns(chosen);
        let row = |fields: &Vec<String>| {
            (0..self.width())
                .map(|at| excerpt(fields.get(at).map_or("", |field| field.trim())))
                .collect()
        };
        Preview {
            titles: row(&self.header),
            rows: self.sample.iter().take(PREVIEWED).map(row).collect(),
            columns,
            doubt: doubt.as_ref().err().map(Failure::from),
        }
    }
}

/// Whether a cell is more than a letter or a number that happens to read as a move.
fn is_answer(cell: &str, board: Board, goal: Option<Goal>) -> bool {
    let Ok(goal) = goal.unwrap_or_default().board(board.size()) else { return false };
    moves::read(cell, board, goal, false).is_ok_and(|moves| {
        moves.is_none_or(|moves| {
            let replay = Replay::new(board, moves.iter().copied());
            let is_directions = matches!(moves[..], [Move::Blank(_), _, ..]);
            is_directions || replay.played.len() > 2 || (!moves.is_empty() && replay.ends_on(goal))
        })
    })
}
