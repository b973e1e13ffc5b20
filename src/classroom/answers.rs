//! A class list's rows, each as one student's answer.

use super::columns::Columns;
use super::list::{List, Record};
use crate::board::{Direction, Goal};
use crate::error::{Cause, Result};
use crate::notation::Problem;
use crate::notation::sheet::says;
use crate::notation::text::MAX_TEXT;

/// One student's row.
#[derive(Clone)]
pub struct Answer {
    /// Where the row starts, counted from 1.
    pub line: usize,
    /// As written.
    pub name: String,
    /// The name, with any other that tells the student apart.
    pub full_name: String,
    /// The board and the moves as written, unless the row has no such cells.
    pub work: Result<(String, String)>,
    /// As written, or empty.
    pub goal: String,
    /// The cells of the columns that the marks carry along.
    pub carried: Vec<String>,
}

impl Answer {
    /// An answer with no list around it.
    pub fn alone(board: String, moves: String) -> Self {
        let (name, full_name, goal) = Default::default();
        Self { line: 1, name, full_name, work: Ok((board, moves)), goal, carried: Vec::new() }
    }

    /// The row's board, and its own goal if it has one.
    pub fn problem(&self) -> Result<Problem> {
        let problem: Problem = self.work.as_ref().map_err(Clone::clone)?.0.parse()?;
        let goal =
            Some(&self.goal).filter(|goal| !goal.is_empty()).map(|goal| goal.parse::<Goal>());
        Ok(Problem { goal: goal.transpose()?.or(problem.goal), ..problem })
    }
}

/// A list whose columns are settled.
#[derive(Clone)]
pub struct Answers {
    list: List,
    columns: Columns,
    board: usize,
    moves: usize,
    width: usize,
    carried: Vec<usize>,
    names: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Single {
    Direction,
    Tile,
}

/// What a cell is, if it is one move of a list that its commas have cut up.
fn single_move(cell: &str) -> Option<Single> {
    let word = cell.trim_matches(|c: char| " []()'\"".contains(c));
    let direction = word.parse::<Direction>().map(|_| Single::Direction).ok();
    direction.or(word.parse::<u8>().map(|_| Single::Tile).ok())
}

impl Answers {
    /// Fails unless the board and the moves each have a column.
    pub fn new(list: List, columns: Columns) -> Result<Self> {
        let (board, moves) = columns.board.zip(columns.moves).ok_or(Cause::NoClass)?;
        let is_cut_up = |row: &Vec<String>| {
            let kind = |at: usize| single_move(row.get(at)?);
            kind(moves).is_some() && kind(moves) == kind(moves + 1)
        };
        // With no titles, nothing says that the cells after a single move are columns.
        let is_last =
            moves > board && (moves + 1..list.width()).all(|at| list.title(at).is_empty());
        let width =
            if is_last && list.sample.iter().any(is_cut_up) { moves + 1 } else { list.width() };
        let is_marked =
            |at: &usize| [columns.board, columns.moves, columns.goal].contains(&Some(*at));
        let is_only_name = |at: &usize| {
            columns.name == Some(*at) && ["", "name"].contains(&&*list.title(*at).to_lowercase())
        };
        let is_used = |at: &usize| {
            !list.title(*at).is_empty()
                || list.sample.iter().any(|row| row.get(*at).is_some_and(|cell| !cell.is_empty()))
        };
        let carried =
            (0..width).filter(|at| !is_marked(at) && !is_only_name(at) && is_used(at)).collect();
        let is_name = |at: &usize| {
            says(list.title(*at), "name, student id, ชื่อ, สกุล, รหัส")
                || list.title(*at).eq_ignore_ascii_case("id")
        };
        let names = (0..width)
            .filter(|at| columns.name == Some(*at) || (is_name(at) && !is_marked(at)))
            .collect();
        Ok(Self { list, columns, board, moves, width, carried, names })
    }

    /// The titles of the columns that the marks carry along.
    pub fn carried_titles(&self) -> Vec<String> {
        let title = |&at: &usize| match self.list.title(at) {
            "" => format!("column {}", at + 1),
            title => title.to_owned(),
        };
        self.carried.iter().map(title).collect()
    }

    /// One for each row, read as they are needed.
    pub fn iter(&self) -> impl Iterator<Item = Answer> + Send + use<> {
        let answers = self.clone();
        self.list.rows().map(move |record| answers.answer(record))
    }

    /// How many rows there are.
    pub fn count(&self) -> usize {
        self.list.rows().count()
    }

    fn answer(&self, Record { line, mut fields, is_too_long }: Record) -> Answer {
        let count = fields.len();
        let is_whole = self.rejoin_moves(&mut fields);
        let cell = |at: usize| fields.get(at).map_or("", |cell| cell.trim()).to_owned();
        let work = match fields.get(self.board).zip(fields.get(self.moves)) {
            _ if is_too_long => Err(Cause::TooLong { limit: MAX_TEXT }),
            Some((board, moves)) if is_whole => Ok((board.clone(), moves.clone())),
            Some(_) => Err(Cause::ExtraColumns),
            None => Err(Cause::MissingColumns { count }),
        };
        let names: Vec<String> =
            self.names.iter().map(|&at| cell(at)).filter(|name| !name.is_empty()).collect();
        let own_goal = self.columns.goal.map(cell).filter(|goal| !goal.is_empty());
        Answer {
            line,
            name: self.columns.name.map(cell).unwrap_or_default(),
            full_name: names.join(" "),
            work: work.map_err(Into::into),
            goal: own_goal.unwrap_or_else(|| self.list.goal.clone()),
            carried: self.carried.iter().map(|&at| cell(at)).collect(),
        }
    }

    /// Joins moves with unquoted commas. Returns whether every cell is then in its own column.
    fn rejoin_moves(&self, fields: &mut Vec<String>) -> bool {
        let Some(first) = fields.get(self.moves) else { return true };
        let (kind, spilt) = (single_move(first), fields.len().saturating_sub(self.width));
        let run = fields[self.moves + 1..]
            .iter()
            .take_while(|cell| kind.is_some() && single_move(cell) == kind)
            .count();
        // After `DDR`, `right` is rather a comment than one more move.
        let is_complete = kind.is_none() && first.trim().chars().all(char::is_alphabetic);
        let joined =
            if self.moves + 1 == self.width && !is_complete { spilt } else { spilt.min(run) };
        let whole = fields[self.moves..=self.moves + joined].join(" ");
        fields.splice(self.moves..=self.moves + joined, [whole]);
        run <= joined && fields.iter().skip(self.width).all(|cell| cell.trim().is_empty())
    }
}
