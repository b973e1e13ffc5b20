// One month of daily puzzles, as a table of weeks from Monday.

import { join, say } from "../../../app/language.js";
import { element } from "../../../ui/dom.js";
import { dailyName, dateOf, MS_A_DAY } from "../days.js";
import { stars, starsInWords } from "../stars/stars.js";

/**
 * @typedef {{ first: number, last: number }} Month
 * @typedef {{ isToday: boolean, isOnTime: boolean, earned: number | undefined, onclick: (() => void) | null }} Day
 */

/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

/**
 * @param {number} day
 * @returns {Month}
 */
export function monthOf(day) {
  const date = new Date(day * MS_A_DAY);
  const start = (/** @type {number} */ ahead) => Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + ahead) / MS_A_DAY;
  return { first: start(0), last: start(1) - 1 };
}

/**
 * @param {number} day
 * @param {number} date Its number in the month.
 * @param {Day} state
 */
function dayButton(day, date, { isToday, isOnTime, earned, onclick }) {
  const won = isOnTime ? say("wonOnTime") : earned ? say("wonLate") : "";
  const label = join(
    [dateOf(day, { dateStyle: "long" }), onclick ? dailyName(day) : "", won, earned ? starsInWords(earned) : ""],
    ", ",
  );
  const attributes = {
    value: day,
    "data-key": day,
    class: isOnTime && "on-time",
    "aria-label": label,
    "aria-current": isToday && "date",
  };
  return element(
    "button",
    { ...attributes, title: label, ...(onclick ? { onclick } : { disabled: true }) },
    element("span", {}, date),
    earned && stars(earned),
  );
}

/**
 * @param {Month} month
 * @param {(day: number) => Day} describe
 */
export function monthTable({ first, last }, describe) {
  const monday = first - ((new Date(first * MS_A_DAY).getUTCDay() + 6) % 7);
  /** @type {<T>(start: number, cell: (day: number) => T) => T[]} */
  const week = (start, cell) => Array.from({ length: 7 }, (_, place) => cell(start + place));
  const heading = (/** @type {number} */ day) =>
    element("th", { scope: "col", abbr: dateOf(day, { weekday: "long" }) }, dateOf(day, { weekday: "narrow" }));
  const cell = (/** @type {number} */ day) =>
    element("td", {}, day >= first && day <= last && dayButton(day, day - first + 1, describe(day)));
  // Always six, so that the buttons for other months stay under the finger.
  const weeks = Array.from({ length: 6 }, (_, row) => element("tr", {}, ...week(monday + 7 * row, cell)));
  const head = element("thead", {}, element("tr", {}, ...week(monday, heading)));
  const table = element("table", { onkeydown: moveFocus }, head, element("tbody", {}, ...weeks));
  return element("div", { class: "month-tray" }, table);
}

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  const [step, from] = [STEPS[event.key], /** @type {HTMLButtonElement} */ (event.target)];
  if (!step) return;
  event.preventDefault();
  const wanted = /** @type {"button"} */ (`[value="${Number(from.value) + step}"]`);
  from.closest("table")?.querySelector(wanted)?.focus();
}
