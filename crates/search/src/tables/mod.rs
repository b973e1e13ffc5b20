//! Looks after the large tables of [`pattern_db`](crate::heuristics::pattern_db) and
//! [`pushes`](crate::heuristics::pushes): [`store`] builds each once, [`shelf`] holds it, and
//! [`cache`] keeps it between runs.

pub mod cache;
mod shelf;
pub mod store;

use std::sync::Arc;

use self::store::TableRequest;

/// A finished table.
pub type Bits = Arc<Vec<u8>>;

/// Works for about as long as so many nodes take, and gives the table's bytes once they are whole.
pub type Building = Box<dyn FnMut(u64) -> Option<Vec<u8>> + Send>;

/// Says what one table holds, and how to make it.
pub trait Design: Send + Sync {
    /// Its own, among all tables.
    fn name(&self) -> String;

    /// The bytes of the finished table, and the most that are held while it is built.
    fn bytes(&self, request: &TableRequest) -> (usize, usize);

    fn start_building(&self, request: &TableRequest) -> Building;
}
