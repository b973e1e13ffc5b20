//! What all stored work shares: an id, a version, and fields that are read by name.
//!
//! ```
//! use saved::{Fields, parse};
//!
//! let entry: &dyn Fields = &parse(r#"{ "version": 1, "moves": 14 }"#);
//! entry.check_version()?;
//! assert_eq!(entry.number::<u32>("moves")?, 14);
//! assert!(entry.number::<u32>("stars").is_err());
//! # Ok::<(), board::Error>(())
//! ```

pub mod error;
use std::fmt;
use std::str::FromStr;

use board::plain::Plain;
use board::platform::fresh_seed;
use board::{Result, deserialize_from_text};
use serde::{Serialize, Serializer};

use crate::error::SavedError;

/// The version of every entry that this release writes.
pub const VERSION: u32 = 1;

/// Tells one piece of work from all others, in any tab and on any device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Id(pub u64);

impl Id {
    /// A random one.
    pub fn fresh() -> Self {
        Self(fresh_seed())
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl Plain for Id {
    fn from_plain(text: &str) -> Result<Self> {
        let id = u64::from_str_radix(text, 16).ok().map(Self);
        Ok(id.filter(|id| id.to_string() == text).ok_or(SavedError::DamagedSave)?)
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

deserialize_from_text!(Id: Self::from_plain);

/// A stored entry. Serde's readers would cost the first screen 12 KB, so games are read through this.
pub trait Fields {
    /// A field as text, with commas between the items of a list. None if it is missing or null.
    fn text(&self, name: &str) -> Option<String>;
}

impl dyn Fields + '_ {
    /// Refuses an entry of any other version.
    pub fn check_version(&self) -> Result<()> {
        match self.number("version")? {
            VERSION => Ok(()),
            0 => Err(SavedError::DamagedSave.into()),
            _ => Err(SavedError::NewerSave.into()),
        }
    }

    /// A field that may be left out.
    pub fn optional<T>(&self, name: &str, read: fn(&str) -> Option<T>) -> Result<Option<T>> {
        self.text(name).map(|text| read(&text).ok_or(SavedError::DamagedSave.into())).transpose()
    }

    /// A field that must be there.
    pub fn required<T>(&self, name: &str, read: fn(&str) -> Option<T>) -> Result<T> {
        Ok(self.optional(name, read)?.ok_or(SavedError::DamagedSave)?)
    }

    /// A number that must be there.
    pub fn number<T: FromStr>(&self, name: &str) -> Result<T> {
        self.required(name, number)
    }

    /// False if it is left out.
    pub fn flag(&self, name: &str) -> Result<bool> {
        Ok(self.optional(name, number)?.unwrap_or(false))
    }
}

/// Reads a field as a number.
pub fn number<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}

/// Reads a field as a board, a goal or the like.
pub fn plain<T: Plain>(text: &str) -> Option<T> {
    T::from_plain(text).ok()
}

/// For fields that are left out when they have their default.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Fields for serde_json::Value {
    fn text(&self, name: &str) -> Option<String> {
        let text = |value: &Self| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        match self.get(name)? {
            Self::Null => None,
            Self::Array(items) => Some(items.iter().map(text).collect::<Vec<_>>().join(",")),
            value => Some(text(value)),
        }
    }
}

/// Reads an entry whole, or not at all.
pub fn read<T: serde::de::DeserializeOwned>(entry: &serde_json::Value) -> Result<T> {
    <dyn Fields>::check_version(entry)?;
    Ok(T::deserialize(entry).map_err(|_| SavedError::DamagedSave)?)
}

/// Text that is no JSON has no fields, and so is refused as damaged by whatever reads it.
pub fn parse(text: &str) -> serde_json::Value {
    serde_json::from_str(text).unwrap_or_default()
}
