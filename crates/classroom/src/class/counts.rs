//! A class list's columns of nodes expanded.

use board::reading::text::normalise;
use board::reading::words::{Vocabulary, letters};
use solver::Heuristic;

use super::list::List;
use crate::ties::Claim;

/// A title has one of these,
const COUNTED: [&str; 6] = ["node", "expan", "explored", "visited", "โหนด", "ขยาย"];
/// and no word but these, as any other may make it another count or another search's.
const TITLES: Vocabulary = Vocabulary::new(
    "nodes node expanded expansions explored visited states count number num no n total by with a \
     astar manhattan distance misplaced tiles hamming จำนวน โหนด ที่ ถูก ขยาย",
);

/// A column of counts, and where its heuristic is named.
#[derive(Clone)]
pub struct CountColumn {
    column: usize,
    in_title: Option<Heuristic>,
    /// The column that names each row's.
    heuristics: Option<usize>,
}

/// One of the lab sheet's, if a text names it.
fn named_in(text: &str) -> Option<Heuristic> {
    let text = letters(text);
    let is_misplaced = text.contains("misplaced") || text.contains("hamming");
    text.contains("manhattan")
        .then_some(Heuristic::Manhattan)
        .or(is_misplaced.then_some(Heuristic::Misplaced))
}

impl List {
    /// The columns that are titled as A*'s nodes expanded. A list that names each row's algorithm has none.
    pub(super) fn titled_counts(&self) -> Vec<usize> {
        let has =
            |at: usize, words: &[&str]| words.iter().any(|it| letters(self.title(at)).contains(it));
        let has_algorithms = (0..self.width()).any(|at| has(at, &["algorithm", "method"]));
        let is_count = |&at: &usize| has(at, &COUNTED) && TITLES.is_all_of(self.title(at));
        (0..self.width()).filter(|at| !has_algorithms && is_count(at)).collect()
    }

    /// The chosen one, and if that is titled as counts, all that are.
    pub(super) fn count_columns(&self, chosen: Option<usize>) -> Vec<CountColumn> {
        let titled = self.titled_counts();
        let is_titled = chosen.is_some_and(|column| titled.contains(&column));
        let columns = if is_titled { titled } else { chosen.into_iter().collect() };
        let heuristics =
            (0..self.width()).find(|&at| letters(self.title(at)).starts_with("heuristic"));
        let own =
            |column| CountColumn { column, in_title: named_in(self.title(column)), heuristics };
        columns.into_iter().map(own).collect()
    }
}

impl CountColumn {
    /// None if the row names another heuristic, or has no whole number there. `1,234`, `1 234`,
    /// `1234.0` and `1234 nodes` are one.
    pub fn claim(&self, fields: &[String]) -> Option<Claim> {
        let in_row =
            self.heuristics.and_then(|at| fields.get(at)).filter(|it| !it.trim().is_empty());
        let heuristic = match (&self.in_title, in_row) {
            (None, Some(name)) => Some(named_in(name)?),
            (in_title, _) => in_title.clone(),
        };
        let cell = normalise(fields.get(self.column)?);
        let number = cell.trim().trim_end_matches(|c: char| c.is_alphabetic() || c == ' ');
        // A spreadsheet may write 99999 as 9.9999E+04.
        if let Some(count) = number.parse::<f64>().ok().filter(|_| number.contains(['e', 'E'])) {
            return Some(Claim { heuristic, count: count.round() as u64 });
        }
        let mut groups: Vec<&str> = number.split([',', '.', ' ', '\'', '_']).collect();
        groups.pop_if(|last| ["0", "00"].contains(last) && last.len() < number.len());
        groups[1..].iter().all(|group| group.len() == 3).then_some(())?;
        Some(Claim { heuristic, count: groups.concat().parse().ok()? })
    }
}
