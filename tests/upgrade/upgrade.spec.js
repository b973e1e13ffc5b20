// A browser that has used the first release, at an address that then serves dist/.

import { cpSync, readdirSync, rmSync } from "node:fs";
import { serve } from "../../scripts/lib/serve.js";
import { App, expect, FIFTEEN, FOURTEEN, link, NEAR, test } from "../browser/fixtures.js";

const OLD_SITE = process.env.OLD_SITE;

const releaseOf = (site) => readdirSync(site).find((name) => name.startsWith("release-"));
const stored = ({ page }) => page.evaluate(() => ({ ...localStorage }));
const savedGame = async (tab) => (await stored(tab))["eight-puzzle:game"];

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
  const deploy = (site) => {
    rmSync(outputDir, { recursive: true, force: true });
    cpSync(site, outputDir, { recursive: true });
  };
  const [first, latest] = [OLD_SITE, "dist"].map(releaseOf);
  deploy(OLD_SITE);
  const host = await serve(outputDir);
  app.url = host.url;
  const old = new App(await context.newPage(), host.url);

  const before = await test.step("the first release is used, and kept for offline", async () => {
    await useFirstRelease(old);
    await expect.poll(() => keptReleases(old)).toEqual([first]);
    await expect.poll(() => tableNames(old)).toHaveLength(2);
    const { "eight-puzzle:game": game, ...rest } = await stored(old);
    expect(Object.keys(rest).filter((key) => key.includes(":best:"))).toHaveLength(2);
    return { game, rest, board: await old.current(), tables: await tableNames(old) };
  });

  await test.step("the next visit gets the new release, whose service worker takes over", async () => {
    deploy("dist");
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
    await expect(app.page.locator("#deal")).toContainText("Hard");
    await expect(app.page.locator("#daily")).toContainText("✓");
    await app.keys("Control+Shift+Z");
    await expect(app.moves).toHaveText("3");
    // The keys still move tiles: the blank is on the left edge.
    await app.keys("Left");
    await expect(app.moves).toHaveText("4");

    await app.more("Records");
    const { bests } = JSON.parse(await app.download("Export"));
    for (const [key, text] of Object.entries(before.rest).filter(([key]) => key.includes(":best:")))
      expect({ ...bests[key.split(":best:")[1]], version: 1 }).toEqual(JSON.parse(text));
    await app.click("Close");

    const rounds = before.game.trim().split("\n").slice(2, -1);
    await expect.poll(() => savedGame(app)).toMatch(/^8-puzzle game 3\n/);
    for (const round of rounds) expect(await savedGame(app)).toContain(`\n${round}|`);
  });

  await test.step("its tables are loaded, and not built again", async () => {
    await app.click("Solve");
    await expect(app.page.locator("#solution")).toContainText("shortest");
    const [worker] = app.page.workers();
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
    await expect(app.page.locator("#sentence")).toContainText("holds only the start");
    await app.page.goto(`${app.url}#view=lessons`);
    await app.page.locator(".lesson-buttons button").nth(1).click();
    await app.visit("play");
    await app.setting("Timer", "hidden");
    await app.click("Shuffle");
    await app.page.locator("#board .tile").evaluateAll((tiles) => tiles.map((tile) => tile.click()));
    await app.reload();
  });

  await test.step("the old tab plays on, loads its own parts, and destroys nothing", async () => {
    const [board, kept] = [await app.current(), await stored(app)];
    expect(Object.keys(kept)).toEqual(expect.arrayContaining(["eight-puzzle:real", "eight-puzzle:lessons"]));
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
    await old.shows(board);
    const settings = JSON.stringify({ ...JSON.parse(kept["eight-puzzle:settings"]), letterKeys: "off" });
    expect(await stored(old)).toEqual({ ...kept, "eight-puzzle:settings": settings });
    await expectPhoto(old);
  });
  expect(errors).toEqual([]);
});
