// The records: what is kept and shown, and the files that hold them.

import { readFileSync } from "node:fs";
import { App, expect, FOURTEEN, link, NEAR, settings, store, test } from "./fixtures.js";

const BACKUP = readFileSync("tests/stored/backup-v1.json", "utf8");

const keeps = (app, count) => expect(app.dialog).toContainText(new RegExp(`Backup${count} games? (is|are) kept`));

test("games are timed to the millisecond and averaged, and can be replayed and tried again", async ({ app, page }) => {
  await settings(page, { timer: "hundredths" });
  await page.clock.install();
  await app.open();
  await app.deal({ Level: "2" });
  await page.clock.pauseAt(Date.now() + 60_000);
  let start;
  for (const milliseconds of [1001, null, 2002, 3003, 4567]) {
    await app.click("Shuffle");
    start = await app.current();
    await app.solveByHand({ most: 1 });
    await page.clock.runFor(milliseconds ?? 10);
    if (milliseconds) await app.solveByHand();
  }
  await expect(page.locator("#time")).toHaveText("0:04.56");
  await expect(page.locator("#win")).toContainText("Average of 5: 0:03.19");
  await page.clock.resume();
  await app.reload();
  await app.click("Records");
  await expect(app.dialog.locator("dd")).toHaveText(["0:01.001", "2", "4 of 5", "0.76", "2.00"]);
  await expect(app.dialog.locator("table").first().locator("td")).toHaveText(["0:03.191", "0:03.191", "–", "–"]);
  await expect(app.dialog.locator(".chart circle")).toHaveCount(4);
  await expect(app.dialog.locator(".games li").nth(3)).toContainText("Abandoned");

  await app.dialog.getByRole("button", { name: "0:04.567 · 2 moves · par 2" }).click();
  await expect(app.dialog.locator(".board")).toHaveAttribute("data-board", start);
  await app.click("Play steps");
  await expect(app.dialog.locator(".board")).toHaveAttribute("data-board", "1 2 3/4 5 6/7 8 0");
  await app.click("Try again");
  await app.shows(start);
});

test("two tabs keep every game, even if one closes at its win", async ({ app }) => {
  const other = await app.secondTab();
  await app.open();
  await other.open();
  for (const tab of [app, other, app, other]) {
    await tab.click("Shuffle");
    await tab.solveByHand();
  }
  await other.page.close();
  await app.more("Records");
  await keeps(app, 4);
});

test("with no IndexedDB, games and imports are still kept", async ({ app, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await app.open(link(NEAR));
  await app.solveByHand();
  await app.click("Records");
  await app.importText(BACKUP);
  await keeps(app, 5);
  await app.reload();
  await app.click("Records");
  await keeps(app, 5);
});

test("records that the browser won't open are said to be missing, until it does", async ({ app, page }) => {
  await app.open(link(NEAR));
  await app.solveByHand();
  await app.click("Records");
  await keeps(app, 1);
  await app.reload();
  await page.evaluate(() => {
    indexedDB.open = () => JSON.parse("{");
  });
  await app.click("Records");
  await expect(app.dialog.getByRole("alert")).toContainText("missing here and from any export");
  await page.evaluate(() => delete indexedDB.open);
  await app.click("Close", "Records");
  await keeps(app, 1);
  await expect(app.dialog.getByRole("alert")).toBeHidden();
});

test("an export opens whole on another device, and merges with what is there", async ({ app, page, browser }) => {
  const { picture } = JSON.parse(readFileSync("tests/stored/records-v1.json", "utf8"));
  await store(page, { picture: JSON.stringify(picture) });
  await settings(page, { slide: "0", timer: "hundredths" });
  await app.open("#view=daily");
  await app.solveByHand();
  await app.open(link(FOURTEEN));
  await app.keys("Up");
  await app.more("Records");
  const file = await app.download("Export");
  expect((await app.download("Save as CSV")).split("\n")[1]).toMatch(/^20[\d-]+T[\d:.]+Z,3x3,daily,\d+,won,false,/);

  const there = new App(await browser.newPage({ serviceWorkers: "block", locale: "en" }), app.url);
  await settings(there.page, { timer: "seconds" });
  await there.open(link(NEAR));
  await there.solveByHand();
  await there.click("Records");
  await there.importText(file);
  await expect(there.dialog).toContainText("Imported: 1 new game, and 0");
  await there.importText(`\ufeff${file.replaceAll("\n", "\r\n")}`);
  await expect(there.dialog).toContainText("Imported: 0 new games, and 1");
  await expect(there.page.locator("body")).toHaveClass(/has-picture/);
  await there.reload();
  await expect(there.page.locator("#daily")).toContainText("✓");
  await expect(there.page.locator("#time")).toHaveText(/^0:\d\d$/);
  await expect(there.tile(1)).toHaveCSS("transition-duration", "0s");
  await there.more("Records");
  await keeps(there, 2);
  await there.dialog.press("Escape");
  await there.more("Recent games");
  await expect(there.dialog.getByRole("img", { name: "8 0 3/4 1 2/7 6 5" })).toBeVisible();
  await there.page.close();
});

test("a damaged or newer import is refused, and changes nothing", async ({ app, page }) => {
  await app.open();
  await app.more("Records");
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  const before = await stored();
  for (const [text, cause] of [
    [BACKUP.slice(0, -40), "cut short"],
    [BACKUP.replace('"version": 1', '"version": 2'), "newer version"],
    [BACKUP.replace("|RR\\n", "|RL\\n"), "'records' part"],
    [readFileSync("www/icons/icon-192.png"), "not an 8-Puzzle backup"],
  ]) {
    await app.importText(text);
    await expect(app.dialog.getByRole("status")).toContainText(new RegExp(`${cause}.*Nothing was changed`));
  }
  expect(await stored()).toBe(before);
  await keeps(app, 0);
});

test("stored games from a newer version are left alone, and the rest are shown", async ({ app, page }) => {
  await store(page, { "record:0": JSON.stringify({ version: 1, records: "8-puzzle records 2\n", isImported: false }) });
  await app.open(link(NEAR));
  await app.solveByHand();
  await app.click("Records");
  await keeps(app, 1);
  await expect(app.dialog).toContainText("from a newer version");
});

test("ten thousand games are all kept, and only a few are drawn", async ({ app }) => {
  const line = (_, game) => `${1.7e12 + game}|${NEAR}|ordered|shuffle easy|won|unaided|first|${1000 + game}|3 3|DDR\n`;
  const records = `8-puzzle records 1\n${Array.from({ length: 10_000 }, line).join("")}`;
  await app.open();
  await app.more("Records");
  await app.importText(JSON.stringify({ ...JSON.parse(BACKUP), records }));
  await keeps(app, "10,000");
  await app.click("Oldest games");
  await expect(app.dialog.locator(".games li").last()).toContainText("0:01.000");
  expect(await app.dialog.locator("*").count()).toBeLessThan(1500);
});
