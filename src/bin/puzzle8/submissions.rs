//! Reads the files that a class handed in.

use std::path::Path;

use anyhow::{Context, Result};
use board::reading::text::{MAX_TEXT, admit_file};
use classroom::class::files::{MAX_FILES_TEXT, Submission, is_hidden};
use files::decode::decode;
use walkdir::{DirEntry, WalkDir};

use crate::input;

/// These files, and all that is in these folders but the marks that an earlier run wrote to `output`.
pub fn submissions(names: &[String], output: Option<&Path>) -> Result<Vec<Submission>> {
    let is_wanted =
        |it: &DirEntry| it.depth() == 0 || !is_hidden(&it.file_name().to_string_lossy());
    let (mut files, mut bytes) = (Vec::new(), 0);
    for name in names {
        // The path is made whole, so that `./a` and `b` are seen to share a folder.
        // A link in a student's folder could lead to anyone's answer, or to the key.
        for entry in WalkDir::new(std::path::absolute(name)?).into_iter().filter_entry(is_wanted) {
            let entry = entry.with_context(|| format!("can't open {name}"))?;
            let path = entry.path().to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
            let is_file =
                entry.file_type().is_file() || (entry.depth() == 0 && !entry.path().is_dir());
            if output.is_some_and(|output| are_earlier_marks(entry.path(), output)) {
                continue;
            } else if is_file {
                files.push(submission(entry.path(), path, MAX_TEXT)?);
            } else if !entry.path().is_dir() {
                // Control bytes make its row say that it is no text.
                files.push(Submission { path, start: vec![1, 1], ..Submission::default() });
            } else if is_empty(entry.path())? {
                files.push(Submission {
                    path: format!("{}/", path.trim_end_matches('/')),
                    ..Submission::default()
                });
            }
            bytes += files.last().filter(|_| is_file).map_or(0, |file| file.text.len());
            admit_file(&[], bytes, MAX_FILES_TEXT)?;
        }
    }
    Ok(files)
}

fn is_empty(folder: &Path) -> Result<bool> {
    Ok(folder.read_dir()?.flatten().all(|it| is_hidden(&it.file_name().to_string_lossy())))
}

fn are_earlier_marks(file: &Path, output: &Path) -> bool {
    let has_heading =
        |text: String| text.trim_start_matches('\u{feff}').starts_with("line,name,board,verdict");
    file.is_file()
        && same_file::is_same_file(file, output).unwrap_or(false)
        && std::fs::read_to_string(file).is_ok_and(has_heading)
}

/// A file that is no text, or is past the limit, keeps only what shows why.
pub fn submission(file: &Path, path: String, limit: usize) -> Result<Submission> {
    let bytes = input::bytes(file, limit)?;
    let text = admit_file(&bytes, bytes.len(), limit).map(|()| decode(&bytes)).unwrap_or_default();
    Ok(Submission {
        path,
        start: bytes[..bytes.len().min(1024)].to_vec(),
        length: bytes.len(),
        text,
    })
}
