//! What the page stores, as named entries of JSON: checking them, backups, and adding one store's
//! entries to another's. `docs/storage.md` describes each kind. Only `migrations` knows older formats.
//!
//! ```
//! use board::ErrorCode;
//!
//! let refusal = store::backup::open("a shopping list").err().unwrap();
//! assert_eq!(refusal.code(), ErrorCode::InvalidData);
//! ```

pub mod backup;
pub mod error;
mod kind;
pub mod migrations;
pub mod sheet;
mod union;

pub use self::union::{Change, Incoming};
