// Every language has every text, with the same values. tsc checks that each key used exists.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { LANGUAGES } from "../../www/words/languages.js";

const values = (text) => [...new Set([...text.matchAll(/\{(\w+)/g)].map((match) => match[1]))].sort();
const read = (language, file) => JSON.parse(readFileSync(`www/words/${language}/${file}`, "utf8"));
const files = readdirSync("www/words/en");
/** Rust has the English of these. */
const OF_RUST = ["errors.json", "findings.json"];
const others = Object.keys(LANGUAGES).filter((language) => language !== "en");

test("the languages that are listed are those that have a folder", () => {
  const folders = readdirSync("www/words").filter((name) => !name.includes("."));
  assert.deepEqual(folders.sort(), Object.keys(LANGUAGES).sort());
});

test("no language lacks a file, a key or a value", () => {
  assert.ok(files.length >= 5 && others.length > 0);
  for (const language of others) {
    assert.deepEqual(readdirSync(`www/words/${language}`).sort(), [...files, ...OF_RUST].sort());
    for (const file of files) {
      const [english, other] = [read("en", file), read(language, file)];
      assert.deepEqual(Object.keys(other).sort(), Object.keys(english).sort(), `${language}/${file}`);
      for (const [key, text] of Object.entries(other)) {
        assert.ok(text, `${language}/${file}: ${key}`);
        assert.deepEqual(values(text), values(english[key]), `${language}/${file}: ${key}`);
      }
    }
  }
});

test("no key is in two files, where the later to load would win", () => {
  const keys = [...files, ...OF_RUST].flatMap((file) => Object.keys(read(others[0], file)));
  assert.deepEqual(
    keys.filter((key, place) => keys.indexOf(key) !== place),
    [],
  );
});

test("the blank is never called a gap", () => {
  for (const file of files) assert.doesNotMatch(Object.values(read("en", file)).join("\n"), /\bgaps?\b/i, file);
});

test("each of Rust's errors is translated, and uses only its values", () => {
  const types = readFileSync("src/generated.d.ts", "utf8");
  const causes = [...types.matchAll(/"reason": "(\w+)"([^}]*)/g)];
  const reasons = [...causes.map(([, reason]) => reason), "WorkerDied", "WorkerNotLoaded"];
  for (const language of others) {
    const errors = read(language, "errors.json");
    assert.deepEqual(Object.keys(errors).sort(), reasons.sort());
    for (const [, reason, fields] of causes)
      for (const value of values(errors[reason])) assert.match(fields, new RegExp(`\\b${value}:`), reason);
  }
});

test("each part of a finding is translated, and uses only its values", () => {
  const types = readFileSync("src/generated.d.ts", "utf8");
  const named = (type) => types.match(new RegExp(`type ${type} = (.*);`))[1].match(/[a-z-]+/g);
  // The page has its own words for a wrong step, whose boards it draws.
  const seen = [...types.matchAll(/"seen": "(\w+)"([^}]*)/g)].filter(([, , fields]) => !fields.includes("best:"));
  const advised = readFileSync("crates/diagnosis/src/finding.rs", "utf8").match(/detailed_message =/g).length;
  const keys = [
    ...seen.map(([, name]) => `seen${name}`),
    ...Object.entries({ title: "Mistake", ties: "TieBreak", counting: "Counting", duplicates: "Duplicates" }).flatMap(
      ([start, type]) => named(type).map((name) => `${start}-${name}`),
    ),
  ];
  for (const language of others) {
    const texts = read(language, "findings.json");
    const advice = Object.keys(texts).filter((key) => key.replace("advice-", "title-") !== key);
    assert.equal(advice.length, advised);
    assert.deepEqual(Object.keys(texts).sort(), [...keys, ...advice].sort());
    for (const [, name, fields] of seen)
      for (const value of values(texts[`seen${name}`])) assert.match(fields, new RegExp(`\\b${value}:`), name);
  }
});
