// npm test: installs what is missing, and runs every check and test.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { ensureChrome, ensureFirefox, ensureLightChrome } from "./lib/browsers.js";
import { checkLayout, checkTypes, clippy } from "./lib/checks.js";
import { ALOUD, giveUp, ROOT, run } from "./lib/run.js";
import { ensureComponents, ensureWasmTools } from "./lib/tools.js";

ensureWasmTools();
ensureComponents("rustfmt", "clippy");
ensureChrome();
ensureLightChrome();
ensureFirefox();

/**
 * Starts a script that mostly keeps to one core, so that other steps can run beside it.
 * @param {string} script
 * @returns {() => Promise<void>} Waits for it.
 */
function beside(script) {
  const child = spawn(process.execPath, [script], { cwd: ROOT, stdio: "inherit" });
  const ended = once(child, "exit");
  process.on("exit", () => child.kill());
  return async () => {
    if ((await ended)[0] !== 0) giveUp(`Failed: ${script}`);
  };
}

const built = beside("scripts/build.js");
checkLayout();
clippy("the library, the program and their tests", "--all-targets");
clippy("the JavaScript exports", "--lib", "--test", "wasm", "--target", "wasm32-unknown-unknown");
// The fuzzer's runtime isn't needed to check its targets.
clippy(
  "the fuzzer's targets",
  "--manifest-path",
  ".fuzz/Cargo.toml",
  "--target-dir",
  "target",
  "--no-default-features",
);
run("Compiling the Rust tests", "cargo", ["test", "--locked", "--no-run"]);
run("The Rust tests", "cargo", ["test", "--locked", "--quiet"], ALOUD);

await built();
checkTypes();

const libraryTested = beside("scripts/test-library.js");
run("The page in Chromium", "playwright", ["test"], ALOUD);
await libraryTested();
console.log("\nAll checks and tests passed.");
