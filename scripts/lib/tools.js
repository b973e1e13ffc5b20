// Finds the build's tools, and installs the missing ones into the user's cache folder.

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import which from "which";
import { attempt, giveUp, output, ROOT, run } from "./run.js";

const TOOLS = join(
  process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || join(homedir(), ".cache"),
  "eight-puzzle-tools",
);
const CONDA = join(TOOLS, "conda");

// Ours come first where the version matters, and last where any will do.
process.env.PATH = [
  join(ROOT, "node_modules", ".bin"),
  join(TOOLS, "bin"),
  process.env.PATH,
  join(CONDA, "bin"),
  join(homedir(), ".cargo", "bin"),
].join(delimiter);

/** @param {string[]} names */
export const find = (...names) => names.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ?? null;

/**
 * Installs ready-built programs from conda-forge, where micromamba is there to do it.
 * @param {string[]} packages
 */
export function installFromConda(...packages) {
  const verb = existsSync(join(CONDA, "conda-meta")) ? "install" : "create";
  return (
    find("micromamba") !== null &&
    attempt("micromamba", [verb, "--yes", "--quiet", "--prefix", CONDA, "--channel", "conda-forge", ...packages])
  );
}

/** @param {string[]} args */
function installFromCargo(...args) {
  console.log("\nCompiling a build tool. This takes some minutes, once.");
  run("cargo", ["install", "--locked", "--root", TOOLS, ...args]);
}

export function ensureRust() {
  if (!output("cargo", ["--version"]))
    giveUp("This needs Rust. Install it from https://rustup.rs, open a new terminal, and try again.");
}

/** @param {string[]} names Parts of the Rust toolchain, such as clippy. */
export function ensureComponents(...names) {
  const installed = output("rustup", ["component", "list", "--installed"]) ?? "";
  const missing = names.filter((name) => !installed.includes(name));
  if (missing.length > 0) run("rustup", ["component", "add", ...missing]);
}

export function ensureWasmTools() {
  ensureRust();
  const library = output("rustc", ["--print", "target-libdir", "--target", "wasm32-unknown-unknown"]);
  if (!library || !existsSync(library)) {
    if (!find("rustup"))
      giveUp("This needs Rust from rustup, to add its WebAssembly target. Install it from https://rustup.rs");
    run("rustup", ["target", "add", "wasm32-unknown-unknown"]);
  }
  // Older ones can't build the first screen's profile.
  const hasWasmPack = () => output("wasm-pack", ["build", "--help"])?.includes("--profile ");
  if (!hasWasmPack() && !(installFromConda("wasm-pack") && hasWasmPack())) installFromCargo("wasm-pack");
}
