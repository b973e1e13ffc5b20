//! All that a player has stored, as one file for another device. Importing it only ever adds.

mod sheet;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use self::sheet::csv;
use crate::error::{Cause, Result};
use crate::lessons::Lessons;
use crate::play::records::{Group, Records};
use crate::play::{Best, Game, Record};
use crate::real::Real;

const FORMAT: &str = "8-puzzle backup";
const VERSION: u32 = 1;

/// The most bytes in a backup.
pub const MAX_BACKUP: usize = 64 << 20;

/// What every version begins with. It is read first, as a newer one may differ in all else.
#[derive(Deserialize)]
struct Heading {
    format: String,
    version: u32,
}

/// What the host stores beside the records and the bests, each in its own format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stored {
    /// Play's game.
    pub game: Option<String>,
    /// Real puzzle's state.
    pub real: Option<String>,
    /// The pictures that it names, as JPEGs in base64.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[cfg_attr(test, ts(optional, as = "Option<BTreeMap<String, String>>"))]
    pub photos: BTreeMap<String, String>,
    /// Learn's state.
    pub learn: Option<String>,
    /// The lessons' progress.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lessons: Option<String>,
    /// The photo.
    pub picture: Option<String>,
    /// The settings that the player has chosen.
    pub settings: BTreeMap<String, String>,
}

/// The file.
#[derive(Serialize, Deserialize)]
struct Backup {
    format: String,
    version: u32,
    bests: BTreeMap<String, Best>,
    stored: Stored,
    records: String,
}

/// What a backup has that this device lacks.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Additions {
    /// How many games the file has.
    pub games: usize,
    /// How many of them are news here.
    pub new_games: usize,
    /// Those, as text for [`Records::merge`].
    pub records: String,
    /// The bests that it improves, as they are now to stand.
    pub bests: BTreeMap<String, Best>,
    /// What to store, but that its game is for [`Game::import`].
    pub stored: Stored,
}

/// The file, with all that this device has.
pub fn export(records: &Records, stored: Stored) -> String {
    // A part that can't be read here would spoil the whole file.
    let game = stored.game.filter(|game| Game::load(game).is_ok());
    let real = stored.real.filter(|real| Real::load(real).is_ok());
    let photos = named_by(real.as_deref(), stored.photos);
    let lessons = stored.lessons.filter(|lessons| Lessons::load(lessons).is_ok());
    let [learn, picture] =
        [stored.learn, stored.picture].map(|part| part.filter(|text| check_record(text).is_ok()));
    let mut bests = records.bests.clone();
    bests.retain(|name, best| is_possible(name, best));
    let (records, stored) = (
        Record::save_all(records.games()),
        Stored { game, real, photos, learn, lessons, picture, ..stored },
    );
    let backup = Backup { format: FORMAT.to_owned(), version: VERSION, bests, stored, records };
    serde_json::to_string_pretty(&backup).expect("its keys are all text")
}

/// Checks a whole file, and then weighs it against what is here.
pub fn import(text: &str, records: &Records, ours: &Stored) -> Result<Additions> {
    let Backup { mut bests, stored: mut theirs, records: games, .. } = open(text)?;
    let games = read("records", &games, Record::load_all)?;
    theirs.game.as_ref().map(|game| read("game", game, Game::load)).transpose()?;
    let real = theirs.real.as_ref().map(|real| read("real", real, Real::load)).transpose()?;
    let lessons = theirs.lessons.map(|text| read("lessons", &text, Lessons::load)).transpose()?;
    for (part, record) in [("learn", &theirs.learn), ("picture", &theirs.picture)] {
        record.as_ref().map(|record| read(part, record, check_record)).transpose()?;
    }
    if !bests.iter().all(|(name, best)| is_possible(name, best)) {
        return Err(Cause::DamagedBackup { part: "bests" }.into());
    }

    bests.retain(|name, best| {
        let old = records.bests.get(name);
        *best = old.map_or(*best, |old| old.with(*best));
        old != Some(best)
    });
    theirs.settings.retain(|name, _| !ours.settings.contains_key(name));
    let real = match &ours.real {
        Some(ours) => {
            real.and_then(|real| Some(Real::load(ours).ok()?.with_room_for(real)?.save()))
        }
        None => theirs.real,
    };
    let lessons = match &ours.lessons {
        Some(ours) => lessons.and_then(|theirs| {
            let mut both = Lessons::load(ours).ok()?;
            both.take_in(theirs);
            Some(both).filter(|both| both.save() != *ours)
        }),
        None => lessons,
    };
    let new_games: Vec<_> = games.iter().filter(|game| records.lacks(game)).collect();
    Ok(Additions {
        games: games.len(),
        new_games: new_games.len(),
        records: Record::save_all(new_games),
        bests,
        stored: Stored {
            photos: named_by(real.as_deref().or(ours.real.as_deref()), theirs.photos),
            real,
            learn: theirs.learn.filter(|_| ours.learn.is_none()),
            lessons: lessons.map(|lessons| lessons.save()),
            picture: theirs.picture.filter(|_| ours.picture.is_none()),
            ..theirs
        },
    })
}

/// The photos that Real puzzle's state needs. Others are no longer the player's business.
fn named_by(real: Option<&str>, mut photos: BTreeMap<String, String>) -> BTreeMap<String, String> {
    let needed = real.and_then(|real| Real::load(real).ok()).unwrap_or_default().pictures();
    photos.retain(|name, _| name.parse().is_ok_and(|name| needed.contains(&name)));
    photos
}

fn open(text: &str) -> Result<Backup> {
    let heading = serde_json::from_str::<Heading>(text).ok().filter(|read| read.format == FORMAT);
    Ok(match heading.map(|heading| heading.version) {
        Some(VERSION) => serde_json::from_str(text).map_err(|_| Cause::BrokenBackup),
        Some(version) if version > VERSION => Err(Cause::NewerBackup),
        _ if text.contains(FORMAT) => Err(Cause::BrokenBackup),
        _ => Err(Cause::NotABackup),
    }?)
}

fn read<T>(part: &'static str, text: &str, load: fn(&str) -> Result<T>) -> Result<T> {
    Ok(load(text).map_err(|error| match error.cause() {
        Cause::NewerSave => Cause::NewerBackup,
        _ => Cause::DamagedBackup { part },
    })?)
}

/// The page's own records are JSON, all at version 1.
fn check_record(text: &str) -> Result<()> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    match serde_json::from_str(text) {
        Ok(Versioned { version: 1 }) => Ok(()),
        Ok(Versioned { version: 2.. }) => Err(Cause::NewerSave.into()),
        _ => Err(Cause::DamagedSave.into()),
    }
}

fn is_possible(category: &str, best: &Best) -> bool {
    Group::of_best(category).is_some() && best.moves > 0
}
