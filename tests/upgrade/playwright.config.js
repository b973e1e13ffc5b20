// scripts/test-upgrade.js runs this folder, once it has built the earlier releases.

import config from "../../playwright.config.js";

export default {
  ...config,
  testDir: ".",
  outputDir: "../../test-results",
  workers: 1,
  timeout: 180_000,
  projects: [{ use: config.projects[0].use }],
  use: { ...config.use, serviceWorkers: "allow" },
};
