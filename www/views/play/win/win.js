// A win: its stars, its figures, and the ways on from it.

import { join, say } from "../../../app/language.js";
import { button, iconButton, row } from "../../../ui/controls.js";
import { byId, element } from "../../../ui/dom.js";
import { createView } from "../../../ui/patch.js";
import { dock, resultCard } from "../results.js";
import { hasJustWon } from "../session.js";
import { stars, starsInWords } from "../stars/stars.js";
import { kindName } from "../words.js";
import { throwConfetti } from "./confetti.js";
import { againstPar, averages, bests, headline, standing } from "./lines.js";
import { share } from "./share.js";

/**
 * @import { Words } from "../../../app/language.js"
 * @import { Session } from "../session.js"
 * @typedef {object} State What is known of the win that is showing, beside the game itself.
 * @property {{ bests: Words, isNewBest: boolean } | null} rank How it stands among the records, once they are read.
 * @property {Words | null} news
 * @property {boolean} isAlone Whether a phone leaves out the game's own buttons.
 */

/** @type {State} */
const FRESH = { rank: null, news: null, isAlone: true };

/**
 * The other way on that suits this win, if there is one.
 * @param {Session} session
 */
function otherWay(session) {
  const { view, today } = session;
  /** @type {(label: Words, take: () => unknown, kind?: string) => HTMLElement} */
  const offer = (label, take, kind = "") => button(label, take, `other-way ${kind}`);
  if (view.canResume) return offer(say("resume"), () => session.act((state) => state.resume()), "primary");
  if (view.stepUp)
    return offer(say("stepUp", { kind: kindName(view.stepUp) }), () => session.act((state) => state.stepUp()));
  const awaitsToday = view.day !== null && view.day !== today.day && !today.isWon;
  return awaitsToday && offer(say("playToday"), () => session.openDaily());
}

/**
 * @param {Session} session
 * @param {State} state
 */
function wordsFor(session, { rank, news }) {
  const { win } = session.view;
  if (!win) return null;
  const won = { ...session.view, win };
  const counted = win.standing === "unaided" ? rank : null;
  return {
    win,
    heading: headline(won, session.app.settings),
    score: againstPar(won),
    newBest: counted?.isNewBest ? say("newBest") : "",
    note: news ?? standing(won, session) ?? counted?.bests ?? "",
  };
}

/**
 * @param {Session} session
 * @param {Record<"shuffle" | "review", () => unknown>} actions
 * @param {() => Promise<import("../records/stored.js").StoredRecords | undefined>} stored
 */
export function startWin(session, actions, stored) {
  const { notices, settings } = session.app;
  const card = createView(byId("won"), FRESH, render);

  /** @param {State} state */
  function render(state) {
    const words = wordsFor(session, state);
    if (!words) return [];
    const { win, heading, score, newBest, note } = words;
    const reveal = iconButton("more", say("allButtons"), () => card.update({ isAlone: false }));
    return [
      resultCard(
        "win",
        dock(
          element(
            "header",
            {},
            element("span", { title: say("starsRule") }, win.stars && stars(win.stars)),
            element("h2", {}, heading),
          ),
          element("p", {}, score, " ", newBest && element("b", { class: "new-best" }, newBest)),
          element("p", { class: "quiet" }, note),
          row(
            button(say("next"), actions.shuffle, session.view.canResume ? "" : "primary"),
            button(say("share"), shareWin),
            win.overPar !== null && button(say("review"), actions.review),
            state.isAlone && element("span", { class: "reveal" }, reveal),
          ),
          otherWay(session),
        ),
      ),
    ];
  }

  async function shareWin() {
    const news = await share(session);
    if (news) notices.announce(news);
    card.update({ news });
  }

  /** @param {"won" | "reloaded" | "reopened"} how A best is news once, and not when the player comes back to it. */
  async function findRank(how) {
    const { id } = session.view;
    const records = await (await stored())?.catchUp();
    const ranking = records?.rank(id);
    if (!ranking || id !== session.view.id) return;
    // A speed-solver's averages take the place of the bests.
    const summary = settings.isForSpeed && records?.summary(records.groupOf(id) ?? "");
    const isNewBest = ranking.isNewBest && how !== "reopened";
    card.update({ rank: { bests: (summary && averages(summary)) || bests(ranking.best, settings), isNewBest } });
    if (how === "won" && isNewBest) announce();
  }

  function announce() {
    const words = wordsFor(session, card.state);
    if (!words) return;
    const { win, heading, score, newBest, note } = words;
    notices.announce(join([heading, win.stars ? starsInWords(win.stars) : "", join([score, newBest, note])], ". "));
  }

  function celebrate() {
    announce();
    session.app.protect();
    throwConfetti(byId("board"), session.view.win?.stars ?? 1);
    // The card may arrive after the player has opened the menu, which closes if the focus leaves it.
    if (byId("menu").hidden && document.activeElement?.matches("body, #board, #play button"))
      /** @type {HTMLElement | null} */ (document.querySelector("#win .primary"))?.focus({ preventScroll: true });
  }

  session.watch((now, before) => {
    const isAnother = !now.win || !before.win || now.id !== before.id;
    card.update(isAnother ? FRESH : {});
    if (hasJustWon(now, before)) celebrate();
    if (now.win && isAnother) findRank(hasJustWon(now, before) ? "won" : "reopened");
  });
  settings.watch(() => card.update());
  // The game may have been won while this loaded.
  const isFresh = byId("board").classList.contains("won");
  if (session.view.win) findRank(isFresh ? "won" : "reloaded");
  // So that they are there by the end of the game. A first visit has better uses for its link.
  else if (navigator.serviceWorker?.controller || settings.isForSpeed) stored().then((records) => records?.catchUp());
  if (isFresh) celebrate();
}
