// Keys, taps and drags.

import { expect, FOURTEEN, GOAL, library, link, NEAR, PHONE, test } from "./fixtures.js";

const press = (page, init) =>
  page.evaluate((init) => document.body.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true })), init);

test("the tiles match the state after 40 keys, 10 ms apart", async ({ app, page }) => {
  const { move } = await library();
  await app.open(link(FOURTEEN));
  let board = FOURTEEN;
  for (const key of `wassddwwas${"wdsa".repeat(4)}sawdwdsasawwds`) {
    board = move(board, { w: "UP", a: "LEFT", s: "DOWN", d: "RIGHT" }[key]);
    await page.keyboard.press(key);
    await page.waitForTimeout(10);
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
  await app.click("Close");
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
        touchPoints:
          share === undefined ? [] : [{ x: x + width * (0.5 + across * share), y: y + width * (0.5 + down * share) }],
      });
    await touch("touchStart", 0);
    for (const share of [0.3, 0.6, 1]) await touch("touchMove", share);
    await app.page.waitForTimeout(250);
    await beforeLettingGo?.(x, width);
    await touch("touchEnd");
  }

  test("the board and the main buttons fit, in both languages", async ({ app, page }) => {
    for (const language of ["en", "th"]) {
      await app.open(link(FOURTEEN, `&lang=${language}`));
      for (const id of ["board", "shuffle", "compare", "enter"])
        await expect(page.locator(`#${id}`)).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
  });

  test("playback can be paused, and its card reached, without scrolling", async ({ app, page }) => {
    await app.open(link(FOURTEEN));
    await app.click("Solve");
    const pause = app.button("Pause").first();
    await expect(pause).toBeInViewport({ ratio: 1 });
    await pause.tap();
    await app.click("Show the result");
    await expect(page.locator("#solution").getByRole("button", { name: "Play steps" })).toBeInViewport();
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
      expect((await app.tile(8).boundingBox()).x).toBeCloseTo(x + width * 1.6, -1);
      await app.shows(GOAL);
    });
    await app.shows("1 2 3/4 5 6/0 7 8");
  });

  test("a swipe on the board never scrolls the page", async ({ app, page }) => {
    await app.open();
    await drag(app, 5, 0, -1.5);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await app.shows(GOAL);
  });
});

test("nothing beside the board moves when the status changes or a result appears", async ({ app, page }) => {
  const places = () =>
    Promise.all(["#move-count", "#commands"].map(async (part) => (await page.locator(part).boundingBox()).y));
  await app.open();
  const atFirst = await places();
  await app.click("Shuffle");
  expect(await places()).toEqual(atFirst);
  await app.click("Solve");
  await expect(page.locator("#solution")).toContainText("shortest");
  expect(await places()).toEqual(atFirst);
});
