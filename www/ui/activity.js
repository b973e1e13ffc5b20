// The line that shows a job at work, with its Stop button.

import { join, say } from "../app/language.js";
import { button } from "./controls.js";
import { element } from "./dom.js";

/**
 * "58 moves found, at least 52, still searching".
 * @param {import("../engine/types.js").Rust.SearchProgress} progress
 * @param {boolean} [countsPushes]
 */
export function progressInWords({ cost: n, lowerBound: least, expanded, seconds }, countsPushes = false) {
  const none = countsPushes ? "searching" : "noneSoFar";
  const some = countsPushes ? "pushesFoundSoFar" : "foundSoFar";
  const found = say(n === null ? none : some, { n, least });
  return join([found, say("nodeRate", { n: Math.round(expanded / Math.max(seconds, 0.001)) })], " · ");
}

/**
 * @param {import("../app/language.js").Words} words
 * @param {() => void} stop
 */
export const activityLine = (words, stop) =>
  element("div", { class: "activity" }, element("p", { class: "quiet" }, words), button(say("stop"), stop));
