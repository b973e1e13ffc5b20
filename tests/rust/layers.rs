//! The library's modules import one way.

use std::fs;
use std::path::{Path, PathBuf};

/// A module may import only those on earlier lines, so there is no cycle.
const LAYERS: [&[&str]; 11] = [
    &["error"],
    &["board", "edges"],
    &["notation", "heuristic", "saved"],
    &["search", "shuffle", "workbook"],
    &["job", "training"],
    &["solver"],
    &["play", "real", "classroom"],
    &["lessons"],
    &["console", "store"],
    &["offered"],
    &["wasm"],
];

fn layer(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

/// The first name of each path that starts with `root`, groups included.
fn imports(source: &str, root: &str) -> Vec<String> {
    let code: Vec<_> = source.lines().filter(|line| !line.trim().starts_with("//")).collect();
    let mut names = Vec::new();
    for path in code.join("\n").split(root).skip(1) {
        let mut depth = 0;
        let mut name = |text: &str| {
            let mut words =
                text.trim_start().split(|c: char| !c.is_alphanumeric() && !"_*".contains(c));
            names.extend(words.next().filter(|word| !word.is_empty()).map(str::to_owned));
        };
        name(path);
        for (index, c) in path.char_indices() {
            depth += i32::from(c == '{') - i32::from(c == '}');
            match (depth, c) {
                (..=0, _) => break,
                (1, '{' | ',') => name(&path[index + 1..]),
                _ => {}
            }
        }
    }
    names
}

fn sources(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(folder) => folder.flat_map(|entry| sources(entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(path.extension().is_some_and(|end| end == "rs").then_some(path)),
    }
}

fn may_import(module: &str, name: &str) -> bool {
    // The crate's root gathers every layer, so what it exports is for `wasm` alone.
    let is_below = layer(name).map_or(module == "wasm", |below| Some(below) < layer(module));
    // The page's first screen does without the forgiving readers.
    let is_too_heavy = name == "notation" && ["play", "real"].contains(&module);
    name == module || (is_below && !is_too_heavy)
}

#[test]
fn modules_import_only_from_the_layers_below() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut seen = Vec::new();
    for file in sources(root.clone()) {
        let path = file.strip_prefix(&root).unwrap().with_extension("");
        let parts: Vec<_> = path.iter().filter(|&part| part != "mod").collect();
        let module = parts[0].to_str().unwrap();
        if ["lib", "bin"].contains(&module) {
            continue;
        }
        assert!(layer(module).is_some(), "{module} has no layer");
        // An inline module's `super` is only its file.
        let source = fs::read_to_string(&file).unwrap();
        let outer = source.split("\nmod tests {").next().unwrap();
        let by_super = imports(outer, &"super::".repeat(parts.len()));
        for name in [imports(&source, "crate::"), by_super].concat() {
            assert!(may_import(module, &name), "{} imports {name}", file.display());
        }
        seen.push(module.to_owned());
    }
    assert!(LAYERS.concat().iter().all(|module| seen.iter().any(|found| found == module)));
}

#[test]
fn the_scan_sees_groups_and_the_roots_exports() {
    let source =
        "use crate::{\n  play::{Game, Par},\n  Board,\n};\n// crate::wasm\ncrate::job::f(a, b)";
    assert_eq!(imports(source, "crate::"), ["play", "Board", "job"]);
    for (module, name) in
        [("job", "Board"), ("job", "solver"), ("play", "real"), ("real", "notation")]
    {
        assert!(!may_import(module, name), "{module} imports {name}");
    }
}
