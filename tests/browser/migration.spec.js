// What the second release stored, at the first visit since. `npm run test:upgrade` does this with real builds.

import { readFileSync } from "node:fs";
import { countOf, expect, FOURTEEN, NEAR, stored, test } from "./fixtures.js";

const sample = (name) => readFileSync(`tests/stored/${name}`, "utf8");
const record = (began) => `8-puzzle records 1\n${began}|${NEAR}|ordered|shuffle easy|won|unaided|first|1234|3 3|DDR\n`;
const OLD = {
  game: sample("game-v3.txt"),
  real: sample("real-v2.txt"),
  lessons: sample("lessons-v1.txt"),
  learn: JSON.stringify({ version: 1, board: FOURTEEN, goal: "ordered", formula: "2 * manhattan" }),
  "best:3x3:hard": JSON.stringify({ version: 1, moves: 25, milliseconds: 9100 }),
  "record:000001-x": JSON.stringify({ version: 1, records: record(5), isImported: false }),
};

/** Stores it as that release did, from a page that runs none of ours. */
async function storeOld({ page, url }) {
  await page.goto(`${url}manifest.webmanifest`);
  const fill = async ([old, records]) => {
    for (const [name, text] of Object.entries(old)) localStorage[`eight-puzzle:${name}`] = text;
    const photos = [7, 8, 9].map((name) => ({ name, jpeg: new Uint8Array([name]).buffer }));
    for (const [database, store, keys, rows] of [
      ["eight-puzzle-records", "log", { keyPath: "place", autoIncrement: true }, [{ records, isImported: false }]],
      ["eight-puzzle-photos", "photos", { keyPath: "name" }, photos],
    ]) {
      const request = indexedDB.open(database, 1);
      request.onupgradeneeded = () => {
        const all = request.result.createObjectStore(store, keys);
        for (const row of rows) all.add(row);
      };
      await new Promise((resolve) => request.addEventListener("success", resolve));
      request.result.close();
    }
  };
  await page.evaluate(fill, [OLD, record(6)]);
}

/** All but what differs from run to run. */
async function contents(page) {
  const { archive, "archive-games": games, since, migrated, ...entries } = await stored(page);
  return JSON.parse(JSON.stringify(entries).replace(/keptUntil\\":\d+/g, 'keptUntil\\":0'));
}

test("it opens whole, however early the first try was cut short", async ({ app, browser }) => {
  test.setTimeout(240_000);
  await storeOld(app);
  await app.open();
  await app.shows("1 2 3/4 0 6/7 5 8");
  const whole = await contents(app.page);
  expect(await Promise.all(["game", "puzzle", "photo", "day", "best"].map((kind) => countOf(app.page, kind)))).toEqual([
    5, 2, 3, 2, 1,
  ]);
  expect(Object.keys(whole).filter((name) => name in OLD || name === "migrating")).toEqual([]);
  expect(JSON.parse(whole["photo/8"]).jpeg).toBe(btoa("\x08"));

  // The tab dies at its first write, at its fourth, and so on, until it lives to make them all.
  for (let [writes, hasDied] = [0, true]; hasDied; writes += 3) {
    const context = await browser.newContext({ serviceWorkers: "block" });
    const [doomed, next] = [await context.newPage(), await context.newPage()];
    await storeOld({ page: doomed, url: app.url });
    await doomed.addInitScript((left) => {
      const ways = [
        [Storage, "setItem"],
        [Storage, "removeItem"],
        [IDBObjectStore, "put"],
        [IDBObjectStore, "delete"],
      ];
      for (const [{ prototype }, name] of ways) {
        const write = prototype[name];
        prototype[name] = function (...details) {
          if (this === sessionStorage || left-- > 0) return write.apply(this, details);
          window.hasDied = true;
          this.transaction?.abort();
        };
      }
    }, writes);
    await doomed.goto(app.url);
    await expect(doomed.locator("#tools")).toBeVisible();
    hasDied = await doomed.evaluate(() => window.hasDied);
    await doomed.close();
    await next.goto(app.url);
    await expect(next.locator("#board")).toHaveAttribute("data-board", "1 2 3/4 0 6/7 5 8");
    await expect(next.locator("#tools")).toBeVisible();
    expect(await contents(next), `after ${writes} writes`).toEqual(whole);
    await context.close();
  }
});

test("what an old tab stores later is taken in, and its reload shows its own game", async ({ app, page }) => {
  await storeOld(app);
  await app.open();
  const round = `${FOURTEEN}|ordered|link|unaided|5|1|U|||own|77|unwritten|first\n`;
  const later = OLD.game.replace("\n2\n", "\n3\n") + round;
  await page.evaluate((game) => localStorage.setItem("eight-puzzle:game", game), later);
  await app.more("Recent");
  await expect(app.dialog.getByRole("img", { name: "8 0 3/4 1 2/7 6 5" })).toBeVisible();

  await page.evaluate(
    (game) => sessionStorage.setItem("eight-puzzle:game", game),
    later.replace("|1|U|||own|77", "|2|UL|||own|77"),
  );
  await app.reload();
  await app.shows("0 8 3/4 1 2/7 6 5");
  expect(await countOf(page, "game")).toBe(6);
});

test("a game that is deleted stays deleted when an old tab stores it again", async ({ app, page }) => {
  await storeOld(app);
  await app.open();
  await app.more("Recent");
  await app.button("Delete").first().click();
  await expect(app.dialog).toContainText("is deleted");
  await page.evaluate((game) => localStorage.setItem("eight-puzzle:game", game), OLD.game);
  await app.reload();
  expect(await countOf(page, "game")).toBe(4);
});

test("an old log that won't open is said to be missing, and the bests wait for it", async ({ app, page }) => {
  await storeOld(app);
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (name, version) {
      return name.endsWith("records") && !sessionStorage.isMended ? JSON.parse("{") : open.call(this, name, version);
    };
  });
  await app.open();
  await app.shows("1 2 3/4 0 6/7 5 8");
  await app.more("Records");
  await expect(app.dialog.getByRole("alert")).toContainText("missing here");
  await app.download("Export");
  await expect(app.dialog.getByRole("status")).toContainText("is not in it");
  expect(await countOf(page, "best")).toBe(0);
  await page.evaluate(() => Object.assign(sessionStorage, { isMended: true }));
  await app.reload();
  expect([await countOf(page, "game"), await countOf(page, "best")]).toEqual([5, 1]);
});
