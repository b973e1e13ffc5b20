// Seeded random actions in every place, in three tabs, across midnights, reloads, crashes, imports and failing writes.
//
// ACTIONS and SEED change the run. RELOADS=0 keeps the same three pages throughout, so that a leak would add up.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { chooseAction } from "./random/actions.js";
import { Ledger } from "./random/ledger.js";
import { checkPlaces } from "./random/places.js";
import { checkScreens } from "./random/screens.js";
import { Tally } from "./random/tally.js";
import { User } from "./random/user.js";

const ACTIONS = Number(process.env.ACTIONS ?? 500);
const SEED = Number(process.env.SEED ?? 1);
const RELOADS = process.env.RELOADS !== "0";

/** Each part is a new browser with the next seed, as every page replays all that was ever done to the clock. */
const PART = RELOADS ? 5000 : ACTIONS;
const SPARE = 2000;

test.use({ viewport: { width: 480, height: 640 }, reducedMotion: "reduce" });

async function heapOf({ session }) {
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  console.log(usedSize, "bytes,", await session.send("Memory.getDOMCounters"));
  return usedSize;
}

for (let first = 0; first < ACTIONS; first += PART) {
  const [seed, count] = [SEED + first / PART, Math.min(PART, ACTIONS - first)];

  test(`screens match the state, nothing is lost and places keep apart, with seed ${seed}`, async ({ app }) => {
    test.setTimeout((count + SPARE) * 200);
    const user = await User.arrive(app, seed, RELOADS);
    const [ledger, tally, trail, heaps] = [new Ledger(), new Tally(), [], []];
    // Answers from the worker come when they will, so a seed may take longer to reach everything.
    for (let done = 1; done <= count || (done <= count + SPARE && tally.missed(RELOADS).length > 0); done++) {
      const { name, act } = chooseAction(user);
      const deed = { done, tab: user.tab.name, place: user.tab.look.showing, name };
      trail.push(deed);
      try {
        user.tab.before = user.tab.look;
        Object.assign(deed, await act(user));
        const { before, look } = user.tab;
        await checkScreens(user.tab, deed);
        checkPlaces(before, look, deed);
        ledger.check(user.tab, deed, await user.archive(user.tab));
        if (done % 500 === 0) await ledger.checkLists(user);
        assert.deepEqual(user.errors, []);
        tally.count(before, look, deed);
      } catch (error) {
        const [before, after] = [user.tab.before, user.tab.look].map((look) => ({ ...look, game: look.game }));
        const report = JSON.stringify({ trail, before, after }, null, 1);
        writeFileSync(test.info().outputPath("failure.json"), report);
        console.log(trail.slice(-10).map((deed) => JSON.stringify(deed)));
        throw error;
      }
      if (!RELOADS && done % 1000 === 0) heaps.push(await heapOf(user.tabs.find(({ name }) => name === "A")));
    }
    await ledger.checkLists(user);
    expect(ledger.size).toBeGreaterThan(10);
    if (process.env.ACTIONS) console.log(`Seed ${seed}:`, JSON.stringify(tally.counts));
    expect(tally.missed(RELOADS), "what the run never reached").toEqual([]);
    if (heaps.length > 2) expect(heaps.at(-1)).toBeLessThan(heaps[1] * 1.5);
  });
}
