//! A bar on a terminal's standard error, and nothing anywhere else.

use std::io::IsTerminal;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle, WeakProgressBar};

/// How long a search runs before it shows how it stands, and between one showing and the next.
pub const NEWS_SECONDS: f64 = 0.25;

static SHOWING: Mutex<Option<WeakProgressBar>> = Mutex::new(None);

fn showing() -> MutexGuard<'static, Option<WeakProgressBar>> {
    SHOWING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// `total` is only asked for on a terminal.
pub fn bar(unit: &str, total: impl FnOnce() -> Option<u64>) -> ProgressBar {
    if !std::io::stderr().is_terminal() {
        return ProgressBar::hidden();
    }
    let total = total();
    let template = match total {
        Some(1) => "{spinner} {elapsed}  {wide_msg}".to_owned(),
        Some(_) => format!("{{pos}}/{{len}} {unit}, {{elapsed}} {{wide_bar}}\n{{wide_msg}}"),
        None => format!("{{spinner}} {{pos}} {unit} done, {{elapsed}}\n{{wide_msg}}"),
    };
    let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::stderr());
    bar.set_style(ProgressStyle::with_template(&template).expect("the templates are valid"));
    bar.enable_steady_tick(Duration::from_millis(120));
    *showing() = Some(bar.downgrade());
    bar
}

/// Puts a line beside the bar, if there is one.
pub fn tell(news: impl FnOnce(&ProgressBar) -> String) {
    if let Some(bar) = showing().as_ref().and_then(WeakProgressBar::upgrade) {
        bar.set_message(news(&bar));
    }
}
