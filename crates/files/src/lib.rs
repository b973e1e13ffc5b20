//! Turns the bytes of a text file or a workbook into text. Its libraries are large, so the page loads
//! it only when a file is opened.
//!
//! ```
//! assert_eq!(files::decode::decode(b"\xff\xfeU\0P\0"), "UP");
//! ```

pub mod decode;
pub mod error;
pub mod workbook;
