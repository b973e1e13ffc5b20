// Play's first screen: its label, its sides, the shuffle, and how help arrives.

import { expect, FIFTEEN, FOURTEEN, holdClock, link, NEAR, overflow, PHONE, settings, test } from "./fixtures.js";

test("the label names the game that is showing, and not the next", async ({ app, page }) => {
  const label = page.locator("#deal");
  await page.clock.setFixedTime("2024-10-04T12:00Z");
  await app.open();
  await app.click("Shuffle");
  await app.keys("Up", "Down", "Down", "Up");
  await app.deal({ Level: "hardest" });
  await expect(label).toHaveText("3×3 · Hardest");
  await app.click("Back to your game");
  await expect(label).toHaveText("3×3 · Easy");
  await app.open(link(FIFTEEN));
  await expect(label).toHaveText("4×4");
  await app.click("Daily");
  await expect(label).toHaveText("3×3 · Daily");
});

test("a wide screen has the streak and this visit's times beside the board", async ({ app, page }) => {
  await app.open(link(NEAR));
  await app.solveByHand();
  await app.click("Play it");
  await app.solveByHand();
  await expect(page.locator("#today")).toContainText("1 day in a row");
  await expect(page.locator(".won-day")).toHaveCount(1);
  await expect(page.locator("#visit li")).toHaveText([/Daily/, /^3×33 moves0:0\d$/]);
  await app.click("Undo", "Redo");
  await expect(page.locator("#visit li")).toHaveCount(2);
});

test("each shuffle is seen, and a move doesn't wait for it", async ({ app }) => {
  const lifted = () =>
    app.board.evaluate(
      (board) => board.getAnimations({ subtree: true }).filter((one) => one.animationName === "lift").length,
    );
  await app.open();
  for (let time = 0; time < 2; time++) {
    await app.page.locator("#shuffle").evaluate((shuffle) => {
      shuffle.click();
      for (const animation of document.getAnimations()) animation.pause();
    });
    expect(await lifted()).toBe(8);
    await app.page.evaluate(() => document.getAnimations().map((animation) => animation.finish()));
    expect(await lifted()).toBe(0);
  }
  await app.keys("Up", "Down");
  await expect(app.tile(1)).toHaveCSS("transition-duration", "0.1s");
});

test("Solve shows the first nodes that A* expanded, and opens the explorer on that search", async ({ app, page }) => {
  await settings(page, { method: "astar misplaced" });
  await app.open(link(FOURTEEN));
  await app.click("Solve");
  const glimpse = page.locator(".glimpse");
  await expect(glimpse).toContainText("A* expanded 206 nodes");
  await expect(glimpse.locator(".mini").first()).toHaveAttribute("aria-label", FOURTEEN);
  await expect(glimpse.locator("small").first()).toHaveText("f=0+5");
  await glimpse.click();
  await expect(page.locator("#open-list li").first()).toBeVisible();
  await expect(page).toHaveURL(/board=8,1,3.*heuristic=misplaced/);
  await page.goBack();
  await expect(glimpse).toBeVisible();
});

test("the arrows step an open solution, and Escape gives them back to the board", async ({ app, page }) => {
  await holdClock(page);
  await app.open(link(FOURTEEN));
  await app.click("Solve", "Pause", "First step");
  await app.keys("Right", "Right", "Down", "Left");
  await expect(page.locator("#solution .count")).toHaveText("2 / 14");
  await app.keys("Up", "Up", "Up");
  await app.shows(FOURTEEN);
  await app.keys("Escape", "Up");
  await expect(page.locator("#solution")).toHaveCount(0);
  await app.shows("8 0 3/4 1 2/7 6 5");
});

test("a remembered method that fails on a hard board offers the automatic one", async ({ app, page }) => {
  await settings(page, { method: "astar misplaced" });
  await app.open(link(FIFTEEN));
  await app.click("Solve");
  await expect(page.locator("#solution .primary")).toHaveText("Use the automatic method");
  await app.click("Use the automatic method");
  await expect(page.locator("#solution h2")).toContainText("57 moves");
});

test("the coach says that it is loading, outlasts a move meanwhile, and closes with Escape", async ({ app, page }) => {
  const held = [];
  await page.route("**/coach.css", (route) => held.push(route));
  await app.open(link(FIFTEEN));
  await app.click("Hint");
  await expect(app.news).toHaveText("Loading the coach…");
  await app.keys("Up");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  for (const route of held) await route.continue().catch(() => {});
  await expect(page.locator("#coach .aim")).toBeVisible();
  await app.click("More");
  await app.keys("Escape");
  await expect(page.locator("#menu")).toBeHidden();
  await expect(page.locator("#coach .aim")).toBeVisible();
  await app.keys("Escape");
  await expect(page.locator("#coach, .marks")).toHaveCount(0);
});

test("Commands says that it is loading", async ({ app, page }) => {
  await page.route("**/commands.css", () => {});
  await app.open();
  await app.more("Commands");
  await expect(app.news).toHaveText("Loading the commands…");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Hint stays put, whichever kind of hint it gives", async ({ app, page }) => {
    for (const [board, shown] of [
      [FOURTEEN, "#board .marked"],
      [FIFTEEN, "#coach .aim"],
    ]) {
      await app.open(link(board));
      const before = await app.button("Hint").boundingBox();
      await app.button("Hint").tap();
      await expect(page.locator(shown)).toBeVisible();
      await expect.poll(() => app.button("Hint").boundingBox()).toEqual(before);
    }
  });

  test("a win shows Next, Share and Review, and the game's buttons when they are asked for", async ({ app, page }) => {
    await app.open(link(NEAR));
    await app.solveByHand();
    const underBoard = page.locator("#play button:not(.tile, .chip)").filter({ visible: true });
    await expect(underBoard).toHaveText(["Next", "Share", "Review", ""]);
    await app.click("Show the game's buttons", "Undo");
    await expect(page.locator("#win")).toHaveCount(0);
  });

  test("the glimpse of A* is in sight with the board and the player", async ({ app, page }) => {
    await app.open(link(FOURTEEN));
    await app.click("Solve");
    for (const part of [".glimpse", "#board", "#solution .keys"])
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  });

  test("a long game's figures fit 320 px, beside a goal's picture", async ({ app, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.clock.install();
    await settings(page, { timer: "hundredths" });
    for (const language of ["en", "th"]) {
      await app.open(
        link("9 8 7 6 5/4 3 2 1 10/11 12 13 14 15/16 17 18 19 20/21 22 23 24 0", `&goal=blank-first&lang=${language}`),
      );
      await app.keys("Up");
      await page.clock.fastForward(3_000_000);
      await expect(page.locator("#time")).toHaveText(/^\d\d+:\d\d\.\d\d$/);
      await expect(page.locator("#time")).toBeInViewport({ ratio: 1 });
      expect(await page.locator("#status").evaluate((status) => status.offsetHeight)).toBeLessThan(44);
      expect(await overflow(page)).toBe(0);
    }
  });
});
