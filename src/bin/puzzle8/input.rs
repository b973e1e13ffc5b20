//! Finds out whether an argument is a board, a file or standard input, and reads it.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::iter;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result, bail};
use board::message::excerpt;
use board::reading::boards::{self, ListedBoard, Listing, Reading};
use board::reading::text::admit_file;
use files::decode::decode;
use same_file::Handle;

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

/// The boards that the arguments give, read as they are needed.
pub fn boards(
    arguments: &[String],
    listing: Option<Listing>,
) -> Result<Box<dyn Iterator<Item = ListedBoard> + Send>> {
    if arguments.len() > 1
        && let Some(file) = arguments.iter().find(|&argument| is_file(argument) && argument != ".")
    {
        bail!("give one board or one file: {} is a file", excerpt(file));
    }
    let text = arguments.join(" ");
    let source =
        if is_file(&text) { open_file(Path::new(&text))? } else { Box::new(Cursor::new(text)) };
    let is_live = is_live(arguments);
    let mut pieces = pieces(source, is_live).peekable();
    if let Some(Ok(start)) = pieces.peek()
        && let Err(error) = admit_file(start, 0, usize::MAX)
    {
        return Ok(Box::new(iter::once(ListedBoard { line: 1, board: Err(error), goal: None })));
    }
    Ok(Box::new(boards::read(lines(pieces), Reading { listing, is_live })))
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

/// How many boards a file holds, if it is small enough to count at once.
pub fn count(arguments: &[String], listing: Option<Listing>) -> Option<u64> {
    let file = Path::new(arguments.first()?).metadata().ok()?;
    (file.is_file() && file.len() < 4 << 20)
        .then(|| boards(arguments, listing).ok())?
        .map(|boards| boards.count() as u64)
}
