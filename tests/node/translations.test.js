// Every text and every error has its Thai, with the same values. tsc checks that each key used exists.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import en from "../../www/text/en.js";
import learnEn from "../../www/text/learn-en.js";
import learnTh from "../../www/text/learn-th.js";
import th from "../../www/text/th.js";

const values = (text) => [...new Set([...text.matchAll(/\{(\w+)/g)].map((match) => match[1]))].sort();
const isError = (key) => key.startsWith("error");

test("each English text has a Thai one with the same values", () => {
  for (const [english, thai] of [
    [en, th],
    [learnEn, learnTh],
  ]) {
    assert.deepEqual(
      Object.keys(thai).filter((key) => !isError(key)),
      Object.keys(english),
    );
    for (const key of Object.keys(english)) assert.deepEqual(values(thai[key]), values(english[key]), key);
  }
  assert.deepEqual(
    Object.keys(learnEn).filter((key) => key in en),
    [],
  );
});

test("each error in Rust has a Thai text that uses only its values", () => {
  const causes = readFileSync("src/error.rs", "utf8").match(/pub enum Cause \{(.*?)\n\}/s)[1];
  const variants = [...causes.matchAll(/^ {4}([A-Z]\w+)(.*)/gm)].map(([, name, fields]) => [`error${name}`, fields]);
  assert.deepEqual(Object.keys(th).filter(isError).sort(), [...variants.map(([key]) => key), "errorWorkerDied"].sort());
  for (const [key, fields] of variants) {
    for (const value of values(th[key])) assert.match(fields, new RegExp(`\\b${value}:`), key);
  }
});
