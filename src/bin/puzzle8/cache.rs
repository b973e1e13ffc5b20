//! Keeps pattern tables in the user's cache folder, and solves and does jobs with them.

use std::io::Write;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};
use std::{env, fs};

use eight_puzzle::internal::{Job, Solver, Storage, Tables, Tools, now};
use eight_puzzle::{Board, Error, Solution, SolveOptions};

use crate::interrupt;

static TABLES: LazyLock<Arc<Tables>> = LazyLock::new(|| {
    let moved = env::var_os("XDG_CACHE_HOME")
        .map(PathBuf::from)
        .filter(|folder| !folder.as_os_str().is_empty());
    Arc::new(moved.or_else(dirs::cache_dir).map_or_else(Tables::default, |folder| {
        Tables::kept_in(Folder(folder.join("eight-puzzle")))
    }))
});

/// Solves until the end, the time limit or Ctrl-C.
pub fn solve(board: &Board, options: &SolveOptions) -> Result<Solution, Error> {
    Solver::new(board, options, &TABLES, now)?.finish(interrupt::is_requested)
}

/// Does a job until its end or Ctrl-C.
pub fn run<J: Job>(task: J::Task) -> Result<J::Output, Error> {
    J::run(task, &tools(), interrupt::is_requested)
}

pub fn tools() -> Tools {
    Tools::new(TABLES.clone(), now)
}

struct Folder(PathBuf);

impl Folder {
    /// Writes beside the file and renames, so that no reader meets half a table.
    fn write(&self, name: &str, parts: [&[u8]; 2]) -> std::io::Result<()> {
        fs::create_dir_all(&self.0)?;
        let mut file = tempfile::NamedTempFile::new_in(&self.0)?;
        parts.iter().try_for_each(|part| file.write_all(part))?;
        file.persist(self.0.join(name))?;
        Ok(())
    }
}

impl Storage for Folder {
    fn has(&self, name: &str) -> bool {
        self.0.join(name).is_file()
    }

    fn load(&self, name: &str, length: usize) -> Option<Vec<u8>> {
        let path = self.0.join(name);
        (path.metadata().ok()?.len() == length as u64).then(|| fs::read(path).ok())?
    }

    fn save(&self, name: &str, parts: [&[u8]; 2]) {
        // A cache that can't be written only costs a rebuild next time.
        let _ = self.write(name, parts);
    }
}
