// A win: its stars, its figures, and the ways on from it.

import { format, join } from "../../../app/language.js";
import { button, row } from "../../../ui/controls.js";
import { byId, element, setChildren, setText } from "../../../ui/dom.js";
import { fileAway } from "../records/log.js";
import { resultCard } from "../results.js";
import { hasJustWon } from "../session.js";
import { stars, starsInWords } from "../stars/stars.js";
import { kindName } from "../words.js";
import { throwConfetti } from "./confetti.js";
import { againstPar, averages, headline, standing } from "./lines.js";
import { share } from "./share.js";
import { say } from "./words.js";

/**
 * @param {import("../session.js").Session} session
 * @param {object} actions
 * @param {() => unknown} actions.review
 * @param {() => unknown} actions.openRecords
 * @param {() => Promise<import("../records/archive.js").Archive | undefined>} actions.archive
 */
export function startWin(session, actions) {
  const { notices, settings } = session.app;
  const { root, dock } = resultCard("win");
  const [earned, heading] = [element("span", { title: say("starsRule") }), element("h2")];
  const [score, newBest] = [element("span"), element("b", { class: "new-best" })];
  const note = element("span");
  const next = button(say("next"), goOn, "primary");
  const review = button(say("review"), actions.review);
  const offer = button("", takeOffer, "step-up");
  const records = button(say("records"), actions.openRecords, "link");
  dock.append(
    element("header", {}, earned, heading),
    element("p", {}, score, " ", newBest),
    element("p", { class: "quiet" }, note, " ", records),
    row(
      next,
      review,
      button(say("share"), () => share(session)),
    ),
    offer,
  );
  byId("results").append(root);
  /** @type {number | null | undefined} */
  let starsShown;
  /**
   * A speed-solver's averages, which take the place of the bests.
   * @type {import("../../../app/language.js").Words | null}
   */
  let mean = null;

  function goOn() {
    session.act((game) => game.next());
    if (session.view.isTimed) session.notify(say("backToYours"));
  }

  function takeOffer() {
    if (session.view.stepUp) session.act((game) => game.stepUp());
    else session.openDaily();
  }

  function draw() {
    const { view, today } = session;
    const { win, stepUp, day } = view;
    root.hidden = !win;
    // Drawing them again would cut their animation short.
    if (win?.stars !== starsShown) setChildren(earned, win?.stars ? stars(win.stars) : null);
    starsShown = win?.stars;
    if (!win) return;
    setText(heading, headline({ ...view, win }, settings));
    setText(score, againstPar({ ...view, win }));
    setText(note, standing({ ...view, win }, session, mean));
    setText(newBest, win.standing === "best" ? say("newBest") : "");
    review.hidden = win.overPar === null;
    offer.hidden = !stepUp && (day === null || day === today.day || today.isWon);
    setText(offer, stepUp ? say("stepUp", { kind: kindName(stepUp) }) : say("playToday"));
  }

  /** Only a speed-solver waits for the records. */
  async function keepRecord() {
    const { category, day } = session.view;
    if (settings.get("timer") !== "hundredths" || !category || day !== null) return fileAway(session.inbox);
    const summary = (await (await actions.archive())?.catchUp())?.summary(category);
    mean = summary && session.view.category === category ? averages(summary) : null;
    draw();
  }

  function celebrate() {
    const count = session.view.win?.stars;
    const sentence = (/** @type {unknown} */ words) => join([format(words), "."], "");
    const rest = [score, newBest, note].map((part) => part.textContent ?? "");
    notices.announce(join([sentence(heading.textContent), count ? sentence(starsInWords(count)) : "", ...rest]));
    throwConfetti(byId("board"), count ?? 1);
    if (document.activeElement?.matches("body, #board, #play button")) next.focus({ preventScroll: true });
  }

  session.watch((now, before) => {
    if (!now.win || now.start !== before.start) mean = null;
    draw();
    if (hasJustWon(now, before)) celebrate();
    if (now.win && (!before.win || now.start !== before.start)) keepRecord();
  });
  settings.watch(draw);
  if (session.view.win) keepRecord();
  if (byId("board").classList.contains("won")) celebrate();
}
