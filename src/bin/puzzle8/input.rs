//! Finds out whether an argument is a board, a file or standard input, and reads it.

use std::fs::{File, Metadata};
use std::io::{self, Cursor, Read};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fmt, iter};

use anyhow::{Context, Result, bail};
use board::message::{excerpt, printable};
use board::reading::boards::{self, ListedBoard, Listing, Reading};
use board::reading::error::TextError;
use board::reading::text::admit_file;
use eight_puzzle::Error;
use files::decode::decode;
use same_file::Handle;
use serde::Serialize;

use crate::lines::{lines, pieces};

/// The name of every file opened so far, so that no output is written over one.
static OPENED: Mutex<Vec<Box<Path>>> = Mutex::new(Vec::new());

fn opened() -> MutexGuard<'static, Vec<Box<Path>>> {
    OPENED.lock().unwrap_or_else(PoisonError::into_inner)
}

fn is_regular(file: &Handle) -> bool {
    file.as_file().metadata().is_ok_and(|file| file.is_file())
}

/// Whether this file is an input, under any name or as standard input.
pub fn was_opened(file: &Handle) -> bool {
    let is_same = |name: &Path| match name.as_os_str() == "-" {
        true => Handle::stdin().is_ok_and(|input| input == *file),
        // Opening a pipe again would wait for a writer.
        false => name.is_file() && Handle::from_path(name).is_ok_and(|input| input == *file),
    };
    is_regular(file) && opened().iter().any(|name| is_same(name))
}

fn open_file(name: &Path) -> Result<Box<dyn Read + Send>> {
    opened().push(name.into());
    Ok(match name.display() {
        _ if name.as_os_str() == "-" => Box::new(io::stdin()),
        shown if name.is_dir() => bail!("{shown} is a folder, not a file"),
        shown => Box::new(File::open(name).with_context(|| format!("can't open {shown}"))?),
    })
}

/// Whether someone may be waiting for each answer before they write on.
pub fn is_live(arguments: &[String]) -> bool {
    arguments == ["-"] && !Handle::stdin().is_ok_and(|input| is_regular(&input))
}

/// `boards.txt` is a file even when it is missing. `1 2 3/4 0 6/7 5 8` is not.
pub fn is_file(argument: &str) -> bool {
    let path = Path::new(argument);
    let has_extension = path
        .extension()
        .and_then(|end| end.to_str())
        .is_some_and(|end| end.len() > 1 && end.bytes().all(|byte| byte.is_ascii_alphabetic()));
    argument == "-" || path.exists() || has_extension
}

/// Where a board was read.
#[derive(Clone, Serialize)]
pub struct Place {
    pub line: usize,
    /// Only if there are several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
}

impl From<usize> for Place {
    fn from(line: usize) -> Self {
        Self { line, file: None }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.file {
            Some(file) => write!(f, "{}, line {}", printable(file), self.line),
            None => write!(f, "line {}", self.line),
        }
    }
}

type Boards<Item> = Box<dyn Iterator<Item = Item> + Send>;

/// The arguments, if they are several files. Otherwise they are one, or the tiles of a board.
pub fn several_files(arguments: &[String]) -> Option<&[String]> {
    let has_file = arguments.iter().any(|argument| is_file(argument) && argument != ".");
    (arguments.len() > 1 && has_file).then_some(arguments)
}

/// The boards that the arguments give, read as they are needed.
pub fn boards(
    arguments: &[String],
    listing: Option<Listing>,
) -> Result<Boards<(Place, ListedBoard)>> {
    let Some(files) = several_files(arguments) else {
        let text = arguments.join(" ");
        let source =
            if is_file(&text) { open_file(Path::new(&text))? } else { Box::new(Cursor::new(text)) };
        let boards = read(source, listing, is_live(arguments));
        return Ok(Box::new(boards.map(|entry| (entry.line.into(), entry))));
    };
    files.iter().try_for_each(|file| check_file(file))?;
    // One at a time, as there may be more than a program can hold open.
    let boards_of = move |file: String| {
        let boards = match open_file(Path::new(&file)) {
            Ok(source) => read(source, listing, false),
            Err(error) => refused(TextError::ReadFailed { text: format!("{error:#}") }.into()),
        };
        boards.map(move |entry| (Place { line: entry.line, file: Some(file.clone()) }, entry))
    };
    Ok(Box::new(Vec::from(files).into_iter().flat_map(boards_of)))
}

/// Finds a slip in a file's name before any work is done, and keeps the output off the file.
fn check_file(name: &str) -> Result<()> {
    let path = Path::new(name);
    if !is_file(name) {
        bail!("there is no file {}: give one board, or only files", excerpt(name));
    }
    // A pipe can be opened only once.
    let is_pipe = path.exists() && !path.is_file() && !path.is_dir();
    if is_pipe { Ok(()) } else { open_file(path).map(drop) }
}

fn refused(error: Error) -> Boards<ListedBoard> {
    Box::new(iter::once(ListedBoard { line: 1, board: Err(error), goal: None }))
}

fn read(
    source: Box<dyn Read + Send>,
    listing: Option<Listing>,
    is_live: bool,
) -> Boards<ListedBoard> {
    let mut pieces = pieces(source, is_live).peekable();
    if let Some(Ok(start)) = pieces.peek()
        && let Err(error) = admit_file(start, 0, usize::MAX)
    {
        return refused(error);
    }
    Box::new(boards::read(lines(pieces), Reading { listing, is_live }))
}

/// The bytes of a file or standard input, up to just past the limit.
pub fn bytes(name: &Path, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let reading = open_file(name)?.take(limit as u64 + 1).read_to_end(&mut bytes);
    reading.with_context(|| format!("can't read {}", name.display())).map(|_| bytes)
}

/// The whole text of a file or standard input.
pub fn text(name: &str, limit: usize) -> Result<String> {
    let bytes = bytes(Path::new(name), limit)?;
    admit_file(&bytes, bytes.len(), limit)?;
    Ok(decode(&bytes))
}

/// How many boards the arguments give, if they are small enough to count at once.
pub fn count(arguments: &[String], listing: Option<Listing>) -> Option<u64> {
    let length = |name: &String| match is_file(name) {
        true => Some(Path::new(name).metadata().ok().filter(Metadata::is_file)?.len()),
        false => Some(0),
    };
    (arguments.iter().map(length).sum::<Option<u64>>()? < 4 << 20)
        .then(|| boards(arguments, listing).ok())?
        .map(|boards| boards.count() as u64)
}
