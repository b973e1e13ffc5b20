//! Judges `a_star_search`: the boards that it expanded, and the path and the count that it returned.

use std::collections::HashSet;

use diagnosis::count::impossible;
use diagnosis::evidence::Evidence;
use diagnosis::finding::{Finding, Mistake, Note};
use diagnosis::trace::{Run, Sound, explain};
use serde_json::Value;
use solver::Heuristic;

use crate::judge::OF_A_SEARCH;
use crate::paths::{self, Path};
use crate::plan::{Call, Search};
use crate::record::{Answer, FailureKind, board_of, quoted};
use crate::report::{Outcome, Part, Report};

/// One search, and what came of it.
struct Tried<'a> {
    search: &'a Search,
    answer: &'a Answer,
    /// Set once its steps are known to be right.
    sound: Option<Sound>,
}

impl Tried<'_> {
    /// The path and the count, if that is what it returned.
    fn pair(&self) -> Option<(&Value, &Value)> {
        match &self.answer.value()?.as_array()?[..] {
            [path, count, ..] if count.is_number() && !path.is_number() => Some((path, count)),
            _ => None,
        }
    }

    fn count(&self) -> Option<u64> {
        self.pair()?.1.as_u64()
    }

    /// None if it gave up.
    fn path(&self) -> Option<Path<'_>> {
        let (value, _) = self.pair().filter(|(value, _)| !value.is_null())?;
        Some(Path { board: self.search.board, value })
    }

    fn longer(&self) -> Option<Evidence> {
        let Search { board, shortest, .. } = *self.search;
        let length = self.path()?.length().filter(|&length| length > shortest)?;
        Some(Evidence::Longer { board, length, shortest })
    }

    fn run(&self) -> Option<Run> {
        let boards: Option<Vec<_>> = self.answer.boards.iter().map(|it| board_of(it)).collect();
        Run::new(self.search.task(), boards?, &Default::default()).ok()
    }

    fn finding(&self, cause: Option<Mistake>, evidence: Evidence) -> Finding {
        self.naming_heuristic(Finding::new(cause, evidence).on(self.search.board))
    }

    fn naming_heuristic(&self, finding: Finding) -> Finding {
        match &self.search.heuristic {
            Some(Heuristic::Misplaced) => {
                finding.and(Evidence::WithHeuristic { heuristic: Heuristic::Misplaced.to_string() })
            }
            _ => finding,
        }
    }
}

pub fn judge(answers: &[(&Call, Answer)], report: &mut Report) {
    let mut all: Vec<Tried> = (answers.iter())
        .filter_map(|(call, answer)| match call {
            Call::Search(search) => Some(Tried { search, answer, sound: None }),
            _ => None,
        })
        .collect();
    // A state that is broken spoils a search that is right, so there only a named cause is told.
    let is_explained = report.result(Part::State) != Outcome::Passed;
    if let Some(finding) = leftover(&all) {
        report.fail(&[Part::Search], finding);
        return report.mark(&OF_A_SEARCH, Outcome::Untested);
    }
    let mut judge = Judge { report, is_explained };
    let is_watched = is_watched(&all);
    let mut is_sound = is_watched;
    if is_watched {
        is_sound = judge.steps(&mut all, Heuristic::Manhattan, false);
        is_sound &= judge.steps(&mut all, Heuristic::Misplaced, is_sound);
    }
    judge.results(&all, is_sound);
    if is_watched {
        judge.counts(&all)
    } else {
        judge.counts_alone(&all)
    }
    if all.iter().all(|it| it.search.shortest < 3 || it.path().is_none()) {
        report.mark(&OF_A_SEARCH, Outcome::Untested);
    }
}

/// The two searches that name no heuristic are the first and the last, of one board.
fn leftover(all: &[Tried]) -> Option<Finding> {
    let mut twice = all.iter().filter(|it| it.search.heuristic.is_none());
    let (first, again) = twice.next().zip(twice.next())?;
    let solves = |it: &Tried| it.path().and_then(|path| path.length()) == Some(it.search.shortest);
    let is_spoilt = solves(first) && again.answer.value().is_some() && !solves(again);
    is_spoilt.then(|| again.finding(Some(Mistake::LeftoverState), Evidence::Differs))
}

/// Whether its calls of `get_neighbors` are its search's. A search that makes its own neighbours
/// never calls that, or does so only along its solution.
fn is_watched(all: &[Tried]) -> bool {
    let is_seen = |it: &Tried| it.answer.boards.iter().any(|tiles| !tiles.is_empty());
    let only_walks = |it: &Tried| {
        it.answer.boards.len() <= it.search.shortest + 1
            && it.count().is_some_and(|count| it.search.range.allows(count))
    };
    // One that searches from the goal can't be followed either.
    let is_forward = |it: &Tried| {
        it.answer.boards.first().is_none_or(|first| board_of(first) == Some(it.search.board))
    };
    all.iter().any(is_seen) && all.iter().all(is_forward) && !all.iter().all(only_walks)
}

struct Judge<'a> {
    report: &'a mut Report,
    /// Whether something is already told that would account for a fault with no cause.
    is_explained: bool,
}

impl Judge<'_> {
    fn fail(&mut self, part: Part, finding: Finding) {
        if finding.cause.is_none() && self.is_explained {
            self.report.mark(&[part], Outcome::Untested);
        } else {
            self.report.fail(&[part], finding);
        }
    }

    /// Returns whether a correct A* with this heuristic could have taken every step. If the search
    /// `is_known_right` by the other heuristic, a fault with no cause is this one's.
    fn steps(&mut self, all: &mut [Tried], heuristic: Heuristic, is_known_right: bool) -> bool {
        let heuristic = Some(heuristic);
        let mut own: Vec<_> =
            all.iter_mut().filter(|it| it.search.heuristic == heuristic).collect();
        let (mut runs, mut first) = (Vec::new(), None);
        for (place, tried) in own.iter_mut().enumerate() {
            let Some(mut run) = tried.run() else { continue };
            match run.check().expect("the lab sheet's heuristics can't fail") {
                Ok(sound) => tried.sound = Some(sound),
                Err(fault) => drop(first.get_or_insert((place, fault))),
            }
            runs.push(run);
        }
        let Some((place, fault)) = first else { return runs.len() == own.len() };
        let mistakes = explain(&mut runs, &fault);
        if mistakes.is_empty() || mistakes.contains(&Mistake::NoHeuristic) {
            self.report.mark(&[Part::Heuristics], Outcome::Untested);
        }
        let mut longer = own[place].longer().or_else(|| own.iter().find_map(|it| it.longer()));
        for finding in fault.findings(&mistakes) {
            let part = match finding.cause {
                Some(Mistake::CountsBlank | Mistake::IgnoredHeuristic | Mistake::WrongGoal) => {
                    Part::Heuristics
                }
                // It is the state's fault, unless the state has passed.
                Some(Mistake::EdgeWrap | Mistake::BadHash) if self.is_explained => Part::State,
                None if is_known_right => Part::Heuristics,
                _ => Part::Search,
            };
            let finding = own[place].naming_heuristic(finding);
            self.fail(part, longer.take().into_iter().fold(finding, Finding::and));
        }
        self.is_explained = true;
        false
    }

    fn results(&mut self, all: &[Tried], is_sound: bool) {
        let returned = || all.iter().filter(|it| it.answer.value().is_some());
        let is_none = |it: &Tried| it.answer.value().is_some_and(Value::is_null);
        if let Some(odd) = returned().find(|it| it.pair().is_none() && !is_none(it)) {
            let finding = odd.finding(None, Evidence::NotAPair { value: odd.answer.shown() });
            return self.report.fail(&[Part::Path, Part::Count], finding);
        }
        let paths: Vec<_> = all.iter().filter_map(Tried::path).collect();
        for finding in paths::findings(&paths) {
            // Only a broken state can account for moves that don't work.
            match self.report.result(Part::State) {
                Outcome::Passed => self.report.fail(&[Part::Path], finding),
                _ => self.fail(Part::Path, finding),
            }
        }
        let fault = |it: &Tried| {
            let Search { shortest, range, .. } = *it.search;
            let is_cut = it.answer.failure.as_ref().is_some_and(|it| it.kind == FailureKind::Limit);
            let count = it.answer.boards.len();
            match it.longer() {
                // A tree search is right, and may need more than it is allowed.
                _ if is_cut && it.sound.is_some_and(|sound| !sound.is_finished) => None,
                _ if is_cut => {
                    Some(it.finding(None, Evidence::StillSearching { count, most: range.most }))
                }
                Some(longer) if is_sound && shortest > 0 => {
                    Some(it.finding(None, longer).and(Evidence::RightOrder))
                }
                Some(longer) => Some(it.finding(None, longer)),
                // Many searches ask `is_solvable` first.
                None if self.report.result(Part::Solvable) == Outcome::Failed => None,
                None if it.answer.value().is_some() && it.path().is_none() => {
                    Some(it.finding(None, Evidence::NoSolution { shortest }))
                }
                None => None,
            }
        };
        // A mistake in h is its own part's, though it makes the search go wrong too.
        if let Some(finding) = all.iter().find_map(fault).filter(|_| !self.is_in_heuristics()) {
            self.fail(Part::Search, finding);
            self.is_explained = true;
        }
    }

    fn is_in_heuristics(&self) -> bool {
        self.report.result(Part::Heuristics) == Outcome::Failed
    }

    /// A count may have the goal in it, lack the node that made the goal, or have each board only
    /// once. It may also have every outdated entry that was taken and skipped.
    fn counts(&mut self, all: &[Tried]) {
        let mut notes = Vec::new();
        for tried in all.iter().filter(|it| it.path().is_some()) {
            let calls = tried.answer.boards.len() as u64;
            // It remembered this answer from an earlier search.
            let is_possible = tried.count().is_some_and(|count| tried.search.range.allows(count));
            if calls == 0 && (is_possible || self.is_explained) {
                continue;
            }
            let different = tried.answer.boards.iter().collect::<HashSet<_>>().len() as u64;
            // After a wrong step there is no knowing how many entries were outdated.
            let (expanded, outdated) =
                tried.sound.map_or((calls, calls), |it| (it.expanded, it.outdated));
            let expanded = expanded.min(calls);
            notes.extend(tried.sound.and_then(|sound| sound.repeat_note()));
            match tried.count() {
                Some(count)
                    if (expanded.min(different).max(1) - 1..=calls + 1).contains(&count) => {}
                Some(count) if (calls..=calls + outdated + 1).contains(&count) => {
                    notes.extend(tried.sound.map(|_| Evidence::CountsOutdated));
                }
                _ => {
                    let count =
                        quoted(&tried.pair().map(|it| it.1.to_string()).unwrap_or_default());
                    let evidence = Evidence::Miscounted { expanded, count };
                    return self
                        .fail(Part::Count, tried.finding(Some(Mistake::WrongCount), evidence));
                }
            }
        }
        for note in notes.into_iter().map(Note::new) {
            if !self.report.notes.contains(&note) {
                self.report.notes.push(note);
            }
        }
    }

    /// With no steps to go by, a count can only be set beside those that are possible.
    fn counts_alone(&mut self, all: &[Tried]) {
        let counted = || all.iter().filter_map(|it| Some((it.search, it.count()?)));
        if let Some((search, count)) = counted().find(|(it, count)| !it.range.allows(*count)) {
            self.fail(Part::Count, impossible(&search.task(), &search.range, count, None));
        }
        if counted().next().is_some() {
            self.report.notes.push(Note::new(Evidence::Unwatched));
        }
    }
}
