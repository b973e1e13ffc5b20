// Installs the program and the crate as their users would.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { output, ROOT, run } from "../lib/run.js";

const outside = mkdtempSync(join(tmpdir(), "eight-puzzle-"));
const builds = join(ROOT, "target", "install");
const options = { cwd: outside, env: { ...process.env, CARGO_TARGET_DIR: builds } };
const BOARD = "8 6 7/2 5 4/3 0 1";

/**
 * @param {string} way
 * @param {string | null} printed
 */
function expectSolved(way, printed) {
  assert.match(String(printed), /\b31 moves/, way);
  console.log(`✓ ${way}`);
}

/**
 * @param {string} way
 * @param {string[]} source
 */
function installProgram(way, source) {
  run(way, "cargo", ["install", "--locked", "--force", "--root", outside, ...source], options);
  expectSolved(way, output(join(outside, "bin", "puzzle8"), ["solve", BOARD], options));
}

installProgram("cargo install, from its folder", ["--path", ROOT]);
installProgram("cargo install, from a git URL", ["--git", pathToFileURL(ROOT).href]);

const rustUser = { ...options, cwd: join(outside, "user") };
run("Making a crate to use it", "cargo", ["new", "--vcs", "none", "user"], options);
run("Adding it there", "cargo", ["add", "--path", ROOT, "--no-default-features"], rustUser);
writeFileSync(
  join(outside, "user", "src", "main.rs"),
  `fn main() -> Result<(), eight_puzzle::Error> {
    println!("{} moves", eight_puzzle::solve(&"${BOARD}".parse()?, &Default::default())?.length);
    Ok(())
  }`,
);
expectSolved("the crate as a dependency", output("cargo", ["run", "--quiet"], rustUser));

rmSync(outside, { recursive: true });
