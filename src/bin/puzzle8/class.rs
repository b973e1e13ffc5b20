//! Finds out what `puzzle8 check` was given: one answer, a class list, or a class's files.

use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};
use board::message::{excerpt, plural};
use board::reading::Problem;
use board::reading::text::{MAX_TEXT, admit_file};
use classroom::class::answers::{Answer, Answers};
use classroom::class::columns::Columns;
use classroom::class::files::answers;
use classroom::class::list::{List, likeliest_sheet};
use classroom::error::ClassError;
use eight_puzzle::Direction;
use files::decode::decode;
use files::workbook::{Sheet, is_packed, sheets};
use notation::sheet::{MAX_SHEET, MAX_UNPACKED};

use crate::args::Check;
use crate::{input, output};

pub enum Given {
    One(Box<Answer>),
    Class(Answers),
}

pub fn read(args: &Check) -> Result<Given> {
    let Check { source, moves, .. } = args;
    if moves.is_empty() {
        ensure!(!Path::new(source).is_dir(), "give the board before a folder of answers");
        ensure!(input::is_file(source), "give the moves after the board, or a class list");
        let bytes = input::bytes(Path::new(source), MAX_UNPACKED)?;
        return rows(args, list(args, &bytes, None)?).map(Given::Class);
    }
    let board =
        if input::is_file(source) { input::text(source, MAX_TEXT)? } else { source.clone() };
    let problem = board.parse::<Problem>();
    // `Move.UP` only looks like a file's name.
    let is_file = |name: &String| {
        let is_a_move = name.rsplit('.').next().is_some_and(|end| end.parse::<Direction>().is_ok());
        Path::new(name).exists() || (input::is_file(name) && !is_a_move && !name.contains('\n'))
    };
    let typed = moves.join(" ");
    let text = match &moves[..] {
        [one] if is_file(one) && !Path::new(one).is_dir() => {
            let bytes = input::bytes(Path::new(one), MAX_UNPACKED)?;
            let is_list = is_packed(&bytes) || args.columns.are_chosen();
            let read =
                problem.clone().map_err(Into::into).and_then(|it| list(args, &bytes, Some(it)));
            match read {
                Ok(list) if is_list || list.is_class() => {
                    return rows(args, list).map(Given::Class);
                }
                Err(error) if is_list => return Err(error),
                _ => admit_file(&bytes, bytes.len(), MAX_TEXT).map(|()| decode(&bytes))?,
            }
        }
        _ if args.columns.are_chosen() => {
            bail!("columns and sheets are chosen only in a class list")
        }
        // Among typed moves, a word may happen to be a file's name too.
        _ if moves.iter().all(is_file) => {
            let answers = answers(
                crate::submissions::submissions(moves, args.format.rest.output.as_deref())?,
                problem?,
            )?;
            output::note(&format!("marking {}", plural(answers.count, "file")));
            return Ok(Given::Class(answers));
        }
        _ => typed,
    };
    Ok(Given::One(Box::new(Answer::alone(problem, Ok(text)))))
}

fn list(args: &Check, bytes: &[u8], board: Option<Problem>) -> Result<List> {
    if !is_packed(bytes) {
        ensure!(args.columns.sheet.is_none(), "only a workbook has sheets");
        admit_file(bytes, bytes.len(), MAX_SHEET)?;
        return Ok(List::new(decode(bytes), board)?);
    }
    admit_file(&[], bytes.len(), MAX_UNPACKED)?;
    let mut sheets = sheets(bytes)?;
    let names = |sheets: &[Sheet]| {
        sheets
            .iter()
            .map(|sheet| format!("'{}'", excerpt(&sheet.name)))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let chosen = match &args.columns.sheet {
        None => likeliest_sheet(sheets.iter().map(|it| (&*it.name, &*it.text)), board),
        Some(name) => (sheets.iter())
            .position(|sheet| sheet.name.to_lowercase() == name.to_lowercase())
            .ok_or_else(|| anyhow!("there is no such sheet: use {}", names(&sheets)))?,
    };
    let Sheet { name, text } = sheets.remove(chosen);
    if !sheets.is_empty() {
        let (name, others) = (excerpt(&name), names(&sheets));
        output::note(&format!(
            "only the sheet '{name}' is marked, and not {others}: --sheet chooses"
        ));
    }
    Ok(List::new(text, board)?)
}

/// Settles a list's columns, and says which are marked.
fn rows(args: &Check, list: List) -> Result<Answers> {
    let flags = &args.columns;
    let named = |flag: &Option<String>| flag.as_deref().map(|text| list.column(text)).transpose();
    let has_no_counts = flags.count_column.as_deref() == Some("none");
    let (mut columns, doubt) = list.columns(Columns {
        name: named(&flags.name_column)?,
        board: named(&flags.board_column)?,
        goal: named(&flags.goal_column)?,
        moves: named(&flags.moves_column)?,
        count: if has_no_counts { None } else { named(&flags.count_column)? },
    });
    columns.count.take_if(|_| has_no_counts);
    doubt.map_err(|doubt| {
        let remedy = match doubt.cause_as() {
            Some(ClassError::NoBoards) => "puzzle8 check BOARD FILE",
            Some(ClassError::WhichBoard { .. }) if list.board.is_some() => {
                "choose it with --board-column, or pass it over by choosing the answers with --moves-column"
            }
            Some(ClassError::WhichBoard { .. }) => {
                "choose by title or number with --board-column, and any goals' with --goal-column"
            }
            _ => "choose the students' by title or number with --moves-column",
        };
        anyhow!("{doubt}: {remedy}")
    })?;
    let Columns { name, board, goal, moves, count } = columns;
    let roles = [
        ("moves", moves),
        ("board", board),
        ("goal", goal),
        ("name", name),
        ("node counts", count),
    ]
    .map(|(role, column)| Some(format!("{role} from column {}", list.describe(column?))));
    let roles: Vec<String> = roles.into_iter().flatten().collect();
    output::note(&format!("marking {}: {}", plural(list.count, "row"), roles.join(", ")));
    Ok(list.answers(columns)?)
}
