// The words that a win, the calendar and the records share.

import { say } from "../../../app/language.js";
import { parInFigures } from "../words.js";

/** @param {number} minutes */
export const timeLeft = (minutes) =>
  say(minutes < 60 ? "minutes" : "hoursAndMinutes", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });

/** @param {import("../../../engine/types.js").Rust.Par | null} par */
export const parInWords = (par) => (par ? say("ofPar", { par: parInFigures(par) }) : "");
