//! Keeps the cache folder under its cap, and clears what killed runs left there.

use std::cmp::Reverse;
use std::fs::{self, File, Metadata};
use std::io;
use std::path::Path;
use std::time::Duration;

use fs4::fs_std::FileExt;

const CAP_BYTES: u64 = 256 << 20;

/// Far longer than any table takes to write.
const ABANDONED_AFTER: Duration = Duration::from_secs(60 * 60);

/// Other runs may be tidying too, so a file that has gone or won't go is passed over.
pub fn tidy(folder: &Path) -> io::Result<()> {
    // A link may lead to a folder that other programs share.
    if folder.is_symlink() {
        return Ok(());
    }
    let mut tables = Vec::new();
    for entry in fs::read_dir(folder)?.flatten() {
        let (Ok(name), Ok(file)) = (entry.file_name().into_string(), entry.metadata()) else {
            continue;
        };
        if file.is_file() && is_table(&name) {
            tables.push((entry.path(), file));
        } else if file.is_file() && is_abandoned(&name, &entry.path(), &file) {
            let _ = fs::remove_file(entry.path());
        }
    }
    tables.sort_by_key(|(_, file)| Reverse(file.accessed().ok().max(file.modified().ok())));
    let mut bytes = 0;
    for (path, file) in tables {
        bytes += file.len();
        if bytes > CAP_BYTES {
            let _ = fs::remove_file(path);
        }
    }
    Ok(())
}

/// Whether it is like `4x4-15-7f.v1.pdb`, in any version and for any cost.
fn is_table(name: &str) -> bool {
    let name = name.strip_prefix("pushes-").unwrap_or(name);
    let parts = [("x", 10), ("-", 10), ("-", 10), (".v", 16), (".pdb", 10)];
    let rest = parts.into_iter().try_fold(name, |rest, (end, radix)| {
        let (number, rest) = rest.split_once(end)?;
        (!number.is_empty() && number.chars().all(|digit| digit.is_digit(radix))).then_some(rest)
    });
    rest == Some("")
}

/// Whether it is a temporary file of ours that no run is writing. A run names one after its table,
/// and locks it before the first byte. Where files can't be locked, only age can tell.
fn is_abandoned(name: &str, path: &Path, file: &Metadata) -> bool {
    let Some((table, random)) = name.split_once(".tmp") else { return false };
    let is_ours = is_table(table)
        && random.len() == 6
        && random.chars().all(|letter| letter.is_ascii_alphanumeric());
    let is_old =
        file.modified().is_ok_and(|time| time.elapsed().is_ok_and(|age| age > ABANDONED_AFTER));
    is_ours
        && match File::open(path).and_then(|file| file.try_lock_exclusive()) {
            Ok(is_free) => is_free && (is_old || file.len() > 0),
            Err(_) => is_old,
        }
}
