// npm test: installs what is missing, and runs every check and test.

import { ensureChrome, ensureFirefox, ensureLightChrome } from "./lib/browsers.js";
import { checkLayout, checkTypes, clippy } from "./lib/checks.js";
import { ALOUD, run, runInBackground } from "./lib/run.js";
import { ensureComponents, ensureWasmPack, ensureWasmTools } from "./lib/tools.js";

ensureWasmTools();
ensureWasmPack();
ensureComponents("rustfmt", "clippy");
ensureChrome();
ensureLightChrome();
ensureFirefox();

/**
 * Starts a script that mostly keeps to one core, so that other steps can run beside it.
 * @param {string} script
 */
const beside = (script) => runInBackground(script, process.execPath, [script]);

const built = beside("scripts/build.js");
checkLayout();
clippy("the crates, the program and their tests", "--workspace", "--all-targets");
clippy("the JavaScript exports", "--workspace", "--lib", "--test", "wasm", "--target", "wasm32-unknown-unknown");
// The fuzzer's runtime isn't needed to check its targets.
clippy(
  "the fuzzer's targets",
  "--manifest-path",
  ".fuzz/Cargo.toml",
  "--target-dir",
  "target",
  "--no-default-features",
);
run("Compiling the Rust tests", "cargo", ["test", "--locked", "--workspace", "--no-run"]);
run("The Rust tests", "cargo", ["test", "--locked", "--workspace", "--quiet"], ALOUD);

await built;
checkTypes();

const libraryTested = beside("scripts/test-library.js");
run("The page in Chromium", "playwright", ["test"], ALOUD);
await libraryTested;
console.log("\nAll checks and tests passed.");
