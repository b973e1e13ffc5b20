// Play's first screen. index.html has a copy of its outline, which shows before any script has come.

import { say } from "../../../app/language.js";
import { goalName } from "../../../app/words.js";
import { button } from "../../../ui/controls.js";
import { byId, element } from "../../../ui/dom.js";
import { createView, kept } from "../../../ui/patch.js";
import { dailyName, dateOf } from "../days.js";
import { hasJustWon, isSameStart } from "../session.js";
import { createTimer } from "../timer.js";
import { mainButtons, otherButtons } from "./buttons.js";
import { chips, score } from "./score.js";
import { goalAndMoves, thisVisit, todaysPuzzle } from "./sides.js";
import { warning } from "./warning.js";

/**
 * @import { Rust } from "../../../engine/types.js"
 * @import { Actions } from "../actions.js"
 * @import { Session } from "../session.js"
 * @typedef {object} Screen What the screen knows beside the game.
 * @property {boolean} isMenuOpen
 * @property {boolean} offersLessons Once they are offered, the offer stays for that board.
 * @property {Rust.View[]} wins Those since the page was opened, the latest first.
 */

/**
 * What the line under the board says when there is no news.
 * @param {Session} session
 */
function help({ view: { day, position, start, isPaused, isSolved }, today, app }) {
  if (isPaused) return say("paused");
  if (day !== null)
    return say(day === today.day ? "dailyOpened" : "dailyOf", { date: dateOf(day), name: dailyName(day) });
  if (position.goal !== "ordered") return say("goalIs", { goal: goalName(position.goal) });
  if (isSolved && start === position.goalBoard) return say("invite");
  if (matchMedia("(hover: none)").matches) return say("touchHelp");
  return say(app.settings.get("keysMove") === "tile" ? "keyHelpTile" : "keyHelpBlank");
}

/**
 * @param {Session} session
 * @param {boolean} offersLessons
 */
const noticeLine = (session, offersLessons) =>
  element(
    "div",
    { class: "notice" },
    element("p", { id: "notice", role: "status", class: session.notice.tone }, session.notice.words),
    offersLessons
      ? element("a", { id: "stuck", href: "#view=lessons" }, say("stuck"))
      : element("p", { id: "key-help" }, help(session)),
  );

/**
 * @param {Session} session
 * @param {Actions} actions
 */
export function startScreen(session, actions) {
  const { notices, settings } = session.app;
  const [board, panels, timer] = [byId("board"), byId("panels"), createTimer(session)];

  /** @param {Screen} screen */
  function render({ isMenuOpen, offersLessons, wins }) {
    const { view } = session;
    return [
      element(
        "div",
        { class: view.isPaused ? "game paused" : "game" },
        chips(session, actions),
        score(session, actions, kept(timer)),
        element(
          "div",
          { class: "stage" },
          kept(board),
          view.isPaused && button(say("continue"), actions.unpause, "primary", { id: "continue" }),
        ),
        mainButtons(view, actions),
        noticeLine(session, offersLessons),
        // A win offers it too.
        view.canResume && !view.win && button(say("resume"), actions.resume, "toggle", { id: "resume" }),
        otherButtons(view, actions, isMenuOpen, setMenuOpen),
      ),
      element("div", { class: "side" }, warning(session, actions), kept(panels), goalAndMoves(view)),
      element("div", { class: "aside" }, todaysPuzzle(session, actions), thisVisit(wins, settings, actions)),
    ];
  }

  /** @param {boolean} isMenuOpen */
  function setMenuOpen(isMenuOpen) {
    if (isMenuOpen === screen.state.isMenuOpen) return;
    if (document.activeElement?.closest("#menu")) byId("more").focus();
    screen.update({ isMenuOpen });
  }

  /** @type {Screen} */
  const opening = { isMenuOpen: false, offersLessons: false, wins: [] };
  const screen = createView(byId("play"), opening, render);

  session.onnotice = () => screen.update();
  settings.watch(() => screen.update());
  session.watch((now, before) => {
    const offerStands = screen.state.offersLessons && isSameStart(now, before) && !now.isSolved;
    const isNewWin = hasJustWon(now, before) && now.win?.standing !== "replayed" && screen.state.wins[0]?.id !== now.id;
    screen.update({
      offersLessons: now.isStuck || offerStands,
      wins: isNewWin ? [now, ...screen.state.wins] : screen.state.wins,
    });
    if (now.isStuck && !offerStands) notices.announce(say("stuck"));
    if (now.position.unsolvable && now.gamesShown !== before.gamesShown) notices.announce(say("unsolvable"));
    if (now.isPaused && !before.isPaused) byId("continue").focus();
  });
  for (const type of ["pointerdown", "focusin"])
    document.addEventListener(type, ({ target }) => {
      if (!(/** @type {Element} */ (target).closest("#more, #menu"))) setMenuOpen(false);
    });
  document.addEventListener(
    "keydown",
    (event) => {
      if (event.key !== "Escape" || !screen.state.isMenuOpen) return;
      event.preventDefault();
      setMenuOpen(false);
    },
    { capture: true },
  );
}
