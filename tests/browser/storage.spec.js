// Links, saved games, bests and the picture.

import { readFileSync, writeFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { App, expect, FOURTEEN, GOAL, holdClock, link, NEAR, store, stored, test } from "./fixtures.js";

test("a game survives a reload, with its link still in the address", async ({ app }) => {
  await app.open(link(FOURTEEN));
  await app.keys("Up", "Left");
  await app.reload();
  await expect(app.moves).toHaveText("2");
  await app.click("Shuffle");
  const shuffled = await app.current();
  await app.reload();
  await app.shows(shuffled);
});

test("a link leaves a way back to the game, and a bad one changes nothing", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open();
  await app.click("Shuffle");
  const playing = await app.current();
  await app.open("#board=1,2,<i>3/4,5,6/7,8,0");
  await expect(app.notice).toContainText("'<i>' in row 1 is not a tile");
  await app.shows(playing);
  await app.open(link("2 8 3/1 6 4/7 0 5", "&goal=spiral"));
  await app.keys("Up");
  await app.more("Copy link");
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe(app.url + link("2 8 3/1 0 4/7 6 5", "&goal=spiral"));
  await app.reload();
  await app.click("Back to your game");
  await app.shows(playing);
});

test("two tabs keep each other's bests, and a helped game sets none", async ({ app, page, context }) => {
  const other = new App(await context.newPage(), app.url);
  await app.open();
  await other.open();
  for (const [tab, level] of [
    [app, "4"],
    [other, "5"],
    [app, "6"],
  ]) {
    await tab.deal({ Level: level });
    if (level === "6") {
      await tab.click("Hint");
      await expect(tab.board.locator(".marked")).toBeVisible();
    }
    await tab.solveByHand();
  }
  await app.reload();
  await app.more("Records");
  await expect(app.dialog.locator("option").filter({ hasText: "3×3" })).toHaveCount(3);
  for (const [level, fewest] of [
    [4, "4"],
    [5, "5"],
    [6, "–"],
  ]) {
    await app.field("Size and level").selectOption(`3x3:${level}`);
    await expect(page.locator("dialog dd").nth(1)).toHaveText(fewest);
  }
});

test("a stale tab doesn't write over a newer game", async ({ app, context }) => {
  await app.open(link(FOURTEEN));
  await app.keys("Up");
  await app.reload();
  const other = new App(await context.newPage(), app.url);
  await other.open();
  await other.keys("Left");
  await other.reload();
  await app.page.goto("about:blank");
  const next = await app.secondTab();
  await next.open();
  await expect(next.moves).toHaveText("2");
});

async function expectNextVisit(stale, board) {
  await stale.page.goto("about:blank");
  const next = await stale.secondTab();
  await next.open();
  await next.shows(board);
}

for (const [what, touch] of Object.entries({
  "is only closed": () => {},
  "is reloaded with its link": (tab) => tab.reload(),
  "is looked at again": (tab) => tab.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))),
})) {
  test(`the next visit has the last move, however soon it came, if the tab before ${what}`, async ({
    app,
    context,
  }) => {
    await holdClock(context);
    const other = await app.secondTab();
    await app.open(link(FOURTEEN));
    await app.keys("Up");
    await other.open(link(NEAR));
    await other.keys("Down");
    await other.reload();
    await app.hears(other);
    await touch(app);
    await expectNextVisit(app, "1 2 3/4 0 6/7 5 8");
  });
}

test("a par that comes late for a won game doesn't write over a newer one", async ({ app, page, context }) => {
  const worker = new Promise((resolve) => context.route("**/*-worker.js", resolve));
  await app.open(link("1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15"));
  await app.keys("Right");
  const other = await app.secondTab();
  await other.open(link(NEAR));
  await other.reload();
  await app.hears(other);
  await (await worker).continue();
  await expect(page.locator("#par")).toHaveText("1");
  await expectNextVisit(app, NEAR);
});

test("everything stored as version 1 opens whole", async ({ app, page }) => {
  const records = Object.entries(JSON.parse(readFileSync("tests/stored/records-v1.json", "utf8"))).map(
    ([name, record]) => [name, JSON.stringify(record)],
  );
  await store(page, { game: readFileSync("tests/stored/game-v1.txt", "utf8"), ...Object.fromEntries(records) });
  await app.open();
  await app.shows("0 8 3/4 1 2/7 6 5");
  await expect(page.locator("body")).toHaveClass(/(?=.*has-picture)(?=.*no-numbers)/);
  await expect(page.locator("#deal")).toHaveText("3×3 · Medium");
  await page.locator("#deal").click();
  await expect(app.button("Hard")).toHaveAttribute("aria-pressed", "true");
  await app.keys("Escape");
  await expect(page.locator("#time")).toHaveText(/^0:(1[2-9]|2)/);
  await app.click("Solve");
  await expect(app.field("Method")).toHaveValue("astar misplaced");
  await expect(app.field("Speed")).toHaveValue("6");
  await app.click("Settings", "Records and backup");
  for (const [label, bests] of [
    ["3×3 · Easy", "Best time0:09.100Fewest moves8"],
    ["Daily", "Best time1:01.000Fewest moves25"],
  ]) {
    await app.field("Size and level").selectOption({ label });
    await expect(app.dialog).toContainText(bests);
  }
});

test("damaged storage is set aside, and the game plays", async ({ app, page }) => {
  await store(page, {
    game: "8-puzzle game 1\n9\n",
    settings: '{"version":1,"level":{}}',
    picture: '{"version":1,"jpeg":"?"}',
    "best:3x3:easy": "null",
  });
  await app.open();
  await expect(app.news).toContainText("couldn't be read");
  expect(await page.evaluate(() => localStorage["eight-puzzle:unreadable-game"])).toBe("8-puzzle game 1\n9\n");
  await app.click("Shuffle");
  await app.solveByHand();
  await expect(page.locator("#win")).toContainText("Your bests here");
});

for (const [state, spoil] of Object.entries({
  blocked: () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("{") }),
  full: () => Object.defineProperty(Storage.prototype, "setItem", { value: () => JSON.parse("{") }),
})) {
  test(`with storage ${state}, the game plays, and says once that it won't be kept`, async ({ app, page }) => {
    await page.clock.install();
    await page.addInitScript(spoil);
    await app.open();
    await app.deal({ Level: "5" });
    await expect(app.news).toContainText("won't be kept");
    await page.clock.runFor(11_000);
    await app.solveByHand();
    await page.clock.runFor(1000);
    await expect(page.locator("#win")).toContainText("Solved in 5 moves");
    expect(await app.news.textContent()).not.toContain("won't be kept");
  });
}

test("a photo is turned upright and kept, and other files are refused", async ({ app, page }) => {
  await app.open(link(NEAR));
  const wide = await page.evaluate(
    () =>
      Object.assign(document.createElement("canvas"), { width: 60, height: 30 }).toDataURL("image/jpeg").split(",")[1],
  );
  // An Exif block that says "turn a quarter clockwise".
  const exif = Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000", "hex");
  const photo = Buffer.concat([
    Buffer.from(wide, "base64").subarray(0, 2),
    exif,
    Buffer.from(wide, "base64").subarray(2),
  ]);
  const vast = readFileSync("www/icons/icon-192.png");
  for (const place of [16, 20]) vast.writeUInt32BE(12_000, place);
  vast.writeUInt32BE(crc32(vast.subarray(12, 29)), 29);
  await app.click("Settings", "Picture on the tiles");
  // From disk, as Playwright is slow to hand over a large buffer.
  const heavy = test.info().outputPath("heavy.jpg");
  writeFileSync(heavy, Buffer.alloc(40_000_001));
  const held = (name, buffer) => ({ name, mimeType: "image/jpeg", buffer });
  const cases = [
    [held("<u>notes.txt", Buffer.from("hello")), "“<u>notes.txt” isn't a picture"],
    [heavy, "over the limit of 40 MB"],
    [held("vast.png", vast), "over the limit of 120 megapixels"],
    [held("me.jpg", photo), "Your photo is on the tiles"],
  ];
  for (const [file, message] of cases) {
    await app.dialog.locator("[type=file]").setInputFiles(file);
    await expect(app.dialog).toContainText(message);
  }
  await app.reload();
  await expect(page.locator("body")).toHaveClass(/has-picture/);
  const shape = await page.evaluate(async () => {
    const image = Object.assign(new Image(), { src: document.body.style.getPropertyValue("--picture").slice(5, -2) });
    await image.decode();
    return [image.width, image.height];
  });
  expect(shape).toEqual([30, 60]);
  await app.click("Settings", "Picture on the tiles");
  await app.dialog.locator("[type=file]").setInputFiles(held("me.jpg", photo));
  await expect(app.dialog).toContainText("Your photo is on the tiles");
  await app.click("Remove it");
  await expect(app.dialog).not.toContainText("is on the tiles");
  await app.click("Close", "Reset");
  await expect(page.locator("body")).not.toHaveClass(/has-picture/);
  await app.shows(GOAL);
});

test("a link opens its board again, however far that board was played", async ({ app, page }) => {
  await app.open(link(NEAR));
  for (const keys of [["Down", "Down", "Right"], ["Down"]]) {
    await app.keys(...keys);
    await page.goto("about:blank");
    await app.open(link(NEAR));
    await app.shows(NEAR);
  }
  await app.click("Back to your game");
  await expect(app.moves).toHaveText("1");
});

test("reloading Learn leaves the board in play alone", async ({ app, page }) => {
  await app.open("#view=learn");
  await expect(page).toHaveURL(/board=/);
  await app.reload();
  await app.shows(GOAL);
});

test("a move in a stale tab keeps the other tab's game among the recent ones", async ({ app, context }) => {
  await app.open();
  const other = new App(await context.newPage(), app.url);
  await other.open(link(FOURTEEN));
  await other.keys("Up", "Left");
  await other.page.goto("about:blank");
  await app.keys("Up");
  await app.reload();
  await app.more("Recent");
  await app.dialog.locator(".opener").click();
  await app.shows("0 8 3/4 1 2/7 6 5");
});

test("what a newer version stored is never written over", async ({ app, page }) => {
  const newer = { play: '{"version":2}', settings: '{"version":2}', "best/3x3:4": '{"version":2}' };
  await store(page, newer);
  await app.open();
  await expect(app.news).toContainText("newer version");
  await app.deal({ Level: "4" });
  await app.solveByHand();
  await expect(page.locator("#win")).toBeVisible();
  await app.reload();
  for (const [name, text] of Object.entries(newer))
    expect(await page.evaluate((name) => localStorage[`eight-puzzle:${name}`], name)).toBe(text);
});

test("a linked game survives a reload after the language is switched", async ({ app }) => {
  await app.open(link(FOURTEEN));
  await app.keys("Up", "Left");
  await app.click("ไทย");
  await app.reload();
  await expect(app.moves).toHaveText("2");
});

test("each of two tabs keeps its own game across a reload", async ({ app }) => {
  const other = await app.secondTab();
  await app.open();
  await app.click("Shuffle");
  const first = await app.current();
  await app.reload();
  await other.open();
  await other.shows(first);
  await other.deal({ Width: "4" });
  const second = await other.current();
  for (const [tab, board] of [
    [other, second],
    [app, first],
    [other, second],
  ]) {
    await tab.reload();
    await tab.shows(board);
  }
});

test("a hint in one tab counts against a win in another", async ({ app, page }) => {
  const other = await app.secondTab();
  for (const tab of [app, other]) {
    await tab.open();
    await tab.click("Daily");
  }
  await other.click("Hint");
  await expect(other.board.locator(".marked")).toBeVisible();
  await other.page.goto("about:blank");
  await app.solveByHand();
  await expect(page.locator("#win")).toContainText("sets no best");
});

test("the browser's Back finds a linked game as it was left", async ({ app, page }) => {
  await app.open(link(FOURTEEN));
  await app.keys("Up", "Left");
  await app.visit("learn");
  await app.click("Play this board");
  await expect(app.moves).toHaveText("0");
  await expect(page.locator("#deal")).toHaveText("3×3");
  await page.goBack();
  await page.goBack();
  await app.shows("0 8 3/4 1 2/7 6 5");
});

test("a friend's link leaves the size that was chosen", async ({ app }) => {
  await app.open();
  await app.deal({ Width: "4", Height: "4" });
  await app.open(link(NEAR));
  await app.solveByHand();
  await app.click("Next");
  await expect(app.tile(15)).toBeVisible();
});

test("work that the browser refused outlasts a reload, and is stored once there is room", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (...details) {
      return sessionStorage.isFull && this === localStorage ? JSON.parse("{") : setItem.apply(this, details);
    };
  });
  await app.open(link(FOURTEEN));
  await page.evaluate(() => Object.assign(sessionStorage, { isFull: true }));
  await app.keys("Up", "Left");
  await expect(app.news).toContainText("won't be kept");
  await app.reload();
  await expect(app.moves).toHaveText("2");
  await page.evaluate(() => delete sessionStorage.isFull);
  await app.click("Shuffle");
  expect(Object.values(await stored(page, "game/")).join()).toContain('"moves":"UL"');
});

test("Delete everything asks first, and leaves nothing in any tab", async ({ app, page }) => {
  await app.open(link(FOURTEEN, "&view=real"));
  await page.evaluate(() => localStorage.setItem("another-project", "kept"));
  await app.click("Follow along", "Settings", "Records and backup");
  await app.importText(readFileSync("tests/stored/backup-v2.json"));
  await expect(app.dialog).toContainText("Imported");
  const other = await app.secondTab();
  await other.open(link(NEAR));
  await other.keys("Down");
  await app.click("Close", "Settings", "Delete everything", "Keep it");
  expect(await stored(page)).toHaveProperty(["photo/7"]);
  await app.click("Settings", "Delete everything");
  await Promise.all([page.waitForEvent("load"), other.page.waitForEvent("load"), app.click("Delete it all")]);
  for (const tab of [app, other]) {
    await tab.shows(GOAL);
    await tab.reload();
    expect([await stored(tab.page), await tab.page.evaluate(() => sessionStorage.length)]).toEqual([{}, 0]);
  }
  expect(await page.evaluate(() => localStorage["another-project"])).toBe("kept");
});

const SAFARI =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Version/17.0 Mobile/15E148 Safari/604.1";

for (const [userAgent, isGranted, isOffered] of [
  [SAFARI, false, true],
  [SAFARI, true, false],
  [undefined, false, false],
]) {
  test.describe(`${userAgent ? "Safari" : "Chromium"}, which ${isGranted ? "grants" : "refuses"} persistent storage,`, () => {
    test.use({ userAgent });

    test(`is asked at the first win, and a backup is ${isOffered ? "offered once" : "not offered"}`, async ({
      app,
      page,
    }) => {
      await page.addInitScript((isGranted) => {
        navigator.storage.persist = async () => {
          window.wasAsked = true;
          return isGranted;
        };
      }, isGranted);
      const wasAsked = () => page.evaluate(() => window.wasAsked);
      const offer = page.locator("#backup-offer");
      await app.open(link(NEAR));
      await app.keys("Down");
      expect(await wasAsked()).toBeUndefined();
      await app.solveByHand();
      await expect.poll(wasAsked).toBe(true);
      if (isOffered) {
        await app.click("Back up or install");
        await expect(app.dialog).toContainText("Add to Home Screen");
        expect(await app.download("Export")).toContain('"wonWith":"DDR"');
        await app.reload();
        await app.click("Next");
        await app.solveByHand();
        await expect.poll(wasAsked).toBe(true);
      }
      await app.more("Records");
      await expect(offer).toHaveCount(0);
    });
  });
}
