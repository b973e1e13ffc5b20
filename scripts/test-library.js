// The part of npm test that tries the library as WebAssembly: in two browsers, and in Node.

import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ensureChrome, ensureFirefox } from "./lib/browsers.js";
import { ALOUD, ROOT, run } from "./lib/run.js";

const [chrome, firefox] = [ensureChrome(), ensureFirefox()];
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
