// Levels, par, hints, wins, the review, recent games, and entering a board.

import {
  expect,
  FIFTEEN,
  FOURTEEN,
  GOAL,
  library,
  link,
  NEAR,
  PHONE,
  reversed,
  settings,
  store,
  test,
} from "./fixtures.js";

test("Shuffle starts easy and remembers the level", async ({ app, page }) => {
  await app.open();
  await app.click("Shuffle");
  await expect(page.locator("#par")).toHaveText(/^([6-9]|10)$/);
  await app.deal({ Level: "27" });
  await app.reload();
  await app.click("Shuffle");
  await expect(page.locator("#par")).toHaveText("27");
  await app.deal({ Level: "hard" });
  await page.locator("#deal").click();
  await app.click("6×6", "Start");
  await expect(page.locator("#par")).toHaveText(/^\d+–\d+$/);
});

test("Reset and Shuffle can be undone, and Restart goes back to the start", async ({ app, page }) => {
  await app.open(link(NEAR));
  await app.keys("Down");
  await app.click("Reset");
  await expect(page.locator("#win")).toBeHidden();
  await app.click("Shuffle", "Undo", "Undo");
  await app.shows("1 2 3/4 0 6/7 5 8");
  await app.more("Restart");
  await app.shows(NEAR);
  await expect(app.moves).toHaveText("0");
});

test("the timer starts at the first move and rests while the tab is hidden or Learn is showing", async ({
  app,
  page,
}) => {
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
  await app.visit("learn");
  await page.clock.runFor(20_000);
  await app.visit("play");
  await page.clock.runFor(2200);
  await expect(page.locator("#time")).toHaveText("0:05");
});

for (const [start, most] of [
  [FOURTEEN, 14],
  [reversed(5), 260],
]) {
  test(`hints in a row reach the goal from ${start}`, async ({ app, page }) => {
    await settings(page, { hint: "shortest" });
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
  await app.click("Review");
  await page.getByText("Move 2: you slid 4 right").click();
  await expect(page.getByText("Better: slide 5 up")).toBeVisible();
  await expect(page.locator("#review td")).toHaveText(["3", "2", "3", "2", "1", "0"]);
});

test("a dropped UTF-16 file is read, and a huge one refused", async ({ app }) => {
  await app.open();
  await app.more("Enter a board");
  await app.dialog
    .locator("[type=file]")
    .setInputFiles({ name: "big.txt", mimeType: "text/plain", buffer: Buffer.alloc((1 << 20) + 1, 49) });
  await expect(app.dialog).toContainText("longer than the limit");
  await app.drop(app.dialog, Buffer.from("\ufeff8\t1\t3\r\n4\t\t2\r\n7\t6\t5\r\n", "utf16le"));
  await app.click("Play this board");
  await app.shows(FOURTEEN);
});

test.describe("on a phone on its side", () => {
  test.use({ ...PHONE, viewport: { width: 640, height: 360 } });

  test("the board, its buttons and a solution's player all fit", async ({ app, page }) => {
    const fits = (locator) => expect(locator).toBeInViewport({ ratio: 1 });
    await app.open(link(FIFTEEN));
    for (const part of [app.board, app.button("Compare"), page.locator("#status")]) await fits(part);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(640);
    await app.click("Solve");
    for (const part of [page.locator("#solution .player"), app.board]) await fits(part);
  });
});

const cells = async (app) => (await app.current()).split(/[ /]/).length;

test("after a win, a link shares the puzzle's start", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open(link(NEAR));
  await app.solveByHand();
  await app.more("Copy link");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(app.url + link(NEAR));
});

test("the daily leaves the size alone, and the game before it in reach", async ({ app, page }) => {
  await app.open();
  await app.deal({ Width: "4", Height: "4" });
  await app.keys("Up", "Down");
  const [playing, moves] = [await app.current(), await app.moves.textContent()];
  await app.click("Daily");
  await app.solveByHand();
  await app.click("Shuffle");
  expect(await cells(app)).toBe(16);
  await expect(page.locator("#deal")).toHaveText("4×4 · Easy");
  await app.more("Recent");
  await app.dialog.getByRole("img", { name: playing }).click();
  await app.shows(playing);
  await expect(app.moves).toHaveText(moves);
});

test("a link opens today's puzzle, and an earlier day's is not called today's", async ({ app, page }) => {
  await page.clock.setFixedTime("2024-10-04T12:00Z");
  await app.open("#view=daily");
  await app.shows("3 0 2/8 6 5/1 7 4");
  await expect(page.locator("#key-help")).toContainText("Today's puzzle");
  await page.clock.setFixedTime("2024-10-05T12:00Z");
  await app.reload();
  await expect(page.locator("#key-help")).toHaveText("Daily #1, the puzzle of 4 Oct 2024.");
});

test("an Undo too many, and then a move, loses nothing", async ({ app }) => {
  await app.open(link(FOURTEEN));
  await app.keys("Up", "Left", "Control+z", "Control+z", "Control+z", "Up");
  await app.shows("1 2 3/4 5 0/7 8 6");
  await app.more("Recent");
  await app.dialog.getByRole("button", { name: "2 to redo" }).click();
  await app.click("Redo", "Redo");
  await app.shows("0 8 3/4 1 2/7 6 5");
});

test("a goal taken for one board doesn't spoil the next, and one in force is named", async ({ app, page }) => {
  const board = "7 2 4/5 0 6/8 3 1";
  await app.open(link("2 8 3/1 6 4/7 0 5"));
  await app.click("Aim for Spiral");
  await app.more("Enter a board");
  await app.dialog.locator("textarea").fill(board);
  await expect(app.dialog).toContainText("can be solved");
  await app.field("Goal").selectOption("ownGoal");
  await expect(app.dialog.locator(".warning")).toHaveCount(0);
  await app.field("Goal").selectOption("spiral");
  await expect(app.dialog).toContainText("The goal in force is Spiral");
  await app.click("Play this board");
  await expect(page.locator("#warning button").first()).toHaveText("Aim for Ordered");
  await app.click("Aim for Ordered");
  await expect(page.locator("#par")).toHaveText("20");
  await app.shows(board);
});

test("a win keeps its result and its time through a key, a review and a reload", async ({ app, page }) => {
  await page.clock.install();
  await store(page, { "best:3x3:4": '{"version":1,"moves":6,"milliseconds":60000}' });
  await app.open();
  await app.deal({ Level: "4" });
  await app.solveByHand();
  await expect(page.locator("#win")).toContainText("A new best!");
  const result = await page.locator("#win").textContent();
  await app.keys("Up");
  await app.click("Review");
  await expect(page.locator("#review")).toContainText("Every move brought you closer");
  await page.clock.runFor(5000);
  await app.reload();
  await expect(page.locator("#win")).toHaveText(result);
  await expect(page.locator("#time")).toHaveText(result.match(/\d:\d\d/)[0]);
  await app.shows(GOAL);

  await app.click("Shuffle", "Undo");
  await expect(page.locator("#win")).toContainText("Solved in 4 moves");
  await expect(page.locator("#win")).not.toContainText("new best");
});

test("a review that is stopped shows its part, and one that fails says why", async ({ app, page }) => {
  // A long wander and back, over boards that take a while to prove.
  const { move, solve } = await library();
  let [board, out] = [FIFTEEN, []];
  for (let turn = 1; out.length < 3000; turn = (turn * 48_271) % 2_147_483_647) {
    const way = ["UP", "DOWN", "LEFT", "RIGHT"][turn % 4];
    try {
      board = move(board, way);
      out = [...out, way];
    } catch {}
  }
  const back = out.toReversed().map((way) => ({ UP: "D", DOWN: "U", LEFT: "R", RIGHT: "L" })[way]);
  const moves = [...out, ...back, ...solve(FIFTEEN).moves].map((way) => way[0]).join("");
  await store(page, { game: `8-puzzle game 1\n0\n${FIFTEEN}|ordered|link|unaided|9000|${moves.length}|${moves}\n` });
  await app.open();
  await app.click("Review");
  await expect(page.locator("#review .activity")).toContainText(/Step \d\d+ of/);
  await app.click("Stop");
  await expect(page.getByText(/^[\d,]+ of 6,057 moves were reviewed\. Stopped\.$/)).toBeVisible();
  await expect(page.locator("#review .chart")).toBeVisible();

  await page.context().route("**/*-worker.js", (route) => route.abort());
  await page
    .workers()[0]
    .evaluate(() => postMessage({ type: "dead" }))
    .catch(() => {});
  await app.click("Review");
  await expect(page.getByText(/moves were reviewed\. The solver could not be loaded/)).toBeVisible();
});

test("a goal that the level can't have is explained in the dialog, and not shown as chosen", async ({ app, page }) => {
  await app.open();
  await app.deal({ Level: "31" });
  const board = await app.current();
  await page.locator("#deal").click();
  await app.click("Spiral");
  await expect(app.dialog.getByRole("status")).toContainText("the farthest is 30. Nothing was changed");
  await expect(app.button("Ordered")).toHaveAttribute("aria-pressed", "true");
  await app.shows(board);
});

test("no button is prominent during a game", async ({ app, page }) => {
  await app.open();
  await expect(page.locator("#play .primary")).toHaveText(["Shuffle"]);
  await app.click("Shuffle");
  await expect(page.locator("#play .primary")).toHaveCount(0);
});
