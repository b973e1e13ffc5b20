//! Judges one program from the probe's record.

use board::Error;
use diagnosis::evidence::Evidence;
use diagnosis::finding::{Finding, Mistake, Note};
use strum::VariantArray;

use crate::failures::cut_short;
use crate::plan::{CALLS, Call};
use crate::record::{Ending, Failure, FailureKind, Loaded, Record};
use crate::report::{Outcome, Part, Report};
use crate::{searches, state};

/// The parts that only a search shows.
pub(crate) const OF_A_SEARCH: [Part; 4] = [Part::Search, Part::Heuristics, Part::Path, Part::Count];

/// The names that the lab sheet asks for, and the part that each is of.
const WANTED: [(&str, Part); 6] = [
    ("PuzzleState", Part::State),
    ("get_blank_position", Part::State),
    ("get_neighbors", Part::State),
    ("is_goal", Part::State),
    ("a_star_search", Part::Search),
    ("is_solvable", Part::Solvable),
];

impl Call {
    fn part(&self) -> Part {
        match self {
            Self::Solvable(_) => Part::Solvable,
            Self::Search(_) => Part::Search,
            _ => Part::State,
        }
    }

    /// A call of something that the program lacks shows nothing more.
    fn is_possible(&self, has: impl Fn(&str) -> bool) -> bool {
        let needs_state = !matches!(self, Self::Solvable(_));
        (!needs_state || has("PuzzleState"))
            && (matches!(self, Self::Equal { .. }) || has(self.name()))
    }
}

pub fn judge(file: &str, recorded: &str, ending: Ending) -> Report {
    let mut report = Report::new(file);
    let Record { loaded, mut answers } = Record::read(recorded);
    let Some(loaded) = loaded else {
        report.fail(&[], cut_short(ending, None));
        report.mark(Part::VARIANTS, Outcome::Untested);
        return report;
    };
    let has = |name: &str| loaded.parts.iter().any(|part| part == name);
    let is_whole = judge_names(&loaded, has, &mut report);
    let unmade = &CALLS[answers.len()..];
    answers.retain(|(call, _)| call.is_possible(has));
    answers.sort_by_key(
        |(call, _)| if let Call::Search(it) = call { Some(it.shortest) } else { None },
    );
    state::judge(&answers, &mut report);
    // A state that spoils its boards can make any search crash or hang.
    let spoils = |it: &Finding| matches!(it.cause, Some(Mistake::SharedRows | Mistake::EdgeWrap));
    let is_spoilt = report.findings.iter().any(spoils);

    // What didn't load leaves names undefined, and to report each would only bury the cause.
    let follows_from_loading = |error: &str| !is_whole && error.starts_with("NameError");
    // A search that fails with one heuristic alone is that heuristic's fault.
    let is_in_misplaced = |call: &Call| {
        let mut searches = answers.iter().filter(|(it, _)| it.part() == Part::Search);
        call.is_by_misplaced()
            && searches.all(|(it, answer)| it.is_by_misplaced() || answer.own_failure().is_none())
    };
    let mut crashed = Vec::new();
    for (call, answer) in &answers {
        let Some(failure) = answer.own_failure() else {
            continue;
        };
        if follows_from_loading(&failure.error) || (is_spoilt && call.part() == Part::Search) {
            report.mark(&[call.part()], Outcome::Untested);
        } else if !crashed.contains(&call.name()) {
            crashed.push(call.name());
            report.fail(
                &[if is_in_misplaced(call) { Part::Heuristics } else { call.part() }],
                failure.finding(Some(call)),
            );
        }
    }
    searches::judge(&answers, &mut report);
    if let Some(call) = unmade.first() {
        report.fail(&[call.part()], cut_short(ending, Some(call)));
        unmade.iter().for_each(|call| report.mark(&[call.part()], Outcome::Untested));
    }
    judge_top_level(&loaded.failures, &mut report);
    report.findings.sort_by_key(|finding| finding.cause.is_none());
    if report.passed && !has("__lt__") {
        report.notes.push(Note::new(Evidence::NoOrdering));
    }
    report
}

/// What failed as the files were loaded. It comes first, as it may be the cause of all the rest.
fn judge_top_level(failures: &[Failure], report: &mut Report) {
    let (modules, others): (Vec<_>, Vec<_>) =
        failures.iter().partition(|it| it.kind == FailureKind::Module);
    // The first failure is often the cause of the next.
    let first =
        others.first().filter(|it| modules.is_empty() || !it.error.starts_with("NameError"));
    let later = std::mem::take(&mut report.findings);
    for failure in modules.iter().chain(first) {
        let finding = failure.finding(None);
        if failure.is_excusable() && report.score == 100 {
            report.notes.extend([finding.evidence[0].clone(), Note::new(Evidence::Excused)]);
        } else {
            report.fail(&[], finding);
        }
    }
    later.into_iter().for_each(|finding| report.fail(&[], finding));
}

/// Returns whether all of the program ran.
fn judge_names(loaded: &Loaded, has: impl Fn(&str) -> bool, report: &mut Report) -> bool {
    let is_whole = loaded.failures.is_empty();
    let is_method = |name: &str| WANTED[1..4].iter().any(|&(method, _)| method == name);
    for (name, part) in WANTED.into_iter().filter(|&(name, _)| !has(name)) {
        if !is_whole && !is_method(name) {
            report.mark(&[part], Outcome::Untested);
        } else if !is_method(name) || has("PuzzleState") {
            let evidence = Evidence::Missing { name: name.to_owned() };
            report.fail(&[part], Finding::new(Some(Mistake::MissingPart), evidence));
        }
    }
    is_whole
}

/// For a program that can't even be handed to Python.
pub fn unreadable(file: &str, error: &Error) -> Report {
    let mut report = Report::new(file);
    report.fail(&[], Finding::new(None, Evidence::Unreadable { cause: error.to_string() }));
    report.mark(Part::VARIANTS, Outcome::Untested);
    report
}
