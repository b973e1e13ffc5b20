//! Lends idle cores to a hard board, a few milliseconds at a time.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::thread;

/// The cores that a program's searches share.
pub struct Cores {
    limit: OnceLock<usize>,
    busy: AtomicUsize,
}

/// Cores in use, until it is dropped.
pub struct Taken<'a> {
    cores: &'a Cores,
    pub count: usize,
}

impl Cores {
    /// All that the machine has, which in wasm is one.
    pub const fn all() -> Self {
        Self { limit: OnceLock::new(), busy: AtomicUsize::new(0) }
    }

    /// Use this many in place of that. It must come before any search.
    pub fn limit_to(&self, count: usize) {
        self.limit.get_or_init(|| count);
    }

    /// How many there are to use.
    pub fn limit(&self) -> usize {
        *self.limit.get_or_init(|| thread::available_parallelism().map_or(1, usize::from))
    }

    /// The caller's own core, which it has however many are busy, and any idle ones that it wants.
    pub fn take(&self, wants_idle: bool) -> Taken<'_> {
        self.busy.fetch_add(1, Relaxed);
        let limit = if wants_idle { self.limit() } else { 0 };
        Taken { cores: self, count: 1 + limit.saturating_sub(self.busy.fetch_max(limit, Relaxed)) }
    }
}

impl Drop for Taken<'_> {
    fn drop(&mut self) {
        self.cores.busy.fetch_sub(self.count, Relaxed);
    }
}

/// How many steps a crew takes for each start of its threads.
pub const STEPS: usize = 32;

/// A lone worker takes one step. Several take steps side by side, until one has taken `STEPS` or
/// returns false.
pub fn together<W: Send>(workers: &mut [W], step: impl Fn(&mut W) -> bool + Sync) {
    let [first, others @ ..] = workers else { return };
    if cfg!(target_arch = "wasm32") || others.is_empty() {
        step(first);
        return;
    }
    let is_over = AtomicBool::new(false);
    let work = |worker: &mut W| {
        (0..STEPS).all(|_| step(worker) && !is_over.load(Relaxed));
        is_over.store(true, Relaxed);
    };
    thread::scope(|scope| {
        for worker in others {
            // Where no thread can be had, its worker just misses a turn.
            let _ = thread::Builder::new().spawn_scoped(scope, || work(worker));
        }
        work(first);
    });
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;

    #[test]
    fn every_worker_steps_on_a_thread_of_its_own() {
        let mut workers = [None; 3];
        together(&mut workers, |seen| seen.replace(thread::current().id()).is_none());
        let threads: std::collections::HashSet<_> = workers.into_iter().flatten().collect();
        assert_eq!(threads.len(), 3);
    }

    #[test]
    fn only_idle_cores_are_lent_and_they_come_back() {
        let cores = Cores::all();
        cores.limit_to(4);
        let easy = cores.take(false);
        let hard = cores.take(true);
        assert_eq!([easy.count, hard.count, cores.take(true).count], [1, 3, 1]);
        drop((easy, hard));
        assert_eq!(cores.take(true).count, 4);
    }
}
