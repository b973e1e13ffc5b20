//! Words for a program that crashes, hangs or lacks something.

use diagnosis::evidence::Evidence;
use diagnosis::finding::{Finding, Mistake};

use crate::plan::{Call, MEGABYTES, PROGRAM_SECONDS};
use crate::record::{Ending, Failure, FailureKind, quoted};

impl Failure {
    /// `call` is none while the program is loading.
    pub fn finding(&self, call: Option<&Call>) -> Finding {
        let place = match (&self.file, self.line) {
            (Some(file), Some(line)) => format!("{}:{line}", quoted(file)),
            _ => call.map_or("Python", Call::name).to_owned(),
        };
        let error = quoted(&self.error);
        let (cause, evidence) = match self.kind {
            FailureKind::Error => (Mistake::Crash, Evidence::Raised { place, error }),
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
