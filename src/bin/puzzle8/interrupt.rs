//! Ctrl-C stops a search so that its best answer can be printed. At any other time, or pressed
//! again, it ends the program.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};

/// What shells expect of a program that Ctrl-C ended.
pub const EXIT_STATUS: i32 = 130;

static REQUESTED: AtomicBool = AtomicBool::new(false);
static OWED: AtomicUsize = AtomicUsize::new(0);

pub fn watch() {
    // Where no handler can be set, Ctrl-C just ends the program.
    let _ = ctrlc::set_handler(|| {
        if REQUESTED.swap(true, SeqCst) || OWED.load(SeqCst) == 0 {
            // Answers still in the buffer get a moment to leave, but a blocked pipe can't hold us.
            std::thread::spawn(crate::stdout::flush);
            std::thread::sleep(std::time::Duration::from_millis(50));
            crate::stdout::abandon();
            std::process::exit(EXIT_STATUS);
        }
    });
}

pub fn is_requested() -> bool {
    REQUESTED.load(SeqCst)
}

pub fn clear() {
    REQUESTED.store(false, SeqCst);
}

/// Held while an answer is owed.
pub struct Owed(());

impl Owed {
    pub fn new() -> Self {
        OWED.fetch_add(1, SeqCst);
        Self(())
    }
}

impl Drop for Owed {
    fn drop(&mut self) {
        OWED.fetch_sub(1, SeqCst);
    }
}
