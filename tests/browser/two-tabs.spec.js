// One tab's saves lose none of another's steps in Real puzzle.

import { expect, FOURTEEN, link, NEAR, test } from "./fixtures.js";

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
