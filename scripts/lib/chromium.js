// Serves a folder and starts Chromium, for as long as both are in use.

import { chromium } from "@playwright/test";
import { ensureChrome } from "./browsers.js";
import { serve } from "./serve.js";

/**
 * @template T
 * @param {string} folder
 * @param {(browser: import("@playwright/test").Browser, url: string) => Promise<T>} use
 */
export async function withSite(folder, use) {
  const [site, browser] = await Promise.all([
    serve(folder),
    chromium.launch({ executablePath: ensureChrome().browser }),
  ]);
  try {
    return await use(browser, site.url);
  } finally {
    await browser.close();
    site.close();
  }
}
