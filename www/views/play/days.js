// The names of the daily puzzle's days, which are counted from 1 January 1970.

import { inWords, join, say } from "../../app/language.js";
import { linkTo } from "../../app/link.js";
import { dailyNumber, layout } from "../../engine/game.js";
import { kindName } from "./words.js";

export const MS_A_DAY = 86_400_000;

/**
 * @param {number} day
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export const dateOf = (day, parts = { dateStyle: "medium" }) => inWords(day * MS_A_DAY, { ...parts, timeZone: "UTC" });

/** @param {number} day */
export function dailyName(day) {
  const number = dailyNumber(day);
  return number ? say("dailyNumber", { number: String(number) }) : say("daily");
}

/**
 * A link to a board, with its number if it is a daily puzzle.
 * @param {import("../../engine/types.js").Rust.View} view
 * @param {string} board
 */
export const linkToBoard = ({ day, position: { goal } }, board) =>
  linkTo({ board, goal, daily: (day !== null && dailyNumber(day)) || null });

/**
 * A daily puzzle by its number and date, and any other game by its kind.
 * @param {{ board: string, day: number | null, level: string | null, goal: string }} game
 */
export const gameName = ({ board, day, level, goal }) =>
  day === null ? kindName({ ...layout(board), level, goal }) : join([dailyName(day), dateOf(day)], " · ");
