// A win: a short celebration, the score, and the offer of a review.

import { clock, join, say } from "../i18n.js";
import { button, row } from "../ui/controls.js";
import { byId, element, setText } from "../ui/dom.js";
import { later } from "../ui/later.js";
import { readBest, recordWin } from "./bests.js";
import { notify } from "./notice.js";
import { par, watchPar } from "./par.js";
import { isSameStart, view, watch } from "./session.js";

const heading = element("h2");
const score = element("p");
const best = element("p", { class: "quiet" });
const review = button(say("review"), async () => (await later(import("./review.js")))?.review());
const card = element("section", { id: "win", class: "card", hidden: true }, heading, score, best, row(review));

let isNewBest = false;
/** A review counts as help for the next try, not for the win before it. */
let wasHelped = false;
/** When the solver made the last move, its own card says all there is to say. */
let isSolversWin = false;

const headline = () => say("won", { n: view.moveCount, time: clock(view.milliseconds) });

const isProven = () => par !== null && (par.least === par.most || par.least === view.moveCount);

function againstPar() {
  if (!par) return "";
  if (!isProven()) return say("parRange", par);
  const over = view.moveCount - par.least;
  return over === 0 ? say("parMet") : say("parMissed", { par: par.least, over });
}

function render() {
  card.hidden = !view.isWon || isSolversWin;
  if (card.hidden) return;
  setText(heading, headline());
  setText(score, againstPar());
  const record = view.category && readBest(view.category);
  const bestWords = record ? say("best", { n: record.moves, time: clock(record.milliseconds) }) : "";
  setText(best, wasHelped ? say("helped") : join([isNewBest ? say("newBest") : "", bestWords]));
  review.hidden = !isProven();
}

export function startWin() {
  byId("results").append(card);
  watchPar(render);
  watch((now, before, actor) => {
    const hasJustWon = now.isWon && !before.isWon && isSameStart(now, before);
    if (hasJustWon || !now.isWon) isSolversWin = hasJustWon && actor === "solver";
    if (!before.isWon || !isSameStart(now, before)) wasHelped = now.isHelped;
    if (hasJustWon && actor === "player") {
      isNewBest =
        now.category !== null &&
        !now.isHelped &&
        recordWin(now.category, { moves: now.moveCount, milliseconds: now.milliseconds });
      notify(join([headline(), isNewBest ? say("newBest") : againstPar()], "\n"), "cheer");
    }
    if (hasJustWon || !now.isWon) byId("board").classList.toggle("won", hasJustWon);
    render();
  });
}
