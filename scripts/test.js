// npm test: installs what is missing, and runs every check and test.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ensureChrome, ensureFirefox } from "./lib/browsers.js";
import { checkLayout, checkTypes, clippy } from "./lib/checks.js";
import { ALOUD, giveUp, ROOT, run } from "./lib/run.js";
import { ensureComponents, ensureWasmTools } from "./lib/tools.js";

ensureWasmTools();
ensureComponents("rustfmt", "clippy");
const [chrome, firefox] = [ensureChrome(), ensureFirefox()];

// The build mostly keeps to one core, so the Rust checks run beside it.
const build = spawn(process.execPath, ["scripts/build.js"], { cwd: ROOT, stdio: "inherit" });
const built = once(build, "exit");
process.on("exit", () => build.kill());

checkLayout();
clippy("the library, the program and their tests", "--all-targets");
clippy("the JavaScript exports", "--all-targets", "--target", "wasm32-unknown-unknown");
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

if ((await built)[0] !== 0) giveUp("Failed: the site's build");
checkTypes();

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
  "The library in Chrome and Firefox",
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

run(
  "The tests in Node, Firefox and WebKit",
  "node",
  ["--test", "--test-reporter=spec", ...readdirSync(join(ROOT, "tests", "node")).map((name) => `tests/node/${name}`)],
  ALOUD,
);
run("The page in Chromium", "playwright", ["test"], ALOUD);
console.log("\nAll checks and tests passed.");
