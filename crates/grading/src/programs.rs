//! Finds each student's program among some files. A program gets no file of another student's.

use std::collections::BTreeMap;

use board::Result;
use board::reading::error::TextError;
use board::reading::text::{MAX_TEXT, admit_file};
use serde::{Deserialize, Serialize};

use crate::error::GradingError;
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

/// A file of Python, as the probe takes it.
#[derive(Serialize)]
pub struct Module {
    /// Its packages and then its own name, as an import spells them.
    path: Vec<String>,
    /// A script has one.
    cells: Vec<Cell>,
}

#[derive(Serialize)]
struct Cell {
    /// As a finding names it.
    name: String,
    text: String,
}

/// One student's work.
pub struct Program {
    /// Its file, or its folder if it has several.
    pub name: String,
    /// The one with `a_star_search` first.
    pub modules: Result<Vec<Module>>,
}

/// What some files hold.
pub struct Found {
    pub programs: Vec<Program>,
    /// The paths of those that are no Python, and lie with none.
    pub passed_over: Vec<String>,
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

struct File {
    /// From the folder that all the files share.
    path: Vec<String>,
    cells: Result<Vec<Cell>>,
}

impl File {
    fn new(path: Vec<String>, given: &Given) -> Self {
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

    fn stem(&self) -> &str {
        let name = self.path.last().map_or("", String::as_str);
        name.rsplit_once('.').map_or(name, |(stem, _)| stem)
    }

    fn lines(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().flatten().flat_map(|cell| cell.text.lines())
    }

    fn has_search(&self) -> bool {
        self.lines().any(|line| line.starts_with("def a_star_search"))
    }

    fn has_state(&self) -> bool {
        self.lines().any(|line| line.starts_with("class PuzzleState"))
    }

    fn imports(&self, other: &Self) -> bool {
        let names = |line: &str| {
            let mut words = line.split([' ', '\t', '.', ',']).filter(|word| !word.is_empty());
            matches!(words.next(), Some("import" | "from")) && words.any(|it| it == other.stem())
        };
        self.path != other.path && self.lines().any(names)
    }
}

/// The programs, in the order of their names. A lone file is one whatever it is called.
pub fn find(given: &[Given]) -> Result<Found> {
    let split = |path: &str| path.split('/').filter(|it| !it.is_empty()).map(Into::into).collect();
    let paths: Vec<Vec<String>> = given.iter().map(|file| split(&file.path)).collect();
    let is_shared = |&depth: &usize| {
        paths.iter().all(|path| depth + 1 < path.len() && path[depth] == paths[0][depth])
    };
    let shared = if paths.is_empty() { 0 } else { (0..).take_while(is_shared).count() };
    let (mut files, mut others) = (Vec::new(), Vec::new());
    for (path, file) in paths.iter().map(|path| &path[shared..]).zip(given) {
        match path.iter().any(|name| is_litter(name)) {
            _ if given.len() == 1 && file.is_read => files.push(File::new(path.to_vec(), file)),
            true => {}
            false if file.is_read && is_python(&file.path) => {
                files.push(File::new(path.to_vec(), file))
            }
            false => others.push(path),
        }
    }
    let is_apart =
        |path: &&[String]| path.len() == 1 || files.iter().all(|file| file.path[0] != path[0]);
    let mut passed_over: Vec<_> =
        others.into_iter().filter(is_apart).map(|it| it.join("/")).collect();
    passed_over.sort();
    let folder = shared.checked_sub(1).map_or("program", |depth| &paths[0][depth]);
    let count = files.len();
    let mut programs = group(files, 0, folder);
    // The other files of one student's folder are no one else's work.
    passed_over.retain(|_| programs.len() > 1 || count == 1);
    programs.sort_by_cached_key(|program| (program.name.to_lowercase(), program.name.clone()));
    if programs.is_empty() {
        Err(GradingError::NoPrograms.into())
    } else {
        Ok(Found { programs, passed_over })
    }
}

/// A folder is one program if it has one search, or if its files import one another and share one
/// `PuzzleState`. The top folder might be a small class's, so there a file must always import another.
fn group(files: Vec<File>, depth: usize, folder: &str) -> Vec<Program> {
    let is_linked = || files.iter().any(|file| is_imported(file, &files));
    let count = |has: fn(&File) -> bool| files.iter().filter(|file| has(file)).count();
    let is_one = match count(File::has_search) {
        0 | 1 => depth > 0 || is_linked(),
        _ => count(File::has_state) == 1 && is_linked(),
    };
    if files.len() > 1 && is_one {
        return vec![program(folder.to_owned(), files, depth)];
    }
    let mut parts = BTreeMap::<_, Vec<File>>::new();
    for file in files {
        parts.entry(file.path[..=depth].join("/")).or_default().push(file);
    }
    let programs = parts.into_iter().flat_map(|(name, files)| match &files[..] {
        [only] => vec![program(only.path.join("/"), files, depth)],
        // Two files that were given by the same name.
        [first, ..] if first.path.len() == depth + 1 => {
            files.into_iter().map(|file| program(name.clone(), vec![file], depth)).collect()
        }
        _ => group(files, depth + 1, &name),
    });
    programs.collect()
}

fn is_imported(file: &File, files: &[File]) -> bool {
    files.iter().any(|other| other.imports(file))
}

fn program(name: String, files: Vec<File>, depth: usize) -> Program {
    // An old copy of the search is one that nothing imports.
    let rank = |it: &File| {
        (!it.has_search(), it.has_search() && !is_imported(it, &files), it.path.clone())
    };
    let (ranks, is_alone) = (files.iter().map(rank).collect::<Vec<_>>(), files.len() == 1);
    // Files that import one another with a dot are a package, even at the top.
    let is_relative =
        |it: &File| it.path.len() == depth + 1 && it.lines().any(|line| line.starts_with("from ."));
    let package = files.iter().any(is_relative).then_some("program");
    let mut ranked: Vec<_> = ranks.into_iter().zip(files).collect();
    ranked.sort_by(|(one, _), (other, _)| one.cmp(other));
    let module = |(_, file): (_, File)| {
        let folders = file.path[depth..file.path.len() - 1].iter().map(String::as_str);
        // A lone file that is named after a module must still be able to import that.
        let own: Vec<&str> =
            if is_alone { vec!["__program__"] } else { folders.chain([file.stem()]).collect() };
        let names = package.into_iter().chain(own);
        let spelt = |name: &str| name.replace(|c: char| !c.is_alphanumeric(), "_");
        Ok(Module { path: names.map(spelt).collect(), cells: file.cells? })
    };
    let modules = ranked.into_iter().map(module).collect();
    Program { name, modules }
}
