//! Which of a class list's columns is which. Their cells decide. A whole title may confirm that,
//! and a word in one may raise a question.

use board::message::excerpt;
use board::option::OptionError;
use board::reading::Problem;
use board::reading::words::{GOAL, Vocabulary, names_board};
use board::replay::Move;
use board::{Board, Direction, Failure, Goal, Result};
use notation::moves::{Task, is_mostly_letters};
use notation::sheet::is_number;
use serde::{Deserialize, Serialize};

use super::list::List;
use super::records::{LONG_CELL, is_board, is_plain_board};
use super::titles::{ANSWER, KEY, MOVES, NAME, RECORD, SEED, SOLUTION, has_names, is_identity};
use crate::error::ClassError;

/// How many rows a preview shows.
const PREVIEWED: usize = 5;

/// The column of each role, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Columns {
    pub name: Option<usize>,
    pub board: Option<usize>,
    pub goal: Option<usize>,
    pub moves: Option<usize>,
    /// Of nodes expanded.
    pub count: Option<usize>,
}

/// The top of a list, and how it would be read.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Preview {
    /// Empty where a column has none.
    titles: Vec<String>,
    rows: Vec<Vec<String>>,
    columns: Columns,
    /// For rows with none of their own.
    board: Option<Board>,
    /// Why the board or the moves have no column yet.
    doubt: Option<Failure>,
}

/// What a cell is, as an answer to its row's board.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// No moves, or so few that a grade or a count could be read as them.
    Other,
    /// Moves that end on no goal.
    Wrong,
    Right,
    /// A right answer of one move.
    RightByChance,
}

impl List {
    /// How many columns there are. Any cells beyond a header's last title are spilt moves.
    pub fn width(&self) -> usize {
        let filled = |fields: &[String]| {
            fields.iter().rposition(|field| !field.trim().is_empty()).map_or(0, |last| last + 1)
        };
        let used = self.sample.iter().map(|fields| filled(fields)).max().unwrap_or_default();
        if !self.header.is_empty() {
            return self.header.len().min(used).max(filled(&self.header));
        }
        let least = if self.board.is_some() { 2 } else { 3 };
        let shortest = self.sample.iter().map(Vec::len).filter(|&length| length >= least).min();
        shortest.unwrap_or(used).min(used.max(least))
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
        let unknown = || OptionError::UnknownChoice {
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
        cells.filter(|(cell, _)| !cell.is_empty()).take(200)
    }

    /// Whether at least a third of them pass a test: a class makes mistakes, but chance does little.
    fn holds(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        let passes = self.cells(column).filter(|(cell, _)| test(cell)).count();
        passes > 0 && passes * 3 >= self.cells(column).count()
    }

    /// Whether it has cells, and they are all numbers, dates or times.
    fn holds_figures(&self, column: usize) -> bool {
        let is_time =
            |cell: &str| cell.starts_with(char::is_numeric) && cell.contains([':', '-', '/']);
        let is_figure = |(cell, _): (&str, _)| is_number(cell) || is_time(cell);
        self.cells(column).map(is_figure).min() == Some(true)
    }

    /// Finds the columns that `chosen` leaves open. Where one is in doubt, it says why.
    pub fn columns(&self, mut chosen: Columns) -> (Columns, Result<()>) {
        let doubt = self.find_boards(&mut chosen).and_then(|()| self.find_moves(&mut chosen));
        let is_free = |at: &usize| self.free(&chosen).contains(at);
        let count = chosen.count.or(self.titled_counts().into_iter().find(is_free));
        (Columns { name: self.name_column(&chosen), count, ..chosen }, doubt)
    }

    /// The one titled so, or else the first other that isn't a date or a figure.
    fn name_column(&self, found: &Columns) -> Option<usize> {
        let titled = self.free(found).into_iter().filter(|&at| !self.title(at).is_empty());
        let rank = |&at: &usize| {
            (!NAME.is_all_of(self.title(at)), !self.is_identity(at) && self.holds_figures(at))
        };
        let before = found.board.or(found.moves).and_then(|first| first.checked_sub(1));
        found.name.or(if self.header.is_empty() { before } else { titled.min_by_key(rank) })
    }

    /// Whether its whole title is one of these.
    fn is_titled(&self, column: usize, titles: &[Vocabulary]) -> bool {
        titles.iter().any(|words| words.is_all_of(self.title(column)))
    }

    /// Whether it is titled as a name or an ID.
    pub(super) fn is_identity(&self, column: usize) -> bool {
        is_identity(self.title(column))
    }

    /// The columns that have no role yet.
    fn free(&self, Columns { name, board, goal, moves, count }: &Columns) -> Vec<usize> {
        let is_taken = |at| [name, board, goal, moves, count].contains(&&Some(at));
        (0..self.width()).filter(|&at| !is_taken(at) && !self.is_titled(at, &[SEED])).collect()
    }

    fn find_boards(&self, found: &mut Columns) -> Result<()> {
        let is_name = |cell: &str| {
            cell.len() < 20 && !cell.contains(char::is_numeric) && cell.parse::<Goal>().is_ok()
        };
        let is_goal = |&at: &usize| GOAL.is_all_of(self.title(at)) || self.holds(at, is_name);
        found.goal = found.goal.or(self.free(found).into_iter().find(is_goal));
        if found.board.is_some() {
            return Ok(());
        }
        // An ID like 1023 passes for a 2×2, so such boards count only where there are no others.
        let free = self.free(found);
        let holds_boards = |&at: &usize| {
            !self.is_titled(at, &[NAME, ANSWER, MOVES]) && self.holds(at, is_plain_board)
        };
        let has_any = |&at: &usize| self.cells(at).any(|(cell, _)| is_board(cell));
        let titled = free.iter().copied().find(|&at| names_board(self.title(at)));
        let untitled = || free.iter().copied().rfind(|at| self.header.is_empty() && has_any(at));
        found.board = match free.iter().copied().filter(holds_boards).collect::<Vec<_>>()[..] {
            [] if self.board.is_some() => titled.filter(has_any),
            [] => Some(titled.or_else(untitled).ok_or(ClassError::NoBoards)?),
            [only] if self.board.is_none() || Some(only) == titled => Some(only),
            _ if self.board.is_some()
                && titled.is_none()
                && (found.moves.is_some() || self.repeats_board(&free)) =>
            {
                None
            }
            // A board beside another may be its goal, or where the moves ended.
            ref boards => {
                Err(ClassError::WhichBoard { columns: self.describe_all(boards.to_vec()) })?
            }
        };
        Ok(())
    }

    /// Whether any boards in these columns are only the class's one board again.
    fn repeats_board(&self, columns: &[usize]) -> bool {
        let cells =
            columns.iter().flat_map(|&at| self.cells(at)).filter(|(cell, _)| cell.len() > 4);
        let mut boards = cells.flat_map(|(cell, _)| cell.parse::<Problem>());
        boards.all(|own| Some(own.board) == self.board.map(|problem| problem.board))
    }

    fn find_moves(&self, found: &mut Columns) -> Result<()> {
        if found.moves.is_some() {
            return Ok(());
        }
        let which =
            |columns: Vec<usize>| ClassError::WhichMoves { columns: self.describe_all(columns) };
        let mut rivals = self.free(found);
        rivals.retain(|&at| self.is_called_answer(at) || self.holds_moves(at, found));
        let only = match rivals[..] {
            [only] => only,
            [] => self.usual_place(found).ok_or_else(|| which(self.free(found)))?,
            _ => return Err(which(rivals).into()),
        };
        // A key is right in every row, and then the answers may be in a column that has no moves.
        let is_flawless = self
            .kinds(only, found)
            .iter()
            .all(|&kind| matches!(kind, Kind::Right | Kind::RightByChance));
        let is_called_key = self.is_key || KEY.is_in(self.title(only));
        let name = self.name_column(&Columns { moves: Some(only), ..*found });
        let mut choices = self.free(found);
        choices.retain(|&at| at == only || (Some(at) != name && self.could_be_answers(at, only)));
        let is_contested = choices.iter().any(|&at| at != only && self.hints_at_answers(at));
        let may_be_key =
            is_called_key || (is_flawless && (is_contested || !self.is_called_answer(only)));
        if may_be_key && choices.len() > 1 {
            return Err(which(choices).into());
        } else if is_called_key {
            return Err(ClassError::OnlyKey { columns: self.describe(only) }.into());
        }
        found.moves = Some(only);
        Ok(())
    }

    fn is_called_answer(&self, column: usize) -> bool {
        self.is_titled(column, &[ANSWER])
            || (self.is_titled(column, &[MOVES]) && !self.holds_figures(column))
    }

    /// A third of its cells are moves, or any is a right answer that is more than a number.
    fn holds_moves(&self, column: usize, found: &Columns) -> bool {
        let kinds = self.kinds(column, found);
        let count = |wanted| kinds.iter().filter(|&&kind| kind == wanted).count();
        let (right, wrong) = (count(Kind::Right), count(Kind::Wrong));
        let is_numbers =
            self.cells(column).all(|(cell, _)| cell.bytes().all(|it| it.is_ascii_digit()));
        // `Lulu` is a name.
        let is_common = (right + wrong) * 3 >= kinds.len().max(1) && !self.is_identity(column);
        is_common || (right > 0 && !is_numbers)
    }

    /// Where answers would be if no column has any that can be read, and so none is a key.
    fn usual_place(&self, found: &Columns) -> Option<usize> {
        let is_usual = |&at: &usize| match self.title(at) {
            "" => at == found.board.unwrap_or_default() + 1,
            _ => self.is_titled(at, &[MOVES, SOLUTION]),
        };
        let free = self.free(found);
        let sole = free.last().copied().filter(|&last| free.len() < 3 && !self.is_identity(last));
        free.into_iter().find(is_usual).or(sole)
    }

    /// Whether its title has a word that those of answers have, or a key's, as our own key has.
    fn hints_at_answers(&self, column: usize) -> bool {
        let hints = [ANSWER, KEY, Vocabulary::new("student work moves q")];
        !self.is_identity(column) && hints.iter().any(|words| words.is_in(self.title(column)))
    }

    /// Whether a column could have answers that can't be read, or that nobody gave.
    fn could_be_answers(&self, column: usize, moves: usize) -> bool {
        let is_spare = self.title(column).is_empty()
            && (!self.header.is_empty() || self.cells(column).count() == 0);
        let is_name = column < moves && (self.is_identity(column) || self.header.is_empty());
        let is_mentioned =
            [ANSWER, Vocabulary::new("student")].iter().any(|it| it.is_in(self.title(column)));
        !is_spare
            && !is_name
            && (is_mentioned || !self.holds_figures(column))
            && !self.is_titled(column, &[RECORD])
    }

    fn kinds(&self, column: usize, found: &Columns) -> Vec<Kind> {
        self.cells(column).map(|(cell, row)| self.judge(cell, row, found)).collect()
    }

    fn judge(&self, cell: &str, row: &[String], columns: &Columns) -> Kind {
        let own = columns.board.and_then(|at| row.get(at)?.parse::<Problem>().ok());
        let Some(Problem { board: start, goal }) = own.or(self.board) else { return Kind::Other };
        let goal = columns.goal.and_then(|at| row.get(at)?.parse().ok()).or(goal).or(self.goal);
        // The goal and the directions that will be marked against aren't known here, so any may be.
        let goals = goal.into_iter().chain(Goal::NAMED).flat_map(|goal| goal.board(start.size()));
        let goals: Vec<_> = goals.collect();
        let task = Task { start, goal: goals[0], tile_moves: false };
        let moves = match task.read(cell) {
            Ok(Some(moves)) => moves,
            Ok(None) if cell.len() > "none".len() => {
                return if start.reaches(&task.goal) { Kind::Wrong } else { Kind::Right };
            }
            _ => {
                return if is_mostly_letters(cell) || cell.len() > LONG_CELL {
                    Kind::Wrong
                } else {
                    Kind::Other
                };
            }
        };
        let flipped: Vec<Move> = moves.iter().map(|step| step.flipped()).collect();
        let replays = [task.replay(&moves), task.replay(&flipped)];
        let is_right = replays.iter().any(|replay| goals.iter().any(|&goal| replay.ends_on(goal)));
        let is_path = cell.len() > 2 * start.size().cells() && !replays[0].played.is_empty();
        match moves[..] {
            [] | [_] if is_right => Kind::RightByChance,
            _ if is_right => Kind::Right,
            [Move::Blank(_), _, ..] => Kind::Wrong,
            _ if is_path || replays[0].played.len() > 2 => Kind::Wrong,
            _ => Kind::Other,
        }
    }

    /// Whether a text that was given as one student's answer is rather a class's: it is titled so,
    /// or its rows have cells, and moves stand beside something that is no label.
    pub fn is_class(&self) -> bool {
        let (columns, _) = self.columns(Columns::default());
        let is_label = |cell: &str| {
            cell.is_empty()
                || cell.contains([':', '=', '['])
                || cell.parse::<Direction>().is_ok()
                || [ANSWER, MOVES, SOLUTION, Vocabulary::new("step")]
                    .iter()
                    .any(|it| it.is_all_of(cell))
        };
        let is_students = |row: &Vec<String>| {
            let is_answer = |cell: &String| {
                matches!(self.judge(cell.trim(), row, &columns), Kind::Right | Kind::Wrong)
            };
            row.iter()
                .rposition(is_answer)
                .is_some_and(|at| row[..at].iter().any(|it| !is_label(it.trim()) && !is_answer(it)))
        };
        let parted = self.sample.iter().filter(|row| row.len() > 1).count();
        has_names(&self.header)
            || (parted > 1 && parted * 2 > self.sample.len() && self.sample.iter().any(is_students))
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
            board: self.board.map(|problem| problem.board),
            doubt: doubt.as_ref().err().map(Failure::from),
        }
    }
}
