//! Standard output for answers. A write for each would take longer than solving a 3×3, so a pipe
//! or file gets them in bunches, though never more than a moment late.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use indicatif::ProgressBar;

static IS_TERMINAL: LazyLock<bool> = LazyLock::new(|| io::stdout().is_terminal());

static HAS_FAILED: AtomicBool = AtomicBool::new(false);

static BUFFER: LazyLock<Mutex<BufWriter<Stdout>>> = LazyLock::new(|| {
    thread::spawn(|| {
        while flush().is_ok() {
            thread::sleep(Duration::from_millis(20));
        }
        HAS_FAILED.store(true, Ordering::Relaxed);
    });
    Mutex::new(BufWriter::with_capacity(1 << 15, io::stdout()))
});

fn buffer() -> MutexGuard<'static, BufWriter<Stdout>> {
    BUFFER.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Prints clear of the progress bar, in colour only on a terminal that wants it.
pub fn print(progress: &ProgressBar, text: &str) -> io::Result<()> {
    if HAS_FAILED.load(Ordering::Relaxed) {
        // What failed is still in the buffer, so this meets the same error, and can report it.
        flush()?;
    }
    if *IS_TERMINAL {
        progress.suspend(|| anstream::stdout().write_all(text.as_bytes()))
    } else if text.contains('\x1b') {
        write!(buffer(), "{}", anstream::adapter::strip_str(text))
    } else {
        buffer().write_all(text.as_bytes())
    }
}

pub fn flush() -> io::Result<()> {
    buffer().flush()
}
