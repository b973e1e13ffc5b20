// Between the four places: each keeps its own state, and only a button that says so carries a board.

import { expect, FIFTEEN, FOURTEEN, GOAL, holdClock, link, NEAR, test } from "./fixtures.js";

test("Follow along starts at step 1, wherever the playback had got to", async ({ app, page }) => {
  await holdClock(page);
  await app.open(link(FOURTEEN));
  await app.click("Solve", "Pause", "Last step", "Follow along");
  await expect(page.locator("#real")).toContainText("Step 1 of 12");
  await app.click("Next");
  await page.goBack();
  await app.shows(GOAL);
  await app.visit("real");
  await expect(page.locator("#real")).toContainText("Step 2 of 12");
});

test("Follow along has the fewest pushes, and not Solve's fewest moves in 17", async ({ app, page }) => {
  await app.open(link("7 2 4/5 0 6/8 3 1"));
  await app.click("Solve", "Follow along");
  await expect(page.locator("#real")).toContainText("Step 1 of 14");
});

test("Follow along keeps a solution that already counts pushes", async ({ app, page }) => {
  await app.open(link("7 2 4/5 0 6/8 3 1"));
  await app.click("Solve");
  await app.field("Method").selectOption("pushes");
  await expect(page.locator("#solution")).toContainText(/14 pushes, fewest.*A bound on pushes/);
  await app.click("Follow along");
  await expect(page.locator("#real")).toContainText("Step 1 of 14");
});

test("no place changes another's board, size or goal", async ({ app, page }) => {
  const learnsBoard = page.locator("#learn").getByLabel("Board", { exact: true }).filter({ visible: true });
  await app.open(link(FOURTEEN, "&view=learn"));
  await expect(learnsBoard).toHaveValue(FOURTEEN);
  await app.open(link("2 8 3/1 6 4/7 0 5", "&goal=spiral&view=real"));
  await app.click("Follow along", "Next");
  await app.visit("play");
  await app.shows(GOAL);
  await expect(page.locator("#deal")).toHaveText("3×3 · Easy");
  await app.open(link(FIFTEEN));
  await app.visit("real");
  await expect(page.locator("#real")).toContainText("Step 2 of 4");
  await app.keys("Up", "w", "Control+z");
  await app.visit("learn");
  await expect(learnsBoard).toHaveValue(FOURTEEN);
  await app.shows(FIFTEEN);
});

test("studying the board in play counts as help, and leaves its moves", async ({ app, page }) => {
  await app.open(link(NEAR));
  await app.keys("Down");
  await app.more("Study this board");
  await expect(app.field("Board")).toHaveValue("1 2 3/4 0 6/7 5 8");
  await app.visit("play");
  await app.keys("Down", "Right");
  await expect(page.locator("#win")).toContainText(/Solved in 3 moves.*sets no best/);
});

test("a place that can't load says so, and the game goes on", async ({ app, page }) => {
  await app.open(link(NEAR));
  await page.route("**/learn.css", (route) => route.abort());
  await page.locator("#to-learn").click();
  await expect(app.news).toContainText("couldn't load");
  await app.keys("Down");
  await expect(app.moves).toHaveText("1");
  await page.unrouteAll();
  await app.visit("learn");
});

test("while a place loads, the game isn't shown in its stead, and a tap on Play still counts", async ({
  app,
  page,
}) => {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/lessons.css", (route) => released.then(() => route.continue()));
  await page.goto(`${app.url}#view=lessons`, { waitUntil: "commit" });
  await expect(page.locator("#to-lessons")).toHaveAttribute("aria-current", "page");
  await expect(page.locator("body.loading")).toHaveCount(1);
  await expect(app.board).toBeHidden();
  await app.visit("play");
  release();
  await expect(page.locator("body.loading")).toHaveCount(0);
  await expect(app.board).toBeVisible();
});

test("Back finds what was changed after a dialog was shut", async ({ app, page }) => {
  await app.open(link(NEAR, "&view=learn"));
  await app.click("Settings", "Close");
  await app.field("Board").fill(FOURTEEN);
  await expect(page).toHaveURL(/board=8,1,3/);
  await app.visit("play");
  await page.goBack();
  await expect(app.field("Board")).toHaveValue(FOURTEEN);
});

test("Learn reopens on the board, method and step under study", async ({ app, page }) => {
  await app.open(link(FOURTEEN, "&view=learn&algorithm=greedy&step=0"));
  await app.click("Step forward", "Step forward");
  await expect(page).toHaveURL(/step=2/);
  const next = await app.secondTab();
  await next.open();
  await next.visit("learn");
  await expect(next.field("Board")).toHaveValue(FOURTEEN);
  await expect(next.field("Algorithm")).toHaveValue("greedy");
  await expect(next.field("Step")).toHaveValue("2");
});

test("a real puzzle under way outlasts Follow along from Play, and a reload", async ({ app, page }) => {
  await app.open(link(FOURTEEN, "&view=real"));
  await app.click("Follow along", "Next", "Next");
  await app.open(link(NEAR));
  await app.click("Solve", "Follow along", "Next");
  await app.reload();
  await app.click("My puzzles");
  await app.dialog.getByRole("button", { name: "Step 3 of 12" }).click();
  await expect(page.locator("#real")).toContainText("Step 3 of 12");
});

test("a tap too many on the last Next keeps the solved board", async ({ app, page }) => {
  await app.open(link("1 2 3/4 5 6/7 0 8", "&view=real"));
  await app.click("Follow along");
  await app.button("Next").dblclick();
  await expect(page.locator("#real .order")).toHaveText("SOLVED ✓");
});

test("a reload on another of Learn's tabs doesn't forget the board under study", async ({ app, page }) => {
  await app.open(link(FOURTEEN, "&view=learn&algorithm=idastar"));
  await expect(page).toHaveURL(/heuristic=manhattan/);
  await app.click("For teachers");
  await expect(page).toHaveURL(/tab=teachers/);
  await app.reload();
  await app.click("Explorer");
  await expect(app.field("Board")).toHaveValue(FOURTEEN);
  await expect(app.field("Algorithm")).toHaveValue("idastar");
});

test("opening a part again leaves no listener behind", async ({ app, page }) => {
  const session = await page.context().newCDPSession(page);
  const openAndClose = async () => {
    await page.locator("#deal").click();
    await page.locator("dialog[open]").press("Escape");
  };
  const listeners = async () => {
    await session.send("HeapProfiler.collectGarbage");
    return (await session.send("Memory.getDOMCounters")).jsEventListeners;
  };
  await app.open(link(NEAR));
  await openAndClose();
  const first = await listeners();
  for (let time = 0; time < 24; time++) await openAndClose();
  // The last dialog's own listeners may not have been collected yet.
  await expect.poll(listeners).toBeLessThan(first + 24);
});

test("Back and Forward go one place at a time, past dialogs that were shut by hand", async ({ app, page }) => {
  const isShowing = (place) => expect(page.locator(`#to-${place}`)).toHaveAttribute("aria-current", "page");
  await app.open();
  for (const place of ["lessons", "real", "real", "learn"]) {
    await app.click("Settings");
    await app.dialog.press("Escape");
    await app.visit(place);
  }
  for (const place of ["real", "lessons", "play"]) {
    await page.evaluate(() => history.back());
    await isShowing(place);
  }
  await page.evaluate(() => history.forward());
  await isShowing("lessons");
});
