// Faults between tabs and between places, which the random actions meet only now and then.

import { expect, FIFTEEN, FOURTEEN, link, NEAR, test } from "./fixtures.js";

const heading = ({ page }) => page.locator("#real .following h2");

/** A tab that opened Real puzzle before `app` came to the second step of a puzzle. */
async function staleTab(app) {
  const other = await app.secondTab();
  await other.open(link(NEAR, "&view=real"));
  await expect(other.button("Follow along")).toBeVisible();
  await app.open(link(FOURTEEN, "&view=real"));
  await app.click("Follow along", "Next");
  return other;
}

/** Storage reaches another tab a moment later. */
const hears = (tab, text) =>
  expect.poll(() => tab.page.evaluate(() => localStorage["eight-puzzle:real"])).toContain(text);

async function expectNextVisitToResume(tab) {
  await tab.page.evaluate(() => sessionStorage.clear());
  await tab.reload();
  await tab.click("Back to step 2");
  await expect(heading(tab)).toHaveText("Step 2 of 12");
}

test("a puzzle that one tab has put aside outlasts the other's save", async ({ app }) => {
  const other = await staleTab(app);
  await app.click("I'm lost", "Follow along");
  await hears(other, "|earlier|");
  await other.click("New puzzle");
  await expectNextVisitToResume(other);
});

test("Undo keeps the steps that came from another tab meanwhile", async ({ app }) => {
  const other = await staleTab(app);
  await hears(other, "|following|1|");
  await other.click("New puzzle", "Undo");
  await expectNextVisitToResume(other);
});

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
