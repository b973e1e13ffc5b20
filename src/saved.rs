//! What every saved text shares: a first line that names its kind and version.

use crate::board::Size;
use crate::error::{Cause, Result};

/// Reads a saved text whole, or not at all. `read` gets its version and the lines after the first.
pub fn open<T>(
    text: &str,
    heading: &str,
    newest: u32,
    read: impl FnOnce(u32, std::str::Lines) -> Option<T>,
) -> Result<T> {
    let mut lines = text.lines();
    let version = lines.next().and_then(|line| line.strip_prefix(heading)?.parse::<u32>().ok());
    if version > Some(newest) {
        return Err(Cause::NewerSave.into());
    }
    // Without its last line end, it may have been cut short.
    let version = version.filter(|&version| version > 0 && text.ends_with('\n'));
    Ok(version.and_then(|version| read(version, lines)).ok_or(Cause::DamagedSave)?)
}

/// The parts of a line, which are parted by `|`.
pub fn fields(line: &str) -> Vec<&str> {
    line.split('|').collect()
}

/// A size from its two numbers.
pub fn size(width: &str, height: &str) -> Option<Size> {
    Size::new(width.parse().ok()?, height.parse().ok()?).ok()
}
