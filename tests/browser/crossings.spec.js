// Faults between tabs and between places, which the random actions meet only now and then.

import { expect, FIFTEEN, link, test } from "./fixtures.js";

test("a dialog of Play's that opens while another place loads is left behind with it", async ({ app, page }) => {
  await app.open();
  const held = new Promise((resolve) => page.route("**/real.css", resolve));
  await page.locator("#to-real").click();
  await page.locator("#deal").click();
  await expect(app.dialog).toBeVisible();
  await (await held).continue();
  await expect(page.locator("#real")).toBeVisible();
  await expect(app.dialog).toBeHidden();
});

test("a digit that waits for a second one doesn't land once Real puzzle is left", async ({ app, page }) => {
  await page.clock.install();
  await app.open(link(FIFTEEN, "&view=real"));
  await app.click("New puzzle");
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await app.keys("2", "1");
  await app.visit("play");
  await page.clock.runFor(1000);
  await expect(page.locator("#real .entering .cells")).toHaveText("2");
});
