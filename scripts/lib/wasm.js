// Builds the WebAssembly packages: the library, the part that the first screen needs, the image work, and two for files.

import { createHash } from "node:crypto";
import { copyFileSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { output, ROOT, run } from "./run.js";
import { ensureWasmTools } from "./tools.js";

export const LIBRARY_PACKAGE = join(ROOT, "target", "library-pkg");
export const GAME_PACKAGE = join(ROOT, "target", "game-pkg");
export const DECODER_PACKAGE = join(ROOT, "pkg", "decoder");
export const WORKBOOK_PACKAGE = join(ROOT, "pkg", "workbook");
export const VISION_PACKAGE = join(ROOT, "target", "vision-pkg");
/** The library as the site has it, without the image work. */
export const SITE_LIBRARY = join(ROOT, "target", "site-library");

/**
 * wasm-opt is slow, so its result is kept for as long as its input stays the same.
 * @param {string} folder
 * @param {string} level
 * @param {string[]} [passes]
 */
function optimise(folder, level, passes = []) {
  const file = join(folder, "eight_puzzle_bg.wasm");
  const keptIn = join(ROOT, "target", `wasm-opt-${basename(folder)}${level}`);
  const kept = join(keptIn, createHash("sha256").update(readFileSync(file)).update(passes.join()).digest("hex"));
  if (!existsSync(kept)) {
    run("Shrinking it", "wasm-opt", [...passes, level, "--strip-debug", "--strip-producers", file, "--output", file]);
    rmSync(keptIn, { recursive: true, force: true });
    mkdirSync(keptIn, { recursive: true });
    copyFileSync(file, kept);
  }
  copyFileSync(kept, file);
}

/** Large functions that stay apart gzip 5 KB smaller than when each is inlined into its one caller. */
const FOR_GZIP = ["--one-caller-inline-max-function-size=20", "--converge"];

/** Each module: what it is, its folder, its feature, and whether it is built for size. */
const MODULES = /** @type {const} */ ([
  ["the solver", LIBRARY_PACKAGE, "wasm", false],
  ["the picture reader", VISION_PACKAGE, "internal-real", false],
  ["the game", GAME_PACKAGE, "internal-game", true],
  ["the file decoder", DECODER_PACKAGE, "internal-decode", true],
  ["the workbook reader", WORKBOOK_PACKAGE, "internal-workbook", true],
]);

/** Changes when anything does that the modules are built from. */
function fingerprint() {
  const sources = readdirSync(join(ROOT, "src"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const hash = createHash("sha256").update(`${output("rustc", ["--version"])} ${process.env.RUSTFLAGS}`);
  const settings = ["build.rs", "Cargo.toml", "Cargo.lock", "package-lock.json", "scripts/lib/wasm.js"];
  for (const file of [...sources.sort(), ...settings.map((name) => join(ROOT, name))]) hash.update(readFileSync(file));
  return hash.digest("hex");
}

export function buildWasm() {
  ensureWasmTools();
  // The modules take turns at one file of cargo's, which would so compile each of them every time.
  const stamp = join(SITE_LIBRARY, fingerprint());
  if (existsSync(stamp) && MODULES.every(([, folder]) => existsSync(folder))) return;
  rmSync(SITE_LIBRARY, { recursive: true, force: true });
  if (!existsSync(LIBRARY_PACKAGE)) console.log("The first build takes some minutes, most of them for the solver.");
  MODULES.forEach(([name, folder, feature, isSmall], index) => {
    const args = [
      ...["build", "--target", "web", "--out-dir", folder],
      ...(folder === LIBRARY_PACKAGE ? [] : ["--no-pack"]),
      ...["--", "--locked", "--no-default-features", "--features", feature],
    ];
    // A profile of its own would compile every macro again.
    const env = { ...process.env, ...(isSmall && { CARGO_PROFILE_RELEASE_OPT_LEVEL: "z" }) };
    run(`Step ${index + 1} of ${MODULES.length}: compiling ${name}`, "wasm-pack", args, { env });
    optimise(folder, isSmall ? "-Oz" : "-O1", folder === GAME_PACKAGE ? FOR_GZIP : []);
  });
  cpSync(join(LIBRARY_PACKAGE, "eight_puzzle_bg.wasm"), join(SITE_LIBRARY, "eight_puzzle_bg.wasm"));
  optimise(SITE_LIBRARY, "-O0", ["--remove-exports=*photo_*", "--remove-unused-module-elements"]);
  writeFileSync(stamp, "");
}
