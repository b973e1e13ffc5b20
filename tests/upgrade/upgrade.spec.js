// A browser that has used an earlier release, at an address that then serves dist/.

import { cpSync, readdirSync, rmSync } from "node:fs";
import { drawPuzzle } from "../../scripts/lib/puzzle-picture.js";
import { serve } from "../../scripts/lib/serve.js";
import { App, countOf, expect, FIFTEEN, FOURTEEN, link, NEAR, stored, test } from "../browser/fixtures.js";

const [FIRST, SECOND] = ["d43fe15", "7013317"].map((commit) => `target/site-${commit}`);
const DATE = "2025-03-03T12:00Z";

const releaseOf = (site) => readdirSync(site).find((name) => name.startsWith("release-"));
const savedGame = async ({ page }) => (await stored(page)).game;

/** Serves a site, and then at the same address whichever is deployed in its place. */
async function hostIn(folder, site) {
  const deploy = (site) => {
    rmSync(folder, { recursive: true, force: true });
    cpSync(site, folder, { recursive: true });
  };
  deploy(site);
  return { ...(await serve(folder)), deploy };
}

async function expectBests(tab, label, { moves, milliseconds }) {
  await tab.more("Records");
  await tab.field("Size and level").selectOption({ label });
  const time = `0:${(milliseconds / 1000).toFixed(3).padStart(6, "0")}`;
  await expect(tab.dialog).toContainText(`Best time${time}Fewest moves${moves}Games`);
  await tab.click("Close");
}

/** The releases that a tab's files came from. */
const releasesIn = ({ page }) =>
  page.evaluate(() => [
    ...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/release-\w+/) ?? [])),
  ]);

/** The releases that are kept for use offline, once the newest service worker controls the tab. */
const keptReleases = ({ page }) =>
  page.evaluate(async () => {
    const { installing, waiting, active } = await navigator.serviceWorker.ready;
    const isSettled = !installing && !waiting && active.state === "activated";
    const names = isSettled && navigator.serviceWorker.controller === active ? await caches.keys() : [];
    return names.map((name) => name.match(/release-\w+/)[0]);
  });

const tableNames = ({ page }) =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await result(indexedDB.open("eight-puzzle"));
    return result(database.transaction("tables").objectStore("tables").getAllKeys());
  });

/** Runs in the worker, and lists the keys that it stores from now on. */
function watchStores() {
  const { put } = IDBObjectStore.prototype;
  self.storedKeys = [];
  IDBObjectStore.prototype.put = function (value, key) {
    self.storedKeys.push(key);
    return put.call(this, value, key);
  };
}

async function expectPhoto({ page }) {
  await expect(page.locator("body")).toHaveClass(/(?=.*has-picture)(?=.*no-numbers)/);
  const width = await page.evaluate(async () => {
    const image = Object.assign(new Image(), { src: document.body.style.getPropertyValue("--picture").slice(5, -2) });
    await image.decode();
    return image.width;
  });
  expect(width).toBe(192);
}

/** Leaves two bests, a photo, settings, tables, and two games under way. */
async function useFirstRelease(old) {
  await old.open();
  await old.click("Shuffle");
  await old.solveByHand();
  await old.page.getByRole("button", { name: /^Daily/ }).click();
  await old.solveByHand();
  await old.page.goto(old.url + link(FIFTEEN));
  await expect(old.page.locator("#par")).toHaveText("57", { timeout: 60_000 });
  await old.keys("Up");
  await old.click("Settings");
  await old.dialog.locator("[type=file]").setInputFiles("www/icons/icon-192.png");
  await expect(old.dialog).toContainText("Your photo is on the tiles");
  await old.dialog.getByRole("checkbox").first().uncheck();
  await old.dialog.getByLabel("Level", { exact: true }).selectOption("hard");
  await old.dialog.locator("select:has([value=tile])").selectOption("tile");
  await old.click("Close");
  await old.page.goto(old.url + link(FOURTEEN));
  await old.shows(FOURTEEN);
  await old.keys("Down", "Right", "Up", "Control+z");
  await expect.poll(() => savedGame(old)).toMatch(/^8-puzzle game 1\n.*\|2\|ULD\n$/s);
}

test("the first release's data opens whole, offline too, beside a tab that still runs it", async ({ app, context }, {
  outputDir,
}) => {
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().stack));
  const [first, latest] = [FIRST, "dist"].map(releaseOf);
  const host = await hostIn(outputDir, FIRST);
  app.url = host.url;
  const old = new App(await context.newPage(), host.url);

  const before = await test.step("the first release is used, and kept for offline", async () => {
    await useFirstRelease(old);
    await expect.poll(() => keptReleases(old)).toEqual([first]);
    await expect.poll(() => tableNames(old)).toHaveLength(2);
    const bests = Object.entries(await stored(old.page, "best:")).sort();
    expect(bests).toHaveLength(2);
    return {
      bests: bests.map(([, text]) => JSON.parse(text)),
      game: await savedGame(old),
      board: await old.current(),
      tables: await tableNames(old),
    };
  });

  await test.step("the next visit gets the new release, whose service worker takes over", async () => {
    host.deploy("dist");
    await app.open();
    await app.shows(before.board);
    await expect(app.moves).toHaveText("2");
    await expect(app.news).toBeEmpty();
    expect(await releasesIn(app)).toEqual([latest]);
    for (const tab of [app, old]) await expect.poll(() => keptReleases(tab)).toEqual([first, latest]);
  });

  host.close();
  await (await context.newCDPSession(app.page)).send("Network.clearBrowserCache");

  await test.step("with the host gone, all that was stored opens", async () => {
    await app.reload();
    expect(await releasesIn(app)).toEqual([latest]);
    await expectPhoto(app);
    await app.page.locator("#deal").click();
    await expect(app.button("Hard")).toHaveAttribute("aria-pressed", "true");
    await app.click("Close");
    await expect(app.page.locator("#daily")).toContainText("✓");
    await app.keys("Control+Shift+Z");
    await expect(app.moves).toHaveText("3");
    // The keys still move tiles: the blank is on the left edge.
    await app.keys("Left");
    await expect(app.moves).toHaveText("4");

    await expectBests(app, "3×3 · Easy", before.bests[0]);
    await expectBests(app, "Daily", before.bests[1]);
    expect(await countOf(app.page, "game")).toBe(before.game.trim().split("\n").length - 2);
  });

  await test.step("its tables are loaded, and not built again", async () => {
    await app.click("Solve");
    await expect(app.page.locator("#solution")).toContainText("shortest");
    // Learn starts the largest worker, which is never replaced, so it can be watched.
    const started = app.page.waitForEvent("worker");
    await app.visit("learn");
    await expect(app.page.locator("#sentence")).toContainText("into its search");
    const worker = await started;
    await worker.evaluate(watchStores);
    await app.page.goto(app.url + link(FIFTEEN));
    await expect(app.page.locator("#par")).toHaveText("57", { timeout: 60_000 });
    await expect.poll(() => tableNames(app)).toEqual([...before.tables, "uses"]);
    expect(new Set(await worker.evaluate(() => self.storedKeys))).toEqual(new Set(["uses"]));
  });

  await test.step("every place works offline, and stores something new", async () => {
    await app.page.goto(app.url + link(NEAR));
    await app.shows(NEAR);
    for (const tile of [2, 5, 8]) await app.tile(tile).click();
    await expect(app.page.locator("#win")).toBeVisible();
    await app.page.goto(app.url + link(FOURTEEN, "&view=real"));
    await app.click("Follow along", "Next");
    await app.visit("learn");
    await expect(app.page.locator("#sentence")).toContainText("into its search");
    await app.page.goto(`${app.url}#view=lessons&lesson=slide`);
    await app.page.locator(".lesson-buttons button").nth(1).click();
    await app.visit("play");
    await app.setting("Timer", "hidden");
    await app.click("Shuffle");
    await app.page.locator("#board .tile").evaluateAll((tiles) => tiles.map((tile) => tile.click()));
    await app.reload();
  });

  await test.step("the old tab plays on, loads its own parts, and destroys nothing", async () => {
    const kept = await stored(app.page);
    await old.page.bringToFront();
    await old.keys("Left");
    await expect(old.moves).toHaveText("3");
    await old.click("Solve");
    await expect(old.page.locator("#solution")).toContainText("shortest");
    await old.click("Settings");
    await old.dialog.getByRole("checkbox").last().uncheck();
    await old.click("Close");
    await old.page.getByRole("link", { name: "Learn" }).click();
    await expect(old.page.locator("#sentence")).toContainText("holds only the start");
    expect(await releasesIn(old)).toEqual([first]);

    // It saves as it goes away, and comes back as the new release.
    await old.open();
    expect(await releasesIn(old)).toEqual([latest]);
    const after = await stored(old.page);
    for (const name of Object.keys(kept).filter((name) => /\/|progress|picture/.test(name)))
      expect(after[name], name).toBe(kept[name]);
    expect(JSON.parse(after.settings)).toEqual({ ...JSON.parse(kept.settings), letterKeys: "off" });
    await expectPhoto(old);
    expect(Object.values(await stored(old.page, "game/")).join()).toContain('"moves":"ULR');
  });
  expect(errors).toEqual([]);
});

/** Leaves wins towards two goals, a streak, an abandoned game, a lesson, a formula, and two real puzzles. */
async function useSecondRelease(old) {
  await old.open("#view=daily");
  await old.solveByHand();
  await old.deal({ Level: "6" });
  await old.solveByHand({ detours: 1 });
  await expect(old.page.locator("#win")).toContainText("Solved in 8 moves");
  const best = JSON.parse((await stored(old.page))["best:3x3:6"]);
  await old.deal({ Goal: "spiral" });
  await old.solveByHand({ goal: "spiral" });
  await expect(old.page.locator("#win")).toContainText("A new best!");
  for (let game = 0; game < 2; game++) {
    await old.click("Shuffle");
    await old.solveByHand({ goal: "spiral", most: 2 });
  }

  await old.open("#view=lessons");
  await old.page.locator(".lesson-buttons button").nth(1).click();
  await old.open("#view=learn&heuristic=2*manhattan");
  await expect.poll(async () => (await stored(old.page)).learn).toContain("2*manhattan");

  await old.open(link(FOURTEEN, "&view=real"));
  await old.click("Follow along", "Next", "Next", "I'm lost", "New puzzle");
  const buffer = Buffer.from(await old.page.evaluate(drawPuzzle, { board: "4 1 2/7 5 3/8 0 6" }), "base64");
  const screen = old.page.locator("#real > section:not([hidden])");
  await screen
    .locator(".picture-buttons input")
    .last()
    .setInputFiles({ name: "a.jpg", mimeType: "image/jpeg", buffer });
  for (const question of [/^Fit the grid/, /gap/, /belong/, /should look/, /^Step 1/]) {
    await expect(screen.locator("h2")).toHaveText(question);
    await screen.locator(".primary:visible").click();
  }
  await old.visit("play");
  await old.click("More", "Records");
  const [backup, csv] = [await old.download("Export"), await old.download("Save as CSV")];
  await old.click("Close");
  return { best, backup, csv, board: await old.current() };
}

async function expectSecondRelease(tab, { best, csv }) {
  await expect(tab.page.locator("#daily")).toContainText("✓");
  await expectBests(tab, "3×3 · Exactly 6 moves", best);
  await tab.more("Records");
  const lines = (text) =>
    text
      .trim()
      .split("\n")
      .map((line) => line.split(",").slice(0, 16).join());
  await tab.gamesTab("backup");
  expect(lines(await tab.download("Save as CSV"))).toEqual(expect.arrayContaining(lines(csv)));
  await tab.click("Close");

  await tab.visit("real");
  await expect(tab.page.locator("#real .following h2")).toHaveText(/^Step 2 of/);
  await expect(tab.page.locator("#real .following")).toHaveAttribute("style", /--sheet: url/);
  await tab.click("My puzzles");
  await expect(tab.dialog.locator(".lines b")).toHaveText([/^Step [23] of/, /^Step [23] of/]);
  await tab.open("#view=learn&tab=heuristics");
  await tab.click("Write your own");
  await expect(tab.page.locator("#formula")).toHaveValue("2*manhattan");
  await tab.open("#view=lessons&lesson=slide");
  await expect(tab.page.locator("#lessons .brief")).toContainText("Practice");
  await tab.visit("play");
}

test.describe("the second release's data", () => {
  test.use({ serviceWorkers: "block" });

  const begin = async ({ app, context }, outputDir) => {
    await context.clock.install({ time: DATE });
    const host = await hostIn(outputDir, SECOND);
    app.url = host.url;
    const old = await app.secondTab();
    const before = await useSecondRelease(old);
    host.deploy("dist");
    return { host, old, before };
  };

  test("opens whole, and so does all that a tab that still runs it adds", async ({ app, context }, { outputDir }) => {
    const { host, old, before } = await begin({ app, context }, outputDir);
    await app.open();
    await app.shows(before.board);
    await expectSecondRelease(app, before);

    await app.solveByHand({ goal: "spiral", most: 1 });
    const ours = await app.current();
    await old.keys("Control+z");
    await old.solveByHand({ goal: "spiral", detours: 1 });
    await old.visit("real");
    await old.click("Next");
    await app.page.evaluate(() => dispatchEvent(new Event("focus")));
    await app.more("Records");
    await app.gamesTab("backup");
    await expect(app.dialog).toContainText("5 games are kept");
    await app.click("Close");
    await app.shows(ours);

    await old.reload();
    await expect(old.page.locator("#real .following h2")).toHaveText(/^Step 3 of/);
    await expect(old.page.locator("#real .following")).toHaveAttribute("style", /--sheet: url/);
    await old.visit("play");
    await expect(old.page.locator("#win")).toBeVisible();
    expect(await countOf(old.page, "puzzle")).toBe(2);
    await old.more("Recent");
    await expect(old.dialog.getByRole("img", { name: ours })).toBeVisible();
    host.close();
  });

  test("opens whole after its tab is closed at each stage of the migration", async ({ app, context }, {
    outputDir,
  }) => {
    const { host, old, before } = await begin({ app, context }, outputDir);
    await old.page.close();
    for (const stage of ["photo/", "game/", "puzzle/", "migrating", "eight-puzzle:real"]) {
      const { page } = await app.secondTab();
      // It writes nothing from the first write or removal of such a name.
      await page.addInitScript((stage) => {
        for (const [{ prototype }, way] of [
          [Storage, "setItem"],
          [Storage, "removeItem"],
          [IDBObjectStore, "put"],
          [IDBObjectStore, "delete"],
        ]) {
          const write = prototype[way];
          prototype[way] = function (...details) {
            window.hasDied ||= String(details[way === "put" ? 1 : 0]).includes(stage);
            return window.hasDied ? this.transaction?.abort() : write.apply(this, details);
          };
        }
      }, stage);
      await page.goto(host.url);
      await page.waitForFunction(() => window.hasDied);
      await page.close();
    }
    await app.open();
    await app.shows(before.board);
    await expectSecondRelease(app, before);
    host.close();
  });

  test("opens whole from its backup, on another device", async ({ app, context, browser }, { outputDir }) => {
    const { host, before } = await begin({ app, context }, outputDir);
    const there = new App(await browser.newPage({ serviceWorkers: "block", locale: "en" }), host.url);
    await there.page.clock.install({ time: DATE });
    await there.open();
    await there.more("Records");
    await there.importText(before.backup);
    await expect(there.dialog).toContainText("It also brought 2 real puzzles, 1 photo.");
    await there.click("Close");
    await there.shows(before.board);
    await expectSecondRelease(there, before);
    host.close();
  });
});
