// The daily puzzle as a habit: its streak, its calendar, midnight, and a clock set back.

import { audit } from "./audit.js";
import { expect, FOURTEEN, GOAL, link, store, test } from "./fixtures.js";

const FIRST = "3 0 2/8 6 5/1 7 4";
const SECOND = "1 8 6/5 7 3/0 4 2";
const BEST = '{"version":1,"moves":25,"milliseconds":61000}';

const figures = (app) => app.dialog.locator("dd");

test("at midnight the day turns, and a puzzle under way keeps its own name", async ({ app, page }) => {
  await page.clock.install({ time: "2024-10-04T23:50Z" });
  await app.open("#view=daily");
  await page.clock.pauseAt("2024-10-04T23:59Z");
  await expect(page.locator("#daily")).toHaveText("Daily #1");
  await app.keys("Down");
  await page.clock.fastForward("02:00");
  await expect(page.locator("#daily")).toHaveText("Daily #2");
  await expect(page.locator("#key-help")).toHaveText("Daily #1, the puzzle of 4 Oct 2024.");
  await app.solveByHand();
  await expect(page.locator("#win")).toContainText("That was Daily #1. Streak: 1 day.");

  await app.click("Play today's puzzle");
  await app.shows(SECOND);
  await app.solveByHand();
  await expect(page.locator("#win")).toContainText("Streak: 2 days. Next puzzle in 23 h 59 min.");
  await page.clock.fastForward("01:00:00");
  await expect(page.locator("#win")).toContainText("Next puzzle in 22 h 59 min.");
  await app.click("Next", "Daily #2 ✓");
  await app.shows(GOAL);
  await expect(page.locator("#win")).toContainText("Streak: 2 days.");
});

test("old bests count, and neither a past day nor a clock set back mends the streak", async ({ app, page }) => {
  await store(page, { "best:daily:20000": BEST, "best:daily:20002": BEST, "best:daily:20003": BEST });
  await page.clock.setFixedTime("2024-10-08T12:00Z");
  await app.open();
  await app.click("Daily", "Past dailies");
  await expect(figures(app)).toHaveText(["2 days", "2 days", "12 h 0 min"]);
  await expect(app.button("4 October 2024, Daily #1, solved on the day, 3 of 3 stars")).toBeVisible();
  await audit(page, ".calendar .stars");
  await expect(app.button("9 October 2024")).toBeDisabled();
  await app.button("8 October 2024, Daily #5").press("ArrowLeft");
  await app.keys("Left", "Left", "Space");
  await app.shows(SECOND);
  await app.solveByHand();
  await expect(page.locator("#win")).toContainText("can't add to your streak");

  await page.clock.setFixedTime("2024-10-05T12:00Z");
  await app.reload();
  await app.more("Restart");
  await app.solveByHand();
  await page.clock.setFixedTime("2024-10-08T12:00Z");
  await app.reload();
  await app.click("Past dailies");
  await expect(figures(app).first()).toHaveText("2 days");
  await expect(app.button("5 October 2024, Daily #2, solved later, 3 of 3 stars")).toBeVisible();
});

test("a shared daily has no spoiler, and opens the same start for a friend", async ({ app, page, browser }) => {
  await page.clock.setFixedTime("2024-10-05T12:00Z");
  await store(page, { "best:daily:20000": BEST });
  await app.open(link(FOURTEEN));
  await app.keys("Up");
  await app.click("Daily");
  await app.solveByHand();
  await page.evaluate(() => {
    navigator.share = async ({ text }) => {
      window.shared = text;
    };
  });
  await app.click("Share");
  const lines = (await page.evaluate(() => window.shared)).split("\n");
  expect(lines).toEqual([
    "8-Puzzle Daily #2 · 5 Oct 2024",
    expect.stringMatching(/^★★★ (\d+) moves · par \1 · 0:\d\d$/),
    "🔥 2 days in a row",
    app.url + link(SECOND, "&daily=2"),
  ]);
  await expect(page.locator("#play .primary")).toHaveText(["Back to your game"]);
  await app.click("Back to your game");
  await app.shows("8 0 3/4 1 2/7 6 5");

  for (const [time, help] of [
    ["2024-10-05T23:00Z", /^Today's puzzle/],
    ["2024-10-09T12:00Z", /^Daily #2, the puzzle of/],
    ["2024-10-04T12:00Z", /^Daily #2, the puzzle of/],
    ["2024-10-04T09:00Z", /^Tap or drag/],
  ]) {
    const friend = await browser.newPage({ serviceWorkers: "block", locale: "en" });
    await friend.clock.setFixedTime(time);
    await friend.goto(lines[3]);
    await expect(friend.locator("#board")).toHaveAttribute("data-board", SECOND);
    await expect(friend.locator("#key-help")).toHaveText(help);
    await friend.close();
  }
});

test("a second tab finds the day won", async ({ app, context }) => {
  await context.clock.setFixedTime("2024-10-04T12:00Z");
  const other = await app.secondTab();
  await other.open();
  await app.open("#view=daily");
  await app.shows(FIRST);
  await app.solveByHand();
  await app.reload();
  await other.click("Daily");
  await expect(other.page.locator("#win")).toContainText("Streak: 1 day.");
});

for (const [timezoneId, times, numbers] of [
  ["America/Los_Angeles", ["2024-10-07T10:00-07:00", "2024-10-08T18:00-07:00"], [4, 5]],
  ["Asia/Bangkok", ["2024-10-07T23:30+07:00", "2024-10-08T06:30+07:00"], [4, 5]],
]) {
  test.describe(`in ${timezoneId}`, () => {
    test.use({ timezoneId });

    test("Monday and Tuesday are two days in a row, whatever the hour", async ({ app, page }) => {
      for (const [index, time] of times.entries()) {
        await page.clock.setFixedTime(time);
        await page.goto("about:blank");
        await app.open("#view=daily");
        await expect(page.locator("#daily")).toHaveText(`Daily #${numbers[index]}`);
        await app.solveByHand();
      }
      const left = timezoneId === "Asia/Bangkok" ? "17 h 30 min" : "6 h 0 min";
      await expect(page.locator("#win")).toContainText(`Streak: 2 days. Next puzzle in ${left}.`);
    });
  });
}

test("Copy link names the daily, and no link has the page's query", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await page.clock.setFixedTime("2024-10-05T12:00Z");
  await app.open("?token=secret#view=daily");
  await app.keys("Up");
  await app.more("Copy link");
  await expect.poll(copied).toBe(app.url + link(SECOND, "&daily=2"));
  await app.visit("learn");
  for (const name of ["Copy link", "Copy embed code"]) {
    const before = await copied();
    await page.locator("#learn").getByRole("button", { name }).click();
    await expect.poll(copied).not.toBe(before);
    expect(await copied()).toContain(`${app.url}#`);
  }
  await expect(page).toHaveURL(/\?token=secret#.*board=/);
});

test("after the win, Daily leads back to the result from a half-played Solve", async ({ app, page }) => {
  await app.open("#view=daily");
  await app.solveByHand();
  await app.click("Solve");
  await expect(app.moves).toHaveText(/^[2-9]$/);
  await app.reload();
  await app.click("Daily");
  await expect(page.locator("#win")).toContainText("Streak: 1 day.");
});
