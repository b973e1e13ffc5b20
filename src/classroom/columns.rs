//! Which of a class list's columns is which, by what they hold and by their titles.

use serde::{Deserialize, Serialize};

use super::list::{LONG_CELL, List, is_board};
use crate::board::{Board, Direction, Goal};
use crate::error::{Cause, Failure, Result, excerpt};
use crate::notation::moves::{self, Move, Replay};
use crate::notation::sheet::{BOARD_TITLES, GOAL_TITLES, says};
use crate::notation::text::is_in;
use crate::notation::{Problem, is_goal_label};

const MOVES_TITLES: &str = "moves, solution, path, การเดิน";
const ANSWER_TITLES: &str = "answer, response, submi, attempt, output, s work, handed, คำตอบ";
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
            let is_goal =
                |cell: &str, _: &[String]| cell.len() < LONG_CELL && cell.parse::<Goal>().is_ok();
            says(self.title(at), GOAL_TITLES)
                && (is_goal_label(self.title(at)) || self.holds(at, is_goal))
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
        // An ID like 1023 passes for a 2×2, so those come second.
        let holds = |at, least| self.holds(at, |cell, _| cell.len() >= least && is_board(cell));
        let has_any = |at| self.cells(at).any(|(cell, _)| is_board(cell));
        let is_titled = |at| says(self.title(at), BOARD_TITLES);
        let rank = |&at: &usize| [holds(at, 5), holds(at, 0), is_titled(at), has_any(at)];
        // `Final state` may be the goal, or where a student's moves ended.
        if let Some(&last) = free.iter().find(|&&at| is_goal_label(self.title(at)) && holds(at, 5))
        {
            return Err(Cause::MayBeGoals { columns: self.describe(last) }.into());
        }
        let best = free.iter().map(rank).max().filter(|best| best.contains(&true));
        match free.into_iter().filter(|at| Some(rank(at)) == best).collect::<Vec<_>>()[..] {
            [] => Err(Cause::NoClass.into()),
            [board] => Ok(board),
            ref boards => {
                Err(Cause::WhichBoard { columns: self.describe_all(boards.to_vec()) }.into())
            }
        }
    }

    fn moves_column(&self, free: Vec<usize>, board: usize, goal: Option<usize>) -> Result<usize> {
        let rivals: Vec<usize> =
            free.iter().copied().filter(|&at| self.may_be_moves(at, board, goal)).collect();
        let titled = free.iter().find(|&&at| says(self.title(at), MOVES_TITLES));
        let next = free.iter().find(|&&at| at == board + 1);
        match *rivals.first().or(titled).or(next).ok_or(Cause::NoClass)? {
            _ if rivals.len() > 1 => Err(Cause::WhichMoves { columns: self.describe_all(rivals) })?,
            key if says(self.title(key), KEY_TITLES) => {
                Err(Cause::OnlyKey { columns: self.describe(key) })?
            }
            moves => Ok(moves),
        }
    }

    /// It errs towards yes: a needless question costs a teacher less than a key marked as answers.
    fn may_be_moves(&self, column: usize, board: usize, goal: Option<usize>) -> bool {
        let title = self.title(column);
        let all = |test: fn(&str) -> bool| {
            self.cells(column).map(|(cell, _)| test(cell)).min() == Some(true)
        };
        // A count has the moves' title too, but tiles make longer numbers.
        let is_figure = |cell: &str| {
            cell.bytes().all(|byte| b"0123456789.-".contains(&byte))
                && (cell.len() < 3 || cell.contains(['.', '0']))
        };
        let is_answer = |cell: &str, row: &[String]| {
            let problem = row.get(board).and_then(|board| board.parse::<Problem>().ok());
            let goal = goal.and_then(|goal| row.get(goal)?.parse().ok());
            cell.len() > LONG_CELL
                || problem.is_some_and(|it| is_answer(cell, it.board, goal.or(it.goal)))
        };
        let has_names = self.header.iter().any(|title| says(title, "name, ชื่อ"));
        let is_students = has_names && is_in(title, "student, student's, นักศึกษา");
        let is_record = says(title, "time, date, status, submission id, เวลา")
            || title.ends_with("ed at")
            || title.ends_with("ed on");
        if is_record
            || all(|cell| is_in(cell, "yes, no, true, false"))
            || (self.header.is_empty() && column + 1 == board)
        {
            false
        } else if is_students || says(title, ANSWER_TITLES) {
            true
        } else if says(title, MOVES_TITLES) {
            !all(is_figure)
        } else {
            // A grade or a group may be D too.
            let is_plain =
                !title.is_empty() && !says(title, "grade, group, section, mark, เกรด, กลุ่ม");
            !says(title, "name, ชื่อ")
                && !all(is_figure)
                && ((is_plain && all(|cell| cell.parse::<Direction>().is_ok()))
                    || self.holds(column, is_answer))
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
    let is_mistyped =
        cell.len() > 2 && cell.matches(['U', 'D', 'L', 'R']).count() * 3 >= cell.len() * 2;
    is_mistyped
        || moves::read(cell, board, goal, false).is_ok_and(|moves| {
            moves.map_or(cell.len() > "none".len(), |moves| {
                let replay = Replay::new(board, moves.iter().copied());
                let is_a_path = cell.len() > 2 * board.size().cells() && !replay.played.is_empty();
                let is_directions = matches!(moves[..], [Move::Blank(_), _, ..]);
                is_directions
                    || is_a_path
                    || replay.played.len() > 2
                    || (!moves.is_empty() && replay.ends_on(goal))
            })
        })
}
