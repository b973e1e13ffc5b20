//! Words for a program that crashes, hangs or lacks something.

use diagnosis::evidence::Evidence;
use diagnosis::finding::{Finding, Mistake};

use crate::plan::{Call, MEGABYTES, PROGRAM_SECONDS};
use crate::record::{Ending, Failure, FailureKind, quoted};

impl Failure {
    /// Whether, at a file's top level, it may come only of how the program is run here: with no files,
    /// no arguments and no patience for a demo.
    pub fn is_excusable(&self) -> bool {
        let reads_arguments = self.code.as_ref().is_some_and(|code| code.contains("argv"));
        let is_in_function = self.function.as_ref().is_some_and(|name| name != "<module>");
        match self.kind {
            FailureKind::Surroundings => true,
            FailureKind::Time => is_in_function,
            FailureKind::Error => reads_arguments || self.error.starts_with("TclError"),
            _ => false,
        }
    }

    /// `call` is none while the program is loading.
    pub fn finding(&self, call: Option<&Call>) -> Finding {
        let place = match (&self.file, self.line) {
            (Some(file), Some(line)) => format!("{}:{line}", quoted(file)),
            _ => call.map_or("Python", Call::name).to_owned(),
        };
        let error = quoted(&self.error);
        let (cause, evidence) = match self.kind {
            FailureKind::Unwritten => {
                let name = quoted(self.function.as_deref().unwrap_or(&place));
                let finding =
                    Finding::new(Some(Mistake::MissingPart), Evidence::Unwritten { name });
                return Finding { line: self.line, ..finding };
            }
            FailureKind::Error | FailureKind::Surroundings => {
                (Mistake::Crash, Evidence::Raised { place, error })
            }
            FailureKind::Input => (Mistake::Crash, Evidence::Interrupts { place }),
            FailureKind::Module => {
                let evidence = Evidence::NoModule { place, module: error };
                return Finding {
                    line: self.line,
                    ..Finding::new(Some(Mistake::MissingPackage), evidence)
                };
            }
            FailureKind::Memory => {
                (Mistake::OutOfMemory, Evidence::TooMuchMemory { megabytes: MEGABYTES })
            }
            FailureKind::Time | FailureKind::Limit => {
                (Mistake::Timeout, Evidence::Looping { place })
            }
        };
        let mut finding = during(Finding::new(Some(cause), evidence), call);
        if let Some(code) = self.code.as_deref().filter(|code| !code.is_empty()) {
            finding = finding.and(Evidence::Code { code: quoted(code) });
        }
        Finding { line: self.line, ..finding }
    }
}

/// For a record that stops short, in this call.
pub fn cut_short(ending: Ending, call: Option<&Call>) -> Finding {
    let (cause, evidence) = match ending {
        Ending::OutOfTime => (Mistake::Timeout, Evidence::Ended { seconds: PROGRAM_SECONDS }),
        Ending::Finished => (Mistake::Crash, Evidence::Died),
    };
    during(Finding::new(Some(cause), evidence), call)
}

fn during(finding: Finding, call: Option<&Call>) -> Finding {
    let evidence = call.map_or(Evidence::Loading, |it| Evidence::During { call: it.name().into() });
    finding.and(evidence).on(call.map(Call::board))
}
