//! Standard output for answers, or the file in its place. A write for each would take longer than
//! solving a 3×3, so a pipe or file gets them in bunches, though never more than a moment late.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use anyhow::bail;
use indicatif::ProgressBar;
use same_file::Handle;

use crate::destination::Destination;
use crate::{input, output};

type Buffer = BufWriter<Box<dyn Write + Send>>;

static IS_TERMINAL: LazyLock<AtomicBool> = LazyLock::new(|| io::stdout().is_terminal().into());

static HAS_FAILED: AtomicBool = AtomicBool::new(false);

static DESTINATION: Mutex<Option<Destination>> = Mutex::new(None);

static BUFFER: LazyLock<Mutex<Buffer>> = LazyLock::new(|| {
    thread::spawn(|| {
        while flush().is_ok() {
            thread::sleep(Duration::from_millis(20));
        }
        HAS_FAILED.store(true, Ordering::Relaxed);
    });
    Mutex::new(BufWriter::with_capacity(1 << 15, Box::new(io::stdout())))
});

fn buffer() -> MutexGuard<'static, Buffer> {
    BUFFER.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Sends the answers to a file. Windows PowerShell garbles UTF-8 that it redirects itself.
/// Call it once the inputs are open.
pub fn divert(file: &Option<PathBuf>) -> anyhow::Result<()> {
    let Some(path) = file.as_ref().filter(|path| path.as_os_str() != "-") else {
        if Handle::stdout().is_ok_and(|file| input::was_opened(&file)) {
            bail!("the output goes to the input's own file: choose another");
        }
        return Ok(());
    };
    let (file, opened) = Destination::open(path)?;
    (*buffer().get_mut(), *destination()) = (Box::new(file), opened);
    IS_TERMINAL.store(false, Ordering::Relaxed);
    Ok(())
}

/// Prints clear of the progress bar, in colour only on a terminal that wants it.
pub fn print(progress: &ProgressBar, text: &str) -> io::Result<()> {
    if HAS_FAILED.load(Ordering::Relaxed) {
        // What failed is still in the buffer, so this meets the same error, and can report it.
        flush()?;
    }
    if is_terminal() {
        progress.suspend(|| anstream::stdout().write_all(text.as_bytes()))
    } else if text.contains('\x1b') {
        write!(buffer(), "{}", anstream::adapter::strip_str(text))
    } else {
        buffer().write_all(text.as_bytes())
    }
}

pub fn is_terminal() -> bool {
    IS_TERMINAL.load(Ordering::Relaxed)
}

pub fn flush() -> io::Result<()> {
    buffer().flush()
}

fn destination() -> MutexGuard<'static, Option<Destination>> {
    DESTINATION.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Writes what is left, and puts any file in its place.
pub fn finish() -> anyhow::Result<()> {
    flush()?;
    // Windows won't rename a file that is open.
    *buffer().get_mut() = Box::new(io::stdout());
    destination().take().map_or(Ok(()), Destination::replace)
}

/// Deletes a file that isn't finished, so that any old one stays.
pub fn abandon() {
    destination().take();
}

/// For a run that failed: any old file stays. What was written is kept beside it if it `is_worth_keeping`.
pub fn spare_old_file(is_worth_keeping: bool) -> anyhow::Result<()> {
    flush()?;
    let Some(draft) = destination().take_if(|draft| draft.target().exists()) else { return Ok(()) };
    let left = format!("{} is left as it was", draft.target().display());
    output::note(&match is_worth_keeping {
        true => format!("{left}, and the answers so far are in {}", draft.keep_beside()?.display()),
        false => format!("nothing could be read, so {left}"),
    });
    Ok(())
}

/// Whether the answers go to a file that `--output` named.
pub fn is_diverted() -> bool {
    destination().is_some()
}
