import { defineConfig } from "@playwright/test";
import { ensureChrome } from "./scripts/lib/browsers.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: {
    launchOptions: { executablePath: ensureChrome().browser },
    serviceWorkers: "block",
    locale: "en-GB",
    actionTimeout: 15_000,
  },
});
