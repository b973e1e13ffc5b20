//! The entries as a file for another device.

use std::collections::BTreeMap;

use board::message::excerpt;
use board::{Error, Result};
use saved::error::SavedError;
use saved::parse;
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::error::BackupError;
use crate::kind::Kind;
use crate::{Incoming, migrations};

const FORMAT: &str = "8-puzzle backup";
const VERSION: u32 = 2;

/// The most bytes in one file. More is saved as several, each of which can be imported by itself.
pub const MAX_BACKUP: usize = 256 << 20;

/// What every version begins with. It is read first, as another may differ in all else.
#[derive(Deserialize)]
struct Heading {
    format: String,
    version: u32,
}

#[derive(Deserialize)]
struct Backup<'a> {
    #[serde(borrow)]
    entries: BTreeMap<String, &'a RawValue>,
}

/// What comes before a file's lines, between each two, and after them. The host joins them, so
/// that a large backup is never in memory whole.
pub fn frame() -> [String; 3] {
    let opening = format!("{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\"entries\":{{\n");
    [opening, ",\n".to_owned(), "\n}}\n".to_owned()]
}

/// An entry's line, unless it is only of use in this browser. One that [`open`] would refuse is refused here.
pub fn line(name: &str, text: &str) -> Result<Option<String>> {
    let Some(kind) = Kind::of(name) else { return Ok(None) };
    kind.check(name, &parse(text))?;
    Ok(Some(format!("{}:{text}", serde_json::Value::from(name))))
}

/// Checks a whole file, of any version.
pub fn open(text: &str) -> Result<Incoming> {
    let heading = serde_json::from_str::<Heading>(text).ok().filter(|read| read.format == FORMAT);
    match heading.map(|heading| heading.version) {
        Some(VERSION) => read(text),
        Some(version) if version > VERSION => Err(BackupError::NewerBackup.into()),
        Some(1) => migrations::open_backup(text),
        _ if text.contains(FORMAT) => Err(BackupError::BrokenBackup.into()),
        _ => Err(BackupError::NotABackup.into()),
    }
}

fn read(text: &str) -> Result<Incoming> {
    let Backup { entries } = serde_json::from_str(text).map_err(|_| BackupError::BrokenBackup)?;
    let mut incoming = Incoming::default();
    for (name, text) in entries {
        incoming.push_checked(name, &parse(text.get()))?;
    }
    Ok(incoming)
}

impl Incoming {
    pub(super) fn push_checked(&mut self, name: String, entry: &serde_json::Value) -> Result<()> {
        let kind = Kind::of(&name).ok_or_else(|| Error::from(SavedError::DamagedSave));
        kind.and_then(|kind| kind.check(&name, entry)).map_err(|error| refusal(&name, &error))?;
        self.push(name, entry);
        Ok(())
    }
}

/// Why a file is refused, given why one of its parts was.
pub(super) fn refusal(part: &str, error: &Error) -> Error {
    match error.cause_as() {
        Some(SavedError::NewerSave) => BackupError::NewerBackup,
        _ => BackupError::DamagedBackup { part: excerpt(part) },
    }
    .into()
}
