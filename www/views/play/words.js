// How a kind of game and its par are worded.

import { join, say } from "../../app/language.js";
import { goalName } from "../../app/words.js";
import { LEVELS } from "../../engine/catalogue.js";

/** @param {string} level A level's name, or a distance. */
export function levelName(level) {
  const name = LEVELS.find((name) => name === level);
  return name ? say(name) : say("exactly", { n: Number(level) });
}

/** @param {{ width: number, height: number, level: string | null, goal?: string }} kind */
export const kindName = ({ width, height, level, goal = "ordered" }) =>
  join([`${width}×${height}`, level ? levelName(level) : "", goal === "ordered" ? "" : goalName(goal)], " · ");

/** @param {import("../../engine/types.js").Rust.Par} par */
export const parInFigures = ({ least, most }) => (least === most ? most : `${least}–${most}`);
