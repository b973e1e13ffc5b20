// What there is to say about a win.

import { join, say } from "../../../app/language.js";
import { clock } from "../../../app/words.js";
import { dailyName } from "../days.js";
import { timeLeft } from "../stars/words.js";
import { timeAsChosen } from "../timer.js";

/**
 * @import { Rust } from "../../../engine/types.js"
 * @import { Session } from "../session.js"
 * @typedef {Rust.View & { win: {} }} Won
 */

/**
 * @param {Won} view
 * @param {import("../../../app/settings.js").Settings} settings
 */
export const headline = ({ win, moveCount: n, milliseconds }, settings) =>
  win.standing === "replayed" ? say("wonAgain", { n }) : say("won", { n, time: timeAsChosen(settings, milliseconds) });

/** @param {Won} view */
export function againstPar({ win: { overPar: over }, par }) {
  if (!par) return "";
  if (over === null) return say("parRange", par);
  return over === 0 ? say("parMet") : say("parMissed", { par: par.most, over });
}

/**
 * @param {number} day
 * @param {Session} session
 */
function ofDaily(day, { today, state }) {
  const streak = say("streakOf", { n: today.streak });
  if (day === today.day)
    return join([today.isWon ? streak : say("clockSetBack"), say("nextIn", { time: timeLeft(today.minutesLeft) })]);
  if (!state.wasWonOn(day)) return say("late", { name: dailyName(day) });
  return join([say("wasDaily", { name: dailyName(day) }), today.streak > 0 ? streak : ""]);
}

/**
 * What it counts for, unless that is for the records to say.
 * @param {Won} view
 * @param {Session} session
 */
export function standing({ win: { standing }, day }, session) {
  const caveat = standing === "unaided" ? null : say(standing);
  return day === null ? caveat : join([ofDaily(day, session), caveat ?? ""]);
}

/**
 * @param {Rust.Best} best
 * @param {import("../../../app/settings.js").Settings} settings
 */
export const bests = ({ moves, milliseconds }, settings) =>
  say("best", { n: moves, time: timeAsChosen(settings, milliseconds ?? 0) });

/** @param {Rust.Summary} summary */
export function averages({ averages }) {
  const known = averages.flatMap(({ of, latest }, place) => {
    if (!latest) return [];
    const time = latest.milliseconds === null ? say("noTime") : clock(latest.milliseconds, 2);
    return say(place === 0 ? "average" : "andAverage", { of, time });
  });
  return known.length > 0 ? join(known, " · ") : null;
}
