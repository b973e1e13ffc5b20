// The checks that need no tests run, which `npm run check` and `npm test` share.

import { run } from "./run.js";
import { ensurePythonTools } from "./tools.js";

export function checkLayout() {
  run("Biome", "biome", ["ci", "--error-on-warnings"]);
  run("rustfmt", "cargo", ["fmt", "--all", "--check"]);
  run("rustfmt, on the fuzzer's targets", "cargo", ["fmt", "--check", "--manifest-path", ".fuzz/Cargo.toml"]);
  ensurePythonTools();
  run("Ruff", "ruff", ["check", "--no-cache"]);
  run("Ruff's formatter", "ruff", ["format", "--check", "--no-cache"]);
}

/**
 * @param {string} what
 * @param {string[]} args
 */
export const clippy = (what, ...args) =>
  run(`Clippy, on ${what}`, "cargo", ["clippy", "--locked", ...args, "--", "--deny", "warnings"]);

/** It needs the types that the build leaves in pkg/ and target/modules/. */
export function checkTypes() {
  for (const project of [".", "www/tsconfig.workers.json", "scripts"])
    run(`tsc, on ${project}`, "tsc", ["--project", project]);
  run("mypy", "mypy", ["--strict", "--cache-dir", "target/mypy", "crates/grading", "www/views/learn/testing"]);
  const training = "crates/vision/training";
  run("mypy, on training", "mypy", ["--config-file", `${training}/mypy.ini`, "--cache-dir", "target/mypy", training]);
}
