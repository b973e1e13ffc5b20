// Hint, when it gives the method, and Play's offer of the lessons.

import { expect, FIFTEEN, FOURTEEN, link, PHONE, settings, test } from "./fixtures.js";

/** The top row is finished, and the blank is under 3. */
const ONE_ROW = "1 2 3 4/9 7 0 11/13 5 6 8/10 15 14 12";

const withRole = (app, role) => app.board.locator(`[data-role=${role}]`);
const [aim, line] = [".aim", ".about-aim"].map((part) => (app) => app.page.locator(`#coach ${part}`));

test("each asking says more, and a showing ends with its aim", async ({ app, page }) => {
  await page.clock.install();
  await app.open(link(ONE_ROW));
  await app.click("Hint");
  await expect(aim(app)).toHaveText("Bring 5 home, to the dashed square.");
  await expect(withRole(app, "subject")).toHaveText("5");
  await expect(withRole(app, "finished")).toHaveText([..."1234"]);
  await expect(app.board.locator(".target")).toHaveAttribute("transform", "translate(0 1)");
  await expect(app.board.locator(".way")).toHaveCount(0);
  await expect(page.locator("#coach [aria-live]")).toContainText("5 is in row 3, column 2.");

  await app.click("Hint");
  await expect(line(app)).toHaveText("Slide the blue tiles until the blank is above 5. Then slide 5 up.");
  await expect(app.board.locator(".way")).toHaveCount(1);
  await app.click("Which move?");
  await expect(line(app)).toHaveText("Slide 7 right, so that the blank goes left.");
  await app.shows(ONE_ROW);

  await app.click("Show me");
  await page.clock.runFor(10_000);
  await expect(aim(app)).toHaveText("Bring 6 home, to the dashed square.");
  await expect(app.moves).toHaveText("5");
  await expect(app.button("How?")).toBeVisible();
});

test("a showing gives way to a move, a pause and another place", async ({ app, page }) => {
  await page.clock.install();
  await app.open(link(FIFTEEN));
  await app.click("Hint", "How?", "Which move?");
  for (const interrupt of [() => app.keys("Up"), () => app.keys("p"), () => app.visit("real")]) {
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
    await app.click("Show me");
    await page.clock.runFor(600);
    await interrupt();
    const board = await app.current();
    await page.clock.runFor(3000);
    await app.shows(board);
    await page.clock.resume();
  }
});

test("it says when finished work is broken, and not once that is undone", async ({ app }) => {
  await app.open(link(ONE_ROW));
  await app.click("Hint");
  await expect(aim(app)).toBeVisible();
  await app.keys("Up");
  await expect(line(app)).toContainText("3 was finished, but has moved.");
  await expect(withRole(app, "finished")).toHaveText([..."12"]);
  await app.click("Undo");
  await expect(line(app)).not.toContainText("finished");
  await expect(withRole(app, "finished")).toHaveCount(4);
  await app.keys("Up", "Down", "Control+z");
  await expect(withRole(app, "finished")).toHaveCount(2);
  await expect(line(app)).not.toContainText("finished");
});

test("its words fit a pair that is half turned in, and a column", async ({ app }) => {
  await app.open(link("1 2 3 0/5 6 7 4/9 10 11 8/13 14 15 12"));
  await app.click("Hint");
  await expect(line(app)).toHaveText("The blank is above 4 now, so slide 4 up.");
  await app.open(link("1 2 3 4/5 6 7 8/0 15 9 10/11 12 14 13"));
  await app.click("Hint");
  await expect(aim(app)).toHaveText("Bring 9 to the dashed square, so that 13 can go beside it.");
});

test("doing as it says wins with help, for another size and goal too", async ({ app, page }) => {
  await settings(page, { hint: "method" });
  for (const [start, goal] of [
    [ONE_ROW, "ordered"],
    ["2 8 3/1 6 4/7 0 5", "spiral"],
    ["3 1 2/4 0 5", "blank-first"],
  ]) {
    await app.open(link(start, `&goal=${goal}`));
    await app.click("Hint");
    await expect(aim(app)).toBeVisible();
    expect(await page.getByText("isn't at the bottom right").isVisible()).toBe(goal !== "ordered");
    await app.obey("#coach");
    await expect(page.locator("#win")).toContainText("sets no best");
    await expect(page.locator("#coach, .marks, [data-role]")).toHaveCount(0);
  }
});

test("the method is the default above 3×3, and the choice is kept", async ({ app, page }) => {
  await app.open(link(FOURTEEN));
  await app.click("Hint");
  await expect(app.notice).toContainText("14 moves to go");
  await app.open(link(ONE_ROW));
  await app.click("Hint");
  await page.locator("#coach select").selectOption("shortest");
  await expect(app.notice).toContainText(/Slide \d+ \w+\. .*moves to go/);
  await expect(page.locator("#coach, .marks")).toHaveCount(0);
  await app.reload();
  await app.click("Hint");
  await expect(app.notice).toContainText("moves to go");
  await app.setting("Hint gives", "method");
  await app.click("Hint");
  await expect(aim(app)).toBeVisible();
  await expect(app.board.locator(".marked")).toHaveCount(0);
  await expect(app.notice).toBeEmpty();
  await app.click("Shuffle");
  await expect(page.locator("#coach, .marks")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const language of ["en", "th"])
    test(`the board and the coach share the screen, and its button stays put, in ${language}`, async ({
      app,
      page,
    }) => {
      await app.open(link(FIFTEEN, `&lang=${language}`));
      await page.locator("#hint").tap();
      for (const part of [app.board, page.locator("#coach .dock")]) await expect(part).toBeInViewport({ ratio: 1 });
      const places = await page.evaluate(() => {
        const [asking, places] = [document.querySelector(".asking"), new Set()];
        for (let move = 0; move < 200 && asking.isConnected; move++) {
          while (!document.querySelector("#board .marked")) {
            places.add(asking.getBoundingClientRect().top);
            asking.click();
          }
          document.querySelector("#board .marked").click();
        }
        return places.size;
      });
      expect(places).toBe(1);
    });
});

test("the lessons are offered to a player who gets nowhere", async ({ app, page }) => {
  await page.clock.install();
  await app.open(link(FIFTEEN));
  await app.keys("Up", "Down");
  await expect(page.locator("#stuck")).toBeHidden();
  await page.clock.fastForward(185_000);
  await app.keys("Up");
  await page.getByRole("link", { name: /^Stuck\?/ }).click();
  await expect(page.locator("#lessons h2")).toHaveText("Solve any board by hand");
  await app.visit("play");
  await expect(app.moves).toHaveText("3");
  await app.click("Shuffle");
  await expect(page.locator("#stuck")).toBeHidden();
});
