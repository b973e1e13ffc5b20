//! Grades a Python program that is written to the lab sheet's interface.
//!
//! It runs nothing itself. `programs` finds each student's program among some files, and `plan` says
//! what `probe.py` is to call. The host runs the probe, and `judge` reads what that recorded.
//!
//! ```
//! use diagnosis::finding::Mistake;
//! use grading::record::Ending;
//!
//! let recorded = r#"{"parts": ["is_solvable"], "failures": []}"#;
//! let report = grading::judge::judge("empty.py", recorded, Ending::Finished);
//! assert_eq!((report.passed, report.findings[0].cause), (false, Some(Mistake::MissingPart)));
//! ```

pub mod error;
mod failures;
pub mod file;
pub mod jobs;
pub mod judge;
mod notebook;
mod paths;
pub mod plan;
pub mod programs;
pub mod record;
pub mod report;
mod searches;
pub mod sheet;
mod state;

/// The Python that calls a program, and records what it saw.
pub const PROBE: &str = include_str!("../probe.py");
