//! Keeps pattern tables in the user's cache folder, and solves and does jobs with them.

use std::fs::{self, File, FileTimes};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use std::time::SystemTime;
use std::{env, thread};

use board::platform::now;
use eight_puzzle::{Board, Error, Solution, SolveOptions};
use fs4::fs_std::FileExt;
use indicatif::ProgressBar;
use search::algorithms::cores::Cores;
use search::tables::cache::Storage;
use search::tables::store::Tables;
use solver::Solver;
use solver::job::{Job, Tools};

use crate::tidy::tidy;
use crate::{interrupt, progress};

pub static CORES: Cores = Cores::all();

static TABLES: LazyLock<Arc<Tables>> = LazyLock::new(|| {
    let moved = env::var_os("XDG_CACHE_HOME")
        .map(PathBuf::from)
        .filter(|folder| !folder.as_os_str().is_empty());
    Arc::new(moved.or_else(dirs::cache_dir).map_or_else(Tables::default, |folder| {
        Tables::kept_in(Folder(folder.join("eight-puzzle")))
    }))
});

/// Solves until the end, the time limit or Ctrl-C. A long search shows its `news` meanwhile.
pub fn solve(
    board: &Board,
    options: &SolveOptions,
    news: impl Fn(&Solver, &ProgressBar) -> String,
) -> Result<Solution, Error> {
    let mut solver = Solver::new(board, options, &TABLES, now)?.sharing(Some(&CORES));
    let mut told_at = 0.0;
    let answer = solver.finish_watched(|solver| {
        if solver.seconds() > told_at + progress::NEWS_SECONDS {
            told_at = solver.seconds();
            progress::tell(|bar| news(solver, bar));
        }
        interrupt::is_requested()
    });
    if told_at > 0.0 {
        progress::tell(|_| String::new());
    }
    answer
}

/// Does a job until its end or Ctrl-C.
pub fn run<J: Job>(task: J::Task) -> Result<J::Output, Error> {
    J::run(task, &tools(), interrupt::is_requested)
}

pub fn tools() -> Tools {
    Tools { cores: Some(&CORES), ..Tools::new(TABLES.clone(), now) }
}

/// A large table is read on every core, as one takes about as long as the proof that needs it.
fn read(path: &Path, length: usize) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; length];
    let share = length.div_ceil(CORES.limit()).max(8 << 20);
    let fill = |(index, part): (usize, &mut [u8])| {
        let mut file = File::open(path)?;
        file.seek(SeekFrom::Start((index * share) as u64))?;
        file.read_exact(part)
    };
    thread::scope(|scope| {
        let start = |part| thread::Builder::new().spawn_scoped(scope, move || fill(part));
        let readers: Vec<_> = bytes.chunks_mut(share).enumerate().map(start).collect();
        readers.into_iter().try_for_each(|reader| reader?.join().expect("reading doesn't panic"))
    })?;
    Ok(bytes)
}

struct Folder(PathBuf);

impl Folder {
    /// Writes beside the file and renames, so that no reader meets half a table.
    fn write(&self, name: &str, parts: [&[u8]; 2]) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        let mut file = tempfile::NamedTempFile::with_prefix_in(format!("{name}.tmp"), &self.0)?;
        // The lock tells other runs that this one is alive. Where there are no locks, age does.
        let _ = file.as_file().lock_exclusive();
        parts.iter().try_for_each(|part| file.write_all(part))?;
        file.persist(self.0.join(name))?;
        Ok(())
    }

    /// Many systems don't record a read by themselves. Windows sets times only for a writer.
    fn mark_as_used(&self, name: &str) -> io::Result<()> {
        let file = File::options().read(true).write(cfg!(windows)).open(self.0.join(name))?;
        file.set_times(FileTimes::new().set_accessed(SystemTime::now()))
    }
}

impl Storage for Folder {
    fn has(&self, name: &str) -> bool {
        self.0.join(name).is_file()
    }

    fn load(&self, name: &str, length: usize) -> Option<Vec<u8>> {
        let path = self.0.join(name);
        let fits = path.metadata().is_ok_and(|file| file.len() == length as u64);
        let bytes = fits.then(|| read(&path, length).ok()).flatten();
        if bytes.is_some() {
            let _ = self.mark_as_used(name);
        }
        let _ = tidy(&self.0);
        bytes
    }

    fn save(&self, name: &str, parts: [&[u8]; 2]) {
        // A cache that can't be written only costs a rebuild next time.
        let _ = self.write(name, parts);
        let _ = tidy(&self.0);
    }
}
