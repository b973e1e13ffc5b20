//! Turns what earlier releases stored into entries. Old work had no ids, so each gets one that is
//! made from what told it apart then. Migrating it again so gives the same entries.
//!
//! | Old name | Versions | Read in |
//! |---|---|---|
//! | `game` | 1, 3 | `game` |
//! | `record:…`, and the log | 1 | `game` |
//! | `best:…` | 1 | `history` |
//! | `real` | 2 | `real` |
//! | `lessons`, `learn` | 1 | here |
//! | A backup | 1 | here |

mod game;
mod history;
mod real;

use std::collections::BTreeMap;

use board::{Error, Result};
use saved::error::SavedError;
use saved::parse;
use serde::Deserialize;
use serde_json::{Value, json};

use self::history::History;
use crate::Incoming;
use crate::backup::refusal;
use crate::error::BackupError;
use crate::kind::Kind;
use crate::union::own_edit;

type Entries = Vec<(String, Value)>;

/// What became of some old values.
pub struct Migrated {
    /// The entries of those that could be read.
    pub incoming: Incoming,
    /// The names of the rest, each with why.
    pub unreadable: Vec<(String, Error)>,
}

/// Migrates old values, each by its name. The first release kept its `level` among the settings.
pub fn migrate(old: &[(String, String)], level: Option<&str>) -> Migrated {
    let (mut history, mut entries, mut unreadable) = (History::default(), Vec::new(), Vec::new());
    for (name, text) in old {
        let read = match name.split_once(':').unwrap_or((name, "")) {
            ("game", _) => game::read_save(text, level).map(|save| history.save = Some(save)),
            ("record", _) => game::read_records(parse(text)["records"].as_str().unwrap_or(""))
                .map(|records| history.records.extend(records)),
            ("best", category) => history.add_best(category, &parse(text)),
            ("real", _) => real::read(text).and_then(checked).map(|more| entries.extend(more)),
            ("lessons", _) => lessons(text).and_then(checked).map(|more| entries.extend(more)),
            ("learn", _) => checked(learn(parse(text))).map(|more| entries.extend(more)),
            _ => Err(SavedError::DamagedSave.into()),
        };
        unreadable.extend(read.err().map(|error| (name.clone(), error)));
    }
    let mut incoming = Incoming::default();
    for (name, mut entry) in history.entries().chain(entries) {
        // So that what is made from it later is known to be newer, even if that is a step back.
        if Kind::of(&name).is_some_and(Kind::is_work) {
            entry["edits"] = own_edit(&entry).into();
        }
        incoming.push(name, &entry);
    }
    Migrated { incoming, unreadable }
}

/// Reads a backup of version 1, whole or not at all.
pub(super) fn open_backup(text: &str) -> Result<Incoming> {
    #[derive(Deserialize)]
    struct Backup {
        bests: BTreeMap<String, Value>,
        records: String,
        stored: Stored,
    }
    #[derive(Deserialize)]
    struct Stored {
        settings: BTreeMap<String, String>,
        #[serde(default)]
        photos: BTreeMap<String, String>,
        #[serde(flatten)]
        texts: BTreeMap<String, Option<String>>,
    }
    let Backup { bests, records, stored } =
        serde_json::from_str(text).map_err(|_| BackupError::BrokenBackup)?;
    let texts = stored.texts.into_iter().filter_map(|(name, text)| Some((name, text?)));
    let (unchanged, mut old): (Vec<_>, Vec<_>) = texts.partition(|(name, _)| name == "picture");
    old.push(("record".to_owned(), json!({ "records": records }).to_string()));
    old.extend(bests.into_iter().map(|(name, best)| (format!("best:{name}"), best.to_string())));

    let Migrated { mut incoming, unreadable } =
        migrate(&old, stored.settings.get("level").map(String::as_str));
    if let Some((name, error)) = unreadable.first() {
        return Err(refusal(if name == "record" { "records" } else { name }, error));
    }
    let mut settings = json!(stored.settings);
    settings["version"] = json!(1);
    let photo = |(name, jpeg)| (format!("photo/{name}"), json!({ "version": 1, "jpeg": jpeg }));
    let unchanged = unchanged.into_iter().map(|(name, text)| (name, parse(&text)));
    let settings = (!stored.settings.is_empty()).then(|| ("settings".to_owned(), settings));
    for (name, entry) in unchanged.chain(settings).chain(stored.photos.into_iter().map(photo)) {
        incoming.push_checked(name, &entry)?;
    }
    Ok(incoming)
}

/// The lessons' progress: the open lesson, and then `lesson|passed|task|board` for each one practised.
fn lessons(text: &str) -> Result<Entries> {
    open(text, "lessons", &[1], |_, mut lines| {
        let current = lines.next()?;
        let lessons = lines.map(|line| {
            let [lesson, passed, task, board] = fields(line)[..] else { return None };
            let passed: u32 = passed.parse().ok()?;
            // It called the blank the gap.
            let task = task.replace("gap", "blank");
            Some(json!({ "lesson": lesson, "passed": passed, "task": task, "board": board }))
        });
        let lessons: Vec<_> = lessons.collect::<Option<_>>()?;
        let entry = json!({ "version": 1, "current": current, "lessons": lessons });
        Some(vec![("progress".to_owned(), entry)])
    })
}

/// What the explorer was showing, as JSON. Its one `formula` was the example until another was typed.
fn learn(mut explorer: Value) -> Entries {
    let formula = explorer.as_object_mut().and_then(|fields| fields.remove("formula"));
    let own = formula.filter(|text| text != "sum(dx + dy)" && text != "");
    let formulas =
        own.map(|text| ("formulas".to_owned(), json!({ "version": 1, "texts": [text] })));
    formulas.into_iter().chain([("explorer".to_owned(), explorer)]).collect()
}

fn checked(entries: Entries) -> Result<Entries> {
    for (name, entry) in &entries {
        Kind::of(name).ok_or(SavedError::DamagedSave)?.check(name, entry)?;
    }
    Ok(entries)
}

/// Reads a text that begins `8-puzzle KIND VERSION`. `read` gets its version and its other lines.
fn open<T>(
    text: &str,
    kind: &str,
    versions: &[u32],
    read: impl FnOnce(u32, std::str::Lines) -> Option<T>,
) -> Result<T> {
    let (mut lines, heading) = (text.lines(), format!("8-puzzle {kind} "));
    let version = lines.next().and_then(|line| line.strip_prefix(&heading)?.parse().ok());
    // Without its last line end, it may have been cut short.
    let version = version.filter(|version| versions.contains(version) && text.ends_with('\n'));
    Ok(version.and_then(|version| read(version, lines)).ok_or(SavedError::DamagedSave)?)
}

fn fields(line: &str) -> Vec<&str> {
    line.split('|').collect()
}

/// Whether a field is the second of its two words.
fn flag([no, yes]: [&str; 2], text: &str) -> Option<bool> {
    (text == no || text == yes).then_some(text == yes)
}
