// Keeps the lessons' progress and the store in step. Each lesson stays as far as any tab has taken it.

import { whyRefused } from "../../app/errors.js";

/**
 * @param {import("../../app/router.js").App} app
 * @param {import("../../engine/types.js").Lessons} lessons
 */
export function keepProgress({ store, notices }, lessons) {
  /** @type {string | null} */
  let seen = null;

  /** @param {() => void} reading */
  function attempt(reading) {
    const why = whyRefused(reading);
    if (why) notices.unreadable(why);
  }

  function catchUp() {
    const text = store.read("progress");
    if (text !== null && text !== seen) attempt(() => lessons.merge(text));
    seen = text;
  }

  function save() {
    if (!store.remember("progress", lessons.save())) notices.notKept();
    seen = store.read("progress");
  }

  const first = store.read("progress", "sessionStorage") ?? store.read("progress");
  if (first !== null) attempt(() => lessons.load(first));
  catchUp();
  // So that a reload opens the same lesson.
  if (first !== null) store.put("progress", lessons.save(), "sessionStorage");
  return { catchUp, save };
}
