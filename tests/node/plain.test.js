// The page from the repository's own files, after nothing but `wasm-pack build --target web`.

import assert from "node:assert/strict";
import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium, expect } from "@playwright/test";
import { ensureLightChrome } from "../../scripts/lib/browsers.js";
import { attempt, ROOT } from "../../scripts/lib/run.js";
import { serve } from "../../scripts/lib/serve.js";
import { ensureWasmPack } from "../../scripts/lib/tools.js";

test("a plain wasm-pack build gives the page and the API", async (t) => {
  // A copy, as the real pkg/ has the npm package that other tests are using.
  const root = join(ROOT, "target", "plain");
  rmSync(root, { recursive: true, force: true });
  for (const name of ["index.html", "manifest.webmanifest", "www"]) cpSync(name, join(root, name), { recursive: true });
  ensureWasmPack();
  // To optimise it would take minutes, and show nothing more.
  const env = { ...process.env, CARGO_PROFILE_RELEASE_OPT_LEVEL: "0", CARGO_PROFILE_RELEASE_LTO: "off" };
  const args = ["build", "--target", "web", "--out-dir", join(root, "pkg")];
  assert.ok(attempt("A plain wasm-pack build", "wasm-pack", args, { env }));

  const api = await import(pathToFileURL(join(root, "pkg", "eight_puzzle.js")));
  api.initSync({ module: readFileSync(join(root, "pkg", "eight_puzzle_bg.wasm")) });
  assert.equal(api.solve("8 1 3/4 0 2/7 6 5").length, 14);

  const [server, browser] = await Promise.all([serve(root), chromium.launch({ executablePath: ensureLightChrome() })]);
  t.after(() => Promise.all([browser.close(), server.close()]));
  const page = await browser.newPage({ locale: "en-GB" });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  const shows = (selector, text) => expect(page.locator(selector)).toContainText(text, { timeout: 60_000 });
  await page.goto(`${server.url}#board=8,1,3/4,0,2/7,6,5`);
  await page.locator("#solve").click();
  await shows("#solution", "shortest");
  await page.goto(`${server.url}#board=1,2,3,4/5,6,7,8/9,10,0,11/13,14,15,12`);
  await shows("#par", "2");
  await page.locator("#to-real").click();
  await shows("#real", "photo");
  await page.locator("#to-learn").click();
  await shows("#sentence", "into its search");
  await page.goto(`${server.url}#view=learn&tab=test`);
  await shows(".testing", "has no Python");
  await page.goto(`${server.url}#view=learn&tab=test&from=count&board=7,2,4/5,0,6/8,3,1&expanded=99`);
  await shows(".testing", "A correct A* can count 99");
  assert.deepEqual(errors, []);
});
