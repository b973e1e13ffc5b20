// Solve, Stop and Compare, and the worker behind them.

import {
  expect,
  FIFTEEN,
  FOURTEEN,
  GOAL,
  holdClock,
  library,
  link,
  MILLISECONDS,
  prepareWorker,
  reversed,
  scrambled,
  store,
  test,
} from "./fixtures.js";

const SLOW = { settings: '{"version":1,"method":"idastar linear-conflict"}' };

const tableNames = (page) =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    return result(
      (await result(indexedDB.open("eight-puzzle"))).transaction("tables").objectStore("tables").getAllKeys(),
    );
  });

test("Solve shows the path and the statistics, and plays to the goal", async ({ app, page }) => {
  await app.open(link(FOURTEEN));
  const before = await app.board.boundingBox();
  await app.click("Solve");
  const card = page.locator("#solution");
  await expect(card).toContainText(/14 moves, shortest.*Nodes Expanded43.*Length14 moves.*ms.*Manhattan/);
  await expect(card.locator(".path li").first()).toHaveText(/^[A-Z]+ \(\d [←↑→↓]\)$/);
  expect(await app.board.boundingBox()).toEqual(before);
  await app.field("Method").selectOption("astar misplaced");
  await expect(card).toContainText(/Nodes Expanded206.*Misplaced/);
  await app.field("Speed").selectOption("30");
  await app.shows(GOAL);
  await expect(app.moves).toHaveText("14");
  expect(await tableNames(page)).toEqual([]);
});

test("Solve finds the fewest pushes when asked, and par stays in moves", async ({ app, page }) => {
  await app.open(link("7 2 4/5 0 6/8 3 1"));
  await app.click("Solve");
  const card = page.locator("#solution");
  await expect(card).toContainText("20 moves, shortest");
  await app.field("Method").selectOption("pushes");
  await expect(card).toContainText("14 pushes, fewest");
  await app.field("Speed").selectOption("30");
  await app.shows(GOAL);
  await expect(page.locator("#par")).toHaveText("20");
  await app.open(link(FIFTEEN));
  await app.click("Solve");
  await expect(card).toContainText(/33 pushes/);
  await expect(page.locator("#par")).toHaveText("57");
});

test("a method that needs a larger worker takes the search for par with it", async ({ app, page }) => {
  await store(page, { settings: '{"version":1,"method":"greedy manhattan"}' });
  // The worker that par starts in never gets its module.
  await page.context().route(/pkg\/solver\//, () => {});
  await app.open(link(FIFTEEN));
  await expect.poll(() => page.workers().length).toBe(1);
  await app.click("Solve");
  await expect(page.locator("#solution")).toContainText("Greedy");
  await expect(page.locator("#par")).toHaveText("57");
  expect(page.workers().map((worker) => worker.url())).toEqual([expect.stringContaining("classroom-worker")]);
});

test("playback steps and jumps, and a move takes over from it", async ({ app, page }) => {
  await holdClock(page);
  await app.open(link(FOURTEEN));
  await app.click("Solve", "Pause", "First step");
  await app.shows(FOURTEEN);
  await app.click("Step forward", "Step forward", "Step back");
  await expect(app.moves).toHaveText("1");
  await page.locator(".path button").nth(8).click();
  await expect(app.moves).toHaveText("9");
  await app.field("Step").fill("0");
  await app.field("Speed").selectOption("1");
  await app.click("Play steps");
  await app.keys("w", "s");
  await expect(page.locator("#solution")).toHaveCount(0);
  await page.clock.runFor(5000);
  await app.shows(FOURTEEN);
});

test("a move ends the search of the board before, so that its answer is never shown", async ({ app, page }) => {
  await store(page, SLOW);
  await app.open(link(reversed(5)));
  await app.click("Solve");
  await expect(page.locator("#solution")).toContainText(/At least \d+ moves, still searching · [\d,]+ nodes\/s/);
  const [worker] = page.workers();
  await worker.evaluate(() =>
    addEventListener("message", ({ data }) => Object.assign(self, { [`heard ${data.op}`]: true })),
  );
  await app.keys("Down");
  await expect.poll(() => worker.evaluate(() => self["heard close"])).toBe(true);
  await expect(page.locator("#solution")).toHaveCount(0);
  await expect(app.notice).toBeEmpty();
});

test("Stop gives the best so far, and a better path is offered but never swapped in", async ({ app, page }) => {
  await app.open(link(await scrambled()));
  await app.stopAtFirstSolution();
  const heading = page.locator("#solution h2");
  await expect(app.button("Keep searching")).toBeVisible();
  await expect(heading).toContainText("at least");
  const length = await app.field("Step").getAttribute("max");
  await app.click("Keep searching");
  await expect(page.locator("#solution")).toContainText(/moves found, at least [\d,]+, still searching/);
  const offer = page.getByRole("button", { name: /^Switch to/ });
  await expect(offer).toBeVisible();
  await expect(app.field("Step")).toHaveAttribute("max", length);
  const nodes = async () => Number((await page.locator("#solution dd").first().textContent()).replaceAll(",", ""));
  await app.click("Stop");
  await expect(app.button("Keep searching")).toBeVisible();
  const before = await nodes();
  await offer.click();
  const shorter = Number(await app.field("Step").getAttribute("max"));
  expect(shorter).toBeLessThan(Number(length));
  // One set of figures.
  expect(await nodes()).toBe(before);
  await expect(heading).toContainText(`${shorter.toLocaleString("en")} moves`);
  await expect(page.locator("#play")).not.toContainText(`${Number(length).toLocaleString("en")} moves`);
  await app.click("Last step");
  await expect(page.locator("#status")).toHaveText("SOLVED ✓");
});

test("Solve's first answer is as short as the par that was found before it", async ({ app, page }) => {
  await app.open(link(await scrambled()));
  const par = async () => Number((await page.locator("#par").textContent()).split("–")[1]?.replaceAll(",", ""));
  await expect.poll(par).toBeLessThan(1000);
  // Nothing shows when the search for par has ended.
  await expect(async () => {
    await app.stopAtFirstSolution();
    const length = Number(await app.field("Step").getAttribute("max"));
    const card = await page.locator("#solution").textContent();
    await app.click("First step", "Close");
    expect(length).toBe(await par());
    expect(card).toContain("A learned score (Beam search)");
  }).toPass({ intervals: [1000], timeout: 30_000 });
});

test("a long search pauses by itself and offers to go on", async ({ app, page }) => {
  await store(page, SLOW);
  await app.open(link("0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1"));
  await app.click("Solve");
  await expect(page.locator("#solution")).toContainText("still searching");
  await expect(app.button("Keep searching")).toBeHidden();
  await page.workers()[0].evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() * 20;
  });
  await expect(app.button("Keep searching")).toBeVisible();
  await expect(app.button("Stop")).toBeHidden();
});

test("a 4×4 is proven, and its tables are kept and survive damage", async ({ app, page }) => {
  await holdClock(page);
  await app.open(link(FIFTEEN));
  await expect(page.locator("#par")).toHaveText("57");
  await expect.poll(() => tableNames(page)).toContain("4x4-15-77.v1.pdb");
  const table = (damage) =>
    page.evaluate(async (damage) => {
      const result = (request) =>
        new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const store = (await result(indexedDB.open("eight-puzzle")))
        .transaction("tables", "readwrite")
        .objectStore("tables");
      const bytes = await result(store.get("4x4-15-77.v1.pdb"));
      if (damage) store.put(bytes.fill(255, 0, 500_000), "4x4-15-77.v1.pdb");
      await new Promise((resolve) => store.transaction.addEventListener("complete", resolve));
      return bytes.reduce((sum, byte) => sum + byte, 0);
    }, damage);
  const sound = await table(false);
  expect(await table(true)).not.toBe(sound);
  // Par is saved only with the next change to the game, so it is searched for again.
  await app.reload();
  await expect(page.locator("#par")).toHaveText("57");
  await expect.poll(() => table(false)).toBe(sound);
});

test("a large board that is entered twice gets its par twice", async ({ app, page }) => {
  await app.open();
  for (const _ of [1, 2]) {
    await app.more("Enter a board");
    await app.dialog.locator("textarea").fill("1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15");
    await app.click("Play this board");
    await expect(app.moves).toHaveText("0");
    await expect(page.locator("#par")).toHaveText("3");
    await app.keys("Up");
  }
});

test("Restart doesn't search for the same par again", async ({ app, page }) => {
  await page.addInitScript(() => {
    const send = Worker.prototype.postMessage;
    window.searches = 0;
    Worker.prototype.postMessage = function (message) {
      if (message.task?.kind === "search") window.searches++;
      send.call(this, message);
    };
  });
  await app.open(link(reversed(7)));
  await expect(page.locator("#par")).toHaveText(/\d–\d/);
  await app.keys("Down");
  await app.more("Restart");
  await expect(app.moves).toHaveText("0");
  await expect(page.locator("#par")).toHaveText(/\d–\d/);
  expect(await page.evaluate(() => searches)).toBe(1);
});

test("Compare on a large board reports a limit as a limit", async ({ app, page }) => {
  const { shuffle } = await library();
  await app.open(`#board=${shuffle({ width: 5, seed: 1 }).join("/")}`);
  await app.click("Compare");
  await expect(page.locator("#comparison")).toContainText(
    /Limit reached at.*Limit reached at.*Both heuristics reached their limit/,
  );
});

for (const [how, kill] of [
  ["with an error", () => setTimeout(() => JSON.parse("{"))],
  ["in silence", () => setTimeout(() => close())],
]) {
  test(`after the worker dies ${how}, the next Solve works`, async ({ app, page }) => {
    await holdClock(page);
    await app.open(link(FOURTEEN));
    await app.click("Hint");
    await expect(app.board.locator(".marked")).toBeVisible();
    page.removeAllListeners("pageerror");
    await Promise.all([
      page.workers()[0].waitForEvent("close"),
      page
        .workers()[0]
        .evaluate(kill)
        .catch(() => {}),
    ]);
    await app.click("Solve");
    await expect(page.locator("#solution")).toContainText("14 moves, shortest");
  });
}

test("a solver that can't be downloaded says so, and works once it can be", async ({ app, page, context }) => {
  await context.route(/pkg\/small-solver\/.*wasm/, (route) => route.abort());
  await app.open(link(FOURTEEN));
  await app.click("Solve");
  await expect(page.locator("#solution")).toContainText("The solver could not be loaded. Check the connection");
  await context.unrouteAll();
  await app.click("Solve");
  await expect(page.locator("#solution")).toContainText("14 moves, shortest");
});

test("Stop during a second try at the download is a stop, not a failure", async ({ app, page, context }) => {
  const held = [];
  await context.route(/pkg\/small-solver\/.*wasm/, (route) => held.push(route));
  await app.open(link(FOURTEEN));
  await app.click("Solve");
  await expect(page.locator("#solution")).toContainText("Searching");
  await expect.poll(() => held.length).toBe(1);
  await held[0].abort();
  await expect.poll(() => held.length).toBe(2);
  await app.click("Stop");
  await expect(page.locator("#solution [role=status]")).toHaveText(/^Stopped/);
});

test("a worker that is busy and silent for a long time is waited for", async ({ app, page, context }) => {
  await holdClock(page);
  await app.open(link(FOURTEEN));
  await app.click("Hint");
  await expect(app.board.locator(".marked")).toBeVisible();
  const [worker] = page.workers();
  const held = new Promise((resolve) => context.route("**/long-step", resolve));
  // A request that blocks the worker's thread, until it is answered.
  const step = worker.evaluate(() => {
    const request = new XMLHttpRequest();
    request.open("GET", "long-step", false);
    request.send();
  });
  const route = await held;
  await app.click("Solve");
  await expect(app.button("Stop")).toBeVisible();
  await page.clock.runFor(600_000);
  await route.fulfill();
  await step;
  await expect(page.locator("#solution")).toContainText("14 moves, shortest");
  expect(page.workers()).toEqual([worker]);
});

for (const [how, spoil] of [
  ["missing", () => delete WorkerNavigator.prototype.locks],
  ["refused", () => Object.assign(navigator.locks, { request: () => Promise.reject(new Error()) })],
]) {
  test(`with Web Locks ${how}, Solve works`, async ({ app, page }) => {
    await prepareWorker(page, spoil);
    await app.open(link(FOURTEEN));
    await app.click("Solve");
    await expect(page.locator("#solution")).toContainText("14 moves, shortest");
  });
}

for (const [when, button] of [
  ["in mid-playback", "Step forward"],
  ["after the playback", "Last step"],
]) {
  test(`${when}, Compare and Solve use the board that was solved, and show it`, async ({ app, page }) => {
    await holdClock(page);
    await app.open(link(FOURTEEN));
    await app.click("Solve", "Pause", button, "Solve", "Pause");
    await expect(page.locator("#solution")).toContainText(/14 moves, shortest.*Expanded43/);
    await app.click(button, "Compare");
    await expect(page.locator("#comparison")).toContainText("43 nodes against 206");
    await expect(page.locator("#comparison .about").getByRole("img").first()).toHaveAccessibleName(FOURTEEN);
    await app.shows(FOURTEEN);
  });
}

test("after a win, Compare and Solve use its start, and the win is kept", async ({ app, page }) => {
  await app.open(link(FOURTEEN));
  await app.solveByHand();
  await app.click("Compare");
  await expect(page.locator("#comparison")).toContainText("43 nodes against 206");
  await expect(page.locator("#comparison td")).toHaveText(["43", MILLISECONDS, "206", MILLISECONDS]);
  await expect(page.locator("#win")).toContainText("Solved in 14 moves");
  await app.click("Solve");
  await expect(page.locator("#solution")).toContainText("14 moves, shortest");
  await app.more("Recent");
  await expect(app.dialog).toContainText("Solved in 14 moves");
});

test("a stopped comparison says that it was stopped", async ({ app, page }) => {
  await app.open(link(FIFTEEN));
  await app.stopOnceShown("#compare", "#comparison", "nodes/s");
  await expect(page.locator("#comparison")).toContainText(/Stopped\..*Misplaced Tiles(Not started|Stopped at)/);
  await expect(page.locator("#comparison")).not.toContainText("too hard");
});

test("a method that can't take the board isn't offered or used", async ({ app, page }) => {
  await store(page, { settings: '{"version":1,"method":"astar exact"}' });
  await app.open(link("1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15"));
  await app.click("Solve");
  await expect(page.locator("#solution")).toContainText("1 move, shortest");
  await expect(app.field("Method")).toHaveValue("auto");
  await expect(app.field("Method")).not.toContainText("Exact");
});

test("Stop answers while the solver is still on its way", async ({ app, page }) => {
  await app.open(link(FOURTEEN));
  await page.context().route("**/*-worker.js", () => {});
  await app.click("Solve", "Stop");
  await expect(page.locator("#solution [role=status]")).toHaveText("Stopped.");
});
