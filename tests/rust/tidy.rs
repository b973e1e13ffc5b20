//! What the program removes from its cache folder, and what it leaves.

use std::fs::{self, File, FileTimes};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use fs4::fs_std::FileExt;
use tempfile::TempDir;

use crate::cli::run_with_cache;
use crate::support::EASY_FIFTEEN;

const CAP: u64 = 256 << 20;
/// The one table that `Cache::solve` keeps.
const TABLE: &str = "3x4-11-3f.v1.pdb";
const TABLE_BYTES: u64 = 195_852;

struct Cache(TempDir);

impl Cache {
    fn new() -> Self {
        let cache = Self(tempfile::tempdir().unwrap());
        fs::create_dir(cache.path("")).unwrap();
        cache
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("eight-puzzle").join(name)
    }

    /// Makes or resizes a file, last used so many hours ago.
    fn put(&self, name: &str, bytes: u64, hours: u64) -> File {
        let path = self.path(name);
        let file = File::options().write(true).create(true).truncate(false).open(path).unwrap();
        let time = SystemTime::now() - Duration::from_secs(3600 * hours);
        file.set_len(bytes).unwrap();
        file.set_times(FileTimes::new().set_accessed(time).set_modified(time)).unwrap();
        file
    }

    fn solve(&self) {
        let args = ["solve", "3 4 11 7/2 0 8 5/10 6 1 9", "--heuristic", "pattern-db"];
        let run = run_with_cache(&args, "", self.0.path());
        assert_eq!((run.status, &*run.errors), (0, ""));
    }

    fn holds<const N: usize>(&self, names: [&str; N]) -> [bool; N] {
        names.map(|name| self.path(name).symlink_metadata().is_ok())
    }
}

#[test]
fn a_save_pushes_out_the_least_recently_used_of_any_version() {
    let cache = Cache::new();
    let names = ["4x4-15-7f.v1.pdb", "4x4-15-7f.v2.pdb", "10x10-99-3.v1.pdb"];
    cache.put(names[0], CAP / 2, 1);
    cache.put(names[1], CAP / 4, 3);
    cache.put(names[2], CAP / 4, 2);
    cache.solve();
    assert_eq!((cache.holds(names), cache.holds([TABLE])), ([true, false, true], [true]));
}

#[test]
fn a_load_counts_as_use() {
    let cache = Cache::new();
    cache.solve();
    // Read since it was written, and today, so Linux would not record another read by itself.
    let hours_ago = |hours: u64| SystemTime::now() - Duration::from_secs(3600 * hours);
    let times = FileTimes::new().set_modified(hours_ago(9)).set_accessed(hours_ago(8));
    cache.put(TABLE, TABLE_BYTES, 0).set_times(times).unwrap();
    cache.put("4x4-15-7f.v1.pdb", CAP, 1);
    cache.solve();
    assert_eq!(cache.holds([TABLE, "4x4-15-7f.v1.pdb"]), [true, false]);
    assert!(cache.path(TABLE).metadata().unwrap().modified().unwrap() < hours_ago(8));
}

#[test]
fn a_run_that_saves_nothing_clears_what_killed_runs_left() {
    let cache = Cache::new();
    cache.solve();
    let dead =
        ["4x4-15-77.v1.pdb.tmpAb3dE9", "4x4-15-7f.v1.pdb.tmpAb3dE9", "4x4-15-7f.v1.pdb.tmpEmpty1"];
    cache.put(dead[0], 9, 2);
    cache.put(dead[1], 9, 0);
    cache.put(dead[2], 0, 2);
    assert_eq!(run_with_cache(&["solve", EASY_FIFTEEN], "", cache.0.path()).status, 0);
    assert_eq!(cache.holds(dead), [true; 3], "a run that needs no tables doesn't look");
    cache.solve();
    assert_eq!(cache.holds(dead), [false; 3]);
}

#[test]
fn files_that_live_runs_are_writing_stay() {
    let cache = Cache::new();
    let live = ["4x4-15-7f.v1.pdb.tmpAsleep", "4x4-15-7f.v1.pdb.tmpJustUp"];

    let suspended = cache.put(live[0], 9, 48);
    suspended.lock_exclusive().unwrap();
    cache.put(live[1], 0, 0);
    cache.solve();
    assert_eq!(cache.holds(live), [true; 2]);
}

#[test]
fn other_files_neither_go_nor_count() {
    let cache = Cache::new();
    let others = [
        "app.pdb",
        "my-4x4-15-7f.v1.pdb",
        "4x4-15-7f.v1.pdb.bak",
        "notes.tmpAb3dE9",
        ".tmpAb3dE9",
        ".tmp.notes",
    ];
    others.iter().for_each(|name| _ = cache.put(name, CAP + 1, 2));
    cache.put("4x4-15-77.v1.pdb", 9, 3);
    cache.solve();
    assert_eq!((cache.holds(others), cache.holds(["4x4-15-77.v1.pdb"])), ([true; 6], [true]));
}

#[cfg(unix)]
#[test]
fn nothing_goes_through_a_link() {
    use std::os::unix::fs::symlink;

    let (linking, elsewhere) = (Cache::new(), Cache::new());
    let names = ["4x4-15-7f.v1.pdb", "4x4-15-7f.v1.pdb.tmpAb3dE9"];
    for name in names {
        elsewhere.put(name, CAP + 1, 2);
        symlink(elsewhere.path(name), linking.path(name)).unwrap();
    }
    linking.solve();
    assert_eq!((linking.holds(names), elsewhere.holds(names)), ([true; 2], [true; 2]));

    let folder = linking.0.path().join("eight-puzzle");
    fs::remove_dir_all(&folder).unwrap();
    symlink(elsewhere.path(""), folder).unwrap();
    linking.solve();
    assert_eq!((elsewhere.holds(names), elsewhere.holds([TABLE])), ([true; 2], [true]));
}
