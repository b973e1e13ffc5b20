//! One file of Python, and what its text shows without being run.

use board::Result;
use board::reading::error::TextError;
use board::reading::text::{MAX_TEXT, admit_file};
use serde::{Deserialize, Serialize};

use crate::notebook::code_cells;

/// The most bytes in one file. A notebook holds its pictures too.
pub const MAX_PROGRAM: usize = 16 << 20;

/// One file, as its host read it.
#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "ProgramFile"))]
pub struct Given {
    /// With `/` between its folders.
    pub path: String,
    /// Its first bytes, which tell a picture or the like.
    pub start: Vec<u8>,
    /// How many bytes it has.
    pub length: usize,
    /// Empty if those show that it is no text that we take.
    pub text: String,
    /// A host reads only what was named by itself, or is called as Python is.
    pub is_read: bool,
}

/// A script, or one cell of a notebook.
#[derive(Clone, Serialize)]
pub struct Cell {
    /// As a finding names it.
    name: String,
    text: String,
}

/// Whether a file is worth reading.
pub fn is_python(path: &str) -> bool {
    [".py", ".ipynb"].iter().any(|ending| path.to_lowercase().ends_with(ending))
}

/// Whether a file or folder is an editor's or a tool's, and not a student's work.
pub fn is_litter(name: &str) -> bool {
    let folders = ["__MACOSX", "__pycache__", "venv", "site-packages", "node_modules"];
    (name.starts_with('.') && !name.trim_matches('.').is_empty()) || folders.contains(&name)
}

#[derive(Clone)]
pub struct File {
    /// From the folder that all the files share.
    pub path: Vec<String>,
    pub cells: Result<Vec<Cell>>,
}

impl File {
    pub fn new(path: Vec<String>, given: &Given) -> Self {
        let name = path.join("/");
        let cells = || {
            admit_file(&given.start, given.length, MAX_PROGRAM)?;
            let text = given.text.replace("\r\n", "\n").replace('\r', "\n");
            let is_pasted_notebook =
                text.trim_start().starts_with('{') && text.contains("\"cells\"");
            let cells = if name.to_lowercase().ends_with(".ipynb") || is_pasted_notebook {
                let cell = |(number, text)| Cell { name: format!("{name} [{number}]"), text };
                code_cells(&text)?.into_iter().map(cell).collect()
            } else {
                vec![Cell { name: name.clone(), text }]
            };
            match cells.iter().map(|cell| cell.text.len()).sum::<usize>() > MAX_TEXT {
                true => Err(TextError::TooLong { limit: MAX_TEXT }.into()),
                false => Ok(cells),
            }
        };
        Self { cells: cells(), path }
    }

    pub fn stem(&self) -> &str {
        let name = self.path.last().map_or("", String::as_str);
        name.rsplit_once('.').map_or(name, |(stem, _)| stem)
    }

    fn lines(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().flatten().flat_map(|cell| cell.text.lines())
    }

    pub fn has_search(&self) -> bool {
        self.lines().any(|line| line.starts_with("def a_star_search"))
    }

    pub fn has_state(&self) -> bool {
        self.lines().any(|line| line.starts_with("class PuzzleState"))
    }

    pub fn imports(&self, other: &Self) -> bool {
        let names = |line: &str| {
            let mut words = line.split([' ', '\t', '.', ',']).filter(|word| !word.is_empty());
            matches!(words.next(), Some("import" | "from")) && words.any(|it| it == other.stem())
        };
        self.path != other.path && self.lines().any(names)
    }

    pub fn has_solvable(&self) -> bool {
        self.lines().any(|line| line.starts_with("def is_solvable"))
    }

    /// Whether it imports its neighbours with a dot, as the files of a package do.
    pub fn is_relative(&self) -> bool {
        self.lines().any(|line| line.starts_with("from ."))
    }
}
