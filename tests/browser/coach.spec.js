// Levels, par, hints, the review, entering a board, and following along.

import { expect, FIFTEEN, FOURTEEN, GOAL, library, link, NEAR, PHONE, reversed, test } from "./fixtures.js";

test("Shuffle starts easy and remembers the level", async ({ app, page }) => {
  await app.open();
  await app.click("Shuffle");
  await expect(page.locator("#par")).toHaveText(/^([6-9]|10)$/);
  await app.setting("Level", "27");
  await app.reload();
  await app.click("Shuffle");
  await expect(page.locator("#par")).toHaveText("27");
  await app.setting("Level", "hard");
  await app.click("Settings", "6×6", "Close");
  await expect(page.locator("#par")).toHaveText(/^\d+–\d+$/);
});

test("Reset and Shuffle can be undone, and Restart goes back to the start", async ({ app, page }) => {
  await app.open(link(NEAR));
  await app.keys("Down");
  await app.click("Reset");
  await expect(page.locator("#win")).toBeHidden();
  await app.click("Shuffle", "Undo", "Undo");
  await app.shows("1 2 3/4 0 6/7 5 8");
  await app.click("Restart");
  await app.shows(NEAR);
  await expect(app.moves).toHaveText("0");
});

test("the timer starts at the first move and rests while the tab is hidden", async ({ app, page }) => {
  await page.clock.install();
  await app.open(link(FOURTEEN));
  await page.clock.pauseAt(Date.now() + 60_000);
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await app.keys("Up");
  await page.clock.runFor(3200);
  await setHidden(true);
  await page.clock.runFor(20_000);
  await setHidden(false);
  await page.clock.runFor(2200);
  await expect(page.locator("#time")).toHaveText("0:05");
});

for (const [start, most] of [
  [FOURTEEN, 14],
  [reversed(5), 260],
]) {
  test(`hints in a row reach the goal from ${start}`, async ({ app, page }) => {
    await app.open(link(start));
    await page.evaluate(async (most) => {
      const find = (selector) => document.querySelector(selector);
      for (let move = 0; move < most && !find("#status.solved"); move++) {
        find("#hint").click();
        while (!find("#board .marked")) await new Promise((resolve) => setTimeout(resolve));
        find("#board .marked").click();
      }
    }, most);
    await expect(page.locator("#win")).toContainText("sets no best");
  });
}

test("the review shows each wasted move and a better one", async ({ app, page }) => {
  await app.open(link(NEAR));
  await app.keys("Down", "Left", "Right", "Down", "Right");
  await expect(page.locator("#win")).toContainText("Par is 3, so that's 2 over");
  await app.click("Review my moves");
  await page.getByText("Move 2: LEFT (4 →)").click();
  await expect(page.getByText("Better: DOWN (5 ↑)")).toBeVisible();
  await expect(page.locator("#review td")).toHaveText(["3", "2", "3", "2", "1", "0"]);
});

test("a board is tapped in, followed step by step, and copied", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => ({ held: window.locks++, release: () => window.locks-- });
  });
  await app.open();
  await app.click("Enter a board");
  for (const name of ["1", "Blank", "4", "Backspace", ..."3426758"])
    await app.dialog.getByRole("button", { name, exact: true }).click();
  await expect(app.dialog.getByRole("img")).toHaveAccessibleName(NEAR);
  await app.click("Follow along");
  await expect(app.dialog).toContainText("Slide 2 up");
  await expect(app.dialog.locator(".board")).toHaveAttribute("data-board", "1 2 3/4 0 6/7 5 8");
  await app.click("Next", "Next", "Back");
  await expect(app.dialog).toContainText("Step 2 of 3Slide 5 up");
  await app.dialog.getByText("Copy the moves").click();
  for (const [name, text] of [
    ["Blank's directions", "DOWN DOWN RIGHT"],
    ["Tiles' directions", "UP UP LEFT"],
    ["Tile numbers", "2 5 8"],
  ]) {
    await app.click(name);
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  }
  expect(await page.evaluate(() => window.locks)).toBe(1);
  await app.click("I'm lost");
  await expect(app.dialog).toContainText("Tap the numbers");
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(0);
});

test("an unsolvable entry gets its three ways out, in order", async ({ app }) => {
  await app.open();
  await app.click("Enter a board");
  await app.dialog.locator("textarea").fill("1 2 3\n4 5 5\n6 8 0");
  await expect(app.dialog).toContainText("Tile 5 appears twice and 7 is missing");
  await app.dialog.locator("textarea").fill("[[1,2,3],[4,5,6],[8,7,None]]");
  await expect(app.dialog.locator("li")).toHaveText([/^Check what you entered/, /lift out tiles 8 and 7/, /Spiral/]);
  await app.click("I swapped them", "Play this board");
  await app.shows(GOAL);
});

test("a dropped UTF-16 file is read, and a huge one refused", async ({ app, page }) => {
  await app.open();
  await app.click("Enter a board");
  await app.dialog
    .locator("[type=file]")
    .setInputFiles({ name: "big.txt", mimeType: "text/plain", buffer: Buffer.alloc((1 << 20) + 1, 49) });
  await expect(app.dialog).toContainText("longer than the limit");
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "board.txt"));
      return transfer;
    },
    [...Buffer.from("\ufeff8\t1\t3\r\n4\t\t2\r\n7\t6\t5\r\n", "utf16le")],
  );
  await app.dialog.dispatchEvent("drop", { dataTransfer });
  await app.click("Play this board");
  await app.shows(FOURTEEN);
});

test("the daily puzzle is the same in every time zone, and new each day", async ({ browser, site }) => {
  const { solve } = await library();
  const daily = async (timezoneId, time) => {
    const page = await browser.newPage({ timezoneId, serviceWorkers: "block" });
    await page.clock.setFixedTime(time);
    await page.goto(site);
    await page.getByRole("button", { name: "Daily" }).click();
    return page
      .locator("#board")
      .getAttribute("data-board")
      .finally(() => page.close());
  };
  const board = await daily("Asia/Bangkok", "2030-05-01T20:00Z");
  expect(await daily("America/Lima", "2030-05-01T01:00Z")).toBe(board);
  expect(await daily("Asia/Bangkok", "2030-05-02T20:00Z")).not.toBe(board);
  expect(solve(board).length).toBeGreaterThan(20);
});

test("a mis-tapped cell is corrected in place", async ({ app }) => {
  await app.open();
  await app.click("Enter a board");
  const tap = async (...names) => {
    for (const name of names) await app.dialog.getByRole("button", { name, exact: true }).click();
  };
  await tap("1", "Blank", ..."4326758");
  for (const cell of [2, 3]) await app.dialog.locator(".preview i").nth(cell).click();
  await tap("3", "4", "Play this board");
  await app.shows(NEAR);
});

test("following a hard board shows the search, and can be taken up after a reload", async ({ app }) => {
  await app.open();
  await app.click("Enter a board");
  await app.dialog.locator("textarea").fill("0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1");
  await app.click("Follow along");
  await expect(app.dialog).toContainText("moves found");
  await app.click("Stop", "Next");
  const reached = await app.current();
  await app.reload();
  await app.click("Enter a board", "Use the board in play");
  await expect(app.dialog.getByRole("img")).toHaveAccessibleName(reached);
});

test.describe("on a phone on its side", () => {
  test.use({ ...PHONE, viewport: { width: 640, height: 360 } });

  test("the board, the keypad and the steps all fit", async ({ app, page }) => {
    const fits = (locator) => expect(locator).toBeInViewport({ ratio: 1 });
    await app.open(link(FIFTEEN));
    for (const part of [app.board, app.button("Compare"), page.locator("#status")]) await fits(part);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(640);
    await app.click("Enter a board");
    const [keys, footer] = [await page.locator(".keypad").boundingBox(), await page.locator(".decide").boundingBox()];
    expect(keys.y + keys.height).toBeLessThanOrEqual(footer.y);
    await app.dialog.locator("textarea").fill(NEAR);
    await app.click("Follow along");
    for (const part of [app.button("Next"), app.dialog.locator(".board")]) await fits(part);
  });
});
