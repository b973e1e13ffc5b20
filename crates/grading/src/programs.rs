//! Finds each student's program among some files. No file is dropped without a word.

use std::collections::BTreeMap;

use board::Result;
use serde::Serialize;

use crate::error::GradingError;
use crate::file::{Cell, File, Given, is_litter, is_python};

/// A file of Python, as the probe takes it.
#[derive(Serialize)]
pub struct Module {
    /// Its packages and then its own name, as an import spells them.
    path: Vec<String>,
    /// A script has one.
    cells: Vec<Cell>,
}

/// One student's work.
pub struct Program {
    /// Its file, or its folder if it has several.
    pub name: String,
    /// The one with `a_star_search` first.
    pub modules: Result<Vec<Module>>,
}

/// What some files hold.
#[derive(Default)]
pub struct Found {
    pub programs: Vec<Program>,
    /// The paths of those that may be someone's work, and are in no program.
    pub passed_over: Vec<String>,
}

/// The programs, in the order of their names. A lone file is one whatever it is called.
pub fn find(given: &[Given]) -> Result<Found> {
    let split = |path: &str| path.split('/').filter(|it| !it.is_empty()).map(Into::into).collect();
    let paths: Vec<Vec<String>> = given.iter().map(|file| split(&file.path)).collect();
    let first = paths.first().ok_or(GradingError::NoPrograms)?;
    let is_shared = |&depth: &usize| {
        paths.iter().all(|path| depth + 1 < path.len() && path[depth] == first[depth])
    };
    let shared = (0..).take_while(is_shared).count();
    let own: Vec<&[String]> = paths.iter().map(|path| &path[shared..]).collect();
    let (mut files, mut others) = (Vec::new(), Vec::new());
    for (&path, file) in own.iter().zip(given) {
        let is_alone = given.len() == 1;
        match path.iter().any(|name| is_litter(name)) {
            true if !is_alone => {}
            _ if file.is_read && (is_alone || is_python(&file.path)) => {
                files.push(File::new(in_folder(path, &own), file));
            }
            _ => others.push(path),
        }
    }
    let has_python = |path: &[String]| files.iter().any(|file| file.path[0] == path[0]);
    let others: Vec<_> = others.into_iter().map(|path| (path, has_python(path))).collect();
    let mut found = Found::default();
    found.group(files, 0, shared.checked_sub(1).map_or("program", |depth| &first[depth]));
    if found.programs.is_empty() {
        return Err(GradingError::NoPrograms.into());
    }
    found.account_for(others);
    found.passed_over.sort();
    found.programs.sort_by_cached_key(|it| (it.name.to_lowercase(), it.name.clone()));
    Ok(found)
}

/// Canvas puts a whole class in one folder, with names like `ann_LATE_111_908_astar-1.py`. A student
/// with several files there gets a folder, in which they have their own names again.
fn in_folder(path: &[String], all: &[&[String]]) -> Vec<String> {
    fn parts(path: &[String]) -> Option<(&str, &str)> {
        let [name] = path else { return None };
        let (student, rest) = name.split_once('_')?;
        let mut rest = rest.trim_start_matches("LATE_").splitn(3, '_');
        let is_number = |it: &str| it.parse::<u64>().is_ok();
        let (id, _) =
            rest.next().zip(rest.next()).filter(|&(id, it)| is_number(id) && is_number(it))?;
        Some((&name[..name[student.len()..].find(id)? + student.len() + id.len()], rest.next()?))
    }
    let is_theirs = |student, other: &[String]| parts(other).is_some_and(|(it, _)| it == student);
    match parts(path) {
        Some((student, name)) if all.iter().filter(|it| is_theirs(student, it)).count() > 1 => {
            let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
            let again = stem.rsplit_once('-').filter(|(_, number)| number.parse::<u8>().is_ok());
            vec![student.to_owned(), format!("{}.{ending}", again.map_or(stem, |(stem, _)| stem))]
        }
        _ => path.to_vec(),
    }
}

/// Whether a folder's files are one student's. The top folder might be a small class's, so there one
/// of its files or folders must import another.
fn are_one_program(files: &[File], depth: usize) -> bool {
    let crosses =
        |one: &File, other: &File| one.path[depth] != other.path[depth] && one.imports(other);
    let is_linked = || files.iter().any(|one| files.iter().any(|other| crosses(one, other)));
    let with = |has: fn(&File) -> bool| files.iter().filter(|file| has(file)).collect::<Vec<_>>();
    match (&with(File::has_search)[..], &with(File::has_state)[..]) {
        ([] | [_], [] | [_]) => depth > 0 || is_linked(),
        // One of several states is the search's own, and the rest may be old copies.
        ([search], states) => {
            states.iter().any(|state| search.imports(state))
                && !search.has_state()
                && (depth > 0 || is_linked())
        }
        (_, states) => states.len() == 1 && is_linked(),
    }
}

impl Found {
    fn group(&mut self, files: Vec<File>, depth: usize, folder: &str) {
        if files.len() > 1 && are_one_program(&files, depth) {
            return self.add(folder, files, depth);
        }
        let mut children = BTreeMap::<_, Vec<File>>::new();
        for file in files {
            children.entry(file.path[..=depth].join("/")).or_default().push(file);
        }
        for (name, files) in children {
            if files.len() > 1 && files.iter().all(|file| file.path.len() > depth + 1) {
                self.group(files, depth + 1, &name);
            } else {
                files.into_iter().for_each(|file| self.add(&name, vec![file], depth));
            }
        }
    }

    /// A file that has none of the lab sheet's parts, and that nothing imports, is left out.
    fn add(&mut self, folder: &str, mut files: Vec<File>, depth: usize) {
        let is_imported = |file: &File, all: &[File]| all.iter().any(|other| other.imports(file));
        let all = files.clone();
        // An old copy of the search is one that nothing imports.
        files.sort_by_cached_key(|it| (!it.has_search(), !is_imported(it, &all), it.path.clone()));
        let lacks = |has: fn(&File) -> bool, file: &File| has(file) && !has(&files[0]);
        let is_used = |file: &File| {
            file.path == files[0].path
                || file.stem() == "__init__"
                || (lacks(File::has_state, file) || lacks(File::has_solvable, file))
                || (is_imported(file, &all) || all.iter().any(|other| file.imports(other)))
        };
        let (used, unused): (Vec<&File>, Vec<&File>) = files.iter().partition(|it| is_used(it));
        self.passed_over.extend(unused.iter().map(|file| file.path.join("/")));

        let is_package = used.iter().any(|it| it.path.len() == depth + 1 && it.is_relative());
        let module = |file: &&File| {
            let folders = file.path[depth..file.path.len() - 1].iter().map(String::as_str);
            let names =
                is_package.then_some("program").into_iter().chain(folders).chain([file.stem()]);
            let spelt = |name: &str| name.replace(|c: char| !c.is_alphanumeric(), "_");
            // A lone file that is named after a module must still be able to import that.
            let path = if used.len() == 1 {
                vec!["__program__".into()]
            } else {
                names.map(spelt).collect()
            };
            Ok(Module { path, cells: file.cells.clone()? })
        };
        let name = if used.len() == 1 { used[0].path.join("/") } else { folder.to_owned() };
        self.programs.push(Program { name, modules: used.iter().map(module).collect() });
    }

    /// Files that are no Python, each with whether its top folder has some. In a class, an archive or a
    /// folder with no Python is a student's, who gets a row that says so.
    fn account_for(&mut self, others: Vec<(&[String], bool)>) {
        let is_class = self.programs.len() > 1;
        for (path, has_python) in others {
            let whole = path.join("/");
            let is_archive =
                [".zip", ".rar", ".7z", ".gz"].iter().any(|it| whole.to_lowercase().ends_with(it));
            let name = if path.len() > 1 && !has_python { path[0].clone() } else { whole };
            if is_class && !has_python && (is_archive || path.len() > 1) {
                if self.programs.iter().all(|program| program.name != name) {
                    self.programs
                        .push(Program { name, modules: Err(GradingError::NoPrograms.into()) });
                }
            } else if is_archive || (is_class && !has_python) {
                self.passed_over.push(path.join("/"));
            }
        }
    }
}
