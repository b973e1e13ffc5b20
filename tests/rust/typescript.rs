//! Writes what the page knows of Rust: the types of all that crosses, and the catalogue. Both files
//! are committed, so that a plain `wasm-pack build` is enough, and these tests keep them true.

use std::any::TypeId;
use std::collections::BTreeMap;
use std::fs;

use board::reading::text::MAX_TEXT;
use board::{Cost, Goal, Size};
use classroom::class::files::MAX_FILES_TEXT;
use classroom::problems::MAX_PROBLEMS;
use classroom::study::MAX_PER_DEPTH;
use game::Difficulty;
use notation::sheet::{MAX_SHEET, MAX_UNPACKED};
use notation::values::MAX_VALUES;
use search::algorithms::rules::{Rules, Ties};
use search::heuristics::formula::MAX_LENGTH;
use serde_json::json;
use solver::catalogue::{ALGORITHMS, HEURISTICS};
use solver::job::Job;
use solver::limits::{AUTOPLAY_SECONDS, PROVABLE_CELLS};
use store::backup::MAX_BACKUP;
use ts_rs::{Config, TS, TypeVisitor};

#[path = "../../crates/wasm-common/src/error.rs"]
#[expect(dead_code, reason = "only its type is wanted here")]
mod call_error;

const NOTE: &str = "// Generated from Rust by `cargo test typescript`. Don't edit it.";

/// Declares each type that it visits, and all that those name.
struct Declarations {
    config: Config,
    by_name: BTreeMap<String, (TypeId, String)>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_none() {
            return T::visit_generics(self);
        }
        let text = format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&self.config));
        match self.by_name.insert(T::ident(&self.config), (TypeId::of::<T>(), text)) {
            Some((id, text)) => assert!(id == TypeId::of::<T>(), "two types share a name: {text}"),
            None => T::visit_dependencies(self),
        }
    }
}

impl Declarations {
    fn name<T: TS + 'static>(&mut self) -> String {
        self.visit::<T>();
        T::name(&self.config)
    }
}

/// Rewrites a stale file, and fails so that the change is noticed and committed.
fn keep_current(path: &str, text: &str) {
    let path = format!("{}/{path}", env!("CARGO_MANIFEST_DIR"));
    if fs::read_to_string(&path).ok().as_deref() != Some(text) {
        fs::write(&path, text).unwrap();
        panic!("{path} was stale, and has been written anew: commit it, and run the tests again");
    }
}

#[test]
fn the_typescript_types_are_current() {
    let config = Config::new().with_large_int("number");
    let mut all = Declarations { config, by_name: BTreeMap::new() };
    macro_rules! values {
        ($($name:ident $typescript:tt $rust:ty,)*) => {{
            $(assert_eq!($typescript, format!("internal.{}", all.name::<$rust>()));)*
        }};
    }
    macro_rules! jobs {
        ($($kind:ident: $job:ty,)*) => {
            [$(format!(
                "  {0}: {{ task: {{ kind: \"{0}\" }} & {1}, progress: {2}, output: {3} }},\n",
                stringify!($kind),
                all.name::<<$job as Job>::Task>(),
                all.name::<<$job as Job>::Progress>(),
                all.name::<<$job as Job>::Output>(),
            )),*]
        };
    }
    include!("../../crates/wasm-api/src/values.rs");
    include!("../../crates/wasm-classroom/src/values.rs");
    include!("../../crates/wasm-game/src/values.rs");
    include!("../../crates/wasm-places/src/values.rs");
    include!("../../crates/wasm-readers/src/values.rs");
    include!("../../crates/wasm-vision/src/values.rs");
    let jobs = include!("../../crates/wasm-classroom/src/jobs.rs").concat();
    all.visit::<board::Failure>();
    let causes = [
        all.name::<board::BoardError>(),
        all.name::<board::option::OptionError>(),
        all.name::<board::reading::error::TextError>(),
        all.name::<call_error::CallError>(),
        all.name::<classroom::error::ClassError>(),
        all.name::<diagnosis::error::DiagnosisError>(),
        all.name::<grading::error::GradingError>(),
        all.name::<files::error::WorkbookError>(),
        all.name::<game::error::GameError>(),
        all.name::<notation::error::AnswerError>(),
        all.name::<notation::error::ListError>(),
        all.name::<saved::error::SavedError>(),
        all.name::<search::error::SearchError>(),
        all.name::<search::heuristics::formula::error::FormulaError>(),
        all.name::<solver::error::SolverError>(),
        all.name::<solver::shuffle::error::ShuffleError>(),
        all.name::<store::error::BackupError>(),
    ]
    .join(" | ");
    let heuristics: Vec<_> = HEURISTICS.iter().map(|info| format!("{:?}", info.name)).collect();
    let unions = format!(
        "export type Cause = {causes};\nexport type HeuristicName = {};\n",
        heuristics.join(" | ")
    );
    let types: String = all.by_name.into_values().map(|(_, text)| text + "\n").collect();
    // wasm-bindgen indents by the braces at the ends of lines.
    let types = types.replace("{ \n", "{\n").replace("{ ", "{\n").replace(" }", "\n}");
    let text = format!(
        "{NOTE}\nexport declare namespace internal {{\n{types}{unions}export type Jobs = {{\n{jobs}}};\nexport type Task = Jobs[keyof Jobs][\"task\"];\n}}\n"
    );
    keep_current("src/generated.d.ts", &text.replace(" \n", "\n"));
}

#[test]
fn the_pages_catalogue_is_current() {
    let levels: Vec<_> = Difficulty::named().map(|level| level.to_string()).collect();
    let limits = json!({
        "autoplaySeconds": AUTOPLAY_SECONDS,
        "backupBytes": MAX_BACKUP,
        "boardBytes": MAX_TEXT,
        "classListBytes": MAX_SHEET,
        "beamWidth": Rules::USUAL.beam_width,
        "filesBytes": MAX_FILES_TEXT,
        "formulaLength": MAX_LENGTH,
        "valuesBytes": MAX_VALUES,
        "workbookBytes": MAX_UNPACKED,
        "perDepth": MAX_PER_DEPTH,
        "problems": MAX_PROBLEMS,
        "provableCells": PROVABLE_CELLS,
        "programBytes": grading::file::MAX_PROGRAM,
        "programMegabytes": grading::plan::MEGABYTES,
        "programSeconds": grading::plan::PROGRAM_SECONDS,
        "recordBytes": grading::record::MAX_RECORD,
        "traceBytes": diagnosis::trace::MAX_TRACE,
        "smallCells": Size::SMALL_CELLS,
        "sides": Size::SIDES.collect::<Vec<_>>(),
    });
    let algorithms = ALGORITHMS.iter().map(|info| {
        json!({ "name": info.name, "takesHeuristic": info.takes_heuristic, "addsUpCost": info.adds_up_cost, "parameters": info.parameters })
    });
    let heuristics = HEURISTICS.iter().map(|info| {
        json!({ "name": info.name, "isAdmissible": info.is_admissible, "mostCells": info.sizes.most_cells() })
    });

    let lists = [
        ("ALGORITHMS", algorithms.collect()),
        ("HEURISTICS", heuristics.collect()),
        ("TIES", json!(Ties::ALL)),
        ("COSTS", json!(Cost::ALL)),
        ("GOALS", json!(Goal::NAMED)),
        ("EXPOSED", json!(diagnosis::exposing::Expose::ALL.map(|it| it.to_string()))),
        ("LEVELS", json!(levels)),
        ("LIMITS", limits),
    ];
    let exports = lists.map(|(name, list)| {
        format!("\nexport const {name} = /** @type {{const}} */ ({list:#});\n")
    });
    keep_current("www/engine/catalogue.js", &format!("{NOTE}\n{}", exports.concat()));
}
