// What a first visit to the built site waits for.

import { gzipSync } from "node:zlib";
import { expect, FIFTEEN, FOURTEEN, link, test } from "./fixtures.js";

const MOST_REQUESTS = 12;

/** Starts counting, and returns a way to ask for the requests and the gzipped bytes so far. */
function countDownloads(page) {
  const bodies = [];
  page.context().on("response", (response) => bodies.push(response.body()));
  return async () => {
    // A browser with a window asks for these too.
    const links = await page
      .locator("link[rel=icon], link[rel=manifest]")
      .evaluateAll((all) => all.map(({ href }) => href));
    const all = await Promise.all([...bodies, ...links.map(async (href) => (await page.request.get(href)).body())]);
    const bytes = all.reduce((sum, body) => sum + gzipSync(body).length, 0);
    test.info().annotations.push({ type: "gzipped bytes", description: String(bytes) });
    return { requests: all.length, bytes };
  };
}

for (const hash of ["", link(FOURTEEN)]) {
  test(`a first visit to /${hash}, and a shuffle, are within the budget`, async ({ app, page }) => {
    const downloads = countDownloads(page);
    await app.open(hash);
    await page.locator("#shuffle").click();
    await expect(page.locator("#par")).toHaveText(/\d/);
    const { requests, bytes } = await downloads();
    expect(bytes).toBeGreaterThan(50_000);
    expect(bytes).toBeLessThanOrEqual(100_000);
    expect(requests).toBeLessThanOrEqual(MOST_REQUESTS);
  });
}

test("Shuffle, par, Hint, Compare and Solve on 3×3 are within 160 KB", async ({ app, page }) => {
  const downloads = countDownloads(page);
  await app.open();
  await app.click("Shuffle", "Hint");
  await expect(page.locator("#board .marked")).toBeVisible();
  await app.board.locator(".marked").click();
  await app.click("Compare");
  await expect(page.locator("#comparison")).toContainText("Both found");
  await app.click("Solve");
  await expect(page.locator("#status")).toContainText("SOLVED");
  expect((await downloads()).bytes).toBeLessThanOrEqual(160_000);
});

test("Solve on 4×4 is within 400 KB, even after one on 3×3", async ({ app, page }) => {
  const downloads = countDownloads(page);
  await app.open(link(FOURTEEN));
  await app.click("Solve");
  await expect(page.locator("#solution")).toContainText("14 moves");
  await app.open(link(FIFTEEN));
  await app.click("Solve");
  await expect(page.locator("#solution")).toContainText("57 moves");
  expect((await downloads()).bytes).toBeLessThanOrEqual(400_000);
});

test("the HTML draws the board, and asks for all else at once", async ({ app, page }) => {
  const held = [];
  await page.route(/release-/, (route) => held.push(route));
  await page.goto(app.url, { waitUntil: "commit" });
  await expect(app.board.locator("[data-tile]")).toHaveText([..."12345678"]);
  await expect(app.board).toBeInViewport({ ratio: 1 });
  await expect.poll(() => held.some((route) => route.request().url().endsWith(".wasm"))).toBe(true);
  const places = () =>
    Promise.all([app.tile(8), app.button("Shuffle"), page.locator("#to-learn")].map((part) => part.boundingBox()));
  const drawn = await places();

  // Whatever is asked for from now on is never answered.
  for (const route of [...held]) await route.continue();
  await app.click("Shuffle", "Reset");
  await expect.poll(() => app.seen()).toBe("1 2 3/4 5 6/7 8 0");
  for (const [index, { x, y }] of (await places()).entries())
    expect(Math.hypot(x - drawn[index].x, y - drawn[index].y)).toBeLessThan(1);
});
