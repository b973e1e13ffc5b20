// Finds browsers and their drivers for the tests, and installs the missing ones.

import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { attempt, giveUp } from "./run.js";
import { find, installFromConda } from "./tools.js";

/** @typedef {{ browser: string, driver: string }} Pair */

/**
 * @param {string[]} browsers
 * @param {string} driverName
 * @returns {Pair | null}
 */
function onPath(browsers, driverName) {
  const [browser, driver] = [find(...browsers), find(driverName)];
  return browser && driver ? { browser, driver } : null;
}

/**
 * Selenium Manager finds an installed browser or downloads one, with its driver, on any system.
 * @param {string} name
 * @returns {Pair | null}
 */
function download(name) {
  try {
    const { binaryPaths } = createRequire(import.meta.url)("selenium-webdriver/common/seleniumManager");
    const { browserPath, driverPath } = binaryPaths(["--browser", name, "--output", "json", "--avoid-stats"]);
    return { browser: browserPath, driver: driverPath };
  } catch {
    return null;
  }
}

/** @param {string[]} packages */
function installFromDebian(...packages) {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return (
    process.getuid?.() === 0 &&
    find("apt-get") &&
    attempt("Reading Debian's package lists", "apt-get", ["update", "-qq"]) &&
    attempt(`Installing ${packages.join(", ")}`, "apt-get", ["install", "-y", "-qq", ...packages], { env })
  );
}

/** @returns {Pair} */
export function ensureChrome() {
  const look = () => onPath(["chromium", "google-chrome", "chromium-browser"], "chromedriver");
  return (
    look() ||
    (installFromDebian("chromium", "chromium-driver", "fonts-thai-tlwg") && look()) ||
    download("chrome") ||
    giveUp("The tests need Chrome or Chromium, and chromedriver, on the PATH. Please install them.")
  );
}

/** Chromium with no window of its own to build, which halves the page's tests. Any Chrome will do in its place. */
export function ensureLightChrome() {
  const look = () => find("chromium-headless-shell", "chrome-headless-shell");
  return look() || (installFromDebian("chromium-headless-shell") && look()) || ensureChrome().browser;
}

/**
 * Ubuntu's `firefox` only launches a snap. Its driver must be the snap's own, and be given the real program.
 * @type {Pair}
 */
const SNAP = { browser: "/snap/firefox/current/usr/lib/firefox/firefox", driver: "/snap/bin/geckodriver" };

/** @returns {Pair} */
export function ensureFirefox() {
  if (Object.values(SNAP).every((path) => existsSync(path))) return SNAP;
  const look = () => onPath(["firefox", "firefox-esr"], "geckodriver");
  return (
    look() ||
    (installFromConda("conda", "firefox", "geckodriver") && look()) ||
    download("firefox") ||
    giveUp("The tests need Firefox and geckodriver on the PATH. Please install them.")
  );
}
