// The words that a win, the calendar and the records share.

import { vocabulary } from "../../../app/language.js";
import { WORDS as PLAY, parInFigures } from "../words.js";

export const WORDS = {
  ...PLAY,
  stars: ["{n} of 3 stars", "{n} จาก 3 ดาว"],
  starsRule: [
    "Three stars are up to a quarter over par, and two up to twice par.",
    "สามดาวคือเกินพาร์ไม่เกินหนึ่งในสี่ และสองดาวคือไม่เกินสองเท่าของพาร์",
  ],
  hoursAndMinutes: ["{hours} h {minutes} min", "{hours} ชม. {minutes} นาที"],
  minutes: ["{minutes} min", "{minutes} นาที"],
  ofPar: ["par {par}", "พาร์ {par}"],
  averageOf: ["Average of {of}", "ค่าเฉลี่ย {of} เกม"],
  noTime: ["DNF", "DNF"],
};

export const say = vocabulary(WORDS);

/** @param {number} minutes */
export const timeLeft = (minutes) =>
  say(minutes < 60 ? "minutes" : "hoursAndMinutes", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });

/** @param {import("../../../engine/types.js").Rust.Par | null} par */
export const parInWords = (par) => (par ? say("ofPar", { par: parInFigures(par) }) : "");
