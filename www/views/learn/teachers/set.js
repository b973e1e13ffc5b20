// A problem set. Its seed gives the same boards again, so only what was asked for is stored.

import { say } from "../../../app/language.js";
import { Work } from "../../../app/store/work.js";
import { EXPOSED, LIMITS } from "../../../engine/catalogue.js";

/**
 * @import { Entry, Store } from "../../../app/store/store.js"
 * @import { Rust } from "../../../engine/types.js"
 * @typedef {{ distance: string, count: string, seed: string, goal: string, expose: string | null }} SetForm As it was typed.
 * @typedef {{ distance: number, count: number, seed: number, goal: Rust.Goal, expose?: string | null }} Problems
 * @typedef {{ problems: Problems, key: Rust.Key, isStopped: boolean }} MadeSet
 */

/** The largest that fits any of Rust's whole-number fields. */
const MOST = 2 ** 32 - 1;

export const RANGES = { distance: [0, MOST], count: [1, LIMITS.problems], seed: [0, MOST] };

/**
 * @param {Entry} fields Those of a link or a stored set. Any may be missing.
 * @returns {SetForm}
 */
export const formIn = ({
  distance = 12,
  count = 30,
  seed = Math.floor(Math.random() * 10_000),
  goal = "ordered",
  expose,
}) => ({
  distance: String(distance),
  count: String(count),
  seed: String(seed),
  goal: String(goal),
  expose: EXPOSED.find((name) => name === expose) ?? null,
});

/** @type {(one: Entry, other: Entry) => boolean} */
export const isSameSet = (one, other) =>
  ["distance", "count", "seed", "goal", "expose"].every(
    (name) => String(one[name] ?? "") === String(other[name] ?? ""),
  );

/**
 * Null if a number is out of its range, as one in a link may be.
 * @param {import("../../../engine/types.js").Library} library
 * @param {SetForm} form
 * @returns {Problems | null}
 */
export function problemsIn(library, { goal, expose, ...typed }) {
  const fits = Object.entries(RANGES).every(([name, [min, max]]) => {
    const number = Number(Reflect.get(typed, name) || Number.NaN);
    return Number.isInteger(number) && number >= min && number <= max;
  });
  return fits
    ? { distance: +typed.distance, count: +typed.count, seed: +typed.seed, goal: library.readGoal(goal), expose }
    : null;
}

/**
 * Null if it was stopped before its first board.
 * @param {import("../../../engine/client.js").Slot} slot
 * @param {Problems} problems
 * @param {(progress: import("../../../app/language.js").Words) => void} tell
 * @returns {Promise<MadeSet | null>}
 */
export async function makeSet(slot, problems, tell) {
  tell(say("makingSet"));
  const { output, failure, isStopped } = await slot
    .start({ kind: "problems", ...problems })
    .run(({ done, total }) => tell(say("madeOf", { n: done, total })));
  if (failure) throw failure;
  return output?.answers.length ? { problems, key: output, isStopped } : null;
}

/** @type {(store: Store, set: Entry) => boolean} */
export const isKept = (store, set) => store.names("problems/").some((name) => isSameSet(store.get(name), set));

/**
 * One that was made before is not stored twice.
 * @param {Store} store
 * @param {Problems} problems
 */
export function keepSet(store, problems) {
  if (!isKept(store, problems)) new Work(store, "problems").save(problems);
}

/** @param {Entry} set Gives what its boards expose, in words, if they were chosen for that. */
export function exposedIn({ expose }) {
  const name = EXPOSED.find((name) => name === expose);
  return name ? say("exposes", { mistake: say(`expose-${name}`) }) : "";
}
