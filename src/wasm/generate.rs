//! Writes what the page knows of Rust: the types of all that crosses, and the catalogue. Both files
//! are committed, so that a plain `wasm-pack build` is enough, and these tests keep them true.

use std::any::TypeId;
use std::collections::BTreeMap;
use std::fs;

use serde_json::json;
use ts_rs::{Config, TS, TypeVisitor};

use crate::board::{Cost, Goal, Size};
use crate::classroom::class::files::MAX_FILES_TEXT;
use crate::classroom::problems::MAX_PROBLEMS;
use crate::classroom::study::MAX_PER_DEPTH;
use crate::heuristic::formula::MAX_LENGTH;
use crate::job::Job;
use crate::notation::sheet::{MAX_SHEET, MAX_UNPACKED};
use crate::notation::text::MAX_TEXT;
use crate::notation::values::MAX_VALUES;
use crate::play::Difficulty;
use crate::search::rules::{Rules, Ties};
use crate::solver::catalogue::{ALGORITHMS, HEURISTICS};
use crate::solver::limits::AUTOPLAY_SECONDS;
use crate::store::backup::MAX_BACKUP;

const NOTE: &str = "// Generated from Rust by `cargo test --lib`. Don't edit it.";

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
    macro_rules! declare_values {
        ($($(#[$only:meta])? $name:ident $typescript:tt $rust:ty,)*) => {
            $(assert_eq!($typescript, format!("internal.{}", all.name::<$rust>()));)*
        };
    }
    macro_rules! declare_jobs {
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
    each_value!(declare_values);
    all.visit::<crate::Heuristic>();
    let jobs = each_job!(declare_jobs).concat();
    let types: String = all.by_name.into_values().map(|(_, text)| text + "\n").collect();
    // wasm-bindgen indents by the braces at the ends of lines.
    let types = types.replace("{ \n", "{\n").replace("{ ", "{\n").replace(" }", "\n}");
    let text = format!(
        "{NOTE}\nexport declare namespace internal {{\n{types}export type Jobs = {{\n{jobs}}};\nexport type Task = Jobs[keyof Jobs][\"task\"];\n}}\n"
    );
    keep_current("src/wasm/generated.d.ts", &text.replace(" \n", "\n"));
}

#[test]
fn the_pages_catalogue_is_current() {
    let levels: Vec<_> = Difficulty::named().map(|level| level.to_string()).collect();
    let limits = json!({
        "autoplaySeconds": AUTOPLAY_SECONDS,
        "backupBytes": MAX_BACKUP,
        "boardBytes": MAX_TEXT,
        "classListBytes": MAX_SHEET,
        "perDepth": MAX_PER_DEPTH,
        "problems": MAX_PROBLEMS,
        "sides": Size::SIDES.collect::<Vec<_>>(),
    });
    let algorithms = ALGORITHMS.iter().map(|entry| {
        json!({ "name": entry.name, "takesHeuristic": entry.takes_heuristic, "addsUpCost": entry.adds_up_cost, "parameters": entry.parameters })
    });
    let heuristics = HEURISTICS.iter().map(|entry| {
        json!({ "name": entry.name, "isAdmissible": entry.is_admissible, "mostCells": entry.sizes.most_cells() })
    });
    let course = json!({ "workbookBytes": MAX_UNPACKED, "filesBytes": MAX_FILES_TEXT, "beamWidth": Rules::USUAL.beam_width, "formulaLength": MAX_LENGTH, "valuesBytes": MAX_VALUES });
    let lists = [
        ("COURSE", course),
        ("ALGORITHMS", algorithms.collect()),
        ("HEURISTICS", heuristics.collect()),
        ("TIES", json!(Ties::ALL)),
        ("COSTS", json!(Cost::ALL)),
        ("GOALS", json!(Goal::NAMED)),
        ("LEVELS", json!(levels)),
        ("LIMITS", limits),
    ];
    let exports = lists.map(|(name, list)| {
        format!("\nexport const {name} = /** @type {{const}} */ ({list:#});\n")
    });
    keep_current("www/engine/catalogue.js", &format!("{NOTE}\n{}", exports.concat()));
}
