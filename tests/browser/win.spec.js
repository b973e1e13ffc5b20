// A win and what leads on from it, Pause, and the settings for pictures and sound.

import { expect, FOURTEEN, GOAL, link, NEAR, PHONE, settings, store, test } from "./fixtures.js";

test("a win gives stars and leads on, to the next board or a harder one", async ({ app, page }) => {
  await app.open();
  await expect(page.locator("#key-help")).toHaveText("Press Shuffle, then slide the tiles back into this order.");
  await app.click("Shuffle");
  await app.solveByHand();
  await expect(page.locator("#announcer")).toContainText("3 of 3 stars");
  await expect(page.locator("#play .primary")).toHaveText(["Next"]);
  await page.keyboard.press("Enter");
  await expect(app.moves).toHaveText("0");
  await expect(app.board).toBeFocused();

  await app.solveByHand({ detours: 11 });
  await expect(page.getByRole("img", { name: "1 of 3 stars" })).toBeVisible();
  await expect(page.locator(".other-way")).toBeHidden();
  await app.click("Next");
  await app.solveByHand();
  await app.click("Well played! Try 3×3 · Medium");
  await expect(page.locator("#par")).toHaveText(/^1[3-7]$/);
  await expect(page.locator("#deal")).toHaveText("3×3 · Medium");
});

for (const [way, leave] of Object.entries({
  Restart: (app) => app.more("Restart"),
  // Only two boards are one move from the goal.
  async "a shuffle that deals the same board"(app, start) {
    await app.click("Shuffle");
    while ((await app.current()) !== start) await app.click("Undo", "Shuffle");
  },
}))
  test(`a win is not celebrated again when Undo takes back ${way}`, async ({ app, page }) => {
    await store(page, { "best:3x3:1": '{"version":1,"moves":3,"milliseconds":60000}' });
    await app.open();
    await app.deal({ Level: "1" });
    const start = await app.current();
    await app.solveByHand();
    await expect(page.locator("#win")).toContainText("A new best!");
    await leave(app, start);
    await app.click("Undo");
    await expect(page.locator("#win")).toContainText("Your bests here");
    await expect(page.locator("#win")).not.toContainText("new best");
    await expect(app.board).not.toHaveClass(/won/);
  });

test("a win is celebrated in a game that another tab has played on", async ({ app, page }) => {
  await app.open(link(NEAR));
  await app.keys("Down", "Down");
  const other = await app.secondTab();
  await other.open();
  await other.keys("Left");
  await app.hears(other);
  await app.keys("Right");
  await expect(page.locator("#announcer")).toContainText("Solved in 3 moves");
  await expect(app.board).toHaveClass(/won/);
});

test("Share uses the system's sheet, and the clipboard if that fails", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.install();
  await app.open(link("2 8 3/1 6 4/7 0 5", "&goal=spiral"));
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.keys("Up", "Up", "Left", "Down", "Right");
  const text = `8-Puzzle 3×3 · Spiral\n★★★ 5 moves · par 5 · 0:00\n${app.url}${link("2 8 3/1 6 4/7 0 5", "&goal=spiral")}`;
  for (const [refusal, copied] of [
    [null, ""],
    ["AbortError", ""],
    ["NotAllowedError", text],
  ]) {
    await page.evaluate(async (refusal) => {
      await navigator.clipboard.writeText("");
      navigator.share = async (data) => {
        window.shared = data;
        if (refusal) throw new DOMException("", refusal);
      };
    }, refusal);
    await app.click("Share");
    expect(await page.evaluate(() => window.shared)).toEqual({ text });
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(copied);
  }
  await expect(page.locator("#win")).toContainText("Your result and its link are copied");
});

test("Pause hides the board and holds the timer, through a reload", async ({ app, page }) => {
  await page.clock.install();
  await app.open(link(FOURTEEN));
  await page.clock.pauseAt(Date.now() + 60_000);
  await expect(app.button("Pause")).toBeHidden();
  await app.keys("Up");
  await page.clock.runFor(2000);
  await app.click("Pause");
  await page.clock.runFor(9000);
  await app.reload();
  await expect(app.tile(1)).toBeHidden();
  await expect(app.board).toHaveAccessibleName(/^Paused/);
  await expect(app.button("Continue")).toBeFocused();
  await app.keys("Left");
  await expect(app.tile(1)).toBeVisible();
  await expect(app.moves).toHaveText("1");
  await app.keys("p");
  await app.click("Hint");
  await expect(app.board.locator(".marked")).toBeVisible();
  await page.clock.runFor(1000);
  await expect(page.locator("#time")).toHaveText("0:03");
  const other = await app.secondTab();
  await other.open();
  await other.setting("Timer", "hidden");
  await expect(page.locator("#time")).toBeHidden();
});

test("a built-in picture is kept, and is whole at a win", async ({ app, page }) => {
  await app.open(link(NEAR));
  await app.click("Settings", "Picture on the tiles");
  const widths = () => page.locator(".gallery img[src]").evaluateAll((all) => all.map((one) => one.naturalWidth));
  await expect.poll(widths).toEqual([600, 600, 600, 600]);
  await app.click("Koi");
  await app.reload();
  await app.solveByHand();
  const blank = () =>
    app.board.locator(".blank").evaluate((node) => getComputedStyle(node, "::before").backgroundImage);
  await expect.poll(blank).toContain("koi.svg");
  await app.click("Settings", "Picture on the tiles", "Numbers");
  await expect(page.locator("body")).not.toHaveClass(/has-picture/);
});

test("sound and vibration are off until they are chosen", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.felt = [];
    navigator.vibrate = () => felt.push("buzz");
    OscillatorNode.prototype.start = () => felt.push("tone");
    OscillatorNode.prototype.stop = () => {};
  });
  await app.open(link(NEAR));
  await app.keys("Down");
  await app.click("Settings");
  await Promise.all([page.waitForResponse(/feel\.js/), app.field("Sound").check()]);
  await app.field("Vibration").check();
  await app.dialog.press("Escape");
  expect(await page.evaluate(() => felt)).toEqual([]);
  await app.keys("Down", "Right");
  await app.shows(GOAL);
  // A tick for each move, and then a note and one for each star.
  expect((await page.evaluate(() => felt)).join(" ")).toBe("buzz tone buzz tone tone tone tone tone");
});

test("with reduced motion a win is still", async ({ app, page }) => {
  await settings(page, { slide: "200" });
  for (const [reducedMotion, isMoving] of [
    ["no-preference", true],
    ["reduce", false],
  ]) {
    await page.emulateMedia({ reducedMotion });
    await app.open(link(isMoving ? NEAR : FOURTEEN));
    await page.evaluate(() => {
      window.motions = 0;
      document.onanimationstart = document.ontransitionrun = ({ target }) => {
        window.motions += Number(target !== document.body);
      };
    });
    await app.solveByHand();
    await page.locator("#win .earned").last().hover();
    expect((await page.evaluate(() => window.motions)) > 0).toBe(isMoving);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the review's list scrolls, and each answer opens in sight", async ({ app, page }) => {
    await app.open(link(FOURTEEN));
    await app.solveByHand({ detours: 12 });
    await app.click("Review");
    const list = page.locator(".slips");
    await expect(list.locator("summary")).toHaveCount(12);
    expect(await list.evaluate((node) => node.scrollHeight > node.clientHeight)).toBe(true);
    for (const place of [4, 11, 0]) {
      await list.locator("summary").nth(place).tap();
      await expect(list.locator("details").nth(place).locator(".row")).toBeInViewport({ ratio: 0.99 });
    }
  });
});

test("a win card that arrives late leaves an open menu open", async ({ app, page }) => {
  let letThrough;
  const isLetThrough = new Promise((resolve) => {
    letThrough = resolve;
  });
  await page.route(/\/win[^/]*\.js/, (route) => isLetThrough.then(() => route.continue()));
  await app.open(link(NEAR));
  await app.solveByHand();
  await app.click("More");
  await expect(page.locator("#win")).toHaveCount(0);
  letThrough();
  await expect(page.locator("#announcer")).toContainText("3 of 3 stars");
  await expect(page.locator("#menu")).toBeVisible();
  await expect(page.locator("#more")).toBeFocused();
});
