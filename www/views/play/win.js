// A win: a short celebration, the score, and the offer of a review.

import { join } from "../../app/language.js";
import { clock } from "../../app/words.js";
import { button, row } from "../../ui/controls.js";
import { byId, element, setText } from "../../ui/dom.js";
import { readBest } from "./bests.js";
import { resultCard } from "./results.js";
import { isSameStart } from "./session.js";
import { say } from "./words.js";

/** @typedef {import("../../engine/types.js").Rust.View & { win: {} }} Won */

/** @param {Won} view */
const headline = ({ win, moveCount: n, milliseconds }) =>
  win.standing === "replayed" ? say("wonAgain", { n }) : say("won", { n, time: clock(milliseconds) });

/** @param {Won} view */
function againstPar({ win: { overPar: over }, par }) {
  if (!par) return "";
  if (over === null) return say("parRange", par);
  return over === 0 ? say("parMet") : say("parMissed", { par: par.most, over });
}

/** @param {Won} view */
function againstBest({ win: { standing }, category }) {
  if (standing === "helped" || standing === "replayed") return say(standing);
  const best = category && readBest(category);
  const bests = best ? say("best", { n: best.moves, time: clock(best.milliseconds) }) : "";
  return join([standing === "best" ? say("newBest") : "", bests]);
}

/**
 * @param {import("./session.js").Session} session
 * @param {{ review(): unknown, copyLink(): unknown }} actions
 */
export function startWin(session, actions) {
  const { root, dock } = resultCard("win");
  const [heading, score, best] = [element("h2"), element("p"), element("p", { class: "quiet" })];
  const review = button(say("review"), actions.review);
  dock.append(element("div", {}, heading, score, best), row(review, button(say("copyLink"), actions.copyLink)));
  byId("results").append(root);

  session.watch((now, before) => {
    const { win } = now;
    root.hidden = !win;
    const hasJustWon = win !== null && !before.win && isSameStart(now, before);
    if (hasJustWon || !win) byId("board").classList.toggle("won", hasJustWon);
    if (!win) return;
    const [title, par, bests] = [headline, againstPar, againstBest].map((word) => word({ ...now, win }));
    setText(heading, title);
    setText(score, par);
    setText(best, bests);
    review.hidden = win.overPar === null;
    if (hasJustWon) session.app.notices.announce(join([title, join([par, bests])], ". "));
  });
}
