//! Reading an option that is one of a few names.

use serde::Serialize;

use crate::message::excerpt;
use crate::{Cause, ErrorCode, Result};

/// What can be wrong with any option.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum OptionError {
    #[error("'{text}' is not a valid {option}: use {choices}")]
    UnknownChoice { option: &'static str, text: String, choices: String },
    #[error("{option} must be a number from {least} to {most}")]
    OutOfRange { option: &'static str, least: u32, most: u64 },
}

impl Cause for OptionError {
    fn code(&self) -> ErrorCode {
        ErrorCode::InvalidOption
    }
}

/// Finds the choice that `text` names, in any letter case.
pub fn choose<T: Copy + ToString>(option: &'static str, text: &str, choices: &[T]) -> Result<T> {
    let names: Vec<String> = choices.iter().map(T::to_string).collect();
    match names.iter().position(|name| name.eq_ignore_ascii_case(&text.trim().replace('*', "star")))
    {
        Some(index) => Ok(choices[index]),
        None => Err(OptionError::UnknownChoice {
            option,
            text: excerpt(text),
            choices: names.join(", "),
        }
        .into()),
    }
}
