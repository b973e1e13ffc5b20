//! A class list's columns of nodes expanded.

use board::reading::words::letters;
use solver::Heuristic;

use super::list::List;
use crate::ties::Claim;

/// A title has one of these,
const COUNTED: [&str; 6] = ["node", "expan", "explored", "visited", "โหนด", "ขยาย"];
/// and none of these, which make it another count or another search's.
const OTHERS: &str = "generat taken open frontier peak max time sec bfs dfs ucs ida greedy \
                      breadth depth uniform beam linear euclid pattern weight สร้าง";

/// A column of counts, and the heuristic that its title names.
#[derive(Clone)]
pub struct CountColumn {
    column: usize,
    heuristic: Option<Heuristic>,
}

impl List {
    /// The columns that are titled as A*'s nodes expanded. A list that names each row's method has none.
    pub(super) fn titled_counts(&self) -> Vec<usize> {
        let titles: Vec<String> = (0..self.width()).map(|at| letters(self.title(at))).collect();
        let is_count = |title: &str| {
            COUNTED.iter().any(|word| title.contains(word))
                && !OTHERS.split_whitespace().any(|word| title.contains(word))
        };
        let has_methods = titles.iter().any(|title| title == "algorithm" || title == "method");
        (0..titles.len()).filter(|&at| !has_methods && is_count(&titles[at])).collect()
    }

    /// The chosen one, and if that is titled as counts, all that are.
    pub(super) fn count_columns(&self, chosen: Option<usize>) -> Vec<CountColumn> {
        let titled = self.titled_counts();
        let is_titled = chosen.is_some_and(|column| titled.contains(&column));
        let columns = if is_titled { titled } else { chosen.into_iter().collect() };
        let named = |column| {
            let title = letters(self.title(column));
            let is_misplaced = title.contains("misplaced") || title.contains("hamming");
            let manhattan = title.contains("manhattan").then_some(Heuristic::Manhattan);
            CountColumn {
                column,
                heuristic: manhattan.or(is_misplaced.then_some(Heuristic::Misplaced)),
            }
        };
        columns.into_iter().map(named).collect()
    }
}

impl CountColumn {
    /// None if the row has no whole number there. `1,234`, `1 234`, `1234.0` and `1234 nodes` are one.
    pub fn claim(&self, fields: &[String]) -> Option<Claim> {
        let cell = board::reading::text::normalise(fields.get(self.column)?);
        let number = cell.trim().trim_end_matches(|c: char| c.is_alphabetic() || c == ' ');
        let mut groups: Vec<&str> = number.split([',', '.', ' ', '\'', '_']).collect();
        groups.pop_if(|last| ["0", "00"].contains(last) && last.len() < number.len());
        groups[1..].iter().all(|group| group.len() == 3).then_some(())?;
        Some(Claim { heuristic: self.heuristic.clone(), count: groups.concat().parse().ok()? })
    }
}
