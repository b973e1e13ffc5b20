//! Undoes changes: a number on the keypad, a correction, or replacing the puzzle.

use serde_json::Value;

use crate::Real;

/// How many changes are remembered: a 10×10 board's numbers, and as many corrections.
const MOST: usize = 200;

/// A puzzle as it was, and the id of the entry that it was stored in.
#[derive(Clone, Debug)]
pub struct Snapshot {
    id: String,
    saved: Value,
    has_work: bool,
}

/// The puzzle before each of the latest changes.
#[derive(Debug, Default)]
pub struct Undo(Vec<Snapshot>);

impl Snapshot {
    pub fn of(real: &Real, id: String) -> Self {
        Self { id, saved: saved(real), has_work: real.has_work() }
    }
}

impl Undo {
    /// A change that altered nothing leaves the one before to undo. An empty puzzle is not worth
    /// going back to, but from its first number.
    pub fn record(&mut self, before: Snapshot, after: &Real) {
        if saved(after) == before.saved {
            return;
        }
        if !before.has_work && after.entry.tiles().iter().flatten().count() != 1 {
            return self.forget();
        }
        if self.0.len() == MOST {
            self.0.remove(0);
        }
        self.0.push(before);
    }

    pub fn is_possible(&self) -> bool {
        !self.0.is_empty()
    }

    /// For any other change, which an undo would lose.
    pub fn forget(&mut self) {
        self.0.clear();
    }

    /// Puts the puzzle back as it was, and returns the id that it had.
    pub fn apply(&mut self, real: &mut Real) -> Option<String> {
        let Snapshot { id, saved, .. } = self.0.pop()?;
        *real = Real::read(&saved).ok()?;
        Some(id)
    }
}

fn saved(real: &Real) -> Value {
    serde_json::to_value(real.save()).expect("it has no maps")
}
