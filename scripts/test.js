// npm test: installs what is missing, and runs every check and test.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ensureChrome, ensureFirefox } from "./lib/browsers.js";
import { giveUp, ROOT, run } from "./lib/run.js";
import { ensureComponents, ensureWasmTools } from "./lib/tools.js";

ensureWasmTools();
ensureComponents("rustfmt", "clippy");
const [chrome, firefox] = [ensureChrome(), ensureFirefox()];

// The build mostly keeps to one core, so the Rust checks run beside it.
const build = spawn(process.execPath, ["scripts/build.js"], { cwd: ROOT, stdio: "inherit" });
const built = once(build, "exit");
process.on("exit", () => build.kill());

run("biome", ["ci", "--error-on-warnings"]);
for (const manifest of ["Cargo.toml", ".fuzz/Cargo.toml"])
  run("cargo", ["fmt", "--check", "--manifest-path", manifest]);
for (const target of [[], ["--target", "wasm32-unknown-unknown"]]) {
  run("cargo", ["clippy", "--locked", "--all-targets", ...target, "--", "--deny", "warnings"]);
}
// The fuzzer's runtime isn't needed to check its targets.
run("cargo", [
  "clippy",
  "--locked",
  "--manifest-path",
  ".fuzz/Cargo.toml",
  "--target-dir",
  "target",
  "--no-default-features",
  "--",
  "--deny",
  "warnings",
]);

run("cargo", ["test", "--locked"]);

if ((await built)[0] !== 0) giveUp("Failed: the site's build");
for (const project of [".", "www/tsconfig.workers.json", "scripts"]) run("tsc", ["--project", project]);

const capabilities = join(ROOT, "target", "webdriver.json");
mkdirSync(join(ROOT, "target"), { recursive: true });
writeFileSync(
  capabilities,
  JSON.stringify({
    "goog:chromeOptions": { binary: chrome.browser },
    "moz:firefoxOptions": { binary: firefox.browser },
  }),
);
const env = {
  ...process.env,
  // These tests are short, so optimising would take longer than it saves.
  CARGO_PROFILE_DEV_OPT_LEVEL: "0",
  WASM_BINDGEN_TEST_WEBDRIVER_JSON: capabilities,
  WASM_BINDGEN_TEST_TIMEOUT: "120",
};
run(
  "wasm-pack",
  [
    "test",
    "--headless",
    "--chrome",
    "--chromedriver",
    chrome.driver,
    "--firefox",
    "--geckodriver",
    firefox.driver,
    "--locked",
    "--test",
    "wasm",
  ],
  { env },
);

run("node", ["--test", ...readdirSync(join(ROOT, "tests", "node")).map((name) => `tests/node/${name}`)]);
run("playwright", ["test"]);
console.log("\nAll checks and tests passed.");
