// Builds a WebAssembly module from each of the crates that the site and the npm package load.

import { existsSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { ROOT, run, runInBackground } from "./run.js";
import { ensureWasmTools } from "./tools.js";

/** Built for size, but for the searches themselves. */
const SMALL = {
  cargo: ['profile.release.opt-level="z"', "profile.release.package.eight-puzzle-search.opt-level=3"],
  // Large functions that stay apart gzip 5 KB smaller than when each is inlined into its one caller.
  wasmOpt: ["-Oz", "--one-caller-inline-max-function-size=20"],
};
const FAST = { cargo: [], wasmOpt: ["-O1"] };
/** Built for speed, but for the reading of boards and options, as other people's pages download it. */
const LEAN = {
  ...FAST,
  cargo: ["board", "wasm-common"].map((name) => `profile.release.package.eight-puzzle-${name}.opt-level="s"`),
};

/** Each is made from `crates/wasm-NAME`. The offline cache is filled in this order. */
export const MODULES = {
  game: SMALL,
  "small-solver": SMALL,
  solver: FAST,
  places: FAST,
  classroom: FAST,
  vision: FAST,
  decoder: SMALL,
  workbook: SMALL,
  api: LEAN,
};

/** @typedef {keyof typeof MODULES} ModuleName */

export const WASM = "eight_puzzle_bg.wasm";

/** @param {string} name */
export const moduleFolder = (name) => join(ROOT, "target", "modules", name);

/** @param {string} file */
const changedAt = (file) => (existsSync(file) ? statSync(file).mtimeMs : 0);

/**
 * Returns the file that cargo wrote.
 * @param {ModuleName} name
 */
function compile(name) {
  // As a library too, a crate would lose link-time optimisation, so only here is it made a module.
  run(`Compiling the ${name} module`, "cargo", [
    ...["rustc", "--locked", "--release", "--target", "wasm32-unknown-unknown"],
    ...["--package", `eight-puzzle-wasm-${name}`, "--crate-type", "cdylib"],
    // A profile of its own would compile every macro again.
    ...MODULES[name].cargo.flatMap((setting) => ["--config", setting]),
  ]);
  return join(ROOT, "target", "wasm32-unknown-unknown", "release", `wasm_${name.replace("-", "_")}.wasm`);
}

/** @param {ModuleName} name */
async function buildModule(name) {
  const [compiled, folder] = [compile(name), moduleFolder(name)];
  const [wasm, types, exports] = [WASM, "eight_puzzle.d.ts", "exports.d.ts"].map((file) => join(folder, file));
  // Cargo leaves its file alone when nothing has changed, and then so do we.
  if (changedAt(exports) < Math.max(changedAt(compiled), changedAt(fileURLToPath(import.meta.url)))) {
    const binding = [compiled, "--target", "web", "--out-dir", folder, "--out-name", "eight_puzzle"];
    run(`Binding the ${name} module`, "wasm-bindgen", binding);
    // This goes on while the next module compiles.
    const shrinking = [...MODULES[name].wasmOpt, "--strip-debug", "--strip-producers", wasm, "--output", wasm];
    await runInBackground(`Shrinking the ${name} module`, "wasm-opt", shrinking);
    renameSync(types, exports);
  }
  writeFileSync(types, [exports, join(ROOT, "src", "generated.d.ts")].map((file) => readFileSync(file)).join(""));
}

export async function buildWasm() {
  ensureWasmTools();
  if (!existsSync(moduleFolder("api"))) console.log("The first build takes some minutes.");
  await Promise.all(Object.keys(MODULES).map((name) => buildModule(/** @type {ModuleName} */ (name))));
}
