// Finds the build's tools, and installs the missing ones into the user's cache folder.

import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import which from "which";
import { attempt, giveUp, output, ROOT, run } from "./run.js";

/** The oldest Rust that we support can compile this one, but not the latest. The workflows name it too. */
const WASM_PACK = "0.14.0";

const PYTHON_PROGRAMS = process.platform === "win32" ? "Scripts" : "bin";
const PYTHON_TOOLS = { ruff: "0.17.8", mypy: "2.5.0" };

const TOOLS = join(
  process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || join(homedir(), ".cache"),
  "eight-puzzle-tools",
);

// Ours come first where the version matters, and last where any will do.
process.env.PATH = [
  join(ROOT, "node_modules", ".bin"),
  join(TOOLS, "bin"),
  join(TOOLS, "wasm-pack", "bin"),
  join(TOOLS, "python-tools", PYTHON_PROGRAMS),
  process.env.PATH,
  join(TOOLS, "conda", "bin"),
  join(homedir(), ".cargo", "bin"),
].join(delimiter);

/** @param {string[]} names */
export const find = (...names) => names.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ?? null;

/**
 * Installs ready-built programs from conda-forge, where micromamba is there to do it.
 * @param {"wasm-pack" | "conda"} folder
 * @param {string[]} packages
 */
export function installFromConda(folder, ...packages) {
  const prefix = join(TOOLS, folder);
  const verb = existsSync(join(prefix, "conda-meta")) ? "install" : "create";
  return (
    find("micromamba") !== null &&
    attempt(`Installing ${packages.join(" and ")}`, "micromamba", [
      verb,
      "--yes",
      "--quiet",
      "--prefix",
      prefix,
      "--channel",
      "conda-forge",
      ...packages,
    ])
  );
}

function ensureRust() {
  const version = output("rustc", ["--version"]);
  if (!version) giveUp("This needs Rust. Install it from https://rustup.rs, open a new terminal, and try again.");
  const [, least] = /rust-version = "(.*)"/.exec(readFileSync(join(ROOT, "Cargo.toml"), "utf8")) ?? [];
  const minor = (/** @type {string} */ text) => Number(/1\.(\d+)/.exec(text)?.[1]);
  if (minor(version) < minor(least)) giveUp(`This needs Rust ${least} or later, not ${version}. Run: rustup update`);
}

export function ensureWasmPack() {
  const isThere = () => output("wasm-pack", ["--version"]) === `wasm-pack ${WASM_PACK}`;
  if (isThere() || (installFromConda("wasm-pack", `wasm-pack=${WASM_PACK}`) && isThere())) return;
  const args = ["install", "--locked", "--force", "--root", TOOLS, `wasm-pack@${WASM_PACK}`];
  run("Compiling wasm-pack, which takes some minutes, once", "cargo", args);
}

/** Ruff and mypy. The tests of `puzzle8 grade` need the same Python. */
export function ensurePythonTools() {
  const lacks = (/** @type {[string, string]} */ [name, version]) => !output(name, ["--version"])?.includes(version);
  const wanted = Object.entries(PYTHON_TOOLS);
  if (!wanted.some(lacks)) return;
  const python = find("python3", "python") ?? giveUp("The checks need Python 3.10 or later. Please install it.");
  const folder = join(TOOLS, "python-tools");
  run("Making a place for Ruff and mypy", python, ["-m", "venv", folder]);
  const pip = join(folder, PYTHON_PROGRAMS, "pip");
  run("Installing Ruff and mypy", pip, ["install", "--quiet", ...wanted.map((tool) => tool.join("=="))]);
}

/** It must be the very version of the crate that it binds. */
function ensureWasmBindgen() {
  const lock = readFileSync(join(ROOT, "Cargo.lock"), "utf8");
  const [, version] = /name = "wasm-bindgen"\s+version = "(.*)"/.exec(lock) ?? [];
  if (output("wasm-bindgen", ["--version"]) === `wasm-bindgen ${version}`) return;
  const args = ["install", "--force", "--root", TOOLS, `wasm-bindgen-cli@${version}`];
  run("Compiling wasm-bindgen, which takes some minutes, once", "cargo", args);
}

/** @param {string[]} names Parts of the Rust toolchain, such as clippy. */
export function ensureComponents(...names) {
  const installed = output("rustup", ["component", "list", "--installed"]) ?? "";
  const missing = names.filter((name) => !installed.includes(name));
  if (missing.length > 0) run(`Installing ${missing.join(" and ")}`, "rustup", ["component", "add", ...missing]);
}

export function ensureWasmTools() {
  ensureRust();
  const library = output("rustc", ["--print", "target-libdir", "--target", "wasm32-unknown-unknown"]);
  if (!library || !existsSync(library)) {
    if (!find("rustup"))
      giveUp("This needs Rust from rustup, to add its WebAssembly target. Install it from https://rustup.rs");
    run("Adding Rust's WebAssembly target", "rustup", ["target", "add", "wasm32-unknown-unknown"]);
  }
  ensureWasmBindgen();
}
