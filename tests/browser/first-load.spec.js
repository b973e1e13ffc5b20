// What a first visit to the built site waits for.

import { gzipSync } from "node:zlib";
import { expect, FOURTEEN, link, test } from "./fixtures.js";

const MOST_REQUESTS = 12;
const MOST_BYTES = 100_000;

for (const hash of ["", link(FOURTEEN)]) {
  test(`a first visit to /${hash}, and a shuffle, are within the budget`, async ({ app, page, context }) => {
    const bodies = new Map();
    context.on("response", (response) => bodies.set(bodies.size, response.body()));
    await app.open(hash);
    await page.locator("#shuffle").click();
    await expect(page.locator("#par")).toHaveText(/\d/);
    // A browser with a window asks for these too.
    for (const { href } of await page
      .locator("link[rel=icon], link[rel=manifest]")
      .evaluateAll((links) => links.map(({ href }) => ({ href }))))
      bodies.set(href, (await page.request.get(href)).body());
    const bytes = (await Promise.all(bodies.values())).reduce((sum, body) => sum + gzipSync(body).length, 0);
    expect(bytes).toBeGreaterThan(50_000);
    expect(bytes).toBeLessThanOrEqual(MOST_BYTES);
    expect(bodies.size).toBeLessThanOrEqual(MOST_REQUESTS);
  });
}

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
