//! A class list's rows, each as one student's answer.

use board::reading::Problem;
use board::reading::error::TextError;
use board::reading::text::MAX_TEXT;
use board::{Direction, Goal, Result};
use notation::error::ListError;

use super::answers::{Answer, Answers};
use super::columns::Columns;
use super::counts::CountColumn;
use super::list::List;
use super::records::Record;
use crate::error::ClassError;

/// Knows where each part of an answer is in a row.
#[derive(Clone)]
struct RowReader {
    columns: Columns,
    moves: usize,
    width: usize,
    carried: Vec<usize>,
    names: Vec<usize>,
    counts: Vec<CountColumn>,
    /// For rows with none of their own.
    board: Option<Problem>,
    goal: Option<Goal>,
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

impl List {
    /// Fails unless the moves have a column, and the boards have one or the class has one board.
    pub fn answers(self, columns: Columns) -> Result<Answers> {
        let moves = columns.moves.ok_or(ListError::NoClass)?;
        if columns.board.is_none() && self.board.is_none() {
            return Err(ClassError::NoBoards.into());
        }
        let is_cut_up = |row: &Vec<String>| {
            let kind = |at: usize| single_move(row.get(at)?);
            kind(moves).is_some() && kind(moves) == kind(moves + 1)
        };
        // With no titles, nothing says that the cells after a single move are columns.
        let is_last = Some(moves) > columns.board
            && (moves + 1..self.width()).all(|at| self.title(at).is_empty());
        let width =
            if is_last && self.sample.iter().any(is_cut_up) { moves + 1 } else { self.width() };
        let rest = (0..width)
            .filter(|&at| ![columns.board, columns.goal, Some(moves)].contains(&Some(at)));
        let is_only_name = |at: usize| {
            columns.name == Some(at) && ["", "name"].contains(&&*self.title(at).to_lowercase())
        };
        let is_used = |at: usize| {
            !self.title(at).is_empty()
                || self.sample.iter().any(|row| row.get(at).is_some_and(|cell| !cell.is_empty()))
        };
        let carried: Vec<usize> =
            rest.clone().filter(|&at| !is_only_name(at) && is_used(at)).collect();
        let names = rest.filter(|&at| columns.name == Some(at) || self.is_identity(at)).collect();
        let title = |&at: &usize| match self.title(at) {
            "" => format!("column {}", at + 1),
            title => title.to_owned(),
        };
        let titles = carried.iter().map(title).collect();
        let (counts, Self { board, goal, .. }) = (self.count_columns(columns.count), &self);
        let reader =
            RowReader { columns, moves, width, carried, names, counts, board: *board, goal: *goal };
        let (count, delimiter, notes) = (self.count, self.delimiter, self.notes.clone());
        let read = Box::new(move || {
            let reader = reader.clone();
            Box::new(self.rows().map(move |record| reader.answer(record))) as _
        });
        Ok(Answers { count, titles, delimiter, notes, are_files: false, read })
    }
}

impl RowReader {
    fn answer(&self, Record { line, mut fields, is_too_long, .. }: Record) -> Answer {
        let count = fields.len();
        let is_whole = self.rejoin_moves(&mut fields);
        let cell = |at: usize| fields.get(at).map_or("", |cell| cell.trim()).to_owned();
        let moves = match fields.get(self.moves) {
            _ if is_too_long => Err(TextError::TooLong { limit: MAX_TEXT }.into()),
            Some(moves) if is_whole => Ok(moves.clone()),
            Some(_) => Err(ClassError::ExtraColumns.into()),
            None => Err(ClassError::MissingColumns { count }.into()),
        };
        let filled = |column: Option<usize>| fields.get(column?).filter(|it| !it.trim().is_empty());
        let problem = || {
            let own = filled(self.columns.board).map(|text| text.parse::<Problem>()).transpose()?;
            let problem = own.or(self.board).ok_or(TextError::NoBoard)?;
            let goal = filled(self.columns.goal).map(|text| text.parse()).transpose()?;
            // The goal that stands nearest to the row comes first.
            let goal = goal.or(own.and_then(|own| own.goal)).or(self.goal).or(problem.goal);
            Ok(Problem { goal, ..problem })
        };
        let names: Vec<String> =
            self.names.iter().map(|&at| cell(at)).filter(|name| !name.is_empty()).collect();
        Answer {
            line,
            name: self.columns.name.map(cell).unwrap_or_default(),
            full_name: names.join(" "),
            problem: problem(),
            moves,
            claims: self.counts.iter().filter_map(|column| column.claim(&fields)).collect(),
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
