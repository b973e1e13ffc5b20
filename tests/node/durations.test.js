// How a search's time reads. The page's tests can't pin this, as their times are the machine's.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { loadWordsIn } from "../../www/app/language.js";
import { duration } from "../../www/ui/searches.js";

test("a time keeps the digits that mean something, and a tiny one is given as a bound", async () => {
  globalThis.document = { documentElement: { lang: "en" } };
  globalThis.fetch = async (url) => new Response(readFileSync(url));
  await loadWordsIn("en", "controls");
  const times = [0, 0.00099, 0.001, 0.00114, 0.0126, 0.1234, 1, 12.345].map((seconds) => duration(seconds)());
  assert.deepEqual(times, ["<\u00a01 ms", "<\u00a01 ms", "1 ms", "1.1 ms", "13 ms", "123 ms", "1 s", "12.35 s"]);
});
