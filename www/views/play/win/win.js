// A win: its stars, its figures, and the ways on from it.

import { format, join, say } from "../../../app/language.js";
import { button, row } from "../../../ui/controls.js";
import { byId, element, setChildren, setText } from "../../../ui/dom.js";
import { resultCard } from "../results.js";
import { hasJustWon } from "../session.js";
import { stars, starsInWords } from "../stars/stars.js";
import { kindName } from "../words.js";
import { throwConfetti } from "./confetti.js";
import { againstPar, averages, bests, headline, standing } from "./lines.js";
import { share } from "./share.js";

/** @import { Words } from "../../../app/language.js" */

/**
 * @param {import("../session.js").Session} session
 * @param {object} actions
 * @param {() => unknown} actions.review
 * @param {() => unknown} actions.openRecords
 * @param {() => Promise<import("../records/stored.js").StoredRecords | undefined>} actions.stored
 */
export function startWin(session, actions) {
  const { notices, settings } = session.app;
  const { root, dock } = resultCard("win");
  const [earned, heading] = [element("span", { title: say("starsRule") }), element("h2")];
  const [score, newBest] = [element("span"), element("b", { class: "new-best" })];
  const note = element("span");
  const next = button(say("next"), () => session.act((state) => state.shuffle()));
  const review = button(say("review"), actions.review);
  const offer = button("", () => otherWay()?.take(), "other-way");
  const records = button(say("records"), actions.openRecords, "link");
  dock.append(
    element("header", {}, earned, heading),
    element("p", {}, score, " ", newBest),
    element("p", { class: "quiet" }, note, " ", records),
    row(next, review, button(say("share"), shareWin)),
    offer,
  );
  byId("results").append(root);
  /** @type {number | null | undefined} */
  let starsShown;
  /**
   * How the win with this id stands among the records, once they have been read.
   * @type {{ id: string, bests: Words | null, isNewBest: boolean } | null}
   */
  let ranked = null;
  /** @type {Words | null} */
  let news = null;

  /** @returns {{ label: Words, take(): unknown } | null} The other way on that suits this win, if there is one. */
  function otherWay() {
    const { view, today } = session;
    if (view.canResume) return { label: say("resume"), take: () => session.act((state) => state.resume()) };
    if (view.stepUp)
      return {
        label: say("stepUp", { kind: kindName(view.stepUp) }),
        take: () => session.act((state) => state.stepUp()),
      };
    const awaitsToday = view.day !== null && view.day !== today.day && !today.isWon;
    return awaitsToday ? { label: say("playToday"), take: () => session.openDaily() } : null;
  }

  async function shareWin() {
    news = await share(session);
    if (news) notices.announce(news);
    draw();
  }

  function draw() {
    const { view } = session;
    const { win } = view;
    root.hidden = !win;
    // Drawing them again would cut their animation short.
    if (win?.stars !== starsShown) setChildren(earned, win?.stars ? stars(win.stars) : null);
    starsShown = win?.stars;
    if (!win) return;
    setText(heading, headline({ ...view, win }, settings));
    setText(score, againstPar({ ...view, win }));
    const rank = ranked?.id === view.id && win.standing === "unaided" ? ranked : null;
    setText(note, news ?? standing({ ...view, win }, session) ?? rank?.bests ?? "");
    setText(newBest, rank?.isNewBest ? say("newBest") : "");
    // The daily has its calendar.
    records.hidden = view.day !== null;
    review.hidden = win.overPar === null;
    const other = otherWay();
    offer.hidden = !other;
    setText(offer, other?.label ?? "");
    next.classList.toggle("primary", !view.canResume);
    offer.classList.toggle("primary", view.canResume);
  }

  /** @param {"won" | "reloaded" | "reopened"} how A best is news once, and not when the player comes back to it. */
  async function rank(how) {
    const { id } = session.view;
    const records = await (await actions.stored())?.catchUp();
    const ranking = records?.rank(id);
    if (!ranking) return;
    // A speed-solver's averages take the place of the bests.
    const summary = settings.isForSpeed && records?.summary(records.groupOf(id) ?? "");
    ranked = {
      id,
      bests: (summary && averages(summary)) || bests(ranking.best, settings),
      isNewBest: ranking.isNewBest && how !== "reopened",
    };
    draw();
    if (how === "won" && ranked.isNewBest && id === session.view.id) announce();
  }

  function announce() {
    const count = session.view.win?.stars;
    const sentence = (/** @type {unknown} */ words) => join([format(words), "."], "");
    const rest = [score, newBest, note].map((part) => part.textContent ?? "");
    notices.announce(join([sentence(heading.textContent), count ? sentence(starsInWords(count)) : "", ...rest]));
  }

  function celebrate() {
    announce();
    session.app.protect();
    throwConfetti(byId("board"), session.view.win?.stars ?? 1);
    if (document.activeElement?.matches("body, #board, #play button"))
      (session.view.canResume ? offer : next).focus({ preventScroll: true });
  }

  session.watch((now, before) => {
    if (!now.win || now.id !== before.id) [ranked, news] = [null, null];
    draw();
    if (hasJustWon(now, before)) celebrate();
    if (now.win && (!before.win || now.id !== before.id)) rank(hasJustWon(now, before) ? "won" : "reopened");
  });
  settings.watch(draw);
  if (session.view.win) rank(byId("board").classList.contains("won") ? "won" : "reloaded");
  // So that they are there by the end of the game. A first visit has better uses for its link.
  else if (navigator.serviceWorker?.controller || settings.isForSpeed)
    actions.stored().then((stored) => stored?.catchUp());
  if (byId("board").classList.contains("won")) celebrate();
}
