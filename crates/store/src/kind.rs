//! The kinds of entry. A name is its kind alone, or that and a `/` before what tells it from the others.

use board::Result;
use game::daily::CarriedDay;
use game::lessons::Lessons;
use game::records::{Best, Category};
use game::{Game, PlayState};
use real::Real;
use saved::error::SavedError;
use saved::{Fields, Id, plain};
use serde::Serialize;
use serde_json::Value;

/// What an entry holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Game,
    Puzzle,
    Problems,
    Class,
    Photo,
    Best,
    Day,
    Progress,
    Formulas,
    Settings,
    /// What Play is showing.
    Play,
    /// Anything else that there is one of, and that only the page reads.
    Single,
}

impl Kind {
    /// None for what is only of use in one browser, and for what no release stores.
    pub fn of(name: &str) -> Option<Self> {
        Some(match name.split_once('/') {
            Some(("game", _)) => Self::Game,
            Some(("puzzle", _)) => Self::Puzzle,
            Some(("problems", _)) => Self::Problems,
            Some(("class", _)) => Self::Class,
            Some(("photo", _)) => Self::Photo,
            Some(("best", _)) => Self::Best,
            Some(("day", _)) => Self::Day,
            Some(_) => return None,
            None => match name {
                "progress" => Self::Progress,
                "settings" => Self::Settings,
                "play" => Self::Play,
                "formulas" => Self::Formulas,
                "picture" | "explorer" | "open-puzzle" => Self::Single,
                "answer" | "comparison" | "experiment" | "testing" => Self::Single,
                _ => return None,
            },
        })
    }

    /// Whether each is a piece of work with an id, of which a copy can be made.
    pub fn is_work(self) -> bool {
        matches!(self, Self::Game | Self::Puzzle | Self::Problems | Self::Class)
    }

    /// Refuses an entry that is damaged or from a newer version.
    pub fn check(self, name: &str, entry: &Value) -> Result<()> {
        let (fields, key): (&dyn Fields, _) = (entry, key_of(name));
        fields.check_version()?;
        let is_sound = match self {
            Self::Game => Game::read(fields).is_ok(),
            Self::Puzzle => Real::read(entry).is_ok(),
            Self::Photo => key.parse::<u64>().is_ok() && entry["jpeg"].is_string(),
            Self::Best => Category::from_name(key).is_some() && Best::read(fields).is_ok(),
            Self::Day => {
                CarriedDay::read(fields).is_ok() && fields.text("day").as_deref() == Some(key)
            }
            Self::Progress => Lessons::read(entry).is_ok(),
            Self::Formulas => {
                entry["texts"].as_array().is_some_and(|all| all.iter().all(Value::is_string))
            }
            Self::Play => PlayState::default().restore(fields, false).is_ok(),
            Self::Problems | Self::Class | Self::Settings | Self::Single => true,
        };
        let is_named_right = !self.is_work() || plain::<Id>(key).is_some() && entry["id"] == key;
        if is_sound && is_named_right { Ok(()) } else { Err(SavedError::DamagedSave.into()) }
    }
}

/// What follows the kind in a name.
pub fn key_of(name: &str) -> &str {
    name.split_once('/').map_or("", |(_, key)| key)
}

/// An id that is the same wherever and whenever it is made from this text, so that bringing the same
/// work in twice adds it once. The hash is FNV-1a, as the standard library's may change.
pub fn id_from(text: &str) -> Id {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    Id(text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}

/// The id for another version of the entry with this name, when both must be kept.
pub fn id_of_copy(name: &str) -> Id {
    id_from(name)
}

/// A value as an entry, without its fields that are false or null.
pub fn entry_of(value: impl Serialize) -> Value {
    let mut entry = serde_json::to_value(value).expect("its keys are all text");
    if let Value::Object(fields) = &mut entry {
        fields.retain(|_, field| !matches!(field, Value::Null | Value::Bool(false)));
    }
    entry
}
