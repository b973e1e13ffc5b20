import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { ensureChrome, ensureLightChrome } from "./scripts/lib/browsers.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: Math.min(availableParallelism(), 6),
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  projects: [
    // Only the whole browser can say whether the site is installable.
    { testMatch: "hosting.spec.js", use: { launchOptions: { executablePath: ensureChrome().browser } } },
    { testIgnore: "hosting.spec.js", use: { launchOptions: { executablePath: ensureLightChrome() } } },
  ],
  use: {
    serviceWorkers: "block",
    locale: "en-GB",
    actionTimeout: 15_000,
  },
});
