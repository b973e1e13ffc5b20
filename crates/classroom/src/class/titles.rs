//! What the whole title of a column, or the name in a row, may say.

use board::reading::Problem;
use board::reading::words::{BOARD, END, GOAL, START, Vocabulary, names_board};
use board::{Goal, Result};

use super::records::{LONG_CELL, Record};

pub const NAME: Vocabulary = Vocabulary::new(
    "name student first last full given family sur user nick nom ชื่อ นามสกุล สกุล นักศึกษา",
);
pub const ID: Vocabulary = Vocabulary::new(
    "id student number no matric roll sis login email address รหัส นักศึกษา เลขประจำตัว เลขที่",
);
/// These are the students' work, whatever their cells hold.
pub const ANSWER: Vocabulary = Vocabulary::new("answer response คำตอบ");
/// These are too, unless they hold a count.
pub const MOVES: Vocabulary =
    Vocabulary::new("moves submission attempt coups movimientos züge การเดิน");
/// These may be the students' work, or the teacher's.
pub const SOLUTION: Vocabulary = Vocabulary::new("solution path output result");
/// Any of these in a title makes it the teacher's, or may.
pub const KEY: Vocabulary = Vocabulary::new(
    "key keys expected correct right model reference optimal shortest best teacher instructor \
     solutions เฉลย",
);
/// These never hold answers.
pub const RECORD: Vocabulary = Vocabulary::new(
    "mark grade score group section class note comment remark feedback status time timestamp \
     date level คะแนน เกรด กลุ่ม หมายเหตุ",
);
/// A saved problem set has this column, which is neither a name nor an answer.
pub const SEED: Vocabulary = Vocabulary::new("seed");

/// How many of a row's cells are titles that a header has, or 0 if it can't be one.
pub fn header_fit(row: &Record) -> usize {
    let is_any = |cell: &str, roles: &[Vocabulary]| {
        cell.len() < 100 && roles.iter().any(|it| it.is_all_of(cell))
    };
    // `Response 1` is a title, but `Student 1` and `Group 1` are an absent student's cells.
    let plain = || row.cells().filter(|cell| !cell.contains(char::is_numeric));
    let work = row.cells().filter(|cell| is_any(cell, &[BOARD, START, ANSWER, MOVES, SOLUTION]));
    let roles = work.count() + plain().filter(|cell| is_any(cell, &[NAME, ID])).count();
    let others = plain().filter(|cell| is_any(cell, &[GOAL, END, RECORD])).count();
    if roles > 0 && row.cells().count() > 1 { roles + others } else { 0 }
}

/// Whether a title is that of a name or an ID. `No.` alone numbers the rows.
pub fn is_identity(title: &str) -> bool {
    NAME.is_all_of(title) || (ID.is_all_of(title) && !Vocabulary::new("no number").is_all_of(title))
}

/// Whether a row sums up the others, as course platforms add them.
pub fn is_summary(row: &Record) -> bool {
    const WORDS: Vocabulary =
        Vocabulary::new("total sum average mean overall points possible รวม เฉลี่ย");
    row.cells().next().is_some_and(|name| name.len() < 100 && WORDS.is_all_of(name))
}

/// What a row like `Goal: spiral` or `Board: 1 0 3/4 2 6/7 5 8` says.
pub enum Statement {
    Goal(Result<Goal>),
    Board(Problem),
}

pub fn statement(row: &Record) -> Option<Statement> {
    let label = row.fields[0]
        .split([':', '='])
        .next()
        .filter(|it| it.len() < 100 && !it.contains(char::is_numeric))?;
    let is_goal = GOAL.is_all_of(label);
    (is_goal || names_board(label)).then_some(())?;
    let text = row.fields.join(",");
    let value = text[label.len()..].trim_matches([' ', ',', ':', '=']);
    let is_alone = row.cells().count() < 3 || !value.contains(char::is_alphabetic);
    // A header may begin with these words too.
    (is_alone && (1..LONG_CELL).contains(&value.len()) && header_fit(row) < 2).then_some(())?;
    if is_goal {
        Some(Statement::Goal(value.parse()))
    } else {
        value.parse().ok().map(Statement::Board)
    }
}

pub fn has_names(header: &[String]) -> bool {
    header.iter().any(|title| is_identity(title))
}

/// Whether the name of a row, a file or a table says that it is the key and no student's.
pub fn names_key(text: &str) -> bool {
    const WORDS: Vocabulary = Vocabulary::new(
        "key expected correct model reference optimal shortest teacher instructor sample example \
         answer solution เฉลย ตัวอย่าง",
    );
    let says_so =
        |lower: String| ["answer key", "เฉลย", "คำตอบที่ถูก"].iter().any(|it| lower.contains(it));
    let is_all =
        || !text.contains(char::is_numeric) && WORDS.is_all_of(text) && !ANSWER.is_all_of(text);
    text.len() < 100 && (says_so(text.to_lowercase()) || is_all())
}
