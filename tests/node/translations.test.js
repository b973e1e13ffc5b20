// Every text has its Thai, with the same values. tsc checks that each key used exists,
// and that each error in Rust has a Thai text.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { THAI } from "../../www/app/errors.js";

const values = (text) => [...new Set([...text.matchAll(/\{(\w+)/g)].map((match) => match[1]))].sort();
const tables = readdirSync("www", { recursive: true }).filter((path) => basename(path) === "words.js");

test("each English text has a Thai one with the same values", async () => {
  assert.ok(tables.length >= 5);
  for (const path of tables) {
    for (const [key, texts] of Object.entries((await import(`../../www/${path}`)).WORDS)) {
      assert.equal(texts.filter(Boolean).length, 2, `${path}: ${key}`);
      assert.deepEqual(values(texts[1]), values(texts[0]), `${path}: ${key}`);
    }
  }
});

test("each error's Thai uses only its values", () => {
  const types = readFileSync("src/generated.d.ts", "utf8");
  const causes = [...types.matchAll(/"reason": "(\w+)"([^}]*)/g)];
  const reasons = [...causes.map(([, reason]) => reason), "WorkerDied", "WorkerNotLoaded"];
  assert.deepEqual(reasons.sort(), Object.keys(THAI).sort());
  for (const [, reason, fields] of causes) {
    for (const value of values(THAI[reason])) assert.match(fields, new RegExp(`\\b${value}:`), reason);
  }
});
