// Builds the WebAssembly packages: the library, the part that the first screen needs, the decoder, and the image work.

import { createHash } from "node:crypto";
import { copyFileSync, cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { ROOT, run } from "./run.js";
import { ensureWasmTools } from "./tools.js";

export const FULL_PACKAGE = join(ROOT, "pkg");
export const GAME_PACKAGE = join(ROOT, "target", "game-pkg");
export const DECODER_PACKAGE = join(FULL_PACKAGE, "decoder");
export const VISION_PACKAGE = join(ROOT, "target", "vision-pkg");
/** The library as the site has it, without the image work. */
export const SITE_LIBRARY = join(ROOT, "target", "site-library");

/** The type of one of the module's raw exports. Our own exports are left alone, for a test to check. */
const RAW_EXPORT = /^\s*(readonly|export const) \w+: \(.*$/gm;

/**
 * wasm-opt is slow, so its result is kept for as long as its input stays the same.
 * @param {string} folder
 * @param {string} level
 * @param {string[]} [passes]
 */
function optimise(folder, level, passes = []) {
  const file = join(folder, "eight_puzzle_bg.wasm");
  const keptIn = join(ROOT, "target", `wasm-opt-${basename(folder)}${level}`);
  const kept = join(keptIn, createHash("sha256").update(readFileSync(file)).digest("hex"));
  if (!existsSync(kept)) {
    run("wasm-opt", [...passes, level, "--strip-debug", "--strip-producers", file, "--output", file]);
    rmSync(keptIn, { recursive: true, force: true });
    mkdirSync(keptIn, { recursive: true });
    copyFileSync(file, kept);
  }
  copyFileSync(kept, file);
}

export function buildWasm() {
  ensureWasmTools();
  const common = ["--quiet", "build", "--target", "web"];
  const only = (/** @type {string} */ feature) => ["--", "--locked", "--no-default-features", "--features", feature];
  run("wasm-pack", [...common, ...only("wasm")]);
  optimise(FULL_PACKAGE, "-O1");
  cpSync(join(FULL_PACKAGE, "eight_puzzle_bg.wasm"), join(SITE_LIBRARY, "eight_puzzle_bg.wasm"));
  optimise(SITE_LIBRARY, "-O0", ["--remove-exports=*photo_*", "--remove-unused-module-elements"]);
  run("wasm-pack", [...common, "--no-pack", "--out-dir", VISION_PACKAGE, ...only("internal-real")]);
  optimise(VISION_PACKAGE, "-O1");
  for (const [folder, feature] of [
    [GAME_PACKAGE, "internal-game"],
    [DECODER_PACKAGE, "internal-decode"],
  ]) {
    run("wasm-pack", [...common, "--no-pack", "--profile", "small", "--out-dir", folder, ...only(feature)]);
    optimise(folder, "-Oz");
  }

  // wasm-bindgen types the module's raw exports with `any`, which would switch off its users' checks.
  for (const name of ["eight_puzzle.d.ts", "eight_puzzle_bg.wasm.d.ts"]) {
    const file = join(FULL_PACKAGE, name);
    writeFileSync(
      file,
      readFileSync(file, "utf8").replace(RAW_EXPORT, (line) => line.replace(/\bany\b/g, "unknown")),
    );
  }
}
