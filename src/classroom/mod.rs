//! What the Learn view and `puzzle8 study` show. Every number comes from the real searches.

pub mod check;
pub mod explain;
pub mod explorer;
pub mod report;
pub mod study;
pub mod ties;

/// The branching factor b of an even tree as deep as the solution, with as many nodes:
/// `generated = 1 + b + b² + … + b^length`.
pub fn effective_branching(generated: u64, length: u32) -> Option<f64> {
    let nodes = |b: f64| (0..length).fold(1.0, |sum, _| sum * b + 1.0);
    let halve = |(low, high): (f64, f64), _| {
        let middle = low.midpoint(high);
        if nodes(middle) < generated as f64 { (middle, high) } else { (low, middle) }
    };
    (length > 0).then(|| (0..60).fold((1.0, generated as f64), halve).1)
}
