//! Undoes a change that loses something: replacing the puzzle, or correcting it.

use serde_json::Value;

use crate::Real;

/// A puzzle as it was, and the id of the entry that it was stored in.
#[derive(Clone, Debug)]
pub struct Snapshot {
    id: String,
    saved: Value,
    has_work: bool,
}

/// Remembers one change.
#[derive(Debug, Default)]
pub struct Undo(Option<Snapshot>);

impl Snapshot {
    pub fn of(real: &Real, id: String) -> Self {
        Self { id, saved: saved(real), has_work: real.has_work() }
    }
}

impl Undo {
    /// A change that altered nothing leaves the one before to undo. An empty puzzle is not worth
    /// going back to.
    pub fn record(&mut self, before: Snapshot, after: &Real) {
        if saved(after) != before.saved {
            self.0 = Some(before).filter(|before| before.has_work);
        }
    }

    pub fn is_possible(&self) -> bool {
        self.0.is_some()
    }

    /// For any other change, which an undo would lose.
    pub fn forget(&mut self) {
        self.0 = None;
    }

    /// Puts the puzzle back as it was, and returns the id that it had.
    pub fn apply(&mut self, real: &mut Real) -> Option<String> {
        let Snapshot { id, saved, .. } = self.0.take()?;
        *real = Real::read(&saved).ok()?;
        Some(id)
    }
}

fn saved(real: &Real) -> Value {
    serde_json::to_value(real.save()).expect("it has no maps")
}
