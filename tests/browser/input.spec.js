// Keys, taps and drags.

import { expect, FOURTEEN, GOAL, library, link, NEAR, PHONE, scrambled, stallSolver, test } from "./fixtures.js";

const press = (page, init) =>
  page.evaluate((init) => document.body.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true })), init);

test("the tiles match the state after 40 keys that come faster than they slide", async ({ app, page }) => {
  const { move } = await library();
  await app.open(link(FOURTEEN));
  let board = FOURTEEN;
  for (const key of `wassddwwas${"wdsa".repeat(4)}sawdwdsasawwds`) {
    board = move(board, { w: "UP", a: "LEFT", s: "DOWN", d: "RIGHT" }[key]);
    await page.keyboard.press(key);
  }
  await expect(app.moves).toHaveText("40");
  await expect.poll(() => app.seen()).toBe(board.map((row) => row.join(" ")).join("/"));
});

test("keys work on any layout", async ({ app, page }) => {
  await app.open(link(FOURTEEN));
  const keys = [
    ["ไ", "KeyW"], // Thai
    ["S", "KeyS"], // Caps Lock
    ["q", "KeyA"], // AZERTY
    ["พ", "KeyR"], // Thai, by the letter printed beside it
    ["u", "KeyF"], // Dvorak
    ["r", "KeyS"], // Colemak, where WASD wins
  ];
  for (const [key, code] of keys) await press(page, { key, code });
  await press(page, { key: "a", code: "KeyA", ctrlKey: true });
  await expect(page.locator("#history")).toHaveText("UP → DOWN → LEFT → RIGHT → UP → DOWN");
  await press(page, { key: "z", code: "KeyW", ctrlKey: true });
  await press(page, { key: "ผ", code: "KeyZ", metaKey: true });
  await app.keys("Control+Shift+Z");
  await expect(app.moves).toHaveText("5");
});

test("keys can move the tile, and letters can be kept to the board", async ({ app, page }) => {
  await app.open();
  await app.setting("Keys move", "tile");
  await app.keys("Down");
  await app.shows("1 2 3/4 5 0/7 8 6");
  await app.click("Settings");
  await page.getByLabel("Letter keys").uncheck();
  await app.dialog.press("Escape");
  await app.keys("s");
  await app.board.focus();
  await app.keys("d");
  await app.shows("1 2 3/4 0 5/7 8 6");
});

test("a held key doesn't spoil a win", async ({ app, page }) => {
  await app.open(link(NEAR));
  await app.keys("Down", "Down", "Right");
  await press(page, { key: "ArrowUp", repeat: true });
  await app.shows(GOAL);
  await expect(page.locator("#win")).toContainText("Solved in 3 moves");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  async function drag(app, tile, across, down, beforeLettingGo) {
    const { x, y, width } = await app.tile(tile).boundingBox();
    const session = await app.page.context().newCDPSession(app.page);
    const touch = (type, share) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        // It began long enough ago to be no flick.
        timestamp: Date.now() / 1000 - (type === "touchStart" ? 0.3 : 0),
        touchPoints:
          share === undefined ? [] : [{ x: x + width * (0.5 + across * share), y: y + width * (0.5 + down * share) }],
      });
    await touch("touchStart", 0);
    for (const share of [0.3, 0.6, 1]) await touch("touchMove", share);
    await beforeLettingGo?.(x, width);
    await touch("touchEnd");
  }

  test("the board and the main buttons fit, in both languages", async ({ app, page }) => {
    for (const language of ["en", "th"]) {
      await app.open(link(FOURTEEN, `&lang=${language}`));
      for (const id of ["board", "shuffle", "compare", "more", "deal", "daily"])
        await expect(page.locator(`#${id}`)).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
  });

  test("during a search, Stop, the player and the board are all in sight", async ({ app, page }) => {
    await stallSolver(page, "shorter");
    for (const [language, width, height] of [
      ["en", 360, 640],
      ["th", 360, 640],
      ["th", 320, 568],
    ]) {
      await page.setViewportSize({ width, height });
      // Each search starts in a new worker.
      await page.goto("about:blank");
      await app.open(link(await scrambled(), `&lang=${language}`));
      await app.stopAtFirstSolution();
      await page.locator(".offers > button").last().tap();
      for (const part of [".offer", "#solution .activity button", "#solution .player", "#board"])
        await expect(page.locator(part), `${language} ${width}`).toBeInViewport({ ratio: 1 });
      await page.locator(".to-details").tap();
      await expect(page.locator("#solution .facts")).toBeInViewport();
      await page.locator("#shuffle").tap();
      await expect(app.board).toBeInViewport({ ratio: 1 });
    }
  });

  test("a win takes the buttons' place under the board", async ({ app, page }) => {
    await app.open();
    await app.click("Shuffle");
    await app.solveByHand();
    for (const part of [app.board, page.locator("#win h2"), app.button("Next"), page.locator(".other-way")])
      await expect(part).toBeInViewport({ ratio: 1 });
    await expect(app.button("Shuffle")).not.toBeInViewport();
  });

  test("a tap that slips 12 px, in any direction, still counts", async ({ app }) => {
    await app.open();
    const slip = 12 / (await app.tile(8).boundingBox()).width;
    for (const [index, [across, down]] of [
      [slip, 0],
      [slip, 0],
      [0, slip],
      [0, -slip],
    ].entries()) {
      // A tile that has yet to start sliding is in a cell too, but in the wrong one.
      await expect.poll(() => app.seen()).toBe(await app.current());
      await drag(app, 8, across, down);
      await expect(app.moves).toHaveText(String(index + 1));
    }
  });

  test("a tap slides a tile or a whole row, and each tile counts", async ({ app }) => {
    await app.open();
    await app.tile(1).tap();
    await expect(app.notice).toContainText("isn't in line");
    await app.tile(7).tap();
    await app.shows("1 2 3/4 5 6/0 7 8");
    await expect(app.moves).toHaveText("2");
    await app.button("Undo").tap();
    await app.shows(GOAL);
  });

  test("tiles follow the finger, and a short drag springs back", async ({ app }) => {
    await app.open();
    await drag(app, 7, 0.2, 0);
    await expect.poll(() => app.seen()).toBe(GOAL);
    await drag(app, 7, 0.6, 0, async (x, width) => {
      // The browser holds a finger's move back until its next frame.
      await expect.poll(async () => (await app.tile(8).boundingBox()).x).toBeCloseTo(x + width * 1.6, -1);
      await app.shows(GOAL);
    });
    await app.shows("1 2 3/4 5 6/0 7 8");
  });

  test("a swipe slides the tile that can go that way, wherever it starts, and never scrolls", async ({ app, page }) => {
    await app.open();
    for (const [tile, across, down, board] of [
      // No tile is under the blank.
      [5, 0, -1.5, GOAL],
      [1, 0, 1, "1 2 3/4 5 0/7 8 6"],
      [7, 1, 0.3, "1 2 3/4 0 5/7 8 6"],
      // In the blank's row, but across it.
      [4, 0, -1, "1 2 3/4 8 5/7 0 6"],
    ]) {
      await drag(app, tile, across, down);
      await expect.poll(() => app.seen()).toBe(board);
    }
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("the blank's arrows point the way that tiles slide", async ({ app }) => {
    await app.open();
    await expect(app.board.locator(".blank path").first()).toHaveCSS("rotate", "180deg");
  });
});

test("nothing beside the board moves when the status changes or a result appears", async ({ app, page }) => {
  const places = () =>
    Promise.all(["#move-count", "#board", "#solve"].map(async (part) => (await page.locator(part).boundingBox()).y));
  await app.open();
  const atFirst = await places();
  await app.click("Shuffle");
  expect(await places()).toEqual(atFirst);
  await app.click("Solve");
  await expect(page.locator("#solution")).toContainText("shortest");
  expect(await places()).toEqual(atFirst);
});

test("when keys move the tile, the edge's message and the arrows go by the tile", async ({ app }) => {
  await app.open();
  const arrow = app.board.locator(".blank path").first();
  await expect(arrow).toHaveCSS("rotate", "none");
  await app.setting("Keys move", "tile");
  await app.keys("Up");
  await expect(app.notice).toHaveText("No tile can slide UP - blank is at the bottom edge");
  await expect(arrow).toHaveCSS("rotate", "180deg");
});

test("the history shows its last moves whole", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await app.open();
  await app.keys(...Array(10).fill(["Left", "Right"]).flat());
  await expect(page.locator("#history")).toHaveText(/^…( → LEFT → RIGHT){4}$/);
  const lines = await page
    .locator("#history")
    .evaluate((text) => [...text.getClientRects()].map((line) => line.toJSON()));
  for (const { left, right } of lines) expect([left >= 0, right <= 320]).toEqual([true, true]);
});

test("a double click on a dialog's button doesn't fall through to the board", async ({ app, page }) => {
  await app.open();
  await app.click("Shuffle");
  await page.evaluate(() => {
    window.clicks = [];
    document.querySelector("main").addEventListener("click", ({ target }) => window.clicks.push(target.id));
  });
  await app.click("Shuffle");
  await app.more("Recent");
  await page.evaluate(() => window.clicks.splice(0));
  const left = await app.dialog.getByRole("img").first().getAttribute("aria-label");
  // Wherever the second click lands on the board, it would move a tile or say why not.
  await app.dialog
    .locator("li button")
    .first()
    .dblclick({ position: { x: 100, y: 10 } });
  await app.shows(left);
  await expect(app.notice).toBeEmpty();
  expect(await page.evaluate(() => window.clicks)).toEqual([]);
});

test("the browser's Back closes a dialog, and then leaves the place", async ({ app, page }) => {
  await app.open();
  await app.visit("learn");
  await app.click("Settings");
  await expect(app.dialog).toBeVisible();
  await page.goBack();
  await expect(app.dialog).toHaveCount(0);
  await expect(page.locator("#learn")).toBeVisible();
  await page.goBack();
  await expect(app.board).toBeVisible();
});
