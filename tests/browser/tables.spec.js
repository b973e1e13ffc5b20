// The cap on the tables that the browser keeps.

import { expect, FIFTEEN, holdClock, link, prepareWorker, test, waitForTables } from "./fixtures.js";

const TABLE = "4x4-15-77.v1.pdb";

/** Stores tables of so many MiB, as the newest. Returns all the keys. */
const stored = (page, tables = {}) =>
  page.evaluate(async (tables) => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await result(indexedDB.open("eight-puzzle"));
    const store = database.transaction("tables", "readwrite").objectStore("tables");
    const uses = (await result(store.get("uses"))) ?? new Map();
    for (const [name, mebibytes] of Object.entries(tables)) {
      // A recorded size is believed, so those tables can be empty.
      store.put(new Uint8Array(0), name);
      store.put(uses.set(name, mebibytes << 20), "uses");
    }
    const keys = store.getAllKeys();
    // A reload could undo a transaction that is still open.
    await new Promise((resolve) => store.transaction.addEventListener("complete", resolve));
    return keys.result;
  }, tables);

test("the least recently used tables go, and a load counts as use", async ({ app, page }) => {
  await holdClock(page);
  await waitForTables(page);
  await app.open(link(FIFTEEN));
  await expect(page.locator("#par")).toHaveText("57");
  await expect.poll(() => stored(page)).toEqual([TABLE, "4x4-15-7700.v1.pdb", "uses"]);

  await stored(page, { old: 100, new: 200 });
  // Par is saved only with the next change to the game, so it is searched for again.
  await app.reload();
  // `TABLE` was the oldest, and is the first to be loaded.
  await expect.poll(() => stored(page)).toEqual([TABLE, "new", "uses"]);
});

test("a store too slow to wait for still keeps the tables", async ({ app, page }) => {
  await prepareWorker(page, () => Object.assign(self, { setTimeout: (end) => end() }));
  await app.open(link(FIFTEEN));
  await expect(page.locator("#par")).toHaveText("57");
  await expect.poll(() => stored(page)).toEqual([TABLE, "4x4-15-7700.v1.pdb", "uses"]);
});
