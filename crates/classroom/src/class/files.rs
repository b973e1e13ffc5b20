//! A class that handed in files: one for each student, or a folder for each.

use board::Result;
use board::message::excerpt;
use board::reading::Problem;
use board::reading::error::TextError;
use board::reading::text::{MAX_TEXT, admit_file};
use board::reading::words::Vocabulary;
use serde::Deserialize;

use super::answers::{Answer, Answers};
use super::note::Note;
use super::titles::names_key;
use crate::error::ClassError;

/// The most bytes of text in all of a class's files.
pub const MAX_FILES_TEXT: usize = 64 << 20;

/// Source code is full of directions that are no answer.
const PROGRAMS: Vocabulary =
    Vocabulary::new("py ipynb java c cc cpp h hpp cs js ts rs go m pl rb kt swift php lisp hs");

/// The other endings that are no part of a student's name.
const ENDINGS: Vocabulary = Vocabulary::new(
    "txt text out log csv json md htm html rtf pdf doc docx odt xlsx png jpg jpeg zip",
);

/// Files with these names came with the task.
const HANDOUTS: Vocabulary = Vocabulary::new("readme sample example expected input key เฉลย");

/// What operating systems and editors leave in folders.
const LITTER: Vocabulary = Vocabulary::new("__macosx __pycache__ thumbs.db desktop.ini");

/// One file, as its host read it.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Submission {
    /// With `/` between its folders. An empty folder's ends with that.
    pub path: String,
    /// Its first bytes, which tell a picture or the like.
    pub start: Vec<u8>,
    /// How many bytes it has.
    pub length: usize,
    /// Empty if those show that it is no text that we take.
    pub text: String,
}

/// Whether a file or a folder of this name is passed over.
pub fn is_hidden(name: &str) -> bool {
    (name.starts_with('.') && !name.trim_matches('.').is_empty()) || LITTER.has(name)
}

impl Submission {
    fn is_handout(&self) -> bool {
        let name = self.path.rsplit('/').next().and_then(|name| name.split('.').next());
        HANDOUTS.is_all_of(&name.unwrap_or_default().to_lowercase().replace("output", ""))
    }

    /// Whether it could hold an answer, or else why not.
    fn admit(&self) -> Result<()> {
        match self.path.rsplit_once('.') {
            _ if self.path.ends_with('/') => Err(ClassError::EmptyFolder.into()),
            Some((_, ending)) if PROGRAMS.has(ending) => Err(ClassError::Program.into()),
            _ if self.is_handout() => Err(ClassError::Handout.into()),
            _ => admit_file(&self.start, self.length, MAX_TEXT),
        }
    }
}

/// An answer for each file, in the order of their names. A student is named by the first part of
/// the path that isn't the same for all.
pub fn answers(mut files: Vec<Submission>, problem: Problem) -> Result<Answers> {
    if files.iter().map(|file| file.text.len()).sum::<usize>() > MAX_FILES_TEXT {
        return Err(TextError::TooLong { limit: MAX_FILES_TEXT }.into());
    }
    files.sort_by_cached_key(|file| {
        (file.path.to_lowercase().replace('/', "\0"), file.path.clone())
    });
    let first = files.first().ok_or(ClassError::EmptyFolder)?.path.trim_end_matches('/');
    let is_shared = |&end: &usize| {
        files.iter().all(|file| file.path.len() > end && file.path.starts_with(&first[..end]))
    };
    let shared =
        first.match_indices('/').map(|(at, _)| at + 1).take_while(is_shared).last().unwrap_or(0);
    files.iter_mut().for_each(|file| drop(file.path.drain(..shared)));
    files.retain(|file| !file.path.split('/').any(is_hidden));

    let student = |file: &Submission| match file.path.split_once('/') {
        Some((folder, _)) => folder.to_owned(),
        None => {
            let parts =
                file.path.rsplit_once('.').filter(|(_, it)| ENDINGS.has(it) || PROGRAMS.has(it));
            parts.map_or(&*file.path, |(stem, _)| stem).to_owned()
        }
    };
    let is_key = |file: &Submission| {
        names_key(&student(file)) || (!file.path.contains('/') && file.is_handout())
    };
    let has_students = !files.iter().all(is_key);
    let (keys, files): (Vec<_>, Vec<_>) =
        files.into_iter().partition(|it| has_students && is_key(it));
    let (mut answers, mut others) = (Vec::new(), Vec::new());
    for own in files.chunk_by(|one, next| student(one) == student(next)) {
        // A student with nothing that can be read still gets a row, which says why.
        let (mut marked, mut rest): (Vec<_>, Vec<_>) =
            own.iter().partition(|file| file.admit().is_ok());
        if marked.is_empty() {
            marked.push(rest.remove(0));
        }
        others.extend(rest);
        for file in marked {
            let answer = Answer::alone(Ok(problem), file.admit().map(|()| file.text.clone()));
            let (line, name, carried) = (answers.len() + 1, student(file), vec![file.path.clone()]);
            answers.push(Answer { line, full_name: name.clone(), name, carried, ..answer });
        }
    }
    let note = others
        .first()
        .map(|file| Note::OtherFiles { count: others.len(), text: excerpt(&file.path) });
    let (titles, notes) = (
        vec!["file".to_owned()],
        keys.iter().map(|key| Note::KeyFile { text: excerpt(&key.path) }).chain(note).collect(),
    );
    Ok(Answers { titles, notes, are_files: true, ..Answers::of(answers) })
}
